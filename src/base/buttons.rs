//! A pad's buttons.

use bytemuck::{Pod, Zeroable};

use super::Direction;

/// The buttons held on one pad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Buttons(u8);

impl Buttons {
    /// No button.
    pub const NONE: Self = Self(0);
    /// Down on the D-pad.
    pub const DOWN: Self = Self::toward(Direction::Down);
    /// Left on the D-pad.
    pub const LEFT: Self = Self::toward(Direction::Left);
    /// Up on the D-pad.
    pub const UP: Self = Self::toward(Direction::Up);
    /// Right on the D-pad.
    pub const RIGHT: Self = Self::toward(Direction::Right);
    /// Confirms, or plants a bramble.
    pub const A: Self = Self(1 << 4);
    /// Goes back, or plants a bramble.
    pub const B: Self = Self(1 << 5);
    /// Confirms, pauses or joins.
    pub const START: Self = Self(1 << 6);
    /// Held, clears the ranking shown.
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
