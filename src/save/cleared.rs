//! A memory of cleared scores, so that no old state or stale score file brings one back.

use bytemuck::{Pod, Zeroable};

use crate::base::dice::stir;
use crate::game::rankings::Entry;

/// A mark for each of the scores cleared last, newest first. A Tour score may take three,
/// for the ids that a score file might give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Cleared([u32; 256]);

impl Cleared {
    pub fn add(&mut self, entry: &Entry) {
        if !self.holds(entry) {
            self.0.rotate_right(1);
            self.0[0] = mark(entry);
        }
    }

    pub fn holds(&self, entry: &Entry) -> bool {
        self.0.contains(&mark(entry))
    }

    /// Remembers what `older` does too, as far as there is room.
    pub fn fill_from(&mut self, older: &Self) {
        for mark in older.0 {
            if !self.0.contains(&mark)
                && let Some(free) = self.0.iter_mut().find(|held| **held == 0)
            {
                *free = mark;
            }
        }
    }
}

/// The score is part of the mark: a run played again to another end has earned a new score.
fn mark(entry: &Entry) -> u32 {
    (stir(entry.id, entry.score.into()) as u32).max(1)
}
