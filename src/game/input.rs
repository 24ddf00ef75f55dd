//! Everything from outside that reaches one frame.

use bytemuck::{Pod, Zeroable};

use crate::base::Buttons;
use crate::game::screens::shed::Aim;
use crate::world::{Cheats, GARDENERS};

/// A keyboard key that the game reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// An ASCII letter in either case, or a digit. Any other byte is ignored.
    Character(u8),
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Either Enter.
    Enter,
    /// The space bar.
    Space,
    /// Esc, which pauses or goes back.
    Escape,
    /// Home, which leads to the title.
    Home,
    /// Either Shift.
    Shift,
    /// Delete, which with Shift clears a ranking.
    Delete,
    /// Backspace, which erases a letter of a name.
    Backspace,
}

impl Key {
    const fn bit(self) -> u64 {
        1 << match self {
            Self::Character(letter @ b'A'..=b'Z') => letter - b'A',
            Self::Character(letter @ b'a'..=b'z') => letter - b'a',
            Self::Character(digit @ b'0'..=b'9') => 26 + digit - b'0',
            Self::Character(_) => return 0,
            Self::Up => 36,
            Self::Down => 37,
            Self::Left => 38,
            Self::Right => 39,
            Self::Enter => 40,
            Self::Space => 41,
            Self::Escape => 42,
            Self::Home => 43,
            Self::Shift => 44,
            Self::Delete => 45,
            Self::Backspace => 46,
        }
    }
}

/// The keys held down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Keys(u64);

impl Keys {
    /// Puts `key` down, or lifts it.
    pub fn set(&mut self, key: Key, down: bool) {
        self.0 = if down {
            self.0 | key.bit()
        } else {
            self.0 & !key.bit()
        };
    }

    /// Whether `key` is down.
    #[must_use]
    pub const fn has(self, key: Key) -> bool {
        self.0 & key.bit() != 0
    }

    /// Whether no key is down.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// These keys, less any of `keys`.
    #[must_use]
    pub const fn without(self, keys: Self) -> Self {
        Self(self.0 & !keys.0)
    }
}

/// One frame's input. Start from `Input::default()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Input {
    /// The keyboard belongs to player 1.
    pub keys: Keys,
    pub pads: [Buttons; GARDENERS],
    /// The frontend's cheats. A lasting one is set for as long as it holds; any other acts
    /// on every frame that it is set, so set it once, when `State::is_under_way`.
    pub cheats: Cheats,
    pub aim: Aim,
}

impl Input {
    pub(super) fn words(&self) -> [u64; 2] {
        bytemuck::cast(*self)
    }
}
