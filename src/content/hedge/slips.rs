//! What gets typed or pasted round a garden, and is no part of it.

use std::borrow::Cow;

use super::picture::is_sign;
use super::{headed, is_map_line, lines, whole};
use crate::content::problem::Warnings;
use crate::content::span::Span;

/// A greeting or a title, and no more: further down, a heading may be a config's comment.
const MOST_LINES_ABOVE: usize = 4;

/// The text of a garden or a pack, without a mail's `>` marks or the lines above its heading. They
/// become spaces, so that every fault keeps its place. Any other text stays as it is.
pub fn unwrapped(text: &str) -> Cow<'_, str> {
    let is_marked = |line: &str| line.trim().is_empty() || line.starts_with('>');
    let mut bare = Cow::from(text);
    if text.starts_with('>') && text.lines().all(is_marked) {
        bare = text.replacen('>', " ", 1).replace("\n>", "\n ").into();
    }
    let mut starts = (lines(whole(&bare)).take(MOST_LINES_ABOVE + 1))
        .take_while(|line| !line.text.contains(['{', '[']))
        .filter(|line| line.text.ends_with(|it: char| it.is_ascii_digit()))
        .map(|line| line.at);
    let heading = starts.find(|&at| headed(&bare[at..]).is_some());
    drop(starts);
    match heading {
        None => text.into(),
        Some(0) => bare,
        Some(at) => (" ".repeat(at - 1) + &bare[at - 1..]).into(),
    }
}

/// Version 1 read such a text as a plain map, so it still loads as one.
pub fn warn_of_no_heading(text: &str, warnings: &mut Warnings) {
    if let Some(line) = lines(whole(text)).skip(1).find(|&line| is_map_line(line)) {
        warnings.add(line.at, || {
            "this is read as a plain map, with no header and no things: begin the file \
             with `hedgebloom garden 1`, or `hedgebloom pack 1`"
                .into()
        });
    }
}

/// A row without the comment beside it.
pub(super) fn without_comment(row: Span<'_>) -> Span<'_> {
    // An arrow is a wicket and soil too, but then the row goes on to its hedge.
    let is_arrow = |head: &str, rest: &str| {
        rest.starts_with("<- ") && !rest.ends_with('W') && head.trim_end().ends_with('W')
    };
    let mut cuts =
        (row.text.match_indices([' ', '\t'])).map(|(at, _)| (&row.text[..at], &row.text[at + 1..]));
    let cut = cuts.find(|&(head, rest)| {
        rest.starts_with(['#', ';', '(']) || rest.starts_with("//") || is_arrow(head, rest)
    });
    Span {
        text: cut.map_or(row.text, |(head, _)| head.trim_end()),
        ..row
    }
}

/// Whether a line below the map is words, and no row with a slip in it.
pub(super) fn is_remark(line: Span) -> bool {
    let is_word =
        |word: &str| word.starts_with(char::is_alphabetic) && word.contains(char::is_lowercase);
    let words = line.text.split_whitespace().filter(|it| is_word(it));
    words.count() >= 2 && !line.text.chars().all(is_sign)
}

/// A pack's garden without the line of dashes that parts it from the next.
pub(super) fn without_rule(garden: Span<'_>) -> Span<'_> {
    let last_two = lines(garden).fold((None, None), |(_, above), line| (above, Some(line)));
    let is_only = |line: Span, signs: &str| line.text.trim().chars().all(|it| signs.contains(it));
    match last_two {
        (Some(above), Some(last)) if is_only(above, "Ww_ ") && is_only(last, "-=*~") => Span {
            text: &garden.text[..last.at - garden.at],
            ..garden
        },
        _ => garden,
    }
}

/// `between` is what lies between two rows of this length.
pub(super) fn warn_of_hidden_row(between: Span, length: usize, warnings: &mut Warnings) {
    let is_row = |line: &&str| {
        line.len() == length
            && line
                .strip_prefix('#')
                .is_some_and(|it| it.chars().all(is_sign))
    };
    if let Some(line) = between.text.lines().skip(1).map(str::trim).find(is_row) {
        warnings.add(between.narrowed(line).at, || {
            "this line starts with #, so it is a comment and no row: a hedge is W".into()
        });
    }
}
