//! One row of a phrase: bars between `|`, each split evenly among its cells.

use crate::audio::pitch::{Chord, Pitch, Tone};
use crate::audio::text::Parsed;
use crate::audio::time::Ticks;

/// Something held for a while, timed from the start of the row.
#[derive(Clone, Copy)]
pub struct Held<T> {
    pub start: Ticks,
    pub end: Ticks,
    pub what: T,
}

pub struct Row<T> {
    pub length: Ticks,
    pub held: Vec<Held<T>>,
}

impl Row<Tone> {
    pub fn of_notes(text: &str, bar: Ticks, floor: Pitch) -> Parsed<Self> {
        Self::parse(text, bar, |word| Tone::parse(word, floor))
    }
}

impl Row<Chord> {
    pub fn of_chords(text: &str, bar: Ticks) -> Parsed<Self> {
        let row = Self::parse(text, bar, Chord::parse)?;
        match row.held.first() {
            Some(first) if first.start == 0 => Ok(row),
            _ => Err("a phrase must start on a chord".into()),
        }
    }
}

impl<T> Row<T> {
    fn parse(text: &str, bar: Ticks, read: impl Fn(&str) -> Parsed<T>) -> Parsed<Self> {
        let bars = text
            .strip_prefix('|')
            .and_then(|text| text.strip_suffix('|'));
        let most_notes = text
            .bytes()
            .filter(|byte| matches!(byte, b' ' | b',' | b'+'));
        let mut row = Self {
            length: 0,
            held: Vec::with_capacity(most_notes.count()),
        };
        for cells in bars.ok_or("a row starts and ends with `|`")?.split('|') {
            let count = cells.split_ascii_whitespace().count() as Ticks;
            // Five or seven cells are a slip of the hand, not a rhythm.
            if count == 0 || 48 % count != 0 {
                let number = row.length / bar + 1;
                return Err(format!(
                    "bar {number} has {count} cells, which do not divide it"
                ));
            }
            for (cell, index) in cells.split_ascii_whitespace().zip(0..) {
                let (start, end) = (bar * index / count, bar * (index + 1) / count);
                let (start, end) = (row.length + start, row.length + end);
                if let Some(comma) = cell.bytes().position(|byte| byte == b',') {
                    let middle = start.midpoint(end);
                    row.read_cell(&cell[..comma], start, middle, &read)?;
                    row.read_cell(&cell[comma + 1..], middle, end, &read)?;
                } else {
                    row.read_cell(cell, start, end, &read)?;
                }
            }
            row.length += bar;
        }
        Ok(row)
    }

    fn read_cell(
        &mut self,
        cell: &str,
        start: Ticks,
        end: Ticks,
        read: impl Fn(&str) -> Parsed<T>,
    ) -> Parsed<()> {
        match cell {
            "." => {}
            "-" => {
                let sounding = self
                    .held
                    .iter_mut()
                    .rev()
                    .take_while(|held| held.end == start);
                if sounding.map(|held| held.end = end).count() == 0 {
                    return Err("`-` has nothing to hold".into());
                }
            }
            _ => {
                for word in cell.split('+') {
                    self.held.push(Held {
                        start,
                        end,
                        what: read(word)?,
                    });
                }
            }
        }
        Ok(())
    }
}
