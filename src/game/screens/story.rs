//! A chapter of the Estate's story: on the way from a results card, or again from the wardrobe.

use super::{Item, Screen, Visit, card, open, wardrobe};
use crate::base::Frames;
use crate::game::State;
use crate::game::progress::Deed;
use crate::game::story::Chapter;

/// A second press that was meant for the card does not skip it.
const SETTLES_IN: Frames = Frames(20);

fn show(state: &mut State, chapter: Chapter) {
    open(state, Screen::Story);
    state.menu.chapter.set(chapter);
}

pub(super) fn tell(visit: &mut Visit, chapter: Chapter) {
    show(visit.state, chapter);
    visit.events.keep(Deed::Heard(chapter));
}

/// The next that she has heard, after so many chapters; or else the wardrobe again.
pub(super) fn retell(state: &mut State, skipped: usize) {
    let mut chapters = Chapter::ALL.into_iter().skip(skipped);
    match chapters.find(|&chapter| state.progress.has_heard(chapter)) {
        Some(chapter) => show(state, chapter),
        None => wardrobe::open(state, Item::Story),
    }
}

pub(super) fn advance(visit: &mut Visit) {
    if visit.state.menu.age < SETTLES_IN {
        return;
    }
    let (goes_on, menu) = (visit.confirmed(), visit.state.menu);
    if !goes_on && !visit.went_back() {
        return;
    }
    match menu.sequel.get() {
        Some(sequel) => card::leave(visit, sequel),
        None if goes_on => retell(visit.state, menu.chapter.get().index() + 1),
        None => wardrobe::open(visit.state, Item::Story),
    }
}
