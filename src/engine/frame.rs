//! One frame: the game's step, and what follows from it outside the state.

use super::{Controls, Engine, Level, LoadError, Motors, PADS};
use crate::game::{self, RulesMark};
use crate::save::envelope::Checksum;
use crate::save::sram::Condition;
use crate::video::Notice;

/// What a frame asks of the frontend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The player chose to quit. A state saved now opens on the title.
    pub quit: bool,
    /// How each pad should rumble until the next frame.
    pub rumble: [Motors; PADS],
}

/// Only the first frame can tell whether SRAM has come, and whether files may be written.
pub(super) struct Opening {
    pub broken_config: Option<LoadError>,
}

impl Engine {
    /// Plays one frame. It allocates nothing and touches no file, unless it changes a ranking,
    /// an option or the progress, ends a try, keeps a replay, has a message, or reads or writes the Shed's gardens.
    pub fn step(&mut self, controls: &Controls) -> Outcome {
        if let Some(opening) = self.opening.take() {
            self.open(opening);
        }
        self.session.is_untouched = false;
        self.outbox.put_up(self.state.frame);

        let in_netplay = self.netplay.is_on();
        if std::mem::take(&mut self.session.may_be_behind) && !in_netplay {
            self.catch_up();
        }
        self.catch_up_shed();
        let mut input = controls.input();
        if in_netplay {
            self.state.mark_guests();
        } else {
            self.renew_date();
            input.aim = controls.aim(&self.state);
            input.cheats = self.cheats.next(&mut self.state);
        }
        if in_netplay
            && self.cheats.take_news()
            && !(self.outbox).has_up(Notice::CheatsInNetplay, self.state.frame)
        {
            self.outbox.announce(
                Notice::CheatsInNetplay,
                "The frontend's cheats are ignored in netplay",
            );
        }
        #[cfg(test)]
        super::trap::spring(super::trap::Site::Step);
        self.drawings.follow_shed(&self.state, self.checksum);
        let shed_changes = self.state.shed.changes();
        let drawings = self.drawings.under(&self.state.rules);
        let events = game::step(&mut self.state, &input, drawings);
        let has_edited = self.state.shed.changes() != shed_changes;
        self.checksum = if events.change.is_some() || has_edited {
            Checksum::of(&self.state)
        } else {
            self.checksum.followed_by(&self.state)
        };
        self.tend_shed(has_edited);
        self.keep(events.change);
        self.rehearse();
        if let Some(keep) = events.replay {
            self.keep_replay(keep);
        }
        self.save_replay_if_safe();

        if events.quit && in_netplay {
            self.outbox.announce(
                Notice::CannotQuit,
                "Quit is ignored in netplay: leave through the frontend's menu",
            );
        }
        self.outbox.put_up(self.state.frame);
        let rumble = self.rumbles.advance(events.rumble, self.state.frame);
        if in_netplay || self.keeper.is_second_instance {
            // In netplay a port is a player, not one of this machine's pads: the wrong one would shake.
            return Outcome::default();
        }
        if events.quit {
            self.session.is_quitting = true;
            self.settle_shed();
            self.settle();
        }
        Outcome {
            quit: events.quit,
            rumble: if self.presentation.rumble {
                rumble
            } else {
                Default::default()
            },
        }
    }

    /// Gives a loaded state the progress that the player has made since it was saved.
    fn catch_up(&mut self) {
        let (shown, own) = (&mut self.state.progress, self.keeper.progress());
        let is_same = crate::bytes::same(bytemuck::bytes_of(shown), bytemuck::bytes_of(own));
        if !is_same && !self.keeper.is_second_instance {
            shown.merge(own);
            self.note_new_state();
        }
    }

    fn keep(&mut self, change: Option<game::events::Change>) {
        self.keeper.tick(&mut self.outbox);
        let rules = || RulesMark::of(&self.state.rules).seen_from(RulesMark::of(&self.rules));
        let change = change.map(|change| change.made_under(rules()));
        let firm = self.rollback.hold(self.state.frame, change);
        while let Some(change) = self.rollback.take_settled(self.state.frame) {
            self.keeper.apply(&change, &mut self.outbox);
        }
        if let Some(change) = firm {
            self.keeper.apply(&change, &mut self.outbox);
        }
    }

    /// Keeps every change that waits: the frames that made them will not be taken back.
    pub(super) fn settle(&mut self) {
        self.save_replay();
        while let Some(change) = self.rollback.take_oldest() {
            self.keeper.apply(&change, &mut self.outbox);
        }
    }

    /// Writes all that waits for a quiet moment, which may never come.
    pub(crate) fn flush(&mut self) {
        self.settle();
        self.settle_shed();
        self.keeper.finish(&mut self.outbox);
    }

    fn open(&mut self, opening: Opening) {
        if let Some(error) = opening.broken_config {
            if let Some(store) = (self.store.as_deref()).filter(|_| !self.keeper.is_second_instance)
            {
                error.write_down(store);
            }
            self.outbox.show(Level::Warning, error);
            self.outbox.post(Notice::BrokenConfig);
        }
        match self.keeper.condition() {
            Condition::Sound => {}
            Condition::Damaged => self.outbox.show(
                Level::Warning,
                "Part of the save was damaged; the rest is kept",
            ),
            Condition::Newer => self.outbox.announce(
                Notice::NewerSave,
                "This save is from a newer Hedgebloom and is left as it is: scores are not kept",
            ),
        }
        self.keeper.start(&mut self.outbox);
    }
}

impl Drop for Engine {
    /// The frontend has saved SRAM already, but the files can still take the last changes.
    fn drop(&mut self) {
        self.flush();
    }
}
