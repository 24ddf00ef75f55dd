//! The options screen.

use super::{Item, Items, Screen, Visit, open_at};
use crate::game::events::Change;
use crate::game::options::Preference;

pub(super) fn items() -> Items {
    Preference::ALL
        .into_iter()
        .map(Item::Preference)
        .chain([Item::Back])
        .collect()
}

pub(super) fn advance(visit: &mut Visit) {
    let item = visit.browse();
    if visit.went_back() || item == Some(Item::Back) && visit.confirmed() {
        open_at(visit.state, Screen::Title, Item::Options);
    } else if let Some(Item::Preference(setting)) = item {
        let steps = visit.adjustment();
        if steps != 0 {
            let value = i32::from(visit.state.keepsakes.options.get(setting)) + steps;
            visit.events.change = Some(Change::Set(
                setting,
                value.rem_euclid(setting.choices().into()) as u8,
            ));
        }
    }
}
