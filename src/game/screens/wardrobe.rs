//! The wardrobe: hats, flower kinds, the album and the story so far, and clearing them all.

use super::{Item, Items, Question, Screen, Visit, map, open_at, question, story};
use crate::game::State;
use crate::game::progress::Deed;
use crate::game::story::Chapter;
use crate::game::wardrobe::{FlowerKind, Hat};

fn heard(state: &State) -> impl Iterator<Item = Chapter> {
    (Chapter::ALL.into_iter()).filter(|&chapter| state.progress.has_heard(chapter))
}

pub(super) fn items(state: &State) -> Items {
    let story = heard(state).next().map(|_| Item::Story);
    let items = [Item::Hat, Item::Flowers].into_iter().chain(story);
    items.chain([Item::ClearProgress, Item::Back]).collect()
}

pub(super) fn open(state: &mut State, item: Item) {
    open_at(state, Screen::Wardrobe, item);
}

fn turned(place: usize, steps: i32, count: usize) -> usize {
    (place as i32 + steps).rem_euclid(count as i32) as usize
}

pub(super) fn advance(visit: &mut Visit) {
    let item = visit.browse();
    if visit.went_back() || item == Some(Item::Back) && visit.confirmed() {
        return map::open(visit.state, visit.state.menu.place.into());
    }
    match item {
        Some(item @ (Item::Hat | Item::Flowers)) => dress(visit, item),
        Some(Item::Story) if visit.confirmed() => story::retell(visit.state, 0),
        Some(Item::ClearProgress) if visit.confirmed() => {
            question::ask(visit.state, Question::ClearProgress);
        }
        _ => {}
    }
}

fn dress(visit: &mut Visit, item: Item) {
    let (steps, progress) = (visit.adjustment(), &visit.state.progress);
    let mut outfit = progress.outfit();
    if steps != 0 && item == Item::Hat {
        let place = turned(outfit.hat.get().index(), steps, progress.hats());
        outfit.hat.set(Hat::ALL[place]);
    } else if steps != 0 {
        let place = turned(outfit.flowers.get().index(), steps, progress.flower_kinds());
        outfit.flowers.set(FlowerKind::ALL[place]);
    }
    if outfit != progress.outfit() {
        visit.events.keep(Deed::Dressed(outfit));
    }
}
