//! Who may cross a kind of ground or cover, and which way.

use crate::base::Direction;

/// Who is asking the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Gardener,
    Tool,
    /// A gardener who waits for whatever is shut, sunk or facing her to give way.
    Patient,
}

/// Headings are a bit each, as they are when the tile faces down.
#[derive(Clone, Copy)]
pub struct Passage {
    /// By [`Mover`].
    enters: [u8; 3],
    leaves: [u8; 3],
    /// A bit for each value of the detail at which it is shut for the time being.
    shut_at: u16,
    oddities: u32,
}

pub(super) const ANY_WAY: u8 = 0b1111;
const FORWARD: u8 = bit(Direction::Down);
const BACKWARD: u8 = bit(Direction::Up);
const LEAVES_AT: usize = 12;

const NO_TURNING: u32 = 1 << 24;
const NO_GRIP: u32 = 1 << 25;
const NO_VIEW: u32 = 1 << 26;
const HIDES_SOIL: u32 = 1 << 27;
const ODDITIES: u32 = NO_TURNING | NO_GRIP | NO_VIEW | HIDES_SOIL;

pub(super) const fn bit(heading: Direction) -> u8 {
    1 << heading.index()
}

impl Passage {
    pub const OPEN: Self = Self {
        enters: [ANY_WAY; 3],
        leaves: [ANY_WAY; 3],
        shut_at: 0,
        oddities: 0,
    };
    pub const CLOSED: Self = Self {
        enters: [0; 3],
        ..Self::OPEN
    };
    pub const TOOLS_ONLY: Self = Self {
        enters: [0, ANY_WAY, 0],
        ..Self::OPEN
    };
    /// One way at a time.
    pub const SWINGING: Self = Self::only([FORWARD, FORWARD, FORWARD | BACKWARD]);
    pub const DOWNSTREAM: Self = Self::only([ANY_WAY & !BACKWARD; 3]);
    pub const SINKING: Self = Self {
        shut_at: !1,
        ..Self::OPEN
    };
    pub const SHUTTING: Self = Self {
        shut_at: 1 << 1,
        ..Self::OPEN
    };
    /// Straight on or back, and never to a side.
    pub const CROSSING: Self = Self::but(NO_TURNING);
    /// Straight on, until the way is closed.
    pub const SLIPPERY: Self = Self::but(NO_TURNING | NO_GRIP);
    pub const SCREENING: Self = Self::but(NO_VIEW);
    /// It lies on soil, which must be sown like any other.
    pub const ON_SOIL: Self = Self::but(HIDES_SOIL);

    const fn only(headings: [u8; 3]) -> Self {
        Self {
            enters: headings,
            leaves: headings,
            ..Self::OPEN
        }
    }

    const fn but(oddities: u32) -> Self {
        Self {
            oddities,
            ..Self::OPEN
        }
    }

    /// The ways of a tile of this kind with this detail.
    pub(super) const fn facing(self, detail: u8) -> Ways {
        const fn turned(headings: u8, detail: u8) -> u32 {
            ((headings as u32 * 0x11) << (detail % 4)) >> 4 & ANY_WAY as u32
        }
        let is_shut = self.shut_at >> detail & 1 == 1;
        let (mut ways, mut mover) = (ODDITIES & !self.oddities, 0);
        while mover < self.enters.len() {
            if !is_shut || mover == Mover::Patient as usize {
                ways |= turned(self.enters[mover], detail) << (4 * mover);
            }
            ways |= turned(self.leaves[mover], detail) << (LEAVES_AT + 4 * mover);
            mover += 1;
        }
        Ways(ways)
    }
}

/// A [`Passage`] turned to face its way, and packed so that ground and cover combine in one step:
/// every bit allows something, and so an oddity is a bit that is clear.
#[derive(Clone, Copy)]
pub struct Ways(pub(super) u32);

impl Ways {
    /// Whether `mover` may come in from some side.
    pub const fn admit(self, mover: Mover) -> bool {
        self.0 >> (4 * mover as usize) & ANY_WAY as u32 != 0
    }

    pub const fn let_in(self, mover: Mover, heading: Direction) -> bool {
        self.0 >> (4 * mover as usize + heading.index()) & 1 == 1
    }

    pub const fn let_out(self, mover: Mover, heading: Direction) -> bool {
        self.0 >> (LEAVES_AT + 4 * mover as usize + heading.index()) & 1 == 1
    }

    pub const fn allow_turning(self) -> bool {
        self.0 & NO_TURNING != 0
    }

    pub const fn have_grip(self) -> bool {
        self.0 & NO_GRIP != 0
    }

    pub const fn screen(self) -> bool {
        self.0 & NO_VIEW == 0
    }

    pub const fn hide_soil(self) -> bool {
        self.0 & HIDES_SOIL == 0
    }
}
