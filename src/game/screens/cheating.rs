//! Cheats, whether from the pause menu, the keyboard or the frontend's list.

use super::controls::Controls;
use super::playing;
use crate::game::run::Outcome;
use crate::game::{Drawings, State};
use crate::world::replay::Move;
use crate::world::{Cheat, Cheats, CueKind};

impl Cheat {
    /// Its key while the cheat panel is open.
    pub const fn letter(self) -> u8 {
        b"IGBNLVO"[self.index()]
    }
}

/// Turns a lasting cheat on or off, or carries out one of the others.
pub(super) fn choose(state: &mut State, cheat: Cheat, drawings: &Drawings) {
    state.run.cheated.set(true);
    if !state.is_paused() {
        state.world.cues.announce(CueKind::Cheated);
    }
    if matches!(cheat, Cheat::Skip | Cheat::Win | Cheat::Lose) {
        state.break_recording();
    }
    match cheat {
        Cheat::Invincible | Cheat::Freeze | Cheat::Speed => {
            let chosen = &mut state.run.chosen_cheats;
            chosen.set(cheat, !chosen.has(cheat));
            state.pass_on_cheats();
        }
        Cheat::Skip => {
            let next = state.referee(drawings).skip_garden();
            playing::follow(state, next);
        }
        Cheat::Life => {
            let mut cheats = state.world.cheats;
            cheats.set(cheat, true);
            state.act(Move::Cheat(cheats));
        }
        Cheat::Win => state.referee(drawings).end(Outcome::Won),
        Cheat::Lose => {
            state.world.lives = 0;
            state.referee(drawings).end(Outcome::Lost);
        }
    }
}

/// Takes this frame's cheats from the frontend's list and from the keyboard.
pub(super) fn take(state: &mut State, frontend: Cheats, controls: &Controls, drawings: &Drawings) {
    if controls.typed(b'C') {
        state.run.cheat_panel.toggle();
    }
    for cheat in Cheat::ALL {
        if !state.is_under_way() {
            return;
        }
        let is_key =
            controls.typed(cheat.letter()) || (cheat == Cheat::Win && controls.typed(b'H'));
        let (listed, typed) = (frontend.has(cheat), state.run.cheat_panel.get() && is_key);
        if cheat.lasts() {
            state.run.frontend_cheats.set(cheat, listed);
            state.pass_on_cheats();
            state.run.cheated.set(state.run.cheated.get() || listed);
        }
        if typed || listed && !cheat.lasts() {
            choose(state, cheat, drawings);
        }
    }
}
