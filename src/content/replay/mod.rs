//! A replay as text. `docs/replays.md` gives the format, which owes nothing to struct layout.

mod course;
mod moves;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use write::write;

use super::problem::Fault;
use super::{Problem, sniff};
use crate::world::replay::Replay;

pub(super) const NOT_A_GAME: &str = "this is a replay, not a game: hedgebloom-check plays it";

const HEADING: &str = "hedgebloom replay";
const VERSION: u32 = 1;
const MOST_GARDENS: usize = 99;
/// Two hours.
const MOST_FRAMES: u32 = 432_000;

const ROLES: [&str; 3] = ["-", "player", "bot"];
const SEASONS: [&str; 4] = ["spring", "summer", "autumn", "winter"];
const HARVESTS: [&str; 3] = ["nuts", "vegetables", "berries"];

pub(super) fn is_replay(text: &str) -> bool {
    let start = text.trim_start().get(..HEADING.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(HEADING))
}

/// Reads a file if it is a replay; `None` if it is anything else.
pub fn load(file_name: &str, bytes: &[u8]) -> Option<Result<Replay, Problem>> {
    let text = sniff::text_of(bytes).ok().filter(|text| is_replay(text))?;
    Some(read::read(&text).map_err(|fault| fault.locate(file_name, &text)))
}

/// A piece of the text, and where it begins.
#[derive(Clone, Copy)]
struct Span<'a> {
    at: usize,
    text: &'a str,
}

impl<'a> Span<'a> {
    /// `part` is a slice of this span.
    fn narrowed(self, part: &'a str) -> Self {
        let part = part.trim();
        Self {
            at: self.at + (part.as_ptr().addr() - self.text.as_ptr().addr()),
            text: part,
        }
    }

    fn words(self) -> impl Iterator<Item = Self> {
        self.text
            .split_whitespace()
            .map(move |it| self.narrowed(it))
    }

    fn fault(self, cause: impl Into<String>) -> Fault {
        Fault::new(self.at, cause)
    }

    fn number(self, least: u32, most: u32) -> Result<u32, Fault> {
        let number = self.text.parse().ok();
        number
            .filter(|number| (least..=most).contains(number))
            .ok_or_else(|| {
                self.fault(format!(
                    "this must be a whole number from {least} to {most}"
                ))
            })
    }

    /// Its place among `words`, in any letter case.
    fn choice(self, words: &[&str]) -> Result<usize, Fault> {
        let place = words
            .iter()
            .position(|it| it.eq_ignore_ascii_case(self.text));
        place.ok_or_else(|| self.fault(format!("this must be one of: {}", words.join(", "))))
    }

    /// Exactly `N` words.
    fn split<const N: usize>(self) -> Result<[Self; N], Fault> {
        let words: Vec<_> = self.words().take(N + 1).collect();
        (words.try_into())
            .map_err(|_| self.fault(format!("this needs {N} values, parted by spaces")))
    }
}
