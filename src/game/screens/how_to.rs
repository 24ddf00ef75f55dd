//! How to play: a page for each idea.

use super::{Item, Screen, Visit, open_at, pause};
use crate::game::rules::Edition;
use crate::garden::{Part, ToolKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Sowing,
    Streak,
    Bouquet,
    Scent,
    Can,
    Unscathed,
    Blossom,
    Bramble,
    Rain,
    About(Part),
    Winding,
    Burrows,
    Butterfly,
    Controls,
}

impl Page {
    pub fn all(edition: Edition) -> impl Iterator<Item = Self> + Clone {
        use Page::{Blossom, Bouquet, Bramble, Can, Rain, Scent, Sowing, Streak, Unscathed};
        let first: &[Self] = match edition {
            Edition::First => &[Sowing, Streak, Blossom, Bramble, Rain],
            Edition::Second => &[Bouquet, Scent, Can, Unscathed, Blossom, Bramble, Rain],
        };
        let tools = ToolKind::FIRST_FOUR.map(Part::Tool).map(Self::About);
        // No garden of the first edition's own has the later parts.
        let is_taught = move |part: &Part| !part.is_basic() && edition == Edition::Second;
        (first.iter().copied().chain(tools))
            .chain([Self::Winding, Self::Burrows, Self::Butterfly])
            .chain(Part::all().filter(is_taught).map(Self::About))
            .chain([Self::Controls])
    }

    /// As the scenes and the gallery spell it.
    pub fn key(self) -> String {
        match self {
            Self::About(part) => part.key(),
            _ => format!("{self:?}").to_ascii_lowercase(),
        }
    }
}

pub(super) fn advance(visit: &mut Visit) {
    let pages = Page::all(visit.state.edition()).count();
    let is_last = usize::from(visit.state.menu.cursor) + 1 >= pages;
    let confirmed = visit.confirmed();
    let is_paused = visit.state.is_paused();
    let opener = if is_paused {
        Screen::Pause
    } else {
        Screen::Title
    };
    if confirmed && is_last || visit.went_back() {
        open_at(visit.state, opener, Item::HowTo);
    } else if confirmed {
        visit.state.menu.cursor += 1;
    } else {
        visit.move_cursor(visit.sideways() + visit.downward(), pages);
        if is_paused {
            pause::let_others_resume(visit);
        }
    }
}
