//! How to play: a page for each idea.

use super::{Item, Screen, Visit, open_at, pause};
use crate::garden::{Part, ToolKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Sowing,
    Streak,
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
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let first = [
            Self::Sowing,
            Self::Streak,
            Self::Blossom,
            Self::Bramble,
            Self::Rain,
        ];
        let tools = ToolKind::ALL.map(Part::Tool).map(Self::About);
        let last = [
            Self::Winding,
            Self::Burrows,
            Self::Butterfly,
            Self::Controls,
        ];
        first.into_iter().chain(tools).chain(last)
    }

    /// As `assets/how-to.txt` and the gallery spell it.
    pub fn key(self) -> String {
        match self {
            Self::About(part) => part.key(),
            _ => format!("{self:?}").to_ascii_lowercase(),
        }
    }
}

pub(super) fn advance(visit: &mut Visit) {
    let is_last = usize::from(visit.state.menu.cursor) + 1 >= Page::all().count();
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
        visit.move_cursor(visit.sideways() + visit.downward(), Page::all().count());
        if is_paused {
            pause::let_others_resume(visit);
        }
    }
}
