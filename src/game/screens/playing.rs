//! The screen on which the garden is played, from a run's start to the end of its last scene.

use super::controls::Controls;
use super::end::{self, Sequel};
use super::{Screen, Visit, card, cheating, open, quit, shed, to_title, tries};
use crate::base::dice::stir;
use crate::base::units::FRAMES_PER_SECOND;
use crate::base::{Buttons, Frames};
use crate::game::events::{Change, Keep};
use crate::game::modes::{Lineup, Mode, Next, rivals};
use crate::game::run::Outcome;
use crate::game::{Drawings, Events, State};
use crate::world::{Cheats, CueKind, GARDENERS, Phase, Press, Role};

/// Netplay rolls back at most 60 frames, so by now the ending is no mere prediction.
const RECORDED_AT: Frames = Frames(70);

/// The party, with the garden and contest chosen in the menus.
pub fn lineup(state: &State, mode: Mode, garden_number: u16) -> Lineup {
    let menu = &state.menu;
    let role = |who| {
        if menu.has_joined(who) {
            Role::Player
        } else {
            Role::Absent
        }
    };
    Lineup {
        id: stir(state.input_hash, state.frame.into()).max(1),
        mode,
        garden_number,
        drawing: match mode {
            Mode::Rivals => state.bench.rivals_garden,
            Mode::Shed => state.bench.slot,
            _ => menu.drawing,
        },
        packet: state.dial.number(),
        contest: menu.contest,
        roles: std::array::from_fn(role),
        skill: menu.contest.skill.get(),
    }
}

pub fn start(state: &mut State, mode: Mode, garden_number: u16, drawings: &Drawings) {
    let lineup = lineup(state, mode, garden_number);
    state.referee(drawings).start(&lineup);
    state.run.counts_down.set(mode == Mode::Rivals);
    tries::begin(state, drawings);
    open_garden(state);
}

pub(super) fn open_garden(state: &mut State) {
    state.run.countdown = state.run.full_countdown();
    open(state, Screen::Play);
}

/// A new run of the kind that has just ended, with no score. The Estate's stays in its garden.
pub(super) fn start_again(state: &mut State, garden_number: u16, drawings: &Drawings) {
    match state.run.mode.get() {
        Mode::Estate => start(state, Mode::Estate, state.run.garden_number, drawings),
        mode => start(state, mode, garden_number, drawings),
    }
}

pub(super) fn advance(visit: &mut Visit, frontend_cheats: Cheats) {
    let (state, controls) = (&mut *visit.state, visit.controls);
    cheating::take(state, frontend_cheats, controls, visit.drawings);
    if state.screen() != Screen::Play {
        return;
    }
    if state.run.mode.get() == Mode::Shed && shed::interrupt_try(state, controls, visit.drawings) {
        return;
    }
    let pauses = |who| state.menu.has_joined(who) && controls.pressed[who].any_of(Buttons::START);
    if state.is_under_way() && state.run.mode.get() != Mode::Shed && (0..GARDENERS).any(pauses) {
        open(state, Screen::Pause);
    } else if state.run.countdown > 0 && state.world.is_playing() {
        count_down(state);
    } else if !tries::holds_up(state, controls, visit.drawings) {
        if state.offers_another_go() && end::asks_to_go_again(state, controls) {
            state.menu.sequel.set(Some(Sequel::Restart));
        }
        play_frame(state, controls, visit.drawings, visit.events);
    }
}

fn count_down(state: &mut State) {
    let (left, cues) = (u32::from(state.run.countdown), &mut state.world.cues);
    if left.is_multiple_of(FRAMES_PER_SECOND) {
        cues.announce(CueKind::ClockTick)
            .with_detail((left / FRAMES_PER_SECOND) as u8);
    } else if left == 1 {
        cues.announce(CueKind::Start);
    }
    state.run.countdown -= 1;
}

pub(super) fn play_frame(
    state: &mut State,
    controls: &Controls,
    drawings: &Drawings,
    events: &mut Events,
) {
    let pads = std::array::from_fn(|who| Press {
        held: controls.held[who],
        pressed: controls.pressed[who],
    });
    state.record_pads(pads);
    let (report, next) = state.referee(drawings).step(&pads);
    state.record_report(&report, drawings);
    tries::keep(state, &report, drawings, events);
    events.rumble = report.rumble;
    follow(state, next);
    if state.world.phase.get() == Phase::Ending {
        see_run_out(state, drawings, events);
    }
}

pub(super) fn follow(state: &mut State, next: Next) {
    match next {
        Next::PlayOn => {}
        Next::Standings => open(state, Screen::RoundResult),
    }
}

fn see_run_out(state: &mut State, drawings: &Drawings, events: &mut Events) {
    if state.world.phase_age == RECORDED_AT {
        events.change = record(state);
        let may_be_best = state.run.recorder.is_whole() && state.run.mode.get() != Mode::Race;
        events.replay = may_be_best.then_some(Keep::IfBest);
    }
    if state.world.phase_age < Phase::Ending.length() {
        return;
    }
    match state.run.outcome.get() {
        _ if state.run.mode.get() == Mode::Shed => shed::end_try(state),
        Outcome::Won | Outcome::Lost if state.run.mode.get() == Mode::Rivals => {
            rivals::concede(&mut state.run, &state.world);
            open(state, Screen::RoundResult);
        }
        Outcome::Won | Outcome::Lost if state.menu.sequel.get().is_some() => {
            end::carry_on(state, Sequel::Restart, drawings);
        }
        Outcome::Won | Outcome::Lost if state.run.is_a_try() => card::open(state),
        Outcome::Won => open(state, Screen::Victory),
        Outcome::Lost => open(state, Screen::GameOver),
        Outcome::Restarted => start_again(state, 1, drawings),
        Outcome::Left => to_title(state),
        Outcome::Quit => quit(state, events),
    }
}

fn record(state: &State) -> Option<Change> {
    let was_given_up = !matches!(state.run.outcome.get(), Outcome::Won | Outcome::Lost);
    if was_given_up && state.world.score == 0 {
        return None;
    }
    let table = state.run.table(&state.keepsakes.options)?;
    Some(Change::Scored(
        table,
        state.entry(state.keepsakes.last_name),
    ))
}
