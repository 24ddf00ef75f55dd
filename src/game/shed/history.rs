//! Undo and redo. A picture for each edit would not fit the state, so this keeps one old picture
//! and the edits since, and draws them again.

use bytemuck::{Pod, Zeroable};

use super::grid::is_unique;
use super::{Brush, Grid, Mirror};
use crate::base::dice::digest;
use crate::base::{Spot, Stored};

stored_enum! {
    pub enum Act {
        /// The first straight line of a stroke.
        Stroke,
        /// A later one, which is undone with it.
        Bend,
        /// `from` is the seed, and `to` the size.
        Grow,
        /// `to` is the size, as it is for the next.
        Clear,
        Resize,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Edit {
    pub act: Stored<Act>,
    pub mirror: Stored<Mirror>,
    pub brush: Brush,
    pub from: Spot,
    pub to: Spot,
}

impl Edit {
    /// One that draws the whole garden anew, at this `size`.
    pub fn of_all(act: Act, size: Spot) -> Self {
        Self {
            act: act.into(),
            to: size,
            ..Self::zeroed()
        }
    }

    fn carry_out(&self, grid: &mut Grid) {
        let (Self { from, to, .. }, mirror) = (*self, self.mirror.get());
        match self.act.get() {
            Act::Grow => {
                let seed = u16::from_le_bytes([from.x, from.y]);
                *grid = Grid::grown(to, seed.into(), mirror.is_sideways());
            }
            Act::Clear => *grid = Grid::blank(to),
            Act::Resize => *grid = grid.resized(to),
            Act::Stroke | Act::Bend if is_unique(self.brush.sign()) => {
                grid.paint(to, self.brush.sign());
            }
            Act::Stroke | Act::Bend => {
                let between = |one: u8, other: u8| one.min(other)..=one.max(other);
                let row = |y| between(from.x, to.x).map(move |x| Spot::new(x, y));
                for spot in between(from.y, to.y).flat_map(row) {
                    for (image, brush) in mirror.images(grid.size(), spot, self.brush) {
                        grid.paint(image, brush.sign());
                    }
                }
            }
        }
    }

    /// Whether `next` only makes this line longer.
    fn runs_on_into(&self, next: &Self) -> bool {
        let (from, to, end) = (self.from, self.to, next.to);
        next.act.get() == Act::Bend
            && matches!(self.act.get(), Act::Stroke | Act::Bend)
            && (self.brush, self.mirror, to) == (next.brush, next.mirror, next.from)
            && (from.x == end.x || from.y == end.y)
            && from.tiles_to(end) == from.tiles_to(to) + to.tiles_to(end)
            && !is_unique(self.brush.sign())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct History {
    /// Of the picture that the edits in force lead to.
    digest: u64,
    base: Grid,
    edits: [Edit; History::ROOM],
    /// How many are in force, and how many there are with those that can be done again.
    done: u8,
    known: u8,
    spare: [u8; 4],
}

impl History {
    /// In straight lines and commands.
    pub const ROOM: usize = 176;

    /// Starts afresh, unless it is this picture's history.
    pub(super) fn take_up(&mut self, grid: &Grid) {
        if !self.leads_to(grid) {
            *self = Self::zeroed();
            self.base = *grid;
            self.note(grid);
        }
    }

    fn leads_to(&self, grid: &Grid) -> bool {
        self.digest == digest(bytemuck::bytes_of(grid))
            && self.done <= self.known
            && usize::from(self.known) <= Self::ROOM
    }

    fn note(&mut self, grid: &Grid) {
        self.digest = digest(bytemuck::bytes_of(grid));
    }

    pub fn can_undo(&self, grid: &Grid) -> bool {
        self.leads_to(grid) && self.done > 0
    }

    pub fn can_redo(&self, grid: &Grid) -> bool {
        self.leads_to(grid) && self.done < self.known
    }

    /// An edit that changes nothing is not remembered.
    pub fn make(&mut self, edit: Edit, grid: &mut Grid) {
        let before = *grid;
        edit.carry_out(grid);
        if before == *grid {
            return;
        }
        let last = usize::from(self.done).checked_sub(1);
        if let Some(last) = last.filter(|&last| self.lengthens(last, &edit)) {
            self.edits[last].to = edit.to;
        } else {
            if usize::from(self.done) == Self::ROOM {
                self.edits[0].carry_out(&mut self.base);
                self.edits.rotate_left(1);
                self.done -= 1;
            }
            self.edits[usize::from(self.done)] = edit;
            self.done += 1;
        }
        self.known = self.done;
        self.note(grid);
    }

    /// Sizes that follow one another are one edit, so that growing back restores what was cut off.
    pub fn resize(&mut self, size: Spot, grid: &mut Grid) {
        let last = self.edits[..self.done.into()].last();
        if last.is_some_and(|it| it.act.get() == Act::Resize) {
            self.undo(grid);
        }
        self.make(Edit::of_all(Act::Resize, size), grid);
    }

    /// Where a line that faces a way meets its own image, the order of its dabs matters.
    fn lengthens(&self, last: usize, edit: &Edit) -> bool {
        let meets_image = edit.mirror.get() != Mirror::Off && edit.brush.heading().is_some();
        self.edits[last].runs_on_into(edit) && !meets_image
    }

    fn is_bend(&self, edit: u8) -> bool {
        edit < self.known && self.edits[usize::from(edit)].act.get() == Act::Bend
    }

    pub fn undo(&mut self, grid: &mut Grid) {
        self.done = (0..self.done).rfind(|&it| !self.is_bend(it)).unwrap_or(0);
        self.draw_again(grid);
    }

    pub fn redo(&mut self, grid: &mut Grid) {
        let next = (self.done + 1..=self.known).find(|&it| !self.is_bend(it));
        self.done = next.unwrap_or(self.known);
        self.draw_again(grid);
    }

    fn draw_again(&mut self, grid: &mut Grid) {
        let edits = &self.edits[..self.done.into()];
        let is_fresh_start = |edit: &Edit| matches!(edit.act.get(), Act::Grow | Act::Clear);
        let first = edits.iter().rposition(is_fresh_start).unwrap_or(0);
        *grid = self.base;
        edits[first..].iter().for_each(|edit| edit.carry_out(grid));
        self.note(grid);
    }
}
