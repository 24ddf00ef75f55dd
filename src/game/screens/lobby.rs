//! Together's lobby, where the others join while player 1 picks the mode.

use super::{Item, Screen, Visit, modes, open_at};
use crate::game::modes::Mode;

pub(super) const ITEMS: [Item; 4] = [
    Item::Mode(Mode::Estate),
    Item::Mode(Mode::Tour),
    Item::Mode(Mode::Endless),
    Item::Mode(Mode::MyGarden),
];

pub(super) fn advance(visit: &mut Visit) {
    if let Some(Item::Mode(mode)) = visit.choose() {
        modes::pick(visit, mode);
    } else if visit.went_back() {
        open_at(visit.state, Screen::Modes, Item::Together);
    }
}
