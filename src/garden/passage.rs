//! Who may cross a kind of ground or cover, and which way.

use crate::base::Direction;

/// Who is asking the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Gardener,
    Tool,
}

/// Each field has a bit for each heading, as they are when the tile faces down.
#[derive(Clone, Copy)]
pub struct Passage {
    /// By [`Mover`].
    enters: [u8; 2],
    leaves: u8,
}

const ANY_WAY: u8 = 0b1111;
const FORWARD: u8 = 1 << Direction::Down.index();

impl Passage {
    pub const OPEN: Self = Self {
        enters: [ANY_WAY; 2],
        leaves: ANY_WAY,
    };
    pub const CLOSED: Self = Self {
        enters: [0; 2],
        ..Self::OPEN
    };
    pub const TOOLS_ONLY: Self = Self {
        enters: [0, ANY_WAY],
        ..Self::OPEN
    };
    pub const ONE_WAY: Self = Self {
        enters: [FORWARD; 2],
        leaves: FORWARD,
    };

    /// The ways of a tile of this kind with this detail.
    pub(super) const fn facing(self, detail: u8) -> Ways {
        const fn turned(headings: u8, detail: u8) -> u16 {
            ((headings as u16 * 0x11) << (detail % 4)) >> 4 & ANY_WAY as u16
        }
        let [gardener, tool] = self.enters;
        Ways(
            turned(gardener, detail) | turned(tool, detail) << 4 | turned(self.leaves, detail) << 8,
        )
    }
}

/// A [`Passage`] turned to face its way, and packed so that ground and cover combine in one step.
#[derive(Clone, Copy)]
pub struct Ways(pub(super) u16);

impl Ways {
    /// Whether `mover` may come in from some side.
    pub const fn admit(self, mover: Mover) -> bool {
        self.0 >> (4 * mover as usize) & ANY_WAY as u16 != 0
    }

    pub const fn let_in(self, mover: Mover, heading: Direction) -> bool {
        self.0 >> (4 * mover as usize + heading.index()) & 1 == 1
    }

    pub const fn let_out(self, heading: Direction) -> bool {
        self.0 >> (8 + heading.index()) & 1 == 1
    }
}
