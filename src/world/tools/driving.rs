//! How every tool moves: along the paths, back from brambles, through burrows, and not at all
//! while it winds.

use super::{Activity, Intent, Junction, Tool, habits, mower};
use crate::base::{Direction, Frames, Spot};
use crate::garden::Mover;
use crate::world::things::{self, Figure, Step};
use crate::world::{CueKind, Report, Walker, World, sowing};

const WINDS_FOR: Frames = Frames::seconds(1);
const SQUEEZES_FOR: Frames = Frames(70);

pub(super) fn drive(world: &mut World, slot: usize, tool: &mut Tool, report: &mut Report) {
    let kind = tool.kind();
    if tool.activity.get() == Activity::Working && !tool.rusty.get() {
        tool.until_winding.count_down();
        if tool.until_winding.is_zero() {
            tool.until_winding = world.laws.span(habits(kind).runs_for);
            world
                .cues
                .raise(CueKind::ToolWinding, tool.walker.spot)
                .by_tool(kind);
            return pause_for(world, tool, Activity::Winding, WINDS_FOR);
        }
    }
    let ahead = tool.walker.spot.step(tool.walker.heading());
    if tool.walker.past_centre() > 0 && world.brambles.grow_at(ahead) {
        world.cues.raise(CueKind::ToolBalked, ahead).by_tool(kind);
        tool.walker.turn_back(&world.garden, Mover::Tool);
        tool.begin(Activity::Working, Frames::ZERO);
    }

    let speed = match tool.activity.get() {
        Activity::Charging => world.tool_speed_at(mower::CHARGE_PERCENT),
        _ if tool.rusty.get() => world.tool_speed_at(world.laws.rusty_percent.into()),
        _ => world.tool_speed(),
    };
    let mut stride = speed.per_frame();
    while stride > 0 {
        if tool.walker.is_at_centre() && !set_off(world, tool) {
            return;
        }
        let left = tool.walker.spot;
        let is_mowing =
            tool.activity.get() == Activity::Charging && world.laws.charge_cuts_flowers.get();
        if tool.walker.travel(&mut stride) {
            if is_mowing {
                sowing::mow(world, left);
            }
            cross(world, slot, tool, left, report);
        }
    }
}

/// The tool has just come from `left`. What lies there and here may act on it.
pub(super) fn cross(
    world: &mut World,
    slot: usize,
    tool: &mut Tool,
    left: Spot,
    report: &mut Report,
) {
    let step = Step {
        figure: Figure::Tool(slot),
        spot: tool.walker.spot,
        turned_back: false,
    };
    world.tools[slot] = *tool;
    things::cross(world, left, step, report);
    *tool = world.tools[slot];
}

/// Picks the way on from a tile's centre, and tells whether the tool moves off now.
fn set_off(world: &mut World, tool: &mut Tool) -> bool {
    let (kind, here) = (tool.kind(), tool.walker.spot);
    if tool.activity.get() == Activity::Charging {
        let ahead = world
            .garden
            .next_to(here, tool.walker.heading(), Mover::Tool);
        if ahead.is_some_and(|ahead| !world.brambles.grow_at(ahead)) {
            return true;
        }
        world.cues.raise(CueKind::MowerBumped, here).by_tool(kind);
        tool.begin(Activity::Working, Frames::ZERO);
        return false;
    }
    if here == tool.porch {
        if tool.rusty.get() {
            tool.begin(Activity::Waiting, Frames::ZERO);
            return false;
        }
        if tool.intent.get() == Intent::SettingOut {
            tool.intent.set(Intent::Roaming);
        }
    }

    let Some(way) = choose_way(world, tool) else {
        if tool.activity.get() != Activity::Penned {
            tool.begin(Activity::Penned, Frames::ZERO);
        }
        return false;
    };
    tool.walker = Walker::at(here, way);
    if tool.activity.get() == Activity::Revving {
        world.cues.raise(CueKind::MowerRevved, here).by_tool(kind);
        pause_for(world, tool, Activity::Revving, mower::REVS_FOR);
    } else if world.garden.burrow(here, way).is_some() {
        pause_for(world, tool, Activity::Squeezing, SQUEEZES_FOR);
    } else if tool.activity.get() == Activity::Penned {
        tool.begin(Activity::Working, Frames::ZERO);
    }
    tool.activity.get() == Activity::Working
}

fn choose_way(world: &mut World, tool: &mut Tool) -> Option<Direction> {
    let kind = tool.kind();
    let mut junction = Junction::at(world, tool.walker)?;
    let chosen = if tool.rusty.get() || tool.intent.get() == Intent::SettingOut {
        junction.toward([tool.porch])
    } else {
        (habits(kind).choose_way)(tool, &mut junction)
    };
    let way = chosen.unwrap_or_else(|| junction.any_way());
    let (dice, balked_at) = (junction.dice, junction.balked_at);
    world.dice = dice;
    if let Some(bramble) = balked_at {
        world.cues.raise(CueKind::ToolBalked, bramble).by_tool(kind);
    }
    Some(way)
}

fn pause_for(world: &World, tool: &mut Tool, activity: Activity, span: Frames) {
    tool.begin(activity, world.laws.span(span));
}
