//! One content's files: the copy of its SRAM, and a readable list of each edition's Tour.
//!
//! Another running game may share them, so they are read again before every write.

use std::path::{Path, PathBuf};

use arrayvec::ArrayVec;
use bytemuck::Zeroable;

use super::Level;
use super::outbox::Outbox;
use crate::game::RulesMark;
use crate::game::rankings::{Entry, Ranking, Table};
use crate::game::rules::Edition;
use crate::save::copy::{self, SramCopy};
use crate::save::merging::Lists;
use crate::save::score_file::{self, Import, ScoreFileError};
use crate::save::score_list::{self, ScoreList};
use crate::save::sram::{Condition, Contents};
use crate::save::storage::Store;

const COPY: &str = "sram.copy";

/// By edition.
pub type Listed = [Lists; Edition::ALL.len()];

const fn tour_of(edition: Edition) -> Table {
    Table::Tour.of_edition(edition)
}

/// Where one content's files are.
pub struct Site {
    pub storage: Store,
    /// The first edition's list. The second's and the copy of SRAM lie beside it.
    pub list: PathBuf,
    /// The frontend's SRAM is not the player's usual one, and may be long out of date.
    pub has_other_sram: bool,
}

impl Site {
    fn copy(&self) -> PathBuf {
        self.list.with_file_name(COPY)
    }

    fn read_copy(&self) -> Result<Option<Box<SramCopy>>, ScoreFileError> {
        let bytes = (self.storage.read(&self.copy(), SramCopy::SIZE))
            .map_err(|error| ScoreFileError::Unreadable(self.storage.place(&self.copy()), error))?;
        Ok(bytes.as_deref().map(SramCopy::from_bytes))
    }

    /// `highscores.json` is followed by `highscores-2.json`.
    fn list(&self, edition: Edition) -> PathBuf {
        if edition == Edition::First {
            return self.list.clone();
        }
        let mut name = self.list.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{}.json", edition.index() + 1));
        self.list.with_file_name(name)
    }

    fn read_list(&self, edition: Edition, loaded: RulesMark) -> Result<ScoreList, ScoreFileError> {
        let list = score_file::read_stored(&*self.storage, &self.list(edition), loaded)?;
        Ok(list.unwrap_or_default())
    }

    fn write(&self, name: &Path, bytes: &[u8]) -> Result<(), ScoreFileError> {
        (self.storage.write(name, bytes))
            .map_err(|error| ScoreFileError::Unwritable(self.storage.place(name), error))
    }
}

/// Why the files are not up to date.
pub enum Failure {
    /// Scores now depend on the frontend alone.
    Copy(ScoreFileError),
    List(ScoreFileError),
}

pub struct Shelf {
    site: Option<Site>,
    /// What the files held when they were last read or written.
    copy: Box<SramCopy>,
    is_copy_damaged: bool,
    listed: Box<Listed>,
    /// The loaded ones.
    rules: RulesMark,
    /// The save that this sitting began with: the one that a kill is likeliest to leave behind.
    first_mark: u64,
    /// What the import brought. It waits for the first frame, which tells a second instance apart.
    news: Option<(Level, String)>,
    /// The saves since the copy was last written, which the frontend may have written in turn.
    unwritten: ArrayVec<u64, 128>,
}

impl Shelf {
    /// Reads the files now, so that the first frame need not.
    pub fn new(
        site: Option<Site>,
        rules: RulesMark,
        import: Option<Import>,
        outbox: &mut Outbox,
    ) -> Self {
        // An unreadable copy is reported when there is something to write.
        let copy = site.as_ref().and_then(|site| site.read_copy().ok()?);
        let mut shelf = Self {
            site: None,
            copy: bytemuck::zeroed_box(),
            is_copy_damaged: false,
            listed: Box::default(),
            rules,
            first_mark: 0,
            news: None,
            unwritten: ArrayVec::new(),
        };
        shelf.take_copy(copy);
        if let Some(site) = &site {
            for edition in Edition::ALL {
                shelf.take_own_list(site, edition, outbox);
            }
        }
        if let Some(import) = import {
            shelf.take_import(&import, outbox);
        }
        Self { site, ..shelf }
    }

    fn take_copy(&mut self, copy: Option<Box<SramCopy>>) {
        self.is_copy_damaged =
            (copy.as_ref()).is_some_and(|it| !it.is_whole() && it.read().1 != Condition::Newer);
        self.copy = copy.unwrap_or_else(bytemuck::zeroed_box);
    }

    fn take_own_list(&mut self, site: &Site, edition: Edition, outbox: &mut Outbox) {
        let place = site.storage.place(&site.list(edition));
        let own = &mut self.listed[edition.index()].own;
        outbox.log(
            Level::Info,
            format_args!("The Tour's scores are kept in {place}"),
        );
        match site.read_list(edition, self.rules) {
            Ok(list) => *own = list,
            Err(error) => outbox.show(Level::Warning, error),
        }
        if let count @ 1.. = own.skipped {
            outbox.log(
                Level::Warning,
                format_args!("{place}: skipped {count} without a whole score"),
            );
        }
    }

    /// The list is merged at every start, and spoken of when it brings something new. It joins the
    /// first edition's ranking, since no other program's points are those of the second.
    fn take_import(&mut self, Import { name, place, list }: &Import, outbox: &mut Outbox) {
        outbox.log(
            Level::Info,
            format_args!("Scores are imported from {place}"),
        );
        let mut contents = Contents::zeroed();
        self.merge_into(&mut contents, true);
        let before = contents.keepsakes.rankings[Table::Tour];
        self.listed[Edition::First.index()].imported = list.ranking;
        self.merge_into(&mut contents, false);
        let is_new = |entry: &&Entry| before.entries().all(|held| held.id != entry.id);
        let new = contents.keepsakes.rankings[Table::Tour]
            .entries()
            .filter(is_new)
            .count();

        let mut words = match list.count {
            1 if new == 1 => format!("{name}: imported 1 score"),
            count if new == count => format!("{name}: imported {count} scores"),
            count => format!("{name}: imported {new} new of its {count}"),
        };
        if list.count > Ranking::PLACES {
            words += ", since a ranking has ten places";
        }
        if list.skipped > 0 {
            words += &format!(", and skipped {} without a whole score", list.skipped);
        }
        let level = if list.skipped > 0 {
            Level::Warning
        } else {
            Level::Info
        };
        if new > 0 || (list.count == 0 && list.skipped > 0) {
            self.news = Some((level, words));
        } else {
            outbox.log(level, words);
        }
    }

    pub fn tell_news(&mut self, outbox: &mut Outbox) {
        if let Some((level, words)) = self.news.take() {
            outbox.show(level, words);
        }
        if self.is_copy_damaged {
            let words = "Part of the save's copy was damaged; the rest is kept";
            outbox.show(Level::Warning, words);
        }
    }

    pub const fn listed(&self) -> &Listed {
        &self.listed
    }

    /// Adds what the files hold to the SRAM that has just come from the frontend.
    pub fn complete(&self, contents: &mut Contents, condition: Condition) {
        // A write that was torn between two blocks leaves the first of the copy's save, and older ones.
        let is_behind = copy::player(contents) == copy::player(&self.copy.read().0)
            || condition == Condition::Damaged
            || self.is_copy_damaged
            || self.site.as_ref().is_some_and(|site| site.has_other_sram)
            || *contents == Contents::zeroed()
            || self.copy.replaces(contents.mark());
        self.merge_into(contents, is_behind);
    }

    /// With `is_behind`, the copy's options and names are the newer ones, if there is a copy.
    fn merge_into(&self, contents: &mut Contents, is_behind: bool) {
        let (mut other, condition) = self.copy.read();
        if is_behind && other != Contents::zeroed() {
            if condition == Condition::Damaged && copy::player(&other) == Default::default() {
                (other.keepsakes.options, other.keepsakes.last_name) = copy::player(contents);
            }
            std::mem::swap(contents, &mut other);
        }
        for contents in [&mut *contents, &mut other] {
            for edition in Edition::ALL {
                contents.keepsakes.rankings[tour_of(edition)].see_from(self.rules);
            }
        }
        copy::merge(contents, &other);
        for (edition, lists) in Edition::ALL.into_iter().zip(&*self.listed) {
            let tour = &mut contents.keepsakes.rankings[tour_of(edition)];
            lists.merge_into(tour, &contents.cleared);
        }
    }

    /// The frontend's SRAM, with this `mark`, has been completed to `contents`.
    /// Tells whether the files lack any of that.
    pub fn begin(&mut self, mark: u64, contents: &Contents) -> bool {
        self.first_mark = mark;
        if self.is_copy_damaged || self.copy.read().0 != *contents {
            self.outdate(mark);
        }
        let has_listed = |edition| self.has_listed(edition, contents);
        !self.unwritten.is_empty() || !Edition::ALL.into_iter().all(has_listed)
    }

    fn has_listed(&self, edition: Edition, contents: &Contents) -> bool {
        let list = &self.listed[edition.index()].own;
        list.ranking == contents.keepsakes.rankings[tour_of(edition)] && !list.is_outdated
    }

    /// The save with this `mark` has been changed.
    pub fn outdate(&mut self, mark: u64) {
        if self.unwritten.is_full() {
            self.unwritten.remove(0);
        }
        self.unwritten.push(mark);
    }

    /// Brings `contents` up to date with the files, changes them, and writes what then differs.
    pub fn update(
        &mut self,
        contents: &mut Contents,
        change: &mut dyn FnMut(&mut Contents, &Listed),
    ) -> Result<(), Failure> {
        let Some(site) = self.site.take() else {
            change(contents, &self.listed);
            return Ok(());
        };
        let mut result = Ok(());
        site.storage
            .alone(&mut || result = self.update_at(&site, contents, change));
        self.site = Some(site);
        result
    }

    fn update_at(
        &mut self,
        site: &Site,
        contents: &mut Contents,
        change: &mut dyn FnMut(&mut Contents, &Listed),
    ) -> Result<(), Failure> {
        let copy = site.read_copy().map(|copy| self.take_copy(copy));
        let reads = Edition::ALL.map(|edition| {
            let list = site.read_list(edition, self.rules)?;
            self.listed[edition.index()].own = list;
            Ok(edition)
        });
        let mark = contents.mark();
        self.merge_into(contents, self.unwritten.is_empty());
        change(contents, &self.listed);
        self.outdate(mark);

        let copy = copy.and_then(|()| self.write_copy(site, contents));
        let writes = reads.map(|read| self.write_list(site, read?, contents));
        let lists: Result<(), _> = writes.into_iter().collect();
        copy.map_err(Failure::Copy)
            .and(lists.map_err(Failure::List))
    }

    fn write_copy(&mut self, site: &Site, contents: &Contents) -> Result<(), ScoreFileError> {
        let (held, condition) = self.copy.read();
        if condition == Condition::Newer {
            return Err(ScoreFileError::Newer(site.storage.place(&site.copy())));
        }
        if self.is_copy_damaged || held != *contents {
            let marks = self.unwritten.iter().copied();
            (self.copy).write(contents, marks.chain([held.mark(), self.first_mark]));
            site.write(&site.copy(), bytemuck::bytes_of(&*self.copy))?;
        }
        self.unwritten.clear();
        Ok(())
    }

    fn write_list(
        &mut self,
        site: &Site,
        edition: Edition,
        contents: &Contents,
    ) -> Result<(), ScoreFileError> {
        if !self.has_listed(edition, contents) {
            let (list, tour) = (
                &mut self.listed[edition.index()].own,
                contents.keepsakes.rankings[tour_of(edition)],
            );
            list.others.retain(|entry| !contents.cleared.holds(entry));
            site.write(
                &site.list(edition),
                score_list::format(&tour, &list.others).as_bytes(),
            )?;
            (list.ranking, list.is_outdated) = (tour, false);
        }
        Ok(())
    }
}
