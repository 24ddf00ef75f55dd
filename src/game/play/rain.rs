//! Bells and their showers.

use super::award;
use crate::game::events::Rumble;
use crate::game::hints::Hint;
use crate::game::{CueKind, Events, Spot, State, Tile};

pub(super) fn ring_bell(state: &mut State, who: usize, spot: Spot, events: &mut Events) {
    let points = state.run.terms.points_per_bell;
    state.garden.set(spot, Tile::RungBell);
    state.play.bells_left = state.play.bells_left.saturating_sub(1);
    state
        .cues
        .raise(CueKind::Bell, spot)
        .by(who)
        .scoring(points);
    state.play.gardeners[who].rumble(who, Rumble::Bell, events);
    award(state, who, points);

    let play = &mut state.play;
    if play.shower.is_zero() {
        return;
    }
    play.rain = play.shower;
    play.broken_in_shower = 0;
    play.trails.iter_mut().for_each(super::Trail::wash);
    play.tools.iter_mut().for_each(super::Tool::rust);
    state.run.hints.teach(Hint::Rain);
}

pub(super) fn advance(state: &mut State) {
    if state.play.rain.count_down() {
        state.play.tools.iter_mut().for_each(super::Tool::dry);
        state.cues.announce(CueKind::RainEnded);
    }
}
