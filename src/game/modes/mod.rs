//! The kinds of game: how a run starts, which garden comes next, and when it ends.

pub mod endless;
pub mod harvest;
pub mod my_garden;
pub mod rivals;
pub mod together;
pub mod tour;

use bytemuck::Zeroable;

use super::bots::Bot;
use super::dice::stir;
use super::play::{self, Phase, Role, ending};
use super::run::{Outcome, Run};
use super::screens::{self, Screen};
use super::units::FRAMES_PER_SECOND;
use super::{CueKind, Drawings, State};

pub const POINTS_PER_SECOND_LEFT: u32 = 20;

stored_enum! {
    /// Together is no mode of its own: it is any of the first three with company.
    pub enum Mode { Tour, Endless, MyGarden, Rivals }
}

/// Starts a run for the party, with the garden and contest chosen in the menus.
pub fn start(state: &mut State, mode: Mode, garden_number: u16, drawings: &Drawings) {
    let id = stir(state.input_hash, state.frame.into()).max(1);
    let mut run = Run::zeroed();
    (run.id, run.seed, run.terms) = (id, id, state.rules.terms);
    (run.garden_number, run.drawing) = (garden_number, state.menu.drawing);
    run.mode.set(mode);
    state.run = run;

    state.play.gardeners = Zeroable::zeroed();
    together::muster(state);
    match mode {
        Mode::Tour => {}
        Mode::Endless => endless::prepare(state),
        Mode::MyGarden => my_garden::prepare(state),
        Mode::Rivals => rivals::prepare(state),
    }
    state.run.lives = state
        .keepsakes
        .options
        .lives()
        .count(state.run.terms.lives)
        .max(1);
    enter_garden(state, drawings);
    screens::open(state, Screen::Play);
}

/// A new run of the kind that has just ended, with no score.
pub(super) fn start_again(state: &mut State, garden_number: u16, drawings: &Drawings) {
    start(state, state.run.mode.get(), garden_number, drawings);
}

/// Hands a gardener to a bot.
pub fn seat_bot(state: &mut State, who: usize, skill: super::bots::Skill) {
    let gardener = &mut state.play.gardeners[who];
    gardener.role.set(Role::Bot);
    gardener.bot = Bot::new(skill, stir(state.run.id, who as u64));
}

fn enter_garden(state: &mut State, drawings: &Drawings) {
    match state.run.mode.get() {
        Mode::Tour => tour::enter_garden(state, drawings),
        Mode::Endless => endless::enter_garden(state),
        Mode::MyGarden => my_garden::enter_garden(state, drawings),
        Mode::Rivals => rivals::enter_round(state),
    }
}

pub(super) fn enter_next_garden(state: &mut State, drawings: &Drawings) {
    state.run.garden_number = state.run.garden_number.saturating_add(1);
    enter_garden(state, drawings);
}

/// The garden's work is done, or the time for a harvest or a round is up.
pub(super) fn clear_garden(state: &mut State) {
    state.play.enter(Phase::Cleared);
    if state.run.mode.get() == Mode::Rivals {
        return rivals::judge_round(state);
    }
    if state.play.soil_left > 0 {
        state.cues.announce(CueKind::HarvestMissed);
        return;
    }
    let bonus = (state.play.clock / FRAMES_PER_SECOND).saturating_mul(POINTS_PER_SECOND_LEFT);
    state.play.bonus = bonus.saturating_add(
        state
            .play
            .harvest
            .kind
            .get()
            .map_or(0, |_| harvest::FULL_BASKET),
    );
    state
        .cues
        .announce(CueKind::Cleared)
        .scoring(state.play.bonus);
    add_to_score(state, state.play.bonus);
    // A win goes straight to the ending, so that its score is safe as soon as can be.
    if is_last_garden(state) {
        ending::begin(state, Outcome::Won);
    }
}

/// Leaves a garden that was cleared or skipped.
pub(super) fn move_on(state: &mut State, drawings: &Drawings) {
    match state.run.mode.get() {
        _ if is_last_garden(state) => ending::begin(state, Outcome::Won),
        Mode::Rivals => screens::open(state, Screen::RoundResult),
        Mode::Endless if harvest::is_due(state) => harvest::enter_round(state),
        _ => enter_next_garden(state, drawings),
    }
}

pub(super) fn skip_garden(state: &mut State, drawings: &Drawings) {
    if state.run.mode.get() == Mode::Rivals && state.play.phase.get() != Phase::Cleared {
        clear_garden(state);
    }
    move_on(state, drawings);
}

fn is_last_garden(state: &State) -> bool {
    match state.run.mode.get() {
        Mode::Tour => usize::from(state.run.garden_number) >= state.rules.tour().len(),
        Mode::MyGarden => true,
        Mode::Endless | Mode::Rivals => false,
    }
}

pub(super) fn add_to_score(state: &mut State, points: u32) {
    state.run.score = state.run.score.saturating_add(points);
    endless::grant_extra_lives(state);
}

/// Begins play with a garden's ground and weather.
fn open_garden(state: &mut State, garden: &super::Garden, weather: play::Weather) {
    state.garden = *garden;
    play::begin(state, weather);
}
