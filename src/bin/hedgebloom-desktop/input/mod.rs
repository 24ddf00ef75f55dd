//! The keyboard and the pads.

mod keyboard;
mod pads;
mod seats;
#[cfg(test)]
mod tests;

use hedgebloom::Controls;

pub use keyboard::Keyboard;
pub use pads::{Layout, News, Pads};

/// What is held during one frame.
#[derive(Clone, Copy, Default)]
pub struct Input {
    pub controls: Controls,
    pub rewinds: bool,
}

/// A press that is for the desktop program and not for the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Opens or closes the settings page.
    Settings,
    /// Moves the setting with this key on to its next choice.
    Turn(&'static str),
}
