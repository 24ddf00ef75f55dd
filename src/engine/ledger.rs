//! The player's own progress, and the file that keeps it for all content.
//!
//! Another running game may share the file, so it is read again before every write.

use std::io;

use super::Level;
use super::outbox::Outbox;
use crate::game::progress::{Deed, Progress};
use crate::save::sram::{self, Condition, Image};
use crate::save::storage::{Storage, Store};
use crate::save::{progress, replays};
use crate::video::Notice;

pub struct Ledger {
    progress: Box<Progress>,
    store: Option<Store>,
    /// A guest's folder may hold SRAM that a host sent.
    trusts_sram: bool,
    /// Whether the file may lack something.
    is_in_arrears: bool,
    has_complained: bool,
}

impl Ledger {
    /// Reads the file now, so that the first frame need not.
    pub fn new(store: Option<Store>, trusts_sram: bool) -> Self {
        // One that cannot be read is reported when there is something to write.
        let file = (store.as_deref())
            .and_then(|store| store.read(progress::name(), progress::SIZE).ok()?);
        let (progress, condition) = progress::read(file.as_deref());
        Self {
            progress,
            store,
            trusts_sram,
            is_in_arrears: condition == Condition::Damaged,
            has_complained: false,
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Gives `progress` what the SRAM that has come from the frontend holds.
    pub fn complete(&self, progress: &mut Progress, image: &Image) {
        if self.trusts_sram {
            progress.merge(&sram::read_progress(image));
        }
    }

    /// That SRAM is the player's own.
    pub fn begin(&mut self, image: &Image) {
        let mut merged = *self.progress;
        self.complete(&mut merged, image);
        self.is_in_arrears |= merged != *self.progress;
        *self.progress = merged;
    }

    /// Leaves the file for a later [`Self::file`].
    pub fn apply(&mut self, deed: &Deed) {
        self.progress.apply(deed);
        self.is_in_arrears = true;
    }

    /// Brings the file up to date, after a `deed` if there is one.
    pub fn file(&mut self, deed: Option<&Deed>, outbox: &mut Outbox) {
        if deed.is_none() && !self.is_in_arrears {
            return;
        }
        let Some(store) = self.store.clone() else {
            return deed.into_iter().for_each(|deed| self.apply(deed));
        };
        let mut result = Ok(());
        store.alone(&mut || result = self.update(&*store, deed, outbox));
        self.is_in_arrears = result.is_err();
        if let Err(error) = result {
            outbox.post(Notice::Unsaved);
            if !std::mem::replace(&mut self.has_complained, true) {
                let place = store.place(progress::name());
                let words = format_args!("Progress cannot be kept in {place}: {error}");
                outbox.show(Level::Warning, words);
            }
        }
    }

    fn update(
        &mut self,
        store: &dyn Storage,
        deed: Option<&Deed>,
        outbox: &mut Outbox,
    ) -> io::Result<()> {
        let file = store.read(progress::name(), progress::SIZE);
        let bytes = file.as_ref().ok().and_then(Option::as_deref);
        let (held, condition) = progress::read(bytes);
        self.progress.merge(&held);
        deed.into_iter().for_each(|deed| self.apply(deed));

        match (file?, condition) {
            (_, Condition::Newer) => return Err(io::Error::other("a newer Hedgebloom wrote it")),
            (Some(bytes), Condition::Damaged) => {
                let aside = progress::name().with_extension("damaged");
                store.write(&aside, &bytes)?;
                let place = store.place(&aside);
                let words = format_args!("The file of progress was damaged, and is now {place}");
                outbox.show(Level::Warning, words);
            }
            _ => {}
        }
        if condition == Condition::Damaged || held != self.progress {
            store.write(progress::name(), &progress::write(&self.progress))?;
        }
        if deed == Some(&Deed::Cleared) {
            replays::forget_bests(store)?;
        }
        Ok(())
    }
}
