//! The scene that ends a run, and the moment in it when the score is recorded.

use super::Phase;
use crate::game::events::Change;
use crate::game::modes::{self, Mode};
use crate::game::run::Outcome;
use crate::game::screens::{self, Screen};
use crate::game::{CueKind, Drawings, Events, Frames, State};

/// Netplay rolls back at most 60 frames, so by now the ending is no mere prediction.
const RECORDED_AT: Frames = Frames(70);

pub(in crate::game) fn begin(state: &mut State, outcome: Outcome) {
    state.run.outcome.set(outcome);
    state.play.enter(Phase::Ending);
    match outcome {
        Outcome::Won => _ = state.cues.announce(CueKind::Victory),
        Outcome::Lost => _ = state.cues.announce(CueKind::GameOver),
        Outcome::Restarted | Outcome::Left | Outcome::Quit => {}
    }
}

pub(super) fn advance(state: &mut State, drawings: &Drawings, events: &mut Events) {
    if state.play.phase_age == RECORDED_AT {
        events.change = record(state);
    }
    if state.play.phase_age < Phase::Ending.length() {
        return;
    }
    match state.run.outcome.get() {
        Outcome::Won | Outcome::Lost if state.run.mode.get() == Mode::Rivals => {
            modes::rivals::concede(state);
        }
        Outcome::Won => screens::open(state, Screen::Victory),
        Outcome::Lost => screens::open(state, Screen::GameOver),
        Outcome::Restarted => modes::start_again(state, 1, drawings),
        Outcome::Left => screens::to_title(state),
        Outcome::Quit => screens::quit(state, events),
    }
}

fn record(state: &State) -> Option<Change> {
    let (run, keepsakes) = (&state.run, &state.keepsakes);
    let was_given_up = !matches!(run.outcome.get(), Outcome::Won | Outcome::Lost);
    if was_given_up && run.score == 0 {
        return None;
    }
    let entry = run.entry(keepsakes.last_name, &keepsakes.options);
    Some(Change::Scored(run.table(&keepsakes.options)?, entry))
}
