//! Rows whose tiles are parted by commas, semicolons, tabs or spaces, as a spreadsheet saves them,
//! or that stand in the quotes and brackets of a program's source.

use super::style::{SAMPLE, has_word};
use crate::content::map::{self, Line};
use crate::content::problem::Fault;
use crate::content::text::printable;

const SEPARATORS: [char; 3] = [',', ';', '\t'];
const QUOTES: [char; 2] = ['"', '\''];
pub const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];

/// Leaves one character for each tile.
pub fn join(lines: &mut Vec<Line>) {
    let count = |is_row: &dyn Fn(&Line) -> bool| {
        let sample = lines.iter().take(SAMPLE);
        sample.filter(|line| is_row(line)).count()
    };
    let parted_by = |separator| count(&|line| is_parted(&line.text, separator));
    let (rows, separator) = SEPARATORS
        .map(|it| (parted_by(it), it))
        .into_iter()
        .max()
        .unwrap_or_default();
    let is_source = rows < 2 && count(&|line| quoted(&line.text).is_some()) >= 2;
    let outnumber_plain_rows =
        |rows| rows >= 2 && rows >= count(&|line| map::is_plain_row(&line.text));
    if !is_source && !outnumber_plain_rows(rows) {
        return join_spaced(lines);
    }
    lines.retain(|line| !is_scaffolding(&line.text));
    for line in lines.iter_mut() {
        if !is_source && is_parted(&line.text, separator) {
            // A spreadsheet may save a thousand empty columns.
            let counts = |&(x, cell): &(usize, &str)| x < map::MOST_COLUMNS || !cell.is_empty();
            let cells = cells(&line.text, separator).enumerate().filter(counts);
            let tiles = cells.map(|(_, cell)| {
                let tile = cell.chars().next().unwrap_or(' ');
                (tile, line.at_part(cell))
            });
            *line = Line::of(line.at, tiles);
        } else {
            // A spreadsheet pads a title or an empty row with separators.
            let is_padding = |it| it == separator || QUOTES.contains(&it);
            let text =
                quoted(&line.text).unwrap_or_else(|| line.text.trim_end().trim_matches(is_padding));
            *line = line.part(text);
        }
    }
}

fn cells(text: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let text = text.trim_matches(' ');
    let is_wrapping = |it| BRACKETS.contains(&it) || " ,;".contains(it);
    let inside = if text.starts_with(BRACKETS) {
        text.trim_matches(is_wrapping)
    } else {
        text
    };
    // A spreadsheet may have a column of notes.
    let noted = inside
        .rsplit_once([separator])
        .filter(|(_, last)| has_word(last));
    let inside = noted.map_or(inside, |(row, _)| row);
    let is_padding = |it: char| it.is_whitespace() || QUOTES.contains(&it);
    inside
        .split([separator])
        .map(move |cell| cell.trim_matches(is_padding))
}

fn is_parted(text: &str, separator: char) -> bool {
    let add = |(count, filled): (usize, bool), cell: &str| {
        let is_tile = cell.len() < 2 || cell.chars().nth(1).is_none();
        is_tile.then_some((count + 1, filled || !cell.is_empty()))
    };
    text.contains(separator)
        && (cells(text, separator).try_fold((0, false), add))
            .is_some_and(|(count, filled)| count > 2 && filled)
}

/// What a spreadsheet saves for a formula that has failed, such as `#DIV/0!`, if a row has one.
pub fn spreadsheet_error(line: &Line) -> Option<Fault> {
    let is_error = |cell: &&str| match cell.strip_prefix('#') {
        Some("N/A" | "NV") => true,
        Some(code) => code.strip_suffix(['!', '?']).is_some_and(|word| {
            word.len() > 2
                && word
                    .chars()
                    .all(|it| it.is_uppercase() || "/0¡¿".contains(it))
        }),
        None => cell.starts_with("Err:"),
    };
    let has_any = |marks: &[char]| marks.iter().any(|&mark| line.text.contains(mark));
    if !(has_any(&['#', ':']) && has_any(&SEPARATORS)) {
        return None;
    }
    let cells = line.text.split(SEPARATORS);
    let mut cells = cells.map(|cell| cell.trim().trim_matches(QUOTES));
    let is_row = cells.clone().filter(|cell| !cell.is_empty()).count() > 2;
    let cell = cells.find(is_error).filter(|_| is_row)?;
    let cause = format!(
        "{} is a spreadsheet's error: mend this cell's formula, and save the file again",
        printable(cell, 20)
    );
    Some(Fault::new(line.at_part(cell), cause))
}

/// What stands between the quotes of a line such as `"#..#",  # top` or `maze = ['#..#',`.
fn quoted(text: &str) -> Option<&str> {
    let (before, rest) = text.trim().split_once(QUOTES)?;
    let (inside, after) = rest.split_once(QUOTES)?;
    let after = after.trim_start_matches([',', ';', ']', '}', ')', ' ', '\t']);
    let is_first = before.is_empty() || before.trim_end().ends_with(BRACKETS);
    (is_first && (after.is_empty() || after.starts_with(['#', '/']))).then_some(inside)
}

/// Whether a line only opens or closes the rows, as `maze = [` and Excel's `sep=;` do.
fn is_scaffolding(text: &str) -> bool {
    let text = text.trim();
    text.starts_with("sep=") || text.ends_with(['[', '{']) || text.starts_with([']', '}'])
}

/// Takes out every other column, if those are blank in every row.
fn join_spaced(lines: &mut [Line]) {
    // Whether a row's marks are all in odd columns, or all in even ones.
    let parity = |line: &Line| {
        let columns = line.text.chars().enumerate();
        let mut marks = columns
            .filter(|(_, mark)| !mark.is_whitespace())
            .map(|(x, _)| x % 2);
        let first = marks.next()?;
        marks.all(|parity| parity == first).then_some(first)
    };
    let is_spaced = |line: &Line| line.text.trim().len() > 3 && parity(line).is_some();
    let is_dense =
        |line: &Line| line.text.trim().len() > 3 && !is_spaced(line) && !has_word(&line.text);
    if lines.iter().take(SAMPLE).any(is_dense) {
        return;
    }
    let mut spaced = lines.iter().filter(|line| is_spaced(line));
    let Some(first) = spaced.nth(1).and_then(parity) else {
        return;
    };
    for line in lines.iter_mut().filter(|line| parity(line) == Some(first)) {
        *line = Line::of(line.at, line.placed().skip(first).step_by(2));
    }
}
