//! Saving and loading the whole game.

use std::mem;

use super::{Engine, Level, Netplay, Rumbles, STATE_SIZE, StateError};
use crate::game::Rules;
use crate::save::envelope;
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
        self.load_state_for(Purpose::Player, bytes)
    }

    pub(crate) fn save_state_for(&mut self, purpose: Purpose, buffer: &mut [u8; STATE_SIZE]) {
        self.see(purpose);
        self.save_state(buffer);
    }

    pub(crate) fn load_state_for(
        &mut self,
        purpose: Purpose,
        bytes: &[u8],
    ) -> Result<(), StateError> {
        self.see(purpose);
        let checksum = self
            .check(bytes)
            .inspect_err(|&error| self.refuse(purpose, error))?;
        // Run-ahead met the quit a few frames early. Were they taken back, the state that the
        // frontend saves as it closes would quit again at every resume.
        if mem::take(&mut self.session.is_quitting) && purpose == Purpose::RunAhead {
            return Ok(());
        }
        mem::swap(&mut self.state, &mut self.scratch);
        self.checksum = checksum;
        match purpose {
            Purpose::Player => {
                self.rumbles = Rumbles::default();
                self.mention_other_rules();
            }
            Purpose::RunAhead => self.cheats.roll_back(self.scratch.frame, self.state.frame),
            Purpose::SecondInstance => self.cheats.count_as_given(),
            // A guest that lacks the levels still rolls back through states of its own.
            Purpose::Netplay if self.session.netplay == Netplay::LacksLevels => {}
            Purpose::Netplay => self.session.netplay = Netplay::Joined,
        }
        Ok(())
    }

    fn see(&mut self, purpose: Purpose) {
        if purpose == Purpose::Netplay && self.session.netplay == Netplay::Unseen {
            self.session.netplay = Netplay::Seen;
        }
    }

    /// Opens `bytes` into the scratch state.
    fn check(&mut self, bytes: &[u8]) -> Result<u64, StateError> {
        let checksum = envelope::open(bytes, &mut self.scratch)?;
        let fingerprints = |rules: &Rules| [rules.levels_fingerprint, rules.map_fingerprint];
        let mut pairs = fingerprints(&self.scratch.rules)
            .into_iter()
            .zip(fingerprints(&self.rules));
        if pairs.any(|(needed, loaded)| needed != 0 && needed != loaded) {
            return Err(StateError::OtherLevels);
        }
        Ok(checksum)
    }

    fn refuse(&mut self, purpose: Purpose, error: StateError) {
        if (purpose, error) != (Purpose::Netplay, StateError::OtherLevels) {
            self.outbox.show(Level::Error, error);
        } else if mem::replace(&mut self.session.netplay, Netplay::LacksLevels)
            != Netplay::LacksLevels
        {
            self.outbox.show(
                Level::Error,
                "The host plays other drawn levels: load the same file to join",
            );
        }
    }

    fn mention_other_rules(&mut self) {
        let is_news =
            !self.session.has_said_config_changed && self.session.netplay == Netplay::Unseen;
        if is_news && self.state.rules != *self.rules {
            self.session.has_said_config_changed = true;
            self.announce(Notice::ConfigChanged, "Config changed: reset to use it");
        }
    }
}
