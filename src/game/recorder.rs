//! Keeps the buttons of the try that is being played, so that it can be watched, saved and raced.
//!
//! It lies in the state, so a rewind or a rollback takes back the recording with the play.

use bytemuck::{Pod, Zeroable};

use crate::base::{Buttons, Stored};
use crate::world::replay::{Full, Ghost, Move, Splits, Tape, still_held};
use crate::world::{Cheats, GARDENERS, Party, Press, Role, World};

stored_enum! {
    pub enum Recording {
        /// Nothing has happened yet.
        Blank,
        Running,
        /// The try is over, and the tape has all of it.
        Whole,
        TooLong,
        /// A garden was skipped or redrawn, or the try was begun by a version that did not record.
        Broken,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Recorder {
    /// Those in which figures moved, in all the try's gardens. They count on when the tape is full.
    pub frames: u32,
    /// This garden's.
    pub splits: Splits,
    /// How long `pads` have been as they are. That is not on the tape yet.
    held_for: u32,
    // The party that began the try.
    score: u32,
    next_extra_life: u32,
    roles: [Stored<Role>; GARDENERS],
    seeds: [u8; GARDENERS],
    lives: u8,
    cheats: Cheats,

    pub status: Stored<Recording>,
    spare: u8,
    pads: [Press; GARDENERS],
    /// What the tape's last move held.
    written: [Buttons; GARDENERS],
}

impl Recorder {
    pub fn is_whole(&self) -> bool {
        self.status.get() == Recording::Whole
    }

    /// As it entered the first garden.
    pub fn party(&self) -> Party {
        let mut party = Party {
            score: self.score,
            next_extra_life: self.next_extra_life,
            cheats: self.cheats,
            ..Party::new(self.roles.map(|role| role.get()), self.lives)
        };
        for (member, seeds) in party.members.iter_mut().zip(self.seeds) {
            member.seeds = seeds;
        }
        party
    }

    /// Before anything happens to `world`.
    pub fn begin_if_blank(&mut self, world: &World, tape: &mut Tape) {
        if self.status.get() != Recording::Blank {
            return;
        }
        bytemuck::write_zeroes(tape);
        (self.score, self.next_extra_life) = (world.score, world.next_extra_life);
        (self.lives, self.cheats) = (world.lives, world.cheats);
        self.roles = world.gardeners.map(|gardener| gardener.role);
        self.seeds = world.gardeners.map(|gardener| gardener.seeds);
        self.status.set(Recording::Running);
    }

    /// One frame in which figures move.
    pub fn hold(&mut self, pads: [Press; GARDENERS], tape: &mut Tape) {
        self.frames = self.frames.saturating_add(1);
        if self.held_for == 0 || self.pads.map(still_held) != pads {
            self.write(tape, |_| Ok(()));
            self.pads = pads;
        }
        self.held_for = self.held_for.saturating_add(1);
    }

    pub fn act(&mut self, act: Move, tape: &mut Tape) {
        self.write(tape, |tape| tape.write(act, Default::default()));
    }

    pub fn end_garden(&mut self, tape: &mut Tape) {
        self.write(tape, Tape::end_garden);
        (self.splits, self.written) = Default::default();
    }

    /// The last garden is finished, or the last life gone.
    pub fn close(&mut self, tape: &mut Tape) {
        self.write(tape, |_| Ok(()));
        if self.status.get() == Recording::Running {
            self.status.set(Recording::Whole);
        }
    }

    /// Writes the pads that have waited, and then `more`.
    fn write(&mut self, tape: &mut Tape, more: impl FnOnce(&mut Tape) -> Result<(), Full>) {
        let frames = std::mem::take(&mut self.held_for);
        if self.status.get() != Recording::Running {
            return;
        }
        let held = match frames {
            _ if self.frames.max(frames) > Ghost::MOST_FRAMES => Err(Full),
            0 => Ok(()),
            _ => {
                let before = std::mem::replace(&mut self.written, self.pads.map(|pad| pad.held));
                tape.write(Move::Hold(self.pads, frames), before)
            }
        };
        if held.and_then(|()| more(tape)).is_err() {
            self.status.set(Recording::TooLong);
        }
    }
}
