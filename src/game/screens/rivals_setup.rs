//! Rivals' set-up.

use super::{Item, Screen, Visit, open_at};
use crate::game::modes::Mode;
use crate::world::GARDENERS;

pub(super) const ITEMS: [Item; 4] = [Item::Begin, Item::BestOf, Item::Places, Item::BotSkill];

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
        _ => {}
    }
}
