//! Looks after the player's rankings, options and progress: in SRAM, and through the [`Shelf`]
//! and the [`Ledger`] in files.
//!
//! Only a [`Change`] and the merge with the files alter them. Loading a state never does.

use std::mem;

use super::Level;
use super::ledger::Ledger;
use super::outbox::Outbox;
use super::shelf::{Failure, Listed, Shelf};
use crate::bytes;
use crate::game::events::Change;
use crate::game::progress::{Deed, Progress};
use crate::game::rankings::Table;
use crate::game::{Keepsakes, State};
use crate::save::sram::{self, Condition, Contents, Image};
use crate::video::Notice;

/// A held button changes an option ten times a second, and a card is slow to write.
const OPTIONS_WAIT: u8 = 30;

/// Whose save the frontend has put in SRAM.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    /// No frame has run, so the player's save may be yet to come.
    Awaited,
    Player,
    /// It was replaced during play, as when a netplay host's arrives.
    Doubtful,
    /// The game is a host's. The player's own save is in its place, and nothing changes it.
    Guest,
}

pub struct Keeper {
    image: Box<Image>,
    /// The player's own save while the owner is doubtful.
    set_aside: Box<Image>,
    owner: Owner,
    /// Run-ahead's second instance, which has no SRAM and must leave no trace.
    pub is_second_instance: bool,
    contents: Box<Contents>,
    condition: Condition,
    shelf: Shelf,
    ledger: Ledger,
    /// Frames until changed options are written.
    wait: Option<u8>,
    /// Whether the last write failed.
    is_in_arrears: bool,
    has_complained: bool,
}

impl Keeper {
    pub fn new(shelf: Shelf, ledger: Ledger) -> Self {
        Self {
            image: bytemuck::zeroed_box(),
            set_aside: bytemuck::zeroed_box(),
            owner: Owner::Awaited,
            is_second_instance: false,
            contents: bytemuck::zeroed_box(),
            condition: Condition::Sound,
            shelf,
            ledger,
            wait: None,
            is_in_arrears: false,
            has_complained: false,
        }
    }

    pub fn image(&self) -> &Image {
        &self.image
    }

    /// `None` where the game on show is not this player's.
    pub fn keepsakes(&self) -> Option<&Keepsakes> {
        let is_ours = self.owner != Owner::Guest && !self.is_second_instance;
        is_ours.then_some(&self.contents.keepsakes)
    }

    pub fn progress(&self) -> &Progress {
        self.ledger.progress()
    }

    pub fn condition(&self) -> Condition {
        self.condition
    }

    /// Whether SRAM has been replaced during play.
    pub fn is_doubtful(&self) -> bool {
        self.owner == Owner::Doubtful
    }

    /// Gives `state` the keepsakes, the progress and its seed, as they will be once the files are merged.
    // Out of line, or its copies would lie on the stack all through a load.
    #[inline(never)]
    pub fn lend_to(&self, state: &mut State) {
        let (mut contents, mut image) = (*self.contents, *self.image);
        state.progress = *self.ledger.progress();
        self.ledger.complete(&mut state.progress, &image);
        if self.owner == Owner::Awaited && self.condition != Condition::Newer {
            self.shelf.complete(&mut contents, self.condition);
        }
        if contents != *self.contents {
            sram::write(&contents, &mut image);
        }
        sram::write_progress(&state.progress, &mut image);
        state.adopt(&contents.keepsakes, sram::checksum(&image));
    }

    /// Takes the bytes that the frontend has in SRAM, which are nearly always the ones it was
    /// given. Tells whether they were new.
    pub fn set_image(&mut self, image: &Image) -> bool {
        if bytes::same(&*self.image, image) || self.owner == Owner::Guest {
            return false;
        }
        if self.owner == Owner::Player {
            *self.set_aside = *self.image;
            self.owner = Owner::Doubtful;
        }
        *self.image = *image;
        (*self.contents, self.condition) = sram::read(image);
        true
    }

    /// The game is a host's from now on. If a save has come during play, so was that.
    pub fn leave_home(&mut self, outbox: &mut Outbox) {
        if self.owner == Owner::Doubtful {
            *self.image = *self.set_aside;
            (*self.contents, self.condition) = sram::read(&self.image);
            self.owner = Owner::Player;
        }
        self.start(outbox);
        self.finish(outbox);
        self.owner = Owner::Guest;
    }

    pub fn come_home(&mut self) {
        self.owner = Owner::Player;
    }

    fn has_files(&self) -> bool {
        self.owner == Owner::Player
            && !self.is_second_instance
            && self.condition != Condition::Newer
    }

    /// Merges the files, now that SRAM has had its chance to arrive.
    pub fn start(&mut self, outbox: &mut Outbox) {
        if self.owner != Owner::Awaited {
            return;
        }
        self.owner = Owner::Player;
        self.shelf.tell_news(outbox);
        if self.condition == Condition::Newer {
            return;
        }
        let mark = self.contents.mark();
        self.shelf.complete(&mut self.contents, self.condition);
        self.write_image(mark);
        if self.shelf.begin(mark, &self.contents) && self.has_files() {
            self.update(&mut |_, _| {}, outbox);
        }
        self.ledger.begin(&self.image);
        self.keep_progress(None, outbox);
    }

    /// The ledger is the player's own whatever SRAM is, so only a guest's stands still.
    fn keep_progress(&mut self, deed: Option<&Deed>, outbox: &mut Outbox) {
        match deed {
            _ if matches!(self.owner, Owner::Guest | Owner::Awaited) => return,
            _ if self.is_second_instance => return,
            Some(deed @ Deed::Dressed(_)) => {
                self.ledger.apply(deed);
                self.wait = Some(OPTIONS_WAIT);
            }
            _ => self.ledger.file(deed, outbox),
        }
        if self.condition == Condition::Newer {
            return;
        }
        let mut progress = *self.ledger.progress();
        if self.owner == Owner::Doubtful {
            progress.merge(&sram::read_progress(&self.image));
        }
        sram::write_progress(&progress, &mut self.image);
    }

    pub fn apply(&mut self, change: &Change, outbox: &mut Outbox) {
        if let Change::Progress(deed) = change {
            return self.keep_progress(Some(deed), outbox);
        }
        let mut apply = |contents: &mut _, listed: &_| apply(change, contents, listed);
        let has_files = self.has_files();
        if has_files && !matches!(change, Change::Set(..)) {
            self.update(&mut apply, outbox);
        } else if self.owner != Owner::Guest {
            let mark = self.contents.mark();
            apply(&mut self.contents, self.shelf.listed());
            self.write_image(mark);
            if has_files {
                self.shelf.outdate(mark);
                self.wait = Some(OPTIONS_WAIT);
            }
        }
    }

    /// A frame has passed.
    pub fn tick(&mut self, outbox: &mut Outbox) {
        match &mut self.wait {
            None => {}
            Some(0) => self.finish(outbox),
            Some(frames) => *frames -= 1,
        }
    }

    /// Writes whatever has been left unwritten.
    pub fn finish(&mut self, outbox: &mut Outbox) {
        let is_due = self.wait.take().is_some() || self.is_in_arrears;
        if is_due && self.has_files() {
            self.update(&mut |_, _| {}, outbox);
        }
        self.keep_progress(None, outbox);
    }

    fn update(&mut self, change: &mut dyn FnMut(&mut Contents, &Listed), outbox: &mut Outbox) {
        let mark = self.contents.mark();
        let result = self.shelf.update(&mut self.contents, change);
        self.write_image(mark);
        self.is_in_arrears = result.is_err();
        let Err(failure) = result else { return };
        let (Failure::Copy(error) | Failure::List(error)) = &failure;
        if matches!(failure, Failure::Copy(_)) {
            outbox.post(Notice::Unsaved);
        }
        if !mem::replace(&mut self.has_complained, true) {
            outbox.show(Level::Warning, error);
        }
    }

    /// Brings SRAM up to date, if the contents no longer have this `mark`.
    fn write_image(&mut self, mark: u64) {
        if self.contents.mark() != mark && self.condition != Condition::Newer {
            sram::write(&self.contents, &mut self.image);
        }
    }
}

fn apply(change: &Change, contents: &mut Contents, listed: &Listed) {
    match change {
        Change::Scored(_, entry) if contents.cleared.holds(entry) => return,
        Change::Cleared(table) => {
            let ranking = &contents.keepsakes.rankings[*table];
            ranking
                .entries()
                .for_each(|entry| contents.cleared.add(entry));
            let edition = table.edition();
            if *table == Table::Tour.of_edition(edition) {
                listed[edition.index()].bar(ranking, &mut contents.cleared);
            }
        }
        _ => {}
    }
    contents.keepsakes.apply(change);
}
