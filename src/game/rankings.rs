//! The top tens.

use std::cmp::Reverse;

use bytemuck::{Pod, Zeroable};

use crate::base::{Flag, Stored};
use crate::game::RulesMark;
use crate::game::modes::Mode;
use crate::game::options::{Lives, Pace};
use crate::game::rules::Edition;

/// Up to ten ASCII letters, digits and spaces, padded with zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Name([u8; Name::LONGEST]);

impl Name {
    pub const LONGEST: usize = 10;

    /// Keeps what a name may hold of `text`, trimmed. If that is nothing, it is `Player`.
    pub fn new(text: &str) -> Self {
        let mut name = Self::default();
        text.bytes()
            .skip_while(|byte| !byte.is_ascii_alphanumeric())
            .for_each(|byte| name.push(byte));
        while name.as_str().ends_with(' ') {
            name.pop();
        }
        if name.as_str().is_empty() {
            Self(*b"Player\0\0\0\0")
        } else {
            name
        }
    }

    pub fn as_str(&self) -> &str {
        let length = self
            .0
            .iter()
            .take_while(|&&byte| Self::allows(byte))
            .count();
        str::from_utf8(&self.0[..length]).unwrap_or_default()
    }

    /// Does nothing when the name is full or may not hold `byte`.
    pub fn push(&mut self, byte: u8) {
        let length = self.as_str().len();
        if length < Self::LONGEST && Self::allows(byte) {
            self.0[length] = byte;
        }
    }

    pub fn pop(&mut self) {
        let length = self.as_str().len();
        self.0[length.saturating_sub(1)..].fill(0);
    }

    const fn allows(byte: u8) -> bool {
        byte.is_ascii_alphanumeric() || byte == b' '
    }
}

/// One run's place in a ranking. An `id` of 0 is an empty place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    pub id: u64,
    pub score: u32,
    /// The garden reached, from 1; 0 where that is not known.
    pub garden: u16,
    pub name: Name,
    pub pace: Stored<Pace>,
    pub mode: Stored<Mode>,
    pub cheated: Flag,
    pub won: Flag,
    /// Only the Tour's entries have one.
    pub rules: RulesMark,
    pub spare: [u8; 2],
}

impl Entry {
    /// Which of two entries deserves a place more: any run under the loaded rules beats any under
    /// others, and then any clean run beats any cheated one.
    fn merit(&self) -> (bool, bool, bool, u32) {
        (
            self.id != 0,
            !self.rules.is_other(),
            !self.cheated.get(),
            self.score,
        )
    }
}

/// A top ten, best score first, and those made under other rules after the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Ranking([Entry; Ranking::PLACES]);

impl Ranking {
    pub const PLACES: usize = 10;

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(|entry| entry.id != 0)
    }

    /// The highest score made without cheats, under the loaded rules.
    pub fn best(&self) -> u32 {
        self.entries()
            .find(|entry| !entry.cheated.get() && !entry.rules.is_other())
            .map_or(0, |entry| entry.score)
    }

    /// Gives `entry` its run's place, or else the least deserved one, if it deserves that more.
    pub fn record(&mut self, entry: Entry) {
        let same_run = self.0.iter().position(|held| held.id == entry.id);
        let weakest = (0..Self::PLACES)
            .rev()
            .min_by_key(|&place| self.0[place].merit());
        let Some(given_up) = same_run.or(weakest) else {
            return;
        };
        if entry.id == 0 || entry.merit() <= self.0[given_up].merit() {
            return;
        }
        // Entering from the bottom keeps an earlier equal score ahead.
        self.0[given_up..].rotate_left(1);
        let order = |entry: &Entry| (entry.id == 0, entry.rules.is_other(), Reverse(entry.score));
        let above = self.0[..Self::PLACES - 1]
            .iter()
            .take_while(|held| order(held) <= order(&entry));
        let place = above.count();
        self.0[place..].rotate_right(1);
        self.0[place] = entry;
    }

    /// A worse ending of the same run, played from an older state, does not sign the better one.
    pub fn rename(&mut self, signed: &Entry) {
        let is_signed =
            |entry: &&mut Entry| entry.id == signed.id && entry.merit() == signed.merit();
        if let Some(entry) = self.0.iter_mut().find(is_signed) {
            entry.name = signed.name;
        }
    }

    /// Marks, and moves down, the entries that were made under other rules than the `loaded` ones.
    pub fn see_from(&mut self, loaded: RulesMark) {
        if self
            .entries()
            .any(|entry| entry.rules != entry.rules.seen_from(loaded))
        {
            for &entry in std::mem::take(self).entries() {
                let rules = entry.rules.seen_from(loaded);
                self.record(Entry { rules, ..entry });
            }
        }
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

stored_enum! {
    /// Which top ten. Endless has one for each lives setting. Each has its own place in SRAM.
    pub enum Table {
        Tour,
        MyGarden,
        Together,
        Endless,
        EndlessOne,
        EndlessTwo,
        EndlessThree,
        EndlessFour,
        EndlessFive,
        EndlessOneShot,
        /// The second edition has the same again, but for My garden.
        SecondTour,
        SecondTogether,
        SecondEndless,
        SecondEndlessOne,
        SecondEndlessTwo,
        SecondEndlessThree,
        SecondEndlessFour,
        SecondEndlessFive,
        SecondEndlessOneShot,
    }
}

impl Table {
    pub const fn endless(lives: Lives) -> Self {
        Self::ALL[Self::Endless.index() + lives.index()]
    }

    pub const fn edition(self) -> Edition {
        if self.index() < Self::SecondTour.index() {
            Edition::First
        } else {
            Edition::Second
        }
    }

    /// The same ranking in this edition, or its Tour's where it has no such ranking.
    #[must_use]
    pub const fn of_edition(self, edition: Edition) -> Self {
        const APART: usize = Table::SecondTogether.index() - Table::Together.index();
        match (self.edition(), edition, self) {
            (_, Edition::Second, Self::Tour | Self::MyGarden) => Self::SecondTour,
            (_, Edition::First, Self::SecondTour) => Self::Tour,
            (Edition::First, Edition::Second, _) => Self::ALL[self.index() + APART],
            (Edition::Second, Edition::First, _) => Self::ALL[self.index() - APART],
            _ => self,
        }
    }

    /// The lives setting, if this is one of Endless's tables.
    pub fn lives(self) -> Option<Lives> {
        Lives::ALL
            .into_iter()
            .find(|&lives| Self::endless(lives) == self.of_edition(Edition::First))
    }
}

/// Every top ten, indexed by [`Table`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Rankings([Ranking; Table::ALL.len()]);

impl std::ops::Index<Table> for Rankings {
    type Output = Ranking;

    fn index(&self, table: Table) -> &Ranking {
        &self.0[table.index()]
    }
}

impl std::ops::IndexMut<Table> for Rankings {
    fn index_mut(&mut self, table: Table) -> &mut Ranking {
        &mut self.0[table.index()]
    }
}
