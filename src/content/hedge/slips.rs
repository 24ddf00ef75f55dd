//! What gets typed in and round a garden, and is no part of it.

use super::picture::is_sign;
use super::{is_map_line, key_and_value, lines, whole};
use crate::content::problem::Warnings;
use crate::content::span::Span;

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
    let is_hedge = line.text.trim_start().starts_with("WW");
    words.count() >= 2 && !is_hedge && !line.text.chars().all(is_sign)
}

/// Whether a blank line under a solid hedge parts it from something that is no hedge.
pub(super) fn ends_map(above: Span, between: Span, below: Span) -> bool {
    let is_hedge = |it: char| matches!(it, 'W' | 'w' | 'Y' | '_');
    let is_hedged = |row: &str| row.starts_with(is_hedge) || row.ends_with(['W', 'Y']);
    between.text.contains("\n\n")
        && above.text.trim().chars().all(is_hedge)
        && !is_hedged(below.text.trim())
}

/// `garden` is the text up to the next one's heading.
pub(super) fn warn_of_keys_above_heading(garden: Span, warnings: &mut Warnings) {
    let Some((_, last_paragraph)) = garden.text.rsplit_once("\n\n") else {
        return;
    };
    let mut lines = lines(garden.narrowed(last_paragraph));
    if let Some(first) = lines.clone().next()
        && lines.all(|line| key_and_value(line).is_some())
    {
        warnings.add(first.at, || {
            "this stands above a garden's heading, so it counts for the garden before it".into()
        });
    }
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
