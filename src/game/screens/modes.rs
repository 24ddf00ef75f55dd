//! The list of modes.

use super::{Item, Items, Screen, Visit, garden_picker, map, open, open_at, packets, watching};
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::rules::Edition;

const ITEMS: [Item; 8] = [
    Item::Mode(Mode::Estate),
    Item::Mode(Mode::Tour),
    Item::Mode(Mode::Endless),
    Item::Mode(Mode::MyGarden),
    Item::Together,
    Item::Mode(Mode::Rivals),
    Item::Mode(Mode::Packet),
    Item::Mode(Mode::Shed),
];

pub(super) fn items(state: &State) -> Items {
    let replay = state
        .rules
        .has_replay
        .get()
        .then_some(Item::Mode(Mode::Race));
    ITEMS.into_iter().chain(replay).collect()
}

/// The mode that the loaded content is for. A config of the first edition knows of no Estate.
pub(super) fn content_mode(state: &State) -> Item {
    let rules = &state.rules;
    Item::Mode(if rules.has_replay.get() {
        Mode::Race
    } else if rules.packet().is_some() {
        Mode::Packet
    } else if rules.has_map() {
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
        Mode::MyGarden => garden_picker::open_at_next(visit.state, visit.drawings),
        Mode::Rivals => open(visit.state, Screen::RivalsSetup),
        Mode::Packet => packets::open(visit.state),
        Mode::Shed => super::shed::open(visit.state),
        Mode::Race => watching::watch_file(visit.state, visit.drawings),
    }
}
