//! The rankings, and clearing one.

use arrayvec::ArrayVec;

use super::{Item, Question, Screen, Visit, end, open_at, question};
use crate::base::{Buttons, Frames};
use crate::game::State;
use crate::game::events::Change;
use crate::game::input::Key;
use crate::game::rankings::Table;
use crate::game::rules::Edition;
use crate::world::CueKind;

/// How long player 1 holds Select before being asked.
pub const HOLD_TO_CLEAR: Frames = Frames::seconds(1);

fn has_score(state: &State, table: Table) -> bool {
    state.keepsakes.rankings[table].entries().next().is_some()
}

/// On the edition that is played, unless all her scores there are the other's.
pub(super) fn open(state: &mut State) {
    super::open(state, Screen::Rankings);
    let last = state.menu.table.get();
    if last != Table::MyGarden || !has_score(state, last) {
        let played = last.of_edition(state.edition());
        let choices = [played, last.of_edition(Edition::First)];
        let filled = choices.into_iter().find(|&table| has_score(state, table));
        state.menu.table.set(filled.unwrap_or(played));
    }
}

/// The page so many on. Each of this edition's rankings is followed by the other edition's, if
/// that has a score. So is My garden's, which only version 1 filled.
fn turned(state: &State, steps: i32) -> Table {
    let (shown, edition) = (state.menu.table.get(), state.edition());
    let is_listed = |&table: &Table| {
        has_score(state, table)
            || table.edition() == edition && table != Table::MyGarden
            || table == shown
    };
    let mut pages: ArrayVec<_, { Table::ALL.len() }> =
        Table::ALL.into_iter().filter(is_listed).collect();
    pages.sort_unstable_by_key(|it| {
        (
            it.of_edition(Edition::First).index(),
            it.edition() != edition,
        )
    });
    let place = pages.iter().position(|&table| table == shown).unwrap_or(0);
    pages[(place as i32 + steps).rem_euclid(pages.len() as i32) as usize]
}

pub(super) fn advance(visit: &mut Visit) {
    let (steps, controls) = (visit.sideways(), visit.controls);
    let table = turned(visit.state, steps);
    let menu = &mut visit.state.menu;
    menu.table.set(table);
    menu.held.grow();
    if steps != 0 || !controls.held[0].any_of(Buttons::SELECT) {
        menu.held = Frames::ZERO;
    }

    if menu.held >= HOLD_TO_CLEAR {
        question::ask(visit.state, Question::ClearRanking);
    } else if controls.keys_held.has(Key::Shift) && controls.keys_pressed.has(Key::Delete) {
        visit.events.change = Some(Change::Cleared(menu.table.get()));
    } else if steps != 0 {
        visit.chime(CueKind::MenuChange);
    } else if visit.confirmed() || visit.went_back() {
        match visit.state.menu.sequel.get() {
            Some(sequel) => end::carry_on(visit.state, sequel, visit.drawings),
            None => open_at(visit.state, Screen::Title, Item::Rankings),
        }
    } else if visit.state.menu.follows_run() {
        end::take_shortcut(visit);
    }
}
