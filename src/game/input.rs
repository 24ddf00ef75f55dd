//! Everything from outside that reaches one frame.

use bytemuck::{Pod, Zeroable};

use super::cheats::Cheat;
use super::{Direction, GARDENERS};

/// The buttons held on one pad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Buttons(u8);

impl Buttons {
    pub const NONE: Self = Self(0);
    pub const DOWN: Self = Self::toward(Direction::Down);
    pub const LEFT: Self = Self::toward(Direction::Left);
    pub const UP: Self = Self::toward(Direction::Up);
    pub const RIGHT: Self = Self::toward(Direction::Right);
    pub const A: Self = Self(1 << 4);
    pub const B: Self = Self(1 << 5);
    pub const START: Self = Self(1 << 6);
    pub const SELECT: Self = Self(1 << 7);

    pub(crate) const fn toward(direction: Direction) -> Self {
        Self(1 << direction.index())
    }

    /// Whether any of `buttons` is among these.
    #[must_use]
    pub const fn any_of(self, buttons: Self) -> bool {
        self.0 & buttons.0 != 0
    }

    #[must_use]
    pub(crate) const fn without(self, buttons: Self) -> Self {
        Self(self.0 & !buttons.0)
    }

    pub(crate) fn directions(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL
            .into_iter()
            .filter(move |&way| self.any_of(Self::toward(way)))
    }
}

impl std::ops::BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::BitOrAssign for Buttons {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// A keyboard key that the game reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// An ASCII letter in either case, or a digit. Any other byte is ignored.
    Character(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Space,
    Escape,
    Home,
    Shift,
    Delete,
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
    pub fn set(&mut self, key: Key, down: bool) {
        self.0 = if down {
            self.0 | key.bit()
        } else {
            self.0 & !key.bit()
        };
    }

    #[must_use]
    pub const fn has(self, key: Key) -> bool {
        self.0 & key.bit() != 0
    }

    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[must_use]
    pub const fn without(self, keys: Self) -> Self {
        Self(self.0 & !keys.0)
    }
}

/// A set of cheats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Cheats(u8);

impl Cheats {
    pub fn set(&mut self, cheat: Cheat, on: bool) {
        self.0 = self.0 & !(1 << cheat.index()) | u8::from(on) << cheat.index();
    }

    pub const fn has(self, cheat: Cheat) -> bool {
        self.0 & 1 << cheat.index() != 0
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
    /// on every frame that it is set, so set it once, when `State::takes_cheats`.
    pub cheats: Cheats,
    pub spare: [u8; 3],
}

impl Input {
    pub(super) fn words(&self) -> [u64; 2] {
        bytemuck::cast(*self)
    }
}
