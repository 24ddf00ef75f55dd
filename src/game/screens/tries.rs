//! One try at a garden with records: the wait for the first press, trying again, and what is kept.

use super::controls::Controls;
use super::end::{self, Sequel};
use super::{Item, playing};
use crate::base::Buttons;
use crate::game::modes::{Mode, estate};
use crate::game::progress::Deed;
use crate::game::records::{Attempt, Plot};
use crate::game::{Drawing, Drawings, Events, State};
use crate::world::{Finish, GARDENERS, Phase, Report};

/// A direction that is still held from the last try sets off no sooner than this.
const CURTAIN_IS_OPEN: u8 = 24;

impl State {
    /// Whose record this run could better.
    pub fn plot(&self, drawings: &Drawings) -> Option<Plot> {
        match self.run.mode.get() {
            Mode::Estate => Some(Plot::Estate(estate::place(self.run.garden_number))),
            Mode::MyGarden => self.plot_at(self.run.drawing, drawings),
            Mode::Packet => Some(Plot::Packet(self.run.packet.number)),
            _ => None,
        }
    }
}

/// Makes the run that has just begun a try, if it has records or is a race.
pub(super) fn begin(state: &mut State, drawings: &Drawings) {
    let plot = state.plot(drawings);
    if plot.is_none() && state.run.mode.get() != Mode::Race {
        return;
    }
    // A plain map starts at once, as it did in version 1.
    let is_plain = state.run.mode.get() == Mode::MyGarden
        && (state.run.drawing(&state.rules, drawings)).is_some_and(|it| it.header.is_none());
    state.run.attempt.garden_mark = garden_mark(state, drawings);
    let (attempt, progress) = (&mut state.run.attempt, &state.progress);
    attempt.before = plot.map(|plot| progress.record(plot)).unwrap_or_default();
    attempt.rosettes_before = progress.rosettes() as u8;
    attempt.regions_before = progress.open_regions() as u8;
    attempt.is_on.set(true);
    attempt.waits.set(!is_plain);
}

/// A state may outlive its garden: a later version may redraw one that is built in.
pub(super) fn garden_mark(state: &State, drawings: &Drawings) -> [u8; 2] {
    let drawing = state.run.drawing(&state.rules, drawings);
    (drawing.map_or(0, Drawing::identity) as u16).to_le_bytes()
}

pub(super) fn again(state: &mut State, drawings: &Drawings) {
    state.menu.sequel.set(None);
    playing::start_again(state, 1, drawings);
}

/// The menu item that leads to where the garden was picked.
pub(super) fn way_back(state: &State) -> Item {
    match state.run.mode.get() {
        Mode::Estate => Item::ToMap,
        Mode::Packet => Item::ToPackets,
        Mode::Race => Item::Leave,
        _ => Item::ToPicker,
    }
}

/// Takes Try again and the first press. Tells whether the World stands still for this frame.
pub(super) fn holds_up(state: &mut State, controls: &Controls, drawings: &Drawings) -> bool {
    if !state.run.is_a_try() {
        return false;
    }
    if end::asks_to_go_again(state, controls) || controls.typed(b'R') {
        // A garden that is as good as finished is seen out, so that it counts.
        let is_done =
            state.world.phase.get() == Phase::Watering && state.referee(drawings).is_last_garden();
        if !is_done && !state.run.attempt.is_finished.get() {
            again(state, drawings);
            return true;
        }
        state.menu.sequel.set(Some(Sequel::Restart));
    }
    let attempt = &mut state.run.attempt;
    if !attempt.waits.get() {
        return false;
    }
    let sets_off = |who: usize| {
        let (held, pressed) = (controls.held[who], controls.pressed[who]);
        let steering = if attempt.waited < CURTAIN_IS_OPEN {
            pressed
        } else {
            held
        };
        let acts =
            steering.directions().next().is_some() || pressed.any_of(Buttons::A | Buttons::B);
        acts && state.menu.has_joined(who)
    };
    if (0..GARDENERS).any(sets_off) || !state.world.is_playing() {
        attempt.waits.set(false);
    } else {
        attempt.waited = attempt.waited.saturating_add(1).min(Attempt::LONGEST_WAIT);
    }
    attempt.waits.get()
}

/// Keeps what a frame of any run has earned. The two never come together: a finish stops play.
pub(super) fn keep(state: &mut State, report: &Report, drawings: &Drawings, events: &mut Events) {
    if report.moves_on && state.run.is_a_try() {
        state.run.attempt.waits.set(true);
        state.run.attempt.waited = 0;
    }
    // A packet is played for its score, so its clock may end it.
    let is_done = report.finish == Some(Finish::Done)
        || report.finish == Some(Finish::TimeUp) && state.run.mode.get() == Mode::Packet;
    if is_done && state.run.is_a_try() && state.referee(drawings).is_last_garden() {
        state.run.attempt.is_finished.set(true);
        if let Some((plot, earned)) = state.plot(drawings).zip(state.run.earned(&state.world)) {
            let held = state.progress.record(plot);
            // The state may know of a record that this player's save lacks, so even a tie is kept.
            events.keep(Deed::Finished(plot, earned));
            state.run.attempt.before = state.run.attempt.before.with(held);
        }
    } else if let Some(species) = report.butterfly_caught {
        let is_a_players = state.screen() == super::Screen::Play && !state.run.cheated.get();
        let is_new = state.progress.album >> species & 1 == 0;
        if is_a_players && is_new && !matches!(state.run.mode.get(), Mode::Rivals | Mode::Race) {
            events.keep(Deed::Caught(species));
        }
    }
}
