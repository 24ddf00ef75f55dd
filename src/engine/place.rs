//! Where the player is, for a frontend that has keys or menus of its own.

use super::Engine;
use crate::game::screens::Screen;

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
