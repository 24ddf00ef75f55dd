//! The Tour's one-line lessons, each given once a run and one at a time.

use bytemuck::{Pod, Zeroable};

use super::tools::ToolKind;
use super::{Frames, Maybe};

stored_enum! {
    /// When several are due, the first here goes first.
    pub enum Hint { Sow, Mower, Rake, Barrow, Shears, Rain, Bramble, Blossom, Streak, Burrow, Butterfly }
}

impl Hint {
    pub const fn about(tool: ToolKind) -> Self {
        match tool {
            ToolKind::Mower => Self::Mower,
            ToolKind::Rake => Self::Rake,
            ToolKind::Barrow => Self::Barrow,
            ToolKind::Shears => Self::Shears,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Hints {
    due: u16,
    given: u16,
    /// How long the current one has been up.
    pub age: Frames,
    pub showing: Maybe<Hint>,
    spare: u8,
}

impl Hints {
    pub const SHOWN_FOR: Frames = Frames::seconds(4);

    pub(super) fn teach(&mut self, hint: Hint) {
        self.due |= 1 << hint.index() & !self.given;
    }

    pub(super) fn advance(&mut self, rain_left: Frames) {
        self.age.grow();
        if self.showing.get().is_some() && self.age < Self::SHOWN_FOR {
            return;
        }
        // Bumping a tool is fatal advice once the shower is over, so that hint waits for the next.
        let is_timely = |hint| hint != Hint::Rain || rain_left >= Self::SHOWN_FOR;
        let is_due = |&hint: &Hint| self.due & 1 << hint.index() != 0 && is_timely(hint);
        let next = Hint::ALL.into_iter().find(is_due);
        self.showing.set(next);
        self.age = Frames::ZERO;
        self.given |= next.map_or(0, |hint| 1 << hint.index());
        self.due &= !self.given;
    }
}
