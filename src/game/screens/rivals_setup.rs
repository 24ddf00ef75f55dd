//! Rivals' set-up.

use super::{Item, Items, Screen, Visit, open_at};
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::modes::rivals::FIRST_DRAWN;
use crate::world::GARDENERS;

pub(super) fn items(state: &State) -> Items {
    let garden = state.shed.playable().next().map(|_| Item::RivalsGarden);
    let always = [Item::Begin, Item::BestOf, Item::Places, Item::BotSkill];
    always.into_iter().chain(garden).collect()
}

pub(super) fn advance(visit: &mut Visit) {
    let Some(item) = visit.browse() else { return };
    if visit.went_back() {
        return open_at(visit.state, Screen::Modes, Item::Mode(Mode::Rivals));
    }
    if item == Item::Begin {
        if visit.confirmed() {
            super::start(visit.state, Mode::Rivals, 1, visit.drawings);
        }
        return;
    }
    let steps = visit.adjustment();
    let contest = &mut visit.state.menu.contest;
    match item {
        Item::BestOf if steps != 0 => contest.five_rounds.toggle(),
        Item::Places => {
            contest.empty_places =
                (i32::from(contest.empty_places) - steps).rem_euclid(GARDENERS as i32 - 1) as u8;
        }
        Item::BotSkill => contest.skill.set(contest.skill.get().cycled(steps)),
        Item::RivalsGarden => {
            let (choice, grown) = (&mut visit.state.bench.rivals_garden, FIRST_DRAWN - 1);
            let place = i32::from(choice.saturating_sub(grown)) + steps;
            *choice = grown + place.rem_euclid(visit.drawings.shed.len() as i32 + 1) as u8;
        }
        _ => {}
    }
}
