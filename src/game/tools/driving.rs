//! How every tool moves: along the paths, back from brambles, through burrows, and not at all
//! while it winds.

use super::{Activity, Intent, Junction, Tool, ToolKind, mower};
use crate::game::garden::Mover;
use crate::game::modes::Mode;
use crate::game::play::{Walker, sowing};
use crate::game::{CueKind, Direction, Frames, State};

const WINDS_FOR: Frames = Frames::seconds(1);
const SQUEEZES_FOR: Frames = Frames(70);

pub(super) fn drive(state: &mut State, kind: ToolKind, tool: &mut Tool) {
    if tool.activity.get() == Activity::Working && !tool.rusty.get() {
        tool.until_winding.count_down();
        if tool.until_winding.is_zero() {
            tool.until_winding = state.keepsakes.options.pace().span(kind.habits().runs_for);
            state
                .cues
                .raise(CueKind::ToolWinding, tool.walker.spot)
                .by_tool(kind);
            return pause_for(state, tool, Activity::Winding, WINDS_FOR);
        }
    }
    let ahead = tool.walker.spot.step(tool.walker.heading());
    if tool.walker.past_centre() > 0 && state.play.brambles.grow_at(ahead) {
        state.cues.raise(CueKind::ToolBalked, ahead).by_tool(kind);
        tool.walker.turn_back();
        tool.begin(Activity::Working, Frames::ZERO);
    }

    let percent = match tool.activity.get() {
        Activity::Charging => mower::CHARGE_PERCENT,
        _ if tool.rusty.get() => state.run.terms.rusty_percent.into(),
        _ => 100,
    };
    let mut stride = state.play.tool_speed.percent(percent).per_frame();
    while stride > 0 {
        if tool.walker.is_at_centre() && !set_off(state, kind, tool) {
            return;
        }
        let left = tool.walker.spot;
        let is_mowing =
            tool.activity.get() == Activity::Charging && state.run.mode.get() == Mode::Rivals;
        if tool.walker.travel(&mut stride) && is_mowing {
            sowing::mow(state, left);
        }
    }
}

/// Picks the way on from a tile's centre, and tells whether the tool moves off now.
fn set_off(state: &mut State, kind: ToolKind, tool: &mut Tool) -> bool {
    let here = tool.walker.spot;
    if tool.activity.get() == Activity::Charging {
        let ahead = here.step(tool.walker.heading());
        if state.garden.tile(ahead).admits(Mover::Tool) && !state.play.brambles.grow_at(ahead) {
            return true;
        }
        state.cues.raise(CueKind::MowerBumped, here).by_tool(kind);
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

    let Some(way) = choose_way(state, kind, tool) else {
        if tool.activity.get() != Activity::Penned {
            tool.begin(Activity::Penned, Frames::ZERO);
        }
        return false;
    };
    tool.walker = Walker::at(here, way);
    if tool.activity.get() == Activity::Revving {
        state.cues.raise(CueKind::MowerRevved, here).by_tool(kind);
        pause_for(state, tool, Activity::Revving, mower::REVS_FOR);
    } else if state.garden.burrow(here, way).is_some() {
        pause_for(state, tool, Activity::Squeezing, SQUEEZES_FOR);
    } else if tool.activity.get() == Activity::Penned {
        tool.begin(Activity::Working, Frames::ZERO);
    }
    tool.activity.get() == Activity::Working
}

fn choose_way(state: &mut State, kind: ToolKind, tool: &mut Tool) -> Option<Direction> {
    let mut junction = Junction::at(state, tool.walker)?;
    let chosen = if tool.rusty.get() || tool.intent.get() == Intent::SettingOut {
        junction.toward([tool.porch])
    } else {
        (kind.habits().choose_way)(tool, &mut junction)
    };
    let way = chosen.unwrap_or_else(|| junction.any_way());
    let (dice, balked_at) = (junction.dice, junction.balked_at);
    state.play.dice = dice;
    if let Some(bramble) = balked_at {
        state.cues.raise(CueKind::ToolBalked, bramble).by_tool(kind);
    }
    Some(way)
}

fn pause_for(state: &State, tool: &mut Tool, activity: Activity, span: Frames) {
    tool.begin(activity, state.keepsakes.options.pace().span(span));
}
