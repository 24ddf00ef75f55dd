//! Replays outside the state: the files that a try leaves, and the ghost that is read from one.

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
        let best = replays::read_best(store, &legs).unwrap_or_default();
        let source = digest(&best) ^ replay::identity(&legs);
        summon(source, &|| replays::ghost_of(&best, &legs));
    }

    /// A try is kept well after its finish, which no rollback can then undo. Keeping it again
    /// changes nothing, so a frame that is played twice does no harm.
    #[inline(never)]
    pub(super) fn keep_replay(&mut self, keep: Keep) {
        let may_write = !self.keeper.is_second_instance;
        if self.netplay.is_guest() || keep == Keep::IfBest && (!may_write || self.store.is_none()) {
            return;
        }
        let drawings = self.drawings.under(&self.state.rules);
        let proven = self.state.replay(drawings).and_then(|it| Proven::new(&it));
        let (Some(replay), Some(store)) = (proven, self.store.as_deref()) else {
            if keep == Keep::AsFile {
                self.outbox.post(Notice::ReplayUnsaved);
            }
            return;
        };
        let result = match keep {
            Keep::IfBest => replays::keep_if_best(store, &replay),
            Keep::AsFile => replays::place_for(store, &replay).and_then(|file| {
                if may_write {
                    store.write(&file, replay.text.as_bytes())?;
                }
                let place = store.place(&file);
                (self.outbox).log(Level::Info, format_args!("The replay is saved as {place}"));
                self.outbox.post_saved(file.display());
                Ok(())
            }),
        };
        if let Err(error) = result {
            (self.outbox).log(
                Level::Warning,
                format_args!("A replay cannot be written: {error}"),
            );
            self.outbox.post(Notice::ReplayUnsaved);
        }
    }
}
