//! The map of the Estate, on which a garden is picked.

use super::{Item, Screen, Visit, open_at, playing, put_run_away, wardrobe};
use crate::base::Buttons;
use crate::game::modes::{Mode, estate};
use crate::game::{Drawings, State};
use crate::world::CueKind;

/// With the cursor on the garden at `place`.
pub(super) fn open(state: &mut State, place: usize) {
    put_run_away(state);
    super::open(state, Screen::Map);
    state.menu.cursor = place as u8;
}

pub fn enter(state: &mut State, place: usize, drawings: &Drawings) {
    playing::start(state, Mode::Estate, place as u16 + 1, drawings);
}

pub(super) fn advance(visit: &mut Visit) {
    let open = visit.state.progress.open_gardens();
    let mut place = usize::from(visit.state.menu.cursor);
    // An old state may point at a garden that a clearing has shut.
    if place >= open {
        place = visit.state.progress.next_garden();
    }
    if let Some(other) = (visit.nudge).and_then(|way| estate::neighbour(place, way, open)) {
        place = other;
        visit.chime(CueKind::MenuMove);
    }
    visit.state.menu.cursor = place as u8;

    if visit.confirmed() {
        enter(visit.state, place, visit.drawings);
    } else if visit.went_back() {
        open_at(visit.state, Screen::Modes, Item::Mode(Mode::Estate));
    } else if visit.pressed.any_of(Buttons::SELECT) || visit.controls.typed(b'R') {
        visit.chime(CueKind::MenuConfirm);
        visit.state.menu.place = place as u8;
        wardrobe::open(visit.state, Item::Hat);
    }
}
