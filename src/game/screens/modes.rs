//! The list of modes.

use super::{Item, Screen, Visit, garden_picker, map, open, open_at, watching};
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::rules::Edition;

pub(super) const ITEMS: [Item; 7] = [
    Item::Mode(Mode::Estate),
    Item::Mode(Mode::Tour),
    Item::Mode(Mode::Endless),
    Item::Mode(Mode::MyGarden),
    Item::Together,
    Item::Mode(Mode::Rivals),
    Item::Mode(Mode::Shed),
];

/// The mode that the loaded content is for. A config of the first edition knows of no Estate.
pub(super) fn content_mode(state: &State) -> Item {
    let rules = &state.rules;
    Item::Mode(if rules.has_map() {
        Mode::MyGarden
    } else if rules.levels_fingerprint != 0 || rules.edition.get() == Edition::First {
        Mode::Tour
    } else {
        Mode::Estate
    })
}

pub(super) fn open_for_content(state: &mut State) {
    open_at(state, Screen::Modes, content_mode(state));
}

pub(super) fn advance(visit: &mut Visit) {
    match visit.choose() {
        Some(Item::Mode(mode)) => pick(visit, mode),
        Some(Item::Together) => open_at(visit.state, Screen::Lobby, content_mode(visit.state)),
        _ if visit.went_back() => open(visit.state, Screen::Title),
        _ => {}
    }
}

/// Starts the mode, or asks what it still needs to know.
pub(super) fn pick(visit: &mut Visit, mode: Mode) {
    match mode {
        Mode::Tour | Mode::Endless => super::start(visit.state, mode, 1, visit.drawings),
        Mode::Estate => map::open(visit.state, visit.state.progress.next_garden()),
        Mode::MyGarden => garden_picker::open(visit.state),
        Mode::Rivals => open(visit.state, Screen::RivalsSetup),
        Mode::Shed => super::shed::open(visit.state),
        Mode::Race => watching::watch_file(visit.state, visit.drawings),
    }
}
