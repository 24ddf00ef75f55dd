//! How to play: a page for each idea.

use super::{Item, Screen, Visit, open_at};

stored_enum! {
    pub enum Page {
        Sowing, Streak, Blossom, Bramble, Rain, Mower, Rake, Barrow, Shears, Winding, Burrows, Butterfly, Controls,
    }
}

pub(super) fn advance(visit: &mut Visit) {
    let is_last = usize::from(visit.state.menu.cursor) + 1 >= Page::ALL.len();
    let confirmed = visit.confirmed();
    if confirmed && is_last || visit.went_back() {
        open_at(visit.state, Screen::Title, Item::HowTo);
    } else if confirmed {
        visit.state.menu.cursor += 1;
    } else {
        visit.move_cursor(visit.sideways() + visit.downward(), Page::ALL.len());
    }
}
