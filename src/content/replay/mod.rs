//! A replay as text. `docs/replays.md` gives the format, which owes nothing to struct layout.

mod course;
mod moves;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use write::{identity, write};

use super::problem::Fault;
use super::span::Span;
use super::{Content, Kind, Problem, sniff, wrapping};
use crate::base::dice::digest;
use crate::world::replay::Replay;

/// Ends the cause of every fault that a later version may not find.
const NEWER: &str = "from a newer Hedgebloom";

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
    let written = sniff::text_of(bytes).ok()?;
    let text = Some(wrapping::unwrapped(&written)).filter(|text| is_replay(text))?;
    Some(read::read(&text).map_err(|fault| fault.locate(file_name, &written)))
}

/// Whether this is a replay that only a later version can read.
pub fn is_newer(bytes: &[u8]) -> bool {
    matches!(load("", bytes), Some(Err(problem)) if problem.cause.ends_with(NEWER))
}

/// The replay in `text`, laid over the game that `base` gives.
pub(super) fn as_content(text: &str, base: impl FnOnce() -> Content) -> Result<Content, Fault> {
    let replay = read::read(text)?;
    let mut content = base();
    content.rules.map_fingerprint = digest(write(&replay).as_bytes()).max(1);
    content.rules.has_replay.set(true);
    (content.kind, content.drawings.replay) = (Kind::Replay, Some(replay));
    Ok(content)
}
