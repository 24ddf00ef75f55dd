//! The rows of a garden's map, and where in them each fault lies.

use std::sync::LazyLock;

use super::slips;
use crate::base::Spot;
use crate::content::map::{self, leaks};
use crate::content::problem::{Fault, Warnings};
use crate::content::span::Span;
use crate::garden::{
    self, Cover, Distances, Flaw, Garden, LONGEST_SIDE, MOST_TOOLS, Mover, Tile, hedges,
};

pub(super) const START: char = 'P';

/// By ASCII code. A letter that is no sign itself is read as its capital.
static TILES: LazyLock<[Option<Tile>; 128]> = LazyLock::new(|| {
    let of = |sign| match sign {
        '.' => Some(Tile::SOIL),
        ' ' | START => Some(Tile::PAVING),
        _ => Tile::from_sign(sign).filter(|tile| tile.cover() != Cover::Crop),
    };
    let signs = std::array::from_fn(|code| char::from(code as u8));
    signs.map(|sign| of(sign).or_else(|| of(sign.to_ascii_uppercase())))
});

fn tile_of(sign: char) -> Option<Tile> {
    TILES.get(sign as usize).copied().flatten()
}

pub(super) fn is_sign(sign: char) -> bool {
    tile_of(sign).is_some()
}

pub(super) struct Picture<'a> {
    pub key: Span<'a>,
    /// The whole garden's.
    text: Span<'a>,
    rows: Vec<Span<'a>>,
    /// The characters of indentation that all rows have.
    indent: usize,
    /// The characters from one tile to the next: 2 where spaces part them.
    stride: usize,
}

impl<'a> Picture<'a> {
    pub fn under(key: Span<'a>, text: Span<'a>) -> Self {
        Self {
            key,
            text,
            rows: Vec::new(),
            indent: 0,
            stride: 1,
        }
    }

    pub fn add_row(&mut self, row: Span<'a>) -> Result<(), Fault> {
        if self.rows.len() == usize::from(LONGEST_SIDE) {
            return Err(too_large(row));
        }
        self.rows.push(row);
        Ok(())
    }

    /// Finds how the rows were typed, once it has them all.
    pub fn settle(&mut self, warnings: &mut Warnings) {
        while self.rows.pop_if(|row| slips::is_remark(*row)).is_some() {}
        let ends_map = |&y: &usize| slips::ends_map(self.rows[y - 1], self.above(y), self.rows[y]);
        if let Some(y) = (2..self.rows.len()).find(ends_map) {
            warnings.add(self.rows[y].at, || map::NO_MORE_ROWS.into());
            self.rows.truncate(y);
        }
        let indent = |row: &Span| row.text.chars().take_while(|it| it.is_whitespace()).count();
        self.indent = self.rows.iter().map(indent).min().unwrap_or(0);
        let is_spaced = |row: &Span| {
            let mut gaps = row.text.chars().skip(self.indent + 1).step_by(2).peekable();
            gaps.peek().is_some() && gaps.all(char::is_whitespace)
        };
        if self.rows.iter().all(is_spaced) {
            self.stride = 2;
        }
    }

    /// What lies between a row and the one before it.
    fn above(&self, y: usize) -> Span<'a> {
        let at = self.rows[y - 1].at + self.rows[y - 1].text.len();
        let text = &self.text.text[at - self.text.at..self.rows[y].at - self.text.at];
        Span { at, text }
    }

    fn ends(&self) -> Vec<leaks::Ends> {
        let span = |&row: &Span<'a>| leaks::span(self.signs(row).map(|it| it.1));
        self.rows.iter().map(span).collect()
    }

    /// Each of a row's signs, and its place in the text.
    fn signs(&self, row: Span<'a>) -> impl Iterator<Item = (usize, char)> {
        let signs = row
            .text
            .char_indices()
            .skip(self.indent)
            .step_by(self.stride);
        signs.map(move |(at, sign)| (row.at + at, if sign.is_whitespace() { ' ' } else { sign }))
    }

    fn at(&self, spot: Spot) -> usize {
        let row = self.rows.get(usize::from(spot.y));
        let sign = row.and_then(|&row| self.signs(row).nth(spot.x.into()));
        let end = row.map_or(self.key.at, |row| row.at + row.text.len());
        sign.map_or(end, |(at, _)| at)
    }

    pub fn draw(&self) -> Result<Box<Garden>, Fault> {
        if self.rows.is_empty() {
            let cause =
                "this map has no rows: a hedge is W, and a line that starts with # is a comment";
            return Err(self.key.fault(cause));
        }
        let mut width = 0;
        for &row in &self.rows {
            width = width.max(self.signs(row).take(usize::from(LONGEST_SIDE) + 1).count() as u8);
            if width > LONGEST_SIDE {
                return Err(too_large(row));
            }
        }
        let mut garden = Garden::boxed(width, self.rows.len() as u8);
        let (mut start, mut spaces) = (None, Vec::new());
        for (y, &row) in (0..).zip(&self.rows) {
            for (x, (at, sign)) in (0..).zip(self.signs(row)) {
                let spot = Spot::new(x, y);
                garden.set(
                    spot,
                    tile_of(sign).ok_or_else(|| Fault::new(at, stray(sign)))?,
                );
                if sign == ' ' {
                    spaces.push(spot);
                } else if sign.eq_ignore_ascii_case(&START) && start.replace(spot).is_some() {
                    return Err(Fault::new(at, "a map has only one P"));
                }
            }
        }
        garden.start = start.unwrap_or(Spot::new(width, garden.height()));
        if start.is_some() && !spaces.is_empty() {
            clear_unused(&mut garden, &spaces);
        }
        hedges::mark_buds(&mut garden);
        Ok(garden)
    }

    /// One fault for each kind of flaw, at its first tile.
    pub fn flaws(&self, garden: &Garden) -> Vec<Fault> {
        let mut kinds: Vec<(Flaw, Spot, usize)> = Vec::new();
        for (flaw, spot) in garden::flaws(garden) {
            match kinds.iter_mut().find(|it| it.0 == flaw) {
                Some((.., others)) => *others += 1,
                None => kinds.push((flaw, spot, 0)),
            }
        }
        let fault = |(flaw, spot, others)| {
            let fault = Fault::new(self.at(spot), in_words(flaw, spot, others));
            match flaw {
                Flaw::OutOfReach | Flaw::Trap => leaks::blame(fault, &self.ends()),
                _ => fault,
            }
        };
        kinds.into_iter().map(fault).collect()
    }

    pub fn warn_of_slips(&self, garden: &Garden, warnings: &mut Warnings) {
        leaks::check(garden, &self.ends(), |spot| self.at(spot), warnings);
        for (y, above) in (1..self.rows.len()).zip(&self.rows) {
            slips::warn_of_hidden_row(self.above(y), above.text.trim().len(), warnings);
        }
    }

    pub fn warn_of_idle_tools(&self, garden: &Garden, warnings: &mut Warnings) {
        for (tool, shed) in garden.tools() {
            if garden
                .exits(shed, Mover::Patient)
                .chain(garden.exits(shed, Mover::Tool))
                .next()
                .is_none()
            {
                warnings.add(self.at(shed), || {
                    format!(
                        "the {tool:?} at {} is walled in: give it a path or a gate (T)",
                        place(shed)
                    )
                });
            }
        }
    }
}

/// A space is paving where anyone can get to it, and otherwise no part of the garden.
fn clear_unused(garden: &mut Garden, spaces: &[Spot]) {
    let sheds: Vec<_> = garden.tools().into_iter().map(|(_, shed)| shed).collect();
    let by_her = Distances::boxed(garden, &[garden.start], Mover::Patient);
    let by_tools = Distances::boxed(garden, &sheds, Mover::Tool);
    for &spot in spaces {
        if by_her.to(spot).or(by_tools.to(spot)).is_none() {
            garden.set(spot, Tile::OUTSIDE);
        }
    }
}

fn too_large(row: Span) -> Fault {
    Fault::past_limit(
        row.at,
        format!("a map is at most {LONGEST_SIDE} tiles each way"),
    )
}

fn stray(sign: char) -> String {
    let advice = match sign {
        '#' | '|' | '█' => "; a hedge is W",
        '–' | '—' | '…' => "; your editor may have made it out of - or .",
        _ => "",
    };
    format!("{sign:?} is no map character{advice}")
}

fn place(spot: Spot) -> String {
    format!("row {}, column {}", spot.y + 1, spot.x + 1)
}

fn in_words(flaw: Flaw, spot: Spot, others: usize) -> String {
    let place = match others {
        0 => place(spot),
        _ => format!("{} (and {others} more)", place(spot)),
    };
    match flaw {
        Flaw::NoStart => "the map has no start: put a P on a path".into(),
        Flaw::NoSoil => "the map has nothing to sow: draw soil with - or .".into(),
        Flaw::OutOfReach => format!(
            "the soil or bell at {place} cannot be reached: open a path to it, or make it a hedge"
        ),
        Flaw::Trap => {
            format!("from {place} there is no way back to the basket: open one, or turn the rill")
        }
        Flaw::ToolTooMany => {
            format!("a garden has at most {MOST_TOOLS} tools: take out the one at {place}")
        }
    }
}
