//! What a mail or a chat puts round a garden, a pack or a replay.

use std::borrow::Cow;
use std::iter;

use super::hedge::{pack, whole};
use super::text::FENCE;

/// Enough for a mail that was forwarded a few times.
const MOST_LINES_ABOVE: usize = 100;
/// The line above a mail's signature.
const SIGNATURE: &str = "-- ";

/// A line without whatever quotes it.
fn bare(line: &str) -> &str {
    line.trim_start_matches(['>', '`', ' ', '\t'])
}

fn after<'a>(line: &'a str, words: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(words.len())?;
    start.eq_ignore_ascii_case(words).then_some(rest)
}

fn is_heading(line: &str) -> bool {
    let version = |kind| after(after(bare(line), "hedgebloom ")?, kind);
    let version = ["garden", "pack", "replay"].into_iter().find_map(version);
    version.is_some_and(|it| it.trim().bytes().all(|it| it.is_ascii_digit()))
}

/// The text with spaces for all that is no part of it, so that every fault keeps its place. A text
/// with no heading stays as it is.
pub fn unwrapped(text: &str) -> Cow<'_, str> {
    let is_content = |line: &str| {
        ["{", "/*", "map:"]
            .iter()
            .any(|it| line.trim_start().starts_with(it))
    };
    let top = text.lines().take(MOST_LINES_ABOVE);
    let heading = top
        .take_while(|line| !is_content(line))
        .find(|line| is_heading(line));
    // In a config's comment, or in the notes under a plain map, it heads nothing.
    let has_map = |line: &str| {
        let below = &text.as_bytes()[whole(text).narrowed(line).at..];
        below.windows(4).any(|it| it.eq_ignore_ascii_case(b"map:"))
    };
    if !heading.is_some_and(has_map) {
        return text.into();
    }
    let mut kept = String::with_capacity(text.len());
    // How many `>` the heading has, until the wrapping resumes.
    let mut quoted = None;
    let mut has_begun = false;
    for line in text.split(['\n']) {
        let margin = &line[..line.len() - bare(line).len()];
        let (mut start, mut end) = (0, line.len());
        let resumes = || has_begun && pack::short_heading(whole(bare(line))).is_some();
        if quoted.is_none() && (is_heading(line) || resumes()) {
            (quoted, has_begun) = (Some(margin.matches('>').count()), true);
            start = margin.len();
        } else if let Some(marks @ 1..) = quoted {
            match margin.match_indices('>').nth(marks - 1) {
                Some((at, _)) => start = at + 1,
                None if bare(line).is_empty() => start = end,
                None => quoted = None,
            }
        }
        let own = &line[start..];
        if quoted.is_none() || own.trim_start().starts_with(FENCE) || own == SIGNATURE {
            (quoted, start) = (None, end);
        } else if own.ends_with(FENCE) && !own.contains(':') {
            (quoted, end) = (None, end - FENCE.len());
        }
        kept.extend(iter::repeat_n(' ', start));
        kept.push_str(&line[start..end]);
        kept.extend(iter::repeat_n(' ', line.len() - end).chain(['\n']));
    }
    kept.pop();
    kept.into()
}
