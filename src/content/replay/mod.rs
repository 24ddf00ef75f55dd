//! A replay as text. `docs/replays.md` gives the format, which owes nothing to struct layout.

mod course;
mod moves;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use write::write;

use super::span::Span;
use super::{Problem, sniff};
use crate::world::replay::Replay;

pub(super) const NOT_A_GAME: &str = "this is a replay, not a game: hedgebloom-check plays it";

const HEADING: &str = "hedgebloom replay";
const VERSION: u32 = 1;
const MOST_GARDENS: usize = 99;
/// Two hours.
const MOST_FRAMES: u32 = 432_000;

const ROLES: [&str; 3] = ["-", "player", "bot"];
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
