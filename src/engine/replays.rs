//! The files that a try leaves: its replay, which is first played out of sight to prove it.

use std::fmt::Display;

use super::rollback::NETPLAY;
use super::{Engine, Level};
use crate::game::events::Keep;
use crate::game::recorder::Recorder;
use crate::game::screens::Screen;
use crate::save::replays::{self, Proof, Proven};
use crate::video::Notice;
use crate::world::replay::Replay;

/// The proof of the last try to end. It takes a slice of each frame, and is done when it is wanted.
pub struct Rehearsal {
    /// The run, and how it ended.
    of: (u64, Recorder),
    replay: Replay,
    proof: Proof,
}

impl Engine {
    pub(super) fn rehearse(&mut self) {
        let run = &self.state.run;
        let of = (run.id, run.recorder);
        if let Some(rehearsal) = self.rehearsal.as_mut().filter(|it| it.of == of) {
            rehearsal.proof.play_a_slice();
        } else if run.recorder.is_whole() && self.store.is_some() && self.is_seeing_a_try_out() {
            self.begin_rehearsal();
        }
    }

    fn is_seeing_a_try_out(&self) -> bool {
        self.state.screen() == Screen::Play && !self.state.is_watching()
    }

    #[inline(never)]
    fn begin_rehearsal(&mut self) {
        let replay = self.state.replay(self.drawings.under(&self.state.rules));
        self.rehearsal = replay.and_then(|replay| {
            Some(Box::new(Rehearsal {
                of: (self.state.run.id, self.state.run.recorder),
                proof: Proof::begin(&replay)?,
                replay,
            }))
        });
    }

    fn proven_replay(&mut self) -> Option<Proven> {
        let replay = self.state.replay(self.drawings.under(&self.state.rules))?;
        match self.rehearsal.as_mut().filter(|it| it.replay == replay) {
            Some(rehearsal) => rehearsal.proof.conclude(),
            None => Proof::begin(&replay)?.conclude(),
        }
    }

    /// A best try is kept well after its finish, which no rollback can then undo. Keeping it again
    /// changes nothing, so a frame that is played twice does no harm.
    #[inline(never)]
    pub(super) fn keep_replay(&mut self, keep: Keep) {
        let store = self
            .store
            .clone()
            .filter(|_| !self.keeper.is_second_instance);
        if self.netplay.is_guest() || keep == Keep::IfBest && store.is_none() {
            return;
        }
        match (keep, self.proven_replay(), store) {
            (Keep::IfBest, Some(replay), Some(store)) => {
                let tally_of = |file: &_, gardens| self.haunting.tally_of(file, gardens);
                if let Err(error) = replays::keep_if_best(&*store, &replay, tally_of) {
                    self.complain_of_replay(error);
                }
            }
            (Keep::IfBest, ..) => {}
            (Keep::AsFile, None, _) => self.complain_of_replay("it does not play as the try did"),
            (Keep::AsFile, Some(replay), _) => {
                self.unsaved_replay
                    .get_or_insert((self.state.frame, replay));
            }
        }
    }

    pub(super) fn save_replay_if_safe(&mut self) {
        let reach = if self.netplay.is_on() { NETPLAY } else { 0 };
        let is_safe = |(asked, _): &(u32, _)| self.state.frame.wrapping_sub(*asked) >= reach;
        if self.unsaved_replay.as_ref().is_some_and(is_safe) {
            self.save_replay();
        }
    }

    /// Writes the replay that the player has asked for, if one waits.
    pub(super) fn save_replay(&mut self) {
        let Some((_, replay)) = self.unsaved_replay.take() else {
            return;
        };
        let Some(store) = self.store.clone() else {
            return self.complain_of_replay("there is no save folder");
        };
        let saved = replays::place_for(&*store, &replay).and_then(|file| {
            if !self.keeper.is_second_instance {
                store.write(&file, replay.text.as_bytes())?;
            }
            Ok(file)
        });
        match saved {
            Ok(file) => {
                let place = store.place(&file);
                (self.outbox).log(Level::Info, format_args!("The replay is saved as {place}"));
                self.outbox.post_saved(file.display());
            }
            Err(error) => self.complain_of_replay(error),
        }
    }

    fn complain_of_replay(&mut self, cause: impl Display) {
        let words = format_args!("A replay cannot be written: {cause}");
        self.outbox.log(Level::Warning, words);
        self.outbox.post(Notice::ReplayUnsaved);
    }
}
