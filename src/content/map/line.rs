//! A line of a map, which knows where in the file each of its characters came from.

use std::borrow::Cow;

use super::MOST_TILES;
use crate::content::problem::Fault;

/// In bytes. No format needs more for the widest garden.
const LONGEST_LINE: usize = 4096;
/// Nor more characters, unless they are numbers.
pub const MOST_COLUMNS: usize = 6 * MOST_TILES;
/// Nor more lines for the tallest.
pub const MOST_ROWS: usize = 4 * MOST_TILES;

/// A line of a text file, a string of a config's `map`, or a row that was made from one.
#[derive(Clone, PartialEq, Eq)]
pub struct Line<'a> {
    /// Byte offset of the text in the file.
    pub at: usize,
    pub text: Cow<'a, str>,
    /// The offset of each character; empty if the text is as it was written.
    places: Vec<u32>,
}

/// The lines of a whole file.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.split('\n').scan(0, |next, line| {
        let at = *next;
        *next += line.len() + 1;
        Some(Line::new(at, line))
    })
}

/// Refuses rows that no garden could be made of, before any memory is spent on their tiles.
pub fn refuse_huge(rows: &[Line]) -> Result<(), Fault> {
    // Numbers take many characters a tile, and their reader counts them itself.
    let is_drawn_too_wide =
        |row: &Line| row.length() > MOST_COLUMNS && !row.text.contains(char::is_numeric);
    let too_long = |row: &&Line| row.text.trim_end().len() > LONGEST_LINE || is_drawn_too_wide(row);
    let beyond = rows.iter().find(too_long).or(rows.get(MOST_ROWS));
    beyond.map_or(Ok(()), |row| Err(too_large(row.at)))
}

pub fn too_large(at: usize) -> Fault {
    let cause = format!("it is too large: the most is {MOST_TILES} by {MOST_TILES} tiles");
    Fault::past_limit(at, cause)
}

impl<'a> Line<'a> {
    pub fn new(at: usize, text: impl Into<Cow<'a, str>>) -> Self {
        Self {
            at,
            text: text.into(),
            places: Vec::new(),
        }
    }

    /// A row of these characters, each with the offset of what it was made from.
    pub fn of(at: usize, tiles: impl Iterator<Item = (char, usize)>) -> Line<'static> {
        let length = tiles.size_hint().0;
        let (mut text, mut places) = (String::with_capacity(length), Vec::with_capacity(length));
        for (tile, at) in tiles {
            text.push(tile);
            places.push(at as u32);
        }
        let text = text.into();
        Line { at, text, places }
    }

    pub fn into_owned(self) -> Line<'static> {
        let (at, text, places) = (self.at, self.text.into_owned().into(), self.places);
        Line { at, text, places }
    }

    /// Each character and its offset in the file.
    pub fn placed(&self) -> impl Iterator<Item = (char, usize)> + Clone {
        let characters = self.text.char_indices().enumerate();
        characters.map(|(column, (offset, character))| {
            let place = self.places.get(column);
            (character, place.map_or(self.at + offset, |&at| at as usize))
        })
    }

    /// The offset in the file of the character in a column, counted from 0, or of the line's end.
    pub fn at_column(&self, column: usize) -> usize {
        let end = || {
            self.places
                .last()
                .map_or(self.at + self.text.len(), |&at| at as usize)
        };
        self.placed().nth(column).map_or_else(end, |(_, at)| at)
    }

    /// The offset in the file of a slice of this line's text.
    pub fn at_part(&self, part: &str) -> usize {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        if self.places.is_empty() {
            return self.at + offset;
        }
        self.at_column(self.text[..offset].chars().count())
    }

    /// A slice of this line's text, as a line of its own.
    pub fn part(&self, part: &str) -> Line<'static> {
        Line::new(self.at_part(part), part.to_owned())
    }

    /// Cut short, but still too long if it was.
    pub fn bounded(self) -> Self {
        let end = (LONGEST_LINE + 1..self.text.len()).find(|&end| self.text.is_char_boundary(end));
        let text = match (self.text, end) {
            (Cow::Borrowed(text), Some(end)) => text[..end].into(),
            (text, Some(end)) => text[..end].to_owned().into(),
            (text, None) => text,
        };
        Self { text, ..self }
    }

    pub fn truncate(&mut self, columns: usize) {
        self.text = self.text.chars().take(columns).collect();
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// In characters, without the blanks at its end.
    pub fn length(&self) -> usize {
        self.text.trim_end().chars().count()
    }

    pub fn indent(&self) -> usize {
        self.text
            .chars()
            .take_while(|it| it.is_whitespace())
            .count()
    }
}
