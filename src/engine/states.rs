//! Saving and loading the whole game.

use std::mem;

use super::{Engine, Level, Link, Rumbles, STATE_SIZE, StateError};
use crate::save::envelope;
use crate::save::envelope::Checksum;
use crate::video::Notice;

/// Why a state is saved or loaded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A save slot, or rewind.
    Player,
    /// Run-ahead with one instance, which takes back frames that it has played.
    RunAhead,
    /// Run-ahead's first instance passes its state to the second.
    SecondInstance,
    Netplay,
    /// The frontend does not say.
    Untold,
}

impl Engine {
    /// Fills `buffer` with the whole game. SRAM and the settings are no part of it.
    pub fn save_state(&self, buffer: &mut [u8; STATE_SIZE]) {
        envelope::seal(&self.state, self.checksum, buffer);
    }

    /// Goes on from a saved state, by the rules that it was saved with. Bytes past its end are
    /// ignored, and SRAM is never changed.
    ///
    /// # Errors
    /// If the state is refused. Nothing has changed, and a message says why.
    pub fn load_state(&mut self, bytes: &[u8]) -> Result<(), StateError> {
        self.load_state_for(Purpose::Player, Link::Quiet, bytes)
    }

    /// Loads a state for a frontend that cannot reset, so the player is not told to.
    /// Tells whether the state has other rules than a new run would.
    pub(crate) fn resume(&mut self, bytes: &[u8]) -> Result<bool, StateError> {
        self.session.has_said_config_changed = true;
        self.load_state(bytes)?;
        Ok(self.state.rules != *self.rules)
    }

    pub(crate) fn save_state_for(
        &mut self,
        purpose: Purpose,
        link: Link,
        buffer: &mut [u8; STATE_SIZE],
    ) {
        self.set_link(link);
        if purpose == Purpose::Player && self.netplay.is_on() {
            // A slot, or the state that a frontend resumes from, is opened with nobody else there.
            *self.scratch = *self.state;
            self.netplay.make_own(&mut self.scratch);
            return envelope::seal(&self.scratch, Checksum::of(&self.scratch), buffer);
        }
        (self.rollback).note_save(purpose, self.state.frame, self.checksum.whole);
        self.save_state(buffer);
    }

    pub(crate) fn load_state_for(
        &mut self,
        purpose: Purpose,
        link: Link,
        bytes: &[u8],
    ) -> Result<(), StateError> {
        self.set_link(link);
        let checksum = self
            .check(bytes)
            .inspect_err(|&error| self.refuse(purpose, error))?;
        let (from, to) = (self.state.frame, self.scratch.frame);
        let purpose = match purpose {
            Purpose::Untold if self.rollback.is_run_ahead(from, to, checksum.whole) => {
                Purpose::RunAhead
            }
            Purpose::Untold => Purpose::Player,
            told => told,
        };
        // Run-ahead met the quit a few frames early. Were they taken back, the state that the
        // frontend saves as it closes would quit again at every resume.
        if mem::take(&mut self.session.is_quitting) && purpose == Purpose::RunAhead {
            return Ok(());
        }
        if purpose == Purpose::Netplay {
            self.note_netplay_load(self.rollback.knows(to, checksum.whole), link);
        }
        if matches!(purpose, Purpose::RunAhead | Purpose::Netplay) {
            self.rollback.return_to(to);
            self.outbox.return_to(to);
            self.unsaved_replay.take_if(|(asked, _)| *asked > to);
        }
        // Only netplay may go back further than it has just done.
        if purpose != Purpose::Netplay {
            self.settle();
        }
        self.guard_shed(purpose);
        mem::swap(&mut self.state, &mut self.scratch);
        self.checksum = checksum;
        self.session.is_untouched = false;
        self.session.may_be_behind = true;
        if self.state.is_cold() {
            self.warm_up();
        }
        match purpose {
            Purpose::Player | Purpose::Untold => {
                self.rumbles = Rumbles::default();
                self.session.keeps_date = to == 0;
                // A host's slot is sent to its guests, and then loaded again as netplay's own.
                self.rollback.note_save(Purpose::Player, to, checksum.whole);
                self.mention_other_rules();
            }
            Purpose::RunAhead => self.cheats.roll_back(from, to),
            Purpose::SecondInstance => self.cheats.count_as_given(),
            Purpose::Netplay => {}
        }
        Ok(())
    }

    /// Version 1 saved no keepsakes and no seed before the first frame.
    fn warm_up(&mut self) {
        if self.netplay.is_on() {
            self.state.restart();
        } else {
            self.keeper.lend_to(&mut self.state);
            self.session.is_untouched = true;
        }
        self.note_new_state();
    }

    /// Opens `bytes` into the scratch state.
    fn check(&mut self, bytes: &[u8]) -> Result<Checksum, StateError> {
        let checksum = envelope::open(bytes, &mut self.scratch)?;
        if !self.drawings.serve(&self.scratch.rules) {
            return Err(StateError::OtherLevels);
        }
        Ok(checksum)
    }

    fn refuse(&mut self, purpose: Purpose, error: StateError) {
        if (purpose, error) == (Purpose::Netplay, StateError::OtherLevels) {
            self.note_missing_levels();
        } else {
            self.outbox.show(Level::Error, error);
        }
    }

    fn mention_other_rules(&mut self) {
        let is_news = !self.session.has_said_config_changed && !self.netplay.is_on();
        if is_news && self.state.rules != *self.rules {
            self.session.has_said_config_changed = true;
            (self.outbox).announce(Notice::ConfigChanged, "Config changed: reset to use it");
        }
    }
}
