//! The three rosettes of a drawn garden, and what earns them.

use bytemuck::{Pod, Zeroable};

use super::World;

stored_enum! {
    pub enum Rosette {
        Swift,
        Bountiful,
        /// Called Tidy where there are no tools, and earned there by treading on no flower.
        Unscathed,
    }
}

impl Rosette {
    /// As files and reports spell it.
    #[must_use]
    pub const fn key(self) -> &'static str {
        ["swift", "bountiful", "unscathed"][self.index()]
    }
}

/// A set of rosettes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Rosettes(u8);

impl Rosettes {
    /// Whether it is in the set.
    #[must_use]
    pub const fn has(self, rosette: Rosette) -> bool {
        self.0 >> rosette.index() & 1 == 1
    }

    /// Those of either set.
    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// In their order on the card.
    pub fn iter(self) -> impl Iterator<Item = Rosette> + Clone {
        Rosette::ALL.into_iter().filter(move |&it| self.has(it))
    }
}

impl FromIterator<Rosette> for Rosettes {
    fn from_iter<I: IntoIterator<Item = Rosette>>(rosettes: I) -> Self {
        Self((rosettes.into_iter()).fold(0, |bits, it| bits | 1 << it.index()))
    }
}

/// They never affect play. Where one is 0, the garden does not offer that rosette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Targets {
    /// The most frames of `World::time`.
    pub swift: u32,
    /// The least [`World::plain_score`].
    pub bountiful: u32,
}

impl World {
    /// The score, before a finished garden's bouquets are paid again.
    pub fn plain_score(&self) -> u32 {
        let again = self.unscathed_bonus().min(self.bonus);
        self.score.saturating_sub(again)
    }

    /// What this try has earned: nothing until all its work is done.
    pub fn rosettes(&self) -> Rosettes {
        let Targets { swift, bountiful } = self.targets;
        let is_earned = |rosette: &Rosette| match rosette {
            _ if self.work_left > 0 || self.is_unfinished() => false,
            Rosette::Swift => swift > 0 && self.time <= swift,
            Rosette::Bountiful => bountiful > 0 && self.plain_score() >= bountiful,
            Rosette::Unscathed => !self.is_scathed.get(),
        };
        Rosette::ALL.into_iter().filter(is_earned).collect()
    }
}
