//! The best that has been done in one drawn garden, and a try at doing better.

use bytemuck::{Pod, Zeroable};

use super::options::Pace;
use crate::base::{Flag, Frames};
use crate::world::{Rosettes, World};

/// All zero is that of a garden which was never finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Record {
    pub score: u32,
    /// 0 is none. It stays at its limit, of 18 minutes.
    pub time: Frames,
    pub rosettes: Rosettes,
    pub is_finished: Flag,
}

impl Record {
    /// That of a finish which sets no record.
    pub fn finished() -> Self {
        Self {
            is_finished: Flag::ON,
            ..Self::default()
        }
    }

    /// That of the garden which has just been finished.
    pub fn of(world: &World) -> Self {
        Self {
            score: world.score,
            time: Frames(world.time.clamp(1, u16::MAX.into()) as u16),
            rosettes: world.rosettes(),
            is_finished: Flag::ON,
        }
    }

    /// The best of each, which need not come from one try.
    #[must_use]
    pub fn with(self, other: Self) -> Self {
        let times = [self.time, other.time].into_iter();
        Self {
            score: self.score.max(other.score),
            time: (times.filter(|time| !time.is_zero()).min()).unwrap_or_default(),
            rosettes: self.rosettes.with(other.rosettes),
            is_finished: (self.is_finished.get() || other.is_finished.get()).into(),
        }
    }
}

/// Whose record it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    /// The Estate's garden at this place, from 0.
    Estate(usize),
    /// Any other, by its `Drawing::identity`.
    Drawn(u64),
    /// A seed packet, by its number. It has only a score.
    Packet(u32),
}

/// A run that is one try at a garden with records, a seed packet or a race. It has no ranking, and ends on the results card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Attempt {
    /// The garden's record as the try began, for the card to tell what is new.
    pub before: Record,
    /// Likewise: how many of the Estate's rosettes were held, and how many regions were open.
    pub rosettes_before: u8,
    pub regions_before: u8,
    /// Off in any other run, and in one of My garden that version 1 began.
    pub is_on: Flag,
    /// Nothing moves until the first press.
    pub waits: Flag,
    /// The frames of that wait, up to [`Self::LONGEST_WAIT`].
    pub waited: u8,
    /// Whether the garden was finished, and not skipped or won by a cheat.
    pub is_finished: Flag,
    /// Of the garden as it was drawn when the try began.
    pub garden_mark: [u8; 2],
}

impl Attempt {
    /// The garden's name and hint are still up at this age, so they stay until she sets off.
    pub const LONGEST_WAIT: u8 = 120;
}

/// Why a finished try sets no time, no score and no rosette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handicap {
    /// It does not even finish the garden.
    Cheated,
    Company,
    Pace,
}

impl super::run::Run {
    pub const fn is_a_try(&self) -> bool {
        self.attempt.is_on.get()
    }

    pub fn handicap(&self, world: &World) -> Option<Handicap> {
        if self.cheated.get() {
            Some(Handicap::Cheated)
        } else if self.together.get() {
            Some(Handicap::Company)
        } else {
            (Pace::of(&world.laws) != Pace::Normal).then_some(Handicap::Pace)
        }
    }

    /// What this try adds to its garden's record.
    pub fn earned(&self, world: &World) -> Option<Record> {
        match self.handicap(world) {
            _ if !self.attempt.is_finished.get() => None,
            Some(Handicap::Cheated) => None,
            Some(_) => Some(Record::finished()),
            None => Some(Record::of(world)),
        }
    }
}
