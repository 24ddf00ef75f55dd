//! Line numbers, as an editor or a program's printout puts them before a maze's rows.

use super::numbers;
use super::style::has_word;
use crate::content::map::{self, Line};

/// A line's number, how many digits that has, and the column where the rest begins.
fn numbered(line: &Line) -> Option<(u32, usize, usize)> {
    let text = line.text.trim_start_matches(' ');
    let (digits, rest) = text.split_at(text.find(|it: char| !it.is_ascii_digit())?);
    let gap = rest.strip_prefix([':', '.', ')']).unwrap_or(rest);
    let row = gap.trim_start_matches([' ', '\t']);
    let number = digits.parse().ok().filter(|_| row.len() < gap.len())?;
    Some((number, digits.len(), line.text.len() - row.len()))
}

/// Takes them off wherever three lines or more count up.
pub fn strip(lines: &mut [Line]) {
    let number = |line: &Line| numbered(line).map(|it| u64::from(it.0));
    let counts_up = |above: &Line, below: &Line| {
        number(above).is_some_and(|above| number(below) == Some(above + 1))
    };
    for run in lines.chunk_by_mut(counts_up).filter(|run| run.len() > 2) {
        // Our own sheds, a grid's cells and a legend's items may count up too.
        let are_all = |is_kind: fn(&str) -> bool| run.iter().all(|line| is_kind(&line.text));
        if are_all(map::is_plain_row) || are_all(numbers::is_row) || are_all(has_word) {
            continue;
        }
        // A row may begin with a gap, and a longer number may push the rows along.
        let digits = |line: &Line| numbered(line).map(|it| it.1);
        for rows in run.chunk_by_mut(|above, below| digits(above) == digits(below)) {
            let margin = rows.iter().filter_map(numbered).map(|it| it.2).min();
            for row in rows {
                *row = Line::of(row.at, row.placed().skip(margin.unwrap_or(0)));
            }
        }
    }
}
