//! My garden's choice of gardens: the loaded pack's, and then the other drawn ones.

use super::{Item, Screen, Visit, open_at};
use crate::game::modes::{Mode, tour};
use crate::game::{Drawings, State, pack};

/// With the cursor on the garden that was picked last.
pub(super) fn open(state: &mut State) {
    super::open(state, Screen::GardenPicker);
    state.menu.cursor = state.rules.line_of_place(state.menu.drawing) as u8;
}

/// A player who comes back to a pack finds the cursor on its first garden that is not finished.
pub(super) fn open_at_next(state: &mut State, drawings: &Drawings) {
    if state.rules.pack_size() > 0 {
        let next = (state.pack_records(drawings)).position(|it| !it.is_finished.get());
        state.menu.drawing = pack::place(next.unwrap_or(0));
    }
    open(state);
}

pub(super) fn enter(state: &mut State, place: u8, drawings: &Drawings) {
    state.menu.drawing = place;
    super::start(state, Mode::MyGarden, 1, drawings);
}

/// A generated level has no drawing, so its plan is shown from the World's garden.
#[inline(never)]
fn grow_plan(state: &mut State, place: u8, drawings: &Drawings) {
    let (rules, options) = (&state.rules, &state.keepsakes.options);
    if let Some(level) = rules.level_at(place).filter(|level| level.drawing == 0) {
        let seed = tour::level_seed(0, rules.line_of_place(place));
        state.world.garden = tour::lay_out(rules, level, seed, options, drawings);
    }
}

pub(super) fn advance(visit: &mut Visit) {
    let (count, before) = (visit.drawings.lines(&visit.state.rules), visit.state.menu);
    visit.move_cursor(visit.downward() + visit.sideways(), count);
    let cursor = visit.state.menu.cursor;
    let place = visit.state.rules.place_on_line(cursor.into());
    if cursor != before.cursor || before.age.0 == 1 {
        grow_plan(visit.state, place, visit.drawings);
    }
    if visit.confirmed() {
        enter(visit.state, place, visit.drawings);
    } else if visit.went_back() {
        visit.state.world.clear();
        let from_lobby = visit.state.menu.previous.get() == Screen::Lobby;
        open_at(
            visit.state,
            if from_lobby {
                Screen::Lobby
            } else {
                Screen::Modes
            },
            Item::Mode(Mode::MyGarden),
        );
    }
}
