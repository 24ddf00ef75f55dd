//! What the engine has to tell the player.

use std::fmt::Display;

/// How much a [`Message`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// All is well.
    Info,
    /// Something was ignored or replaced, and the game goes on.
    Warning,
    /// Something that the player asked for did not happen.
    Error,
}

/// One line of English for the log, and perhaps for the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    level: Level,
    text: String,
    is_for_screen: bool,
}

impl Message {
    pub(crate) fn logged(level: Level, text: impl Display) -> Self {
        Self {
            level,
            text: one_line(text),
            is_for_screen: false,
        }
    }

    pub(crate) fn shown(level: Level, text: impl Display) -> Self {
        Self {
            is_for_screen: true,
            ..Self::logged(level, text)
        }
    }

    /// How much it matters.
    #[must_use]
    pub fn level(&self) -> Level {
        self.level
    }

    /// The words. They hold no control character.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the player should see it without opening a log.
    #[must_use]
    pub fn is_for_screen(&self) -> bool {
        self.is_for_screen
    }
}

/// Text that came from a file must not cut a C string short, forge a log line or steer a terminal.
pub(super) fn one_line(text: impl Display) -> String {
    text.to_string().replace(char::is_control, " ")
}
