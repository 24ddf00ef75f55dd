//! How every tool moves: along the paths, back from brambles, through burrows, and not at all
//! while it winds.

use super::{Activity, Intent, Junction, mower};
use crate::base::{Direction, Frames, Spot};
use crate::garden::Mover;
use crate::world::things::{self, Step};
use crate::world::{CueKind, Figure, Report, Walker, World, sowing};

const WINDS_FOR: Frames = Frames::seconds(1);
const SQUEEZES_FOR: Frames = Frames(70);

pub(super) fn drive(world: &mut World, slot: usize, report: &mut Report) {
    let figure = Figure::Tool(slot);
    let footing = world.footing(figure);
    if footing.current.is_none() && stops_to_wind(world, slot) {
        return;
    }
    balk(world, slot, report);

    let tool = &world.tools[slot];
    let speed = match tool.activity.get() {
        Activity::Charging => world.tool_speed_at(mower::CHARGE_PERCENT),
        _ if tool.rusty.get() => world.tool_speed_at(world.laws.rusty_percent.into()),
        _ => (tool.habits().speed)(world),
    };
    let mut stride = footing.stride(speed);
    while stride > 0 && world.tools[slot].is_driving() {
        if world.tools[slot].walker.is_at_centre() && !set_off(world, slot) {
            return;
        }
        let tool = &mut world.tools[slot];
        let left = tool.walker.spot;
        let is_mowing =
            tool.activity.get() == Activity::Charging && world.laws.charge_cuts_flowers.get();
        if tool.walker.travel(&mut stride) {
            if is_mowing {
                sowing::mow(world, left);
            }
            cross(world, slot, left, report);
        } else if tool.walker.is_at_centre() {
            things::reach(world, figure, report);
        }
    }
}

fn stops_to_wind(world: &mut World, slot: usize) -> bool {
    let tool = &mut world.tools[slot];
    let runs_for = tool.habits().runs_for;
    if tool.activity.get() != Activity::Working || tool.rusty.get() || runs_for.is_zero() {
        return false;
    }
    tool.until_winding.count_down();
    if !tool.until_winding.is_zero() {
        return false;
    }
    tool.until_winding = world.laws.span(runs_for);
    tool.begin(Activity::Winding, world.laws.span(WINDS_FOR));
    world
        .cues
        .raise(CueKind::ToolWinding, tool.walker.spot)
        .by_tool(tool.kind());
    true
}

/// The tile that it has set off for may have been barred since.
fn balk(world: &mut World, slot: usize, report: &mut Report) {
    let tool = &mut world.tools[slot];
    let (here, heading) = (tool.walker.spot, tool.walker.heading());
    let ahead = here.step(heading);
    if tool.walker.past_centre() > 0 && world.brambles.grow_at(ahead) && !tool.habits().is_heavy {
        world
            .cues
            .raise(CueKind::ToolBalked, ahead)
            .by_tool(tool.kind());
        tool.walker.turn_back(&world.garden, Mover::Tool);
        tool.resume();
    }
    if tool.walker.past_centre() > 0
        && world.has_things.get()
        && !world.lets_tool_on(slot, here, heading)
    {
        world.tools[slot].walker = Walker::at(here, heading);
        things::reach(world, Figure::Tool(slot), report);
    }
}

/// The tool has just come from `left`. What lies there and here may act on it.
pub(super) fn cross(world: &mut World, slot: usize, left: Spot, report: &mut Report) {
    let step = Step {
        figure: Figure::Tool(slot),
        spot: world.tools[slot].walker.spot,
        turned_back: false,
    };
    things::cross(world, left, step, report);
    (world.tools[slot].habits().crossed)(world, slot, report);
}

/// Picks the way on from a tile's centre, and tells whether the tool moves off now.
fn set_off(world: &mut World, slot: usize) -> bool {
    let tool = &world.tools[slot];
    let (kind, here, heading) = (tool.kind(), tool.walker.spot, tool.walker.heading());
    if tool.activity.get() == Activity::Charging {
        if world.garden.burrow(here, heading).is_none() && world.lets_tool_on(slot, here, heading) {
            return true;
        }
        world.cues.raise(CueKind::MowerBumped, here).by_tool(kind);
        world.tools[slot].resume();
        return false;
    }
    if !(tool.habits().sets_off)(world, slot) {
        return false;
    }
    let is_carried = world.footing(Figure::Tool(slot)).current.is_some();
    let tool = &mut world.tools[slot];
    if here == tool.porch {
        if tool.rusty.get() && tool.habits().roams && !is_carried {
            tool.begin(Activity::Waiting, Frames::ZERO);
            return false;
        }
        if tool.intent.get() == Intent::SettingOut {
            tool.intent.set(Intent::Roaming);
        }
    }

    let way = choose_way(world, slot);
    let tool = &mut world.tools[slot];
    let Some(way) = way else {
        if tool.activity.get() != Activity::Penned {
            tool.begin(Activity::Penned, Frames::ZERO);
        }
        return false;
    };
    tool.walker = Walker::at(here, way);
    if tool.activity.get() == Activity::Revving {
        world.cues.raise(CueKind::MowerRevved, here).by_tool(kind);
        tool.begin(Activity::Revving, world.laws.span(mower::REVS_FOR));
    } else if world.garden.burrow(here, way).is_some() {
        tool.begin(Activity::Squeezing, world.laws.span(SQUEEZES_FOR));
    } else if tool.activity.get() == Activity::Penned {
        tool.resume();
    }
    tool.activity.get() == Activity::Working
}

fn choose_way(world: &mut World, slot: usize) -> Option<Direction> {
    let mut tool = world.tools[slot];
    let (habits, mut junction) = (tool.habits(), Junction::at(world, slot)?);
    let noise = world.noise.calling(slot).filter(|_| !habits.is_heavy);
    if tool.intent.get() == Intent::Heeding {
        tool.intent.set(Intent::Roaming);
    }
    let chosen = if tool.rusty.get() && habits.roams || tool.intent.get() == Intent::SettingOut {
        junction.toward([tool.porch])
    } else if noise.is_some() {
        tool.intent.set(Intent::Heeding);
        junction.toward(noise)
    } else {
        (habits.choose_way)(&mut tool, &mut junction)
    };
    let way = chosen.unwrap_or_else(|| junction.any_way());
    let (dice, balked_at) = (junction.dice, junction.balked_at);
    (world.dice, world.tools[slot]) = (dice, tool);
    if let Some(bramble) = balked_at {
        world
            .cues
            .raise(CueKind::ToolBalked, bramble)
            .by_tool(tool.kind());
    }
    Some(way)
}
