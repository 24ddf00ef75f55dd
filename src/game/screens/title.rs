//! The title and its menu.

use super::{Item, Question, Screen, Visit, demo, modes, open, question, rankings};
use crate::base::Frames;

pub(super) const ITEMS: [Item; 5] = [
    Item::Play,
    Item::HowTo,
    Item::Options,
    Item::Rankings,
    Item::Quit,
];
const DEMO_AFTER: Frames = Frames::seconds(15);

pub(super) fn advance(visit: &mut Visit) {
    let chosen = visit
        .choose()
        .or(visit.controls.typed(b'Q').then_some(Item::Quit));
    let state = &mut *visit.state;
    match chosen {
        Some(Item::Play) => modes::open_for_content(state),
        Some(Item::HowTo) => open(state, Screen::HowTo),
        Some(Item::Options) => open(state, Screen::Options),
        Some(Item::Rankings) => rankings::open(state),
        Some(Item::Quit) => question::ask(state, Question::Quit),
        _ if state.menu.idle >= DEMO_AFTER => demo::start(state, visit.drawings),
        _ => {}
    }
}
