//! The copy of SRAM that is kept in a file, for a frontend that is killed before it saves.
//!
//! SRAM has no room for a date, so the copy lists the earlier saves that it has grown from.

use bytemuck::{Pod, Zeroable};

use super::sram::{self, Condition, Contents, Image};
use crate::base::dice::digest;
use crate::game::options::Options;
use crate::game::rankings::{Name, Ranking, Table};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct SramCopy {
    image: Image,
    /// The [`Contents::mark`] of each save that this one replaces, newest first.
    forebears: [u64; 256],
    /// Of all that comes before it.
    checksum: u64,
}

impl SramCopy {
    pub const SIZE: usize = size_of::<Self>();

    /// Any bytes will do: what is missing or damaged is read as empty.
    pub fn from_bytes(bytes: &[u8]) -> Box<Self> {
        let mut copy: Box<Self> = bytemuck::zeroed_box();
        let length = bytes.len().min(Self::SIZE);
        bytemuck::bytes_of_mut(&mut *copy)[..length].copy_from_slice(&bytes[..length]);
        copy
    }

    /// Whether it is just as it was written.
    pub fn is_whole(&self) -> bool {
        self.checksum == self.digest()
    }

    fn digest(&self) -> u64 {
        digest(&bytemuck::bytes_of(self)[..std::mem::offset_of!(Self, checksum)])
    }

    pub fn read(&self) -> (Contents, Condition) {
        sram::read(&self.image)
    }

    pub fn replaces(&self, mark: u64) -> bool {
        self.forebears.contains(&mark)
    }

    /// Takes `contents`, which have grown from the saves with these `marks`.
    pub fn write(&mut self, contents: &Contents, marks: impl IntoIterator<Item = u64>) {
        sram::write(contents, &mut self.image);
        for mark in marks {
            let held = self.forebears.iter().position(|&held| held == mark);
            let last = held.unwrap_or(self.forebears.len() - 1);
            self.forebears[..=last].rotate_right(1);
            self.forebears[0] = mark;
        }
        self.checksum = self.digest();
    }
}

/// The options and the last name, which share a block.
pub fn player(contents: &Contents) -> (Options, Name) {
    (contents.keepsakes.options, contents.keepsakes.last_name)
}

/// Gives `newer` the scores and the clearings that only `older` has. Its options and names stand.
pub fn merge(newer: &mut Contents, older: &Contents) {
    for table in Table::ALL {
        let ranking = &mut newer.keepsakes.rankings[table];
        let is_gone = |entry: &&_| older.cleared.holds(entry) && !newer.cleared.holds(entry);
        if ranking.entries().any(|entry| is_gone(&entry)) {
            let whole: Ranking = std::mem::take(ranking);
            let left = whole.entries().filter(|entry| !is_gone(entry));
            left.for_each(|entry| ranking.record(*entry));
        }
        let others = older.keepsakes.rankings[table].entries();
        others
            .filter(|entry| !newer.cleared.holds(entry))
            .for_each(|entry| ranking.record(*entry));
    }
    newer.cleared.fill_from(&older.cleared);
}
