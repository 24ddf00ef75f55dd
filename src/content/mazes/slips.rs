//! Mends slips of typing, most of them in our own maps. A map without any is left as it is.

use std::iter;

use super::style::{Style, commonest, has_word, is_comment};
use crate::content::draft::Draft;
use crate::content::map::{self, Line, is_map_character};
use crate::content::problem::{Fault, Warnings};
use crate::content::text::narrowed;

/// What editors make of hyphens and dots.
const LONG_MARKS: [char; 3] = ['—', '–', '…'];
/// How many hyphens an em dash and an en dash stand for, in one editor or another.
const DASH_LENGTHS: [(usize, usize); 5] = [(3, 2), (2, 1), (2, 2), (3, 1), (1, 1)];

/// Whether a line is a row of one of our maps, give or take a stray character.
pub fn is_row(text: &str) -> bool {
    let is_ours = |it: &char| is_map_character(*it) || LONG_MARKS.contains(it);
    let text = text.trim();
    let (strays, length) = text.chars().fold((0, 0), |(strays, length), it| {
        (strays + usize::from(!is_ours(&it)), length + 1)
    });
    match strays {
        0 => length >= 3 && text.contains(['W', 'w', '-', '.']),
        _ => 4 * strays <= length && text.contains(['W', 'w']) && !has_word(text),
    }
}

pub fn mend<'a>(lines: &[Line<'a>], warnings: &mut Warnings) -> Vec<Line<'a>> {
    let mut lines = without_comments(lines, warnings);
    drop_blank_lines(&mut lines);
    restore_long_marks(&mut lines, Style::Own, warnings);
    lines
}

/// If mended lines fail with long dashes still in them, those are the cause.
pub fn blame_long_marks(draft: Draft, lines: &[Line], style: Style) -> Draft {
    let Some((mark, at)) = first_long_mark(lines, style) else {
        return draft;
    };
    draft.map_fault(move |_| {
        let cause = format!(
            "an editor has turned dashes or dots into long ones, such as {mark}, and the rows \
             no longer fit: type them again, with its autocorrection off"
        );
        Fault::new(at, cause)
    })
}

pub fn narrow_full_width(lines: &mut [Line]) {
    for line in lines.iter_mut().filter(|line| !line.text.is_ascii()) {
        if line.text.contains(|it| narrowed(it) != it) {
            *line = Line::of(line.at, line.placed().map(|(it, at)| (narrowed(it), at)));
        }
    }
}

/// Makes one of each two spaces, if that evens the rows: an emoji is as wide as two.
pub fn halve_spaces(rows: &mut [Line]) {
    let halved = |row: &Line| Line::new(row.at, row.text.replace("  ", " "));
    let is_even = |length: &dyn Fn(&Line) -> usize| {
        let mut lengths = rows.iter().map(length);
        let first = lengths.next();
        lengths.all(|length| Some(length) == first)
    };
    if !is_even(&|row| row.length()) && is_even(&|row| halved(row).length()) {
        rows.iter_mut().for_each(|row| *row = halved(row));
    }
}

/// Brings a foreign maze's row into line, if it is as long as most but indented otherwise.
pub fn straighten(rows: &mut [Line], warnings: &mut Warnings) {
    let span = |row: &Line| (row.indent(), row.length().saturating_sub(row.indent()));
    let spans: Vec<_> = rows.iter().map(span).collect();
    let is_usual = |span: &_| 2 * spans.iter().filter(|it| *it == span).count() > spans.len();
    let Some((margin, width)) = commonest(spans.iter().copied()).filter(is_usual) else {
        return;
    };
    for (number, (row, (indent, length))) in (1..).zip(rows.iter_mut().zip(spans)) {
        if length == width && indent != margin {
            warnings.add(row.at, || {
                format!("row {number} is shifted sideways, and is read in line with the others")
            });
            let blanks = iter::repeat_n((' ', row.at), margin);
            *row = Line::of(row.at, blanks.chain(row.placed().skip(indent)));
        }
    }
}

/// Without the comments among and below the rows, and the words straight under a row.
fn without_comments<'a>(lines: &[Line<'a>], warnings: &mut Warnings) -> Vec<Line<'a>> {
    let mut kept: Vec<Line> = Vec::with_capacity(lines.len());
    let (mut has_begun, mut is_under_row) = (false, false);
    for line in lines {
        let text = line.text.trim();
        let is_hedged = text.starts_with(['W', 'w']) && text.ends_with(['W', 'w']);
        if has_begun && is_comment(text) {
            continue;
        }
        if is_under_row && !is_hedged && line.is_prose() && has_word(text) {
            warnings.add(line.at, || map::NO_ROW.into());
            continue;
        }
        // A lone row may yet be the title.
        is_under_row = is_row(text) && kept.last().is_some_and(|above| is_row(&above.text));
        has_begun |= is_under_row;
        kept.push(line.clone());
    }
    kept
}

/// Drops the blank lines that cut a path, or all of them in a map that is double spaced.
fn drop_blank_lines(lines: &mut Vec<Line>) {
    let drawn = (0..lines.len()).filter(|&index| !lines[index].is_blank());
    let drawn: Vec<_> = drawn.collect();
    let pairs = drawn.windows(2).map(|pair| (pair[0], pair[1]));
    let rows =
        |&(above, below): &(usize, usize)| is_row(&lines[above].text) && is_row(&lines[below].text);
    let is_gap = |&(above, below): &(usize, usize)| below > above + 1;
    if !pairs.clone().filter(is_gap).any(|gap| rows(&gap)) {
        return;
    }
    let pairs: Vec<_> = pairs.filter(rows).collect();
    let is_double_spaced = pairs.len() > 1 && pairs.iter().all(is_gap);
    let has_path = |row: &Line| row.text.contains(['-', '.', 'P', 'p']);
    let mut is_kept = vec![true; lines.len()];
    for (above, below) in pairs.into_iter().filter(is_gap) {
        let width = lines[below].length();
        let is_title = above == drawn[0] && lines[above].length() != width;
        let cuts_path = has_path(&lines[above]) || has_path(&lines[below]);
        // Spaces that reach just across are a row of paving.
        let is_paved = |line: &Line| line.text.chars().count() == width;
        if is_double_spaced
            || (cuts_path && !is_title && !lines[above + 1..below].iter().all(is_paved))
        {
            is_kept[above + 1..below].fill(false);
        }
    }
    let mut is_kept = is_kept.into_iter();
    lines.retain(|_| is_kept.next() == Some(true));
}

fn has_long_marks(line: &Line, style: Style) -> bool {
    !line.text.is_ascii() && line.text.contains(LONG_MARKS) && style.is_row(&line.text)
}

fn first_long_mark(lines: &[Line], style: Style) -> Option<(char, usize)> {
    let line = lines.iter().find(|line| has_long_marks(line, style))?;
    line.placed().find(|(mark, _)| LONG_MARKS.contains(mark))
}

/// Spells long dashes out again, if there is a way that makes their rows as wide as the others.
pub fn restore_long_marks(lines: &mut [Line], style: Style, warnings: &mut Warnings) {
    let Some((mark, at)) = first_long_mark(lines, style) else {
        return;
    };
    let has_long_marks = |line: &Line| has_long_marks(line, style);
    let sound = lines
        .iter()
        .filter(|line| style.is_row(&line.text) && !has_long_marks(line));
    let width = commonest(sound.map(Line::length));
    let restored = |line: &Line, (em, en)| {
        let tiles = line.placed().flat_map(|(mark, at)| match mark {
            '—' => iter::repeat_n(('-', at), em),
            '–' => iter::repeat_n(('-', at), en),
            '…' => iter::repeat_n(('.', at), 3),
            _ => iter::repeat_n((mark, at), 1),
        });
        Line::of(line.at, tiles)
    };
    let fits = |&lengths: &(usize, usize)| {
        let mut damaged = lines.iter().filter(|line| has_long_marks(line));
        damaged.all(|line| Some(restored(line, lengths).length()) == width)
    };
    if let Some(lengths) = DASH_LENGTHS.into_iter().find(fits) {
        for line in lines.iter_mut().filter(|line| has_long_marks(line)) {
            *line = restored(line, lengths);
        }
        warnings.add(at, || {
            format!(
                "an editor has turned dashes or dots into long ones, such as {mark}; they are \
                 read as the short ones that fill their rows"
            )
        });
    }
}
