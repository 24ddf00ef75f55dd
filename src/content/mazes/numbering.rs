//! Line numbers, as an editor or a program's printout puts them beside a maze's rows.

use super::numbers;
use super::style::has_word;
use crate::content::map::{self, Line};

/// The number that a line starts with, and the column where the rest begins.
fn leading(text: &str) -> Option<(u16, usize)> {
    let bare = text.trim_start_matches(' ');
    let (digits, rest) = bare.split_at(bare.find(|it: char| !it.is_ascii_digit())?);
    let gap = (rest.strip_prefix([':', '.', ')']))
        .or(rest.strip_prefix(" |"))
        .unwrap_or(rest);
    let row = gap.trim_start_matches([' ', '\t']);
    let number = digits.parse().ok().filter(|_| row.len() < gap.len())?;
    Some((number, text.len() - row.len()))
}

/// The number that a line ends with, and the column where the rest ends.
fn trailing(text: &str) -> Option<(u16, usize)> {
    let (row, digits) = text.trim_end().rsplit_once([' ', '\t'])?;
    Some((digits.parse().ok()?, row.chars().count()))
}

/// Each run of three lines or more whose numbers count up.
fn runs<'a, 'b>(
    lines: &'a mut [Line<'b>],
    numbered: fn(&str) -> Option<(u16, usize)>,
) -> impl Iterator<Item = &'a mut [Line<'b>]> {
    let number = move |line: &Line| numbered(&line.text).map(|it| u32::from(it.0));
    let counts_up = move |above: &Line, below: &Line| {
        number(above).is_some_and(|above| number(below) == Some(above + 1))
    };
    lines.chunk_by_mut(counts_up).filter(|run| {
        // Our own sheds, a grid's cells and a legend's items may count up too.
        let are_all = |is_kind: fn(&str) -> bool| run.iter().all(|line| is_kind(&line.text));
        let is_ours = |text: &str| text.chars().all(map::is_map_character);
        run.len() > 2 && !(are_all(is_ours) || are_all(numbers::is_row) || are_all(has_word))
    })
}

pub fn strip(lines: &mut [Line]) {
    // A row may begin with a gap, and a longer number may push the rows along.
    let digits = |line: &Line| leading(&line.text).map(|it| it.0.max(1).ilog10());
    for run in runs(lines, leading) {
        for rows in run.chunk_by_mut(|above, below| digits(above) == digits(below)) {
            let margins = rows.iter().filter_map(|row| leading(&row.text));
            let margin = margins.map(|it| it.1).min().unwrap_or(0);
            for row in rows {
                *row = Line::of(row.at, row.placed().skip(margin));
            }
        }
    }
    for row in runs(lines, trailing).flatten() {
        row.truncate(trailing(&row.text).map_or(0, |it| it.1));
    }
}
