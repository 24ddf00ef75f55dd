//! What happens when a gardener and a tool touch.

use super::streak::Streak;
use super::{Condition, Phase, award, lose_life};
use crate::game::cheats::Cheat;
use crate::game::events::Rumble;
use crate::game::modes::Mode;
use crate::game::tools::ToolKind;
use crate::game::{CueKind, Events, GARDENERS, State};

pub(super) fn resolve(state: &mut State, events: &mut Events) {
    for who in 0..GARDENERS {
        if !state.play.gardeners[who].is_active() {
            continue;
        }
        for kind in ToolKind::ALL {
            let (gardener, tool) = (&state.play.gardeners[who], &state.play.tools[kind.index()]);
            if !(tool.is_out()
                && gardener.walker.touches(tool.walker)
                && gardener.is_active()
                && state.play.is_playing())
            {
                continue;
            }
            if tool.rusty.get() {
                break_tool(state, who, kind, events);
            } else if gardener.is_exposed() && !state.run.is_on(Cheat::Invincible) {
                catch(state, who, kind, events);
            }
        }
    }
}

fn break_tool(state: &mut State, who: usize, kind: ToolKind, events: &mut Events) {
    let (play, terms) = (&mut state.play, state.run.terms);
    play.broken_in_shower = play.broken_in_shower.saturating_add(1);
    let worth = if terms.flat_tool_points.get() {
        1
    } else {
        play.broken_in_shower.into()
    };
    let points = terms.points_per_tool.saturating_mul(worth);

    let tool = &mut play.tools[kind.index()];
    let cue = state.cues.raise(CueKind::ToolBroken, tool.walker.spot);
    cue.by_tool(kind)
        .scoring(points)
        .with_detail(play.broken_in_shower);
    tool.fall_apart(state.keepsakes.options.pace().span(terms.rebuild));
    play.gardeners[who].rumble(who, Rumble::ToolBroken, events);
    award(state, who, points);
}

fn catch(state: &mut State, who: usize, kind: ToolKind, events: &mut Events) {
    let gardener = &mut state.play.gardeners[who];
    gardener.enter(Condition::Caught);
    gardener.streak = Streak::default();
    gardener.rumble(who, Rumble::Caught, events);
    state
        .cues
        .raise(CueKind::Caught, gardener.walker.spot)
        .by(who)
        .with_detail(kind.index() as u8);
    if state.run.mode.get() != Mode::Rivals {
        // In company the others play on, and only she goes back to her start.
        let scene = Some(Phase::Caught).filter(|_| !state.play.has_company());
        lose_life(state, scene);
    }
}
