//! Watching a replay. It plays in the state's own World, but no Referee judges it, so it ranks
//! nothing and earns nothing.

use bytemuck::Zeroable;

use super::{Screen, Visit, card, open, playing, to_title};
use crate::base::{Buttons, Frames};
use crate::game::input::Key;
use crate::game::modes::Mode;
use crate::game::run::Outcome;
use crate::game::viewer::{Show, Viewer};
use crate::game::{Drawings, State};
use crate::world::{Party, Phase};

pub const HURRIED_STEPS: usize = 4;
/// The curtain is shut by now.
const HIDDEN_AFTER: u8 = 14;
/// As many as a handheld can play in a frame.
const HIDDEN_STEPS: usize = 100;
/// Into the scene after a file's last garden: its bonus is counted, and the curtain is still open.
const FILE_IS_OVER_AT: Frames = Frames(130);

impl State {
    pub fn is_watching(&self) -> bool {
        self.screen() == Screen::Play && self.run.viewer.show.get().is_some()
    }
}

/// From the results of the try.
pub(super) fn watch_own(state: &mut State, drawings: &Drawings) {
    state.run.garden_number = state.first_garden();
    state.run.attempt.waited = 0;
    let party = state.run.recorder.party();
    begin(state, Show::Own, &party, drawings);
}

/// Does nothing unless a replay was loaded as content.
pub(super) fn watch_file(state: &mut State, drawings: &Drawings) {
    let Some(replay) = drawings.replay_under(&state.rules) else {
        return;
    };
    state.run = Zeroable::zeroed();
    state.run.mode.set(Mode::Race);
    state.run.garden_number = 1;
    state.run.cheated.set(replay.is_cheated());
    begin(state, Show::File, &replay.party, drawings);
}

fn begin(state: &mut State, show: Show, party: &Party, drawings: &Drawings) {
    state.run.viewer = Viewer::zeroed();
    state.run.viewer.show.set(Some(show));
    enter(state, party, drawings);
    open(state, Screen::Play);
}

// Out of line, or its Course would lie on the stack all through a frame.
#[inline(never)]
fn enter(state: &mut State, party: &Party, drawings: &Drawings) {
    let course = state.referee(drawings).course(false);
    state.world.begin(&course, party);
}

pub(super) fn advance(visit: &mut Visit) {
    let (state, drawings, pressed) = (&mut *visit.state, visit.drawings, visit.pressed);
    let keys = visit.controls.keys_pressed;
    let leaves = pressed.any_of(Buttons::B) || keys.has(Key::Escape) || keys.has(Key::Home);
    let viewer = &mut state.run.viewer;
    let is_file = viewer.show.get() == Some(Show::File);
    viewer
        .is_hurried
        .set(visit.controls.held[0].any_of(Buttons::RIGHT));

    if is_file && leaves {
        to_title(state);
    } else if is_file && pressed.any_of(Buttons::A | Buttons::SELECT) {
        playing::start(state, Mode::Race, 1, drawings);
    } else if viewer.is_over.get() {
        if pressed.any_of(Buttons::START) {
            watch_file(state, drawings);
        }
    } else if leaves || viewer.leaving > 0 {
        wind_on(state, drawings);
    } else {
        if pressed.any_of(Buttons::START | Buttons::A) {
            viewer.is_paused.toggle();
        }
        let steps = match (viewer.is_paused.get(), viewer.is_hurried.get()) {
            (true, _) => 0,
            (false, false) => 1,
            (false, true) => HURRIED_STEPS,
        };
        play(state, steps, drawings);
    }
}

/// The results are read from the World as the try left it, so the rest is played unseen and unheard.
fn wind_on(state: &mut State, drawings: &Drawings) {
    let viewer = &mut state.run.viewer;
    viewer.leaving = viewer.leaving.saturating_add(1);
    if viewer.leaving > HIDDEN_AFTER {
        let cues = state.world.cues;
        play(state, HIDDEN_STEPS, drawings);
        state.world.cues = cues;
    }
}

fn play(state: &mut State, steps: usize, drawings: &Drawings) {
    if (0..steps).all(|_| step(state, drawings).is_some()) {
        return;
    }
    if state.run.viewer.show.get() == Some(Show::File) {
        state.run.viewer.is_over.set(true);
        state.menu.age = Frames::ZERO;
    } else {
        state.run.viewer = Viewer::zeroed();
        state.world.end(state.run.outcome.get() == Outcome::Won);
        state.world.phase_age = Phase::Ending.length();
        card::return_from_replay(state);
    }
}

/// `None` once the replay has run out.
fn step(state: &mut State, drawings: &Drawings) -> Option<()> {
    let is_last = state.referee(drawings).is_last_garden();
    let (viewer, world) = (&mut state.run.viewer, &mut state.world);
    let file = drawings.replay_under(&state.rules);
    let file = file.filter(|_| viewer.show.get() == Some(Show::File));
    let report = match file {
        // A lost try's last scene is no part of its moves.
        _ if world.phase.get() == Phase::Ending => {
            world.step(|_, _| Default::default());
            return (world.phase_age < Phase::Ending.length()).then_some(());
        }
        Some(_) if is_last && !world.is_unfinished() && world.phase_age >= FILE_IS_OVER_AT => None,
        Some(replay) => viewer.reel.step(world, replay),
        None => viewer.reel.step(world, &state.tape),
    }?;
    if report.moves_on {
        match file {
            _ if is_last => return None,
            Some(replay) => viewer.reel.turn(replay),
            None => viewer.reel.turn(&state.tape),
        }
        state.run.garden_number = state.run.garden_number.saturating_add(1);
        enter(state, &state.world.party(), drawings);
    }
    Some(())
}
