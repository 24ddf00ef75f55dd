//! The clock, and what happens when it runs out.

use super::{Phase, lose_life};
use crate::game::modes::{self, Mode};
use crate::game::options::Pace;
use crate::game::units::FRAMES_PER_SECOND;
use crate::game::{CueKind, State};

const TICKING_SECONDS: u32 = 10;

pub(super) fn advance(state: &mut State) {
    if state.play.clock == 0 {
        return;
    }
    state.play.clock -= 1;
    let is_a_race = state.run.mode.get() == Mode::Rivals || state.play.harvest.kind.get().is_some();
    // At a relaxed pace the sun stops at the horizon: only the time bonus is lost.
    if !is_a_race && state.keepsakes.options.pace() == Pace::Relaxed {
        return;
    }
    let (seconds, frames) = (
        state.play.clock / FRAMES_PER_SECOND,
        state.play.clock % FRAMES_PER_SECOND,
    );
    match (seconds, frames) {
        (0, 0) if is_a_race => modes::clear_garden(state),
        (0, 0) => {
            state.cues.announce(CueKind::Sundown);
            lose_life(state, Some(Phase::Sundown));
        }
        (..=TICKING_SECONDS, 0) => {
            state
                .cues
                .announce(CueKind::ClockTick)
                .with_detail(seconds as u8);
        }
        _ => {}
    }
}
