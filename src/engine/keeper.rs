//! Looks after the player's rankings and options: in SRAM, and in the score file.
//!
//! Only a [`Change`] and the merge at the start alter them. Loading a state never does.

use std::path::Path;

use bytemuck::Zeroable;

use super::Level;
use super::outbox::Outbox;
use crate::bytes;
use crate::game::Keepsakes;
use crate::game::events::Change;
use crate::game::rankings::{Ranking, Table};
use crate::save::score_file::{self, ScoreFile};
use crate::save::score_list;
use crate::save::sram::{self, Condition, Contents, Image};

/// Whose save the frontend has put in SRAM.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    /// No frame has run, so the player's save may be yet to come.
    Awaited,
    Player,
    /// It was replaced during play, as when a netplay host's arrives.
    Doubtful,
    /// It was a host's. The player's own is back in its place, and nothing changes it.
    Guest,
}

pub struct Keeper {
    image: Box<Image>,
    /// The player's own save while the owner is doubtful.
    set_aside: Box<Image>,
    owner: Owner,
    contents: Box<Contents>,
    condition: Condition,
    file: Option<ScoreFile>,
    /// What the score file, or the list to import, held when it was last read or written.
    listed: Ranking,
    has_imported: bool,
    has_complained: bool,
}

impl Keeper {
    /// Reads the score file now, so that the first frame need not.
    pub fn new(file: Option<ScoreFile>, import: Option<&Path>, outbox: &mut Outbox) -> Self {
        let mut keeper = Self {
            image: bytemuck::zeroed_box(),
            set_aside: bytemuck::zeroed_box(),
            owner: Owner::Awaited,
            contents: Box::new(Contents::zeroed()),
            condition: Condition::Sound,
            listed: Ranking::default(),
            has_imported: false,
            has_complained: false,
            file,
        };
        let path = keeper.file.as_ref().map(|file| file.path.clone());
        if let Some(path) = &path {
            outbox.log(
                Level::Info,
                format_args!("The Tour's scores are kept in {}", path.display()),
            );
        }
        if !path.is_some_and(|path| keeper.read_list(&path, outbox))
            && let Some(import) = import
        {
            outbox.log(
                Level::Info,
                format_args!(
                    "Until that exists, scores are imported from {}",
                    import.display()
                ),
            );
            keeper.read_list(import, outbox);
            keeper.has_imported = keeper.listed != Ranking::default();
        }
        keeper
    }

    /// Tells whether there is a file at `path`, usable or not.
    fn read_list(&mut self, path: &Path, outbox: &mut Outbox) -> bool {
        match score_file::read(path) {
            Ok(None) => return false,
            Ok(Some(list)) => {
                self.listed = list.ranking;
                if list.skipped > 0 {
                    let (path, count) = (path.display(), list.skipped);
                    outbox.log(
                        Level::Warning,
                        format_args!("{path}: skipped {count} without a name and a score"),
                    );
                }
            }
            Err(error) => outbox.show(Level::Warning, error),
        }
        true
    }

    pub fn image(&self) -> &Image {
        &self.image
    }

    pub fn keepsakes(&self) -> &Keepsakes {
        &self.contents.keepsakes
    }

    pub fn condition(&self) -> Condition {
        self.condition
    }

    pub fn is_guest(&self) -> bool {
        self.owner == Owner::Guest
    }

    /// Takes the bytes that the frontend has in SRAM, which are nearly always the ones it was given.
    pub fn set_image(&mut self, image: &Image) {
        if bytes::same(&*self.image, image) || self.is_guest() {
            return;
        }
        if self.owner == Owner::Player {
            *self.set_aside = *self.image;
            self.owner = Owner::Doubtful;
        }
        *self.image = *image;
        (*self.contents, self.condition) = sram::read(image);
    }

    /// A netplay state has come. If a save came too, it was the host's.
    pub fn notice_netplay(&mut self) {
        if self.owner == Owner::Doubtful {
            *self.image = *self.set_aside;
            self.owner = Owner::Guest;
        }
    }

    /// Merges the score file, now that SRAM has had its chance to arrive.
    pub fn start(&mut self, may_write: bool, outbox: &mut Outbox) {
        self.owner = Owner::Player;
        if self.condition == Condition::Newer {
            return;
        }
        self.update(|contents, listed| {
            score_list::merge(
                &mut contents.keepsakes.rankings[Table::Tour],
                listed,
                &contents.cleared,
            );
        });
        if self.has_imported || self.keepsakes().rankings[Table::Tour] != self.listed {
            self.write_file(may_write, outbox);
        }
    }

    pub fn apply(&mut self, change: &Change, may_write: bool, outbox: &mut Outbox) {
        if self.is_guest() {
            return;
        }
        let tour = self.keepsakes().rankings[Table::Tour];
        self.update(|contents, listed| {
            match change {
                Change::Scored(_, entry) if contents.cleared.holds(entry) => return,
                Change::Cleared(table) => {
                    let ranking = &contents.keepsakes.rankings[*table];
                    ranking
                        .entries()
                        .for_each(|entry| contents.cleared.add(entry));
                    if *table == Table::Tour {
                        score_list::bar(ranking, listed, &mut contents.cleared);
                    }
                }
                _ => {}
            }
            contents.keepsakes.apply(change);
        });
        if self.keepsakes().rankings[Table::Tour] != tour {
            self.write_file(may_write, outbox);
        }
    }

    fn update(&mut self, change: impl FnOnce(&mut Contents, &Ranking)) {
        let before = *self.contents;
        change(&mut self.contents, &self.listed);
        if *self.contents != before && self.condition != Condition::Newer {
            sram::write(&self.contents, &mut self.image);
        }
    }

    fn write_file(&mut self, may_write: bool, outbox: &mut Outbox) {
        let is_ours =
            may_write && self.owner == Owner::Player && self.condition != Condition::Newer;
        let Some(file) = self.file.as_ref().filter(|_| is_ours) else {
            return;
        };
        let tour = self.contents.keepsakes.rankings[Table::Tour];
        match file.write(&tour) {
            Ok(()) => self.listed = tour,
            Err(_) if self.has_complained => {}
            Err(error) => {
                self.has_complained = true;
                outbox.log(Level::Warning, error);
            }
        }
    }
}
