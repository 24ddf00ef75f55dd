//! The screen on which the garden is played.

use super::{Screen, Visit, open};
use crate::game::input::{Buttons, Cheats};
use crate::game::{GARDENERS, cheats, play};

pub(super) fn advance(visit: &mut Visit, frontend_cheats: Cheats) {
    let (state, controls) = (&mut *visit.state, visit.controls);
    cheats::take(state, frontend_cheats, controls, visit.drawings);
    if state.screen() != Screen::Play {
        return;
    }
    let pauses = |who| state.menu.has_joined(who) && controls.pressed[who].any_of(Buttons::START);
    if state.takes_cheats() && (0..GARDENERS).any(pauses) {
        open(state, Screen::Pause);
    } else {
        play::advance(state, controls, visit.drawings, visit.events);
    }
}
