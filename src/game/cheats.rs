//! Cheats, whether from the pause menu, the keyboard or the frontend's list.

use super::controls::Controls;
use super::input::Cheats;
use super::play::ending;
use super::run::Outcome;
use super::{CueKind, Drawings, State, modes};

stored_enum! {
    pub enum Cheat { Invincible, Freeze, Speed, Skip, Life, Win, Lose }
}

impl Cheat {
    /// Whether it holds until turned off; the others act once.
    pub const fn lasts(self) -> bool {
        matches!(self, Self::Invincible | Self::Freeze | Self::Speed)
    }

    /// Its key while the cheat panel is open.
    pub const fn letter(self) -> u8 {
        b"IGBNLVO"[self.index()]
    }
}

/// Turns a lasting cheat on or off, or carries out one of the others.
pub(super) fn choose(state: &mut State, cheat: Cheat, drawings: &Drawings) {
    state.run.cheated.set(true);
    if !state.is_paused() {
        state.cues.announce(CueKind::Cheated);
    }
    match cheat {
        Cheat::Invincible | Cheat::Freeze | Cheat::Speed => {
            let chosen = &mut state.run.chosen_cheats;
            chosen.set(cheat, !chosen.has(cheat));
        }
        Cheat::Skip => modes::skip_garden(state, drawings),
        Cheat::Life => state.run.gain_life(),
        Cheat::Win => ending::begin(state, Outcome::Won),
        Cheat::Lose => {
            state.run.lives = 0;
            ending::begin(state, Outcome::Lost);
        }
    }
}

/// Takes this frame's cheats from the frontend's list and from the keyboard.
pub(super) fn take(state: &mut State, frontend: Cheats, controls: &Controls, drawings: &Drawings) {
    if controls.typed(b'C') {
        state.run.cheat_panel.toggle();
    }
    for cheat in Cheat::ALL {
        if !state.takes_cheats() {
            return;
        }
        let (listed, typed) = (
            frontend.has(cheat),
            state.run.cheat_panel.get() && controls.typed(cheat.letter()),
        );
        if cheat.lasts() {
            state.run.frontend_cheats.set(cheat, listed);
            state.run.cheated.set(state.run.cheated.get() || listed);
        }
        if typed || listed && !cheat.lasts() {
            choose(state, cheat, drawings);
        }
    }
}
