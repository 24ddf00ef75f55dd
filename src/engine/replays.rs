//! Replays outside the state: the files that a try leaves, and the ghost that is read from one.

use std::fmt::Display;

use super::rollback::NETPLAY;
use super::{Engine, Level};
use crate::base::dice::digest;
use crate::content::replay;
use crate::game::events::Keep;
use crate::game::modes::Mode;
use crate::game::screens::Screen;
use crate::save::replays::{self, Proven};
use crate::video::Notice;
use crate::world::replay::Ghost;

/// The ghost of the try on show.
#[derive(Default)]
pub struct Haunting {
    /// The run that it was looked for in, and whether that was a host's.
    sought: Option<(u64, bool)>,
    /// A digest of its file, so that trying again need not play that through again.
    source: u64,
    pub ghost: Option<Ghost>,
}

impl Engine {
    /// Reads the ghost, in the first picture of a try. Run-ahead's second instance draws the
    /// picture and is told of no new best, so the file is asked each time.
    pub(super) fn summon_ghost(&mut self) {
        let (run, is_guest) = (&self.state.run, self.netplay.is_guest());
        let (mode, sought) = (run.mode.get(), Some((run.id, is_guest)));
        let is_a_try = mode.is_recorded() && self.state.screen() != Screen::Title;
        if !is_a_try || self.state.is_watching() || self.haunting.sought == sought {
            return;
        }
        let drawings = self.drawings.under(&self.state.rules);
        let haunting = &mut self.haunting;
        haunting.sought = sought;
        let earlier = haunting.source;
        let mut summon = |source, ghost: &dyn Fn() -> Option<Ghost>| {
            if std::mem::replace(&mut haunting.source, source) != source {
                haunting.ghost = ghost();
            }
        };
        if mode == Mode::Race {
            let rules = &self.state.rules;
            let file = drawings.replay_under(rules);
            return summon(rules.map_fingerprint, &|| file.map(Ghost::of));
        }
        let Some(store) = self.store.as_deref().filter(|_| !is_guest) else {
            return summon(0, &|| None);
        };
        let legs = self.state.legs(drawings);
        let file = replays::read_best(store, &legs);
        let best = file.as_deref().unwrap_or_default();
        let source = digest(best) ^ replay::identity(&legs);
        summon(source, &|| replays::ghost_of(best, &legs));
        let is_unusable = file.is_some() && haunting.ghost.is_none();
        if source != earlier && is_unusable && !replay::is_newer(best) {
            let words = "This garden's ghost was damaged; the next finish takes its place";
            self.outbox.show(Level::Warning, words);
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
        let drawings = self.drawings.under(&self.state.rules);
        let proven = self.state.replay(drawings).and_then(|it| Proven::new(&it));
        match (keep, proven, store) {
            (Keep::IfBest, Some(replay), Some(store)) => {
                if let Err(error) = replays::keep_if_best(&*store, &replay) {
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
