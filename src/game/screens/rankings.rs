//! The rankings, and clearing one.

use super::{Item, Question, Screen, Visit, end, open_at, question};
use crate::base::{Buttons, Frames};
use crate::game::events::Change;
use crate::game::input::Key;
use crate::world::CueKind;

/// How long player 1 holds Select before being asked.
pub const HOLD_TO_CLEAR: Frames = Frames::seconds(1);

pub(super) fn advance(visit: &mut Visit) {
    let (steps, controls) = (visit.sideways(), visit.controls);
    let menu = &mut visit.state.menu;
    menu.table.set(menu.table.get().cycled(steps));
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
