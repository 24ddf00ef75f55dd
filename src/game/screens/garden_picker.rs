//! My garden's choice of drawn gardens.

use super::{Item, Screen, Visit, open_at};
use crate::game::State;
use crate::game::modes::Mode;

pub(super) fn open(state: &mut State) {
    super::open(state, Screen::GardenPicker);
    state.menu.cursor = state.menu.drawing;
}

pub(super) fn advance(visit: &mut Visit) {
    let count = visit.drawings.on_offer(&visit.state.rules).count();
    visit.move_cursor(visit.downward() + visit.sideways(), count);
    if visit.confirmed() {
        visit.state.menu.drawing = visit.state.menu.cursor;
        super::start(visit.state, Mode::MyGarden, 1, visit.drawings);
    } else if visit.went_back() {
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
