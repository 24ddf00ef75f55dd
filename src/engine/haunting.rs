//! The ghost of the try on show, read from its file and played a little ahead of the picture.

use super::{Engine, Level};
use crate::base::dice::digest;
use crate::content::replay;
use crate::game::modes::Mode;
use crate::game::screens::Screen;
use crate::save::replays;
use crate::world::replay::{Ghost, Tally};

#[derive(Default)]
pub struct Haunting {
    /// The run that it was looked for in, and whether that was a host's.
    sought: Option<(u64, bool)>,
    /// A digest of its file, so that trying again need not play that through again.
    source: u64,
    pub ghost: Option<Ghost>,
}

impl Haunting {
    /// As [`replays::tally_of`], but the ghost's own file is not played twice.
    pub fn tally_of(&mut self, file: &[u8], gardens: u64) -> Option<Tally> {
        match &mut self.ghost {
            Some(ghost) if self.source == source_of(file, gardens) => Some(ghost.play_to_end()),
            _ => replays::tally_of(file, gardens),
        }
    }

    /// Says whether the source is a new one.
    fn take_up(&mut self, source: u64, ghost: impl FnOnce() -> Option<Ghost>) -> bool {
        let is_new = std::mem::replace(&mut self.source, source) != source;
        if is_new {
            self.ghost = ghost();
        }
        is_new
    }
}

fn source_of(file: &[u8], gardens: u64) -> u64 {
    digest(file) ^ gardens
}

impl Engine {
    /// Before each picture.
    pub(super) fn tend_ghost(&mut self) {
        let (run, is_guest) = (&self.state.run, self.netplay.is_guest());
        let (mode, sought) = (run.mode.get(), Some((run.id, is_guest)));
        let is_a_try = mode.is_recorded() && self.state.screen() != Screen::Title;
        if !is_a_try || self.state.is_watching() {
            return;
        }
        if std::mem::replace(&mut self.haunting.sought, sought) != sought {
            self.summon_ghost();
        }
        let (state, Some(ghost)) = (&self.state, &mut self.haunting.ghost) else {
            return;
        };
        if state.screen() == Screen::Card {
            ghost.play_to_end();
        } else {
            ghost.keep_ahead_of(state.leg(), state.world.time, state.run.recorder.splits);
        }
        if mode != Mode::Race && ghost.is_over() && !ghost.tally().finished {
            self.give_up_ghost();
        }
    }

    /// Run-ahead's second instance draws the picture and is told of no new best, so the file is
    /// asked in every try.
    fn summon_ghost(&mut self) {
        let (haunting, rules) = (&mut self.haunting, &self.state.rules);
        let drawings = self.drawings.under(rules);
        if self.state.run.mode.get() == Mode::Race {
            let file = drawings.replay_under(rules);
            haunting.take_up(rules.map_fingerprint, || file.cloned().map(Ghost::new));
            return;
        }
        let Some(store) = self.store.as_deref().filter(|_| !self.netplay.is_guest()) else {
            haunting.take_up(0, || None);
            return;
        };
        let gardens = replay::identity(&self.state.legs(drawings));
        let Some(file) = replays::read_best(store, gardens) else {
            haunting.take_up(0, || None);
            return;
        };
        let is_new = haunting.take_up(source_of(&file, gardens), || {
            replays::ghost_of(&file, gardens)
        });
        if is_new && haunting.ghost.is_none() && !replay::is_newer(&file) {
            self.give_up_ghost();
        }
    }

    fn give_up_ghost(&mut self) {
        self.haunting.ghost = None;
        let words = "This garden's ghost was damaged; the next finish takes its place";
        self.outbox.show(Level::Warning, words);
    }
}
