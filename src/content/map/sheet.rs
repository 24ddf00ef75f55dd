//! Finds the rows of a map among a file's lines: without its title, notes and margins.

use std::iter;

use super::leaks;
use super::{Line, MOST_TILES, NO_MAP, NO_MORE_ROWS, NO_ROW, is_map_character};
use crate::base::Spot;
use crate::content::problem::{Fault, Warnings};

impl Line<'_> {
    fn marks(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|mark| !mark.is_whitespace())
    }

    fn is_mostly_wall_and_soil(&self) -> bool {
        let is_ground = |mark: &char| matches!(mark, 'W' | 'w' | '-' | '.');
        2 * self.marks().filter(is_ground).count() >= self.marks().count()
    }

    pub fn is_prose(&self) -> bool {
        !self.is_mostly_wall_and_soil() && !self.marks().all(is_map_character)
    }

    /// Whether this first line is a title, judged by the line straight below it.
    fn is_title_over(&self, next: &Self) -> bool {
        let is_short = 2 * self.marks().count() < next.marks().count();
        let has_start = |line: &Self| line.text.contains(['P', 'p']);
        if self.marks().all(is_map_character) {
            // "1" or "DC" can be a title; "P 1" over a row of its own length is not.
            let could_be_row = self.length() == next.length() || has_start(self);
            return !self.is_mostly_wall_and_soil() && !could_be_row;
        }
        // "--- Maze ---" has a word in it, and a row with a slip of the finger has not.
        let mut letters = self
            .marks()
            .filter(|&mark| mark.is_alphabetic() && !is_map_character(mark));
        let has_word = letters
            .next()
            .is_some_and(|first| letters.any(|other| other != first));
        let has_walls = self
            .marks()
            .filter(|mark| matches!(mark, 'W' | 'w'))
            .nth(2)
            .is_some();
        self.is_prose() || is_short || (has_word && !has_walls)
    }
}

/// A map as it was written, at most 83 by 83.
pub struct Sheet<'a> {
    pub title: Option<Line<'a>>,
    pub width: u8,
    rows: Vec<Line<'a>>,
    /// Blank columns to the left of every row.
    indent: usize,
}

impl<'a> Sheet<'a> {
    /// `at` is where the lines begin.
    pub fn cut(
        at: usize,
        lines: impl Iterator<Item = Line<'a>> + Clone,
        warnings: &mut Warnings,
    ) -> Result<Self, Fault> {
        let mut lines = lines.peekable();
        while lines.next_if(Line::is_blank).is_some() {}
        let title = if starts_with_title(lines.clone()) {
            lines.next()
        } else {
            None
        };
        let rows = rows_among(&mut lines, title.is_some(), warnings)?;
        Self::of_rows(at, title, rows)
    }

    pub fn of_rows(at: usize, title: Option<Line<'a>>, rows: Vec<Line<'a>>) -> Result<Self, Fault> {
        let drawn = || rows.iter().filter(|row| !row.is_blank());
        if let Some(row) = rows.get(MOST_TILES) {
            return Err(too_tall(row));
        }
        let Some(indent) = drawn().map(Line::indent).min() else {
            return Err(Fault::new(at, NO_MAP));
        };
        let mut width = 0;
        for row in drawn() {
            width = width.max(row.length() - indent);
            if width > MOST_TILES {
                // A line that long may have been cut short.
                let length = match width {
                    ..1000 => format!("{width} tiles"),
                    _ => "a thousand tiles or more".into(),
                };
                let cause = format!("this row is {length} long, and the most is {MOST_TILES}");
                return Err(Fault::past_limit(row.at_column(indent + MOST_TILES), cause));
            }
        }
        Ok(Self {
            title,
            width: width as u8,
            rows,
            indent,
        })
    }

    pub fn into_owned(self) -> Sheet<'static> {
        Sheet {
            title: self.title.map(Line::into_owned),
            width: self.width,
            rows: self.rows.into_iter().map(Line::into_owned).collect(),
            indent: self.indent,
        }
    }

    pub fn ends(&self) -> Vec<leaks::Ends> {
        (0..self.height())
            .map(|y| leaks::span(self.row(y)))
            .collect()
    }

    pub fn height(&self) -> u8 {
        self.rows.len() as u8
    }

    /// One row's tiles. Blanks at its end count only if they reach the map's right edge.
    pub fn row(&self, y: u8) -> impl Iterator<Item = char> {
        let row = &self.rows[usize::from(y)];
        let edge = self.indent + usize::from(self.width);
        let reaches_edge = row.text.chars().nth(edge - 1).is_some();
        let blanks = iter::repeat_n(' ', if reaches_edge { edge } else { 0 });
        row.text
            .trim_end()
            .chars()
            .chain(blanks)
            .take(edge)
            .skip(self.indent)
    }

    /// The offset in the file of a tile's character.
    pub fn at(&self, spot: Spot) -> usize {
        self.rows[usize::from(spot.y)].at_column(self.indent + usize::from(spot.x))
    }

    /// A tile's place in words, counted from 1.
    pub fn place(spot: Spot) -> String {
        format!("row {}, column {}", spot.y + 1, spot.x + 1)
    }
}

fn too_tall(row: &Line) -> Fault {
    let cause = format!("the map has more than {MOST_TILES} rows, which is the most");
    Fault::past_limit(row.at, cause)
}

fn starts_with_title<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> bool {
    match (lines.next(), lines.next()) {
        (Some(first), Some(next)) if !next.is_blank() => first.is_title_over(&next),
        // A one-row map may have notes under it.
        (Some(first), Some(_)) => lines
            .find(|line| !line.is_blank())
            .is_some_and(|next| first.is_prose() || !next.is_prose()),
        _ => false,
    }
}

/// The lines that are rows. Words between a title and the map, or below the map and a blank line,
/// are notes.
fn rows_among<'a>(
    lines: &mut dyn Iterator<Item = Line<'a>>,
    has_title: bool,
    warnings: &mut Warnings,
) -> Result<Vec<Line<'a>>, Fault> {
    let mut rows = Vec::with_capacity(MOST_TILES);
    let mut height = 0;
    for line in lines {
        if line.is_blank() {
            if (1..=MOST_TILES).contains(&rows.len()) {
                rows.push(line);
            }
        } else if rows.is_empty() && has_title && line.is_prose() {
            warnings.add(line.at, || NO_ROW.into());
        } else if rows.len() > height && line.is_prose() {
            warnings.add(line.at, || NO_MORE_ROWS.into());
            break;
        } else if rows.len() >= MOST_TILES {
            return Err(too_tall(&line));
        } else {
            rows.push(line);
            height = rows.len();
        }
    }
    rows.truncate(height);
    Ok(rows)
}
