//! Where the player is, for a frontend that has keys or menus of its own.

use super::{Controls, Engine};
use crate::game::screens::{Bookmark, Screen};

/// A kind of screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// The title and its menu.
    Title,
    /// A bot is playing, until a button is pressed.
    Demo,
    /// A menu with no run behind it.
    Menu,
    /// A garden is being played.
    Play,
    /// The pause menu, its cheats or one of its questions, or a replay that stands still.
    Paused,
    /// What follows a run or a round: its result, the name entry and the ranking.
    Aftermath,
}

impl Engine {
    /// Whether letters are being typed, and so steer nothing.
    pub(crate) fn takes_text(&self) -> bool {
        self.state.screen() == Screen::NameEntry
            || (self.state.shed_page()).is_some_and(|page| page.takes_text())
    }

    /// Whether a try stands still until the first press.
    pub(crate) fn awaits_first_press(&self) -> bool {
        self.state.run.attempt.waits.get()
    }

    /// `None` while this is no moment to load the content again.
    pub(crate) fn bookmark(&self) -> Option<Bookmark> {
        self.state.bookmark(self.drawings.under(&self.state.rules))
    }

    /// For an engine that has yet to play a frame.
    pub(crate) fn return_to(&mut self, bookmark: &Bookmark) {
        self.step(&Controls::default());
        let drawings = self.drawings.under(&self.state.rules);
        self.state.return_to(bookmark, drawings);
        self.note_new_state();
    }

    /// The kind of screen that is up.
    #[must_use]
    pub fn place(&self) -> Place {
        match self.state.screen() {
            Screen::Title => Place::Title,
            Screen::Demo => Place::Demo,
            _ if self.state.is_paused() => Place::Paused,
            Screen::Play => Place::Play,
            Screen::RoundResult | Screen::GameOver | Screen::Victory => Place::Aftermath,
            _ if self.state.menu.follows_run() => Place::Aftermath,
            _ => Place::Menu,
        }
    }
}
