//! Rows with a number for each tile or cell.

use super::cells::BRACKETS;
use super::grid::{Grid, cropped, sketch};
use super::masks;
use super::style::{commonest, is_mostly};
use crate::content::draft::Draft;
use crate::content::map::{self, Fittings, Line};
use crate::content::problem::{Fault, Warnings};
use crate::content::text::printable;

const FORMAT: &str = "a grid of numbers";

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;\"".contains(character) || BRACKETS.contains(&character)
}

/// A row's cells: what stands between separators or, if it has none, each character.
fn cells(text: &str) -> impl Iterator<Item = &str> + Clone {
    let text = text.trim_matches(is_separator);
    let is_parted = text.contains(is_separator);
    let parts = text.split_inclusive(move |it| !is_parted || is_separator(it));
    let cells = parts.map(|part| part.trim_matches(is_separator));
    cells.filter(|cell| !cell.is_empty())
}

fn number(cell: &str) -> Option<i64> {
    match cell.as_bytes() {
        &[digit] => char::from(digit).to_digit(16).map(i64::from),
        [b'0', b'x' | b'X', ..] => i64::from_str_radix(&cell[2..], 16).ok(),
        // Numerical libraries write whole numbers as `1.0` or `1.000e+00`.
        _ => (cell.parse::<f64>().ok())
            .filter(|it| it.fract() == 0.0)
            .map(|it| it as i64),
    }
}

/// Cells that are parted may have a slip among them, which is then named.
pub fn is_row(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_hexdigit).count();
    if digits == 0 || digits == text.len() {
        return digits > 1;
    }
    let mut cells = cells(text).take(2 * map::MOST_TILES);
    let is_number = |cell| number(cell).is_some();
    let may_slip = text.trim().contains([',', ';', '\t']) && !text.starts_with(['#', '/']);
    cells.clone().nth(1).is_some()
        && !is_place(text)
        && if may_slip {
            is_mostly(cells, is_number)
        } else {
            cells.all(is_number)
        }
}

/// Whether a line is a pair such as `0,0`, which is a size, an entry or an exit.
pub fn is_place(text: &str) -> bool {
    let mut cells = cells(text);
    text.trim().contains(is_separator)
        && cells.clone().take(3).count() == 2
        && cells.all(|cell| number(cell).is_some())
}

/// How many lines are rows of the commonest length.
pub fn even_rows<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let rows = lines.filter(|line| is_row(line));
    let lengths: Vec<_> = rows.map(|row| cells(row).count()).collect();
    let usual = commonest(lengths.iter().copied());
    let even = lengths.iter().filter(|&&it| Some(it) == usual).count();
    // Two rows of any lengths are still more like a grid than like anything else.
    even.max(lengths.len().min(2))
}

pub fn is_outer_wall(text: &str) -> bool {
    let row: Vec<_> = cells(text)
        .take(map::MOST_TILES)
        .filter_map(number)
        .collect();
    is_mostly(row.iter(), |it| *it == row[0]) || masks::is_outer_wall(&row)
}

pub fn read(rows: &[Line], fittings: Fittings, warnings: &mut Warnings) -> Result<Draft, Fault> {
    let mut grid = grid(below_size(rows)).map_err(|fault| fault.within(FORMAT))?;
    if masks::is_drawn_in(&grid) {
        return masks::read(&grid, fittings, warnings);
    }
    drop_labels(&mut grid);
    // Tiled writes -1 where nothing is painted. As a wall, it would be no thicker than a tile.
    let has_margin =
        |inner: &Grid| grid.len() > inner.len() + 2 || grid[0].len() > inner[0].len() + 2;
    let grid = cropped(&grid, -1).filter(has_margin).unwrap_or(grid);
    sketch(&grid, None, FORMAT.into())?.draft(fittings)
}

/// The rows without the few short lines above them, if the first of those gives their size.
fn below_size<'a, 'b>(rows: &'a [Line<'b>]) -> &'a [Line<'b>] {
    const MOST_LINES: usize = 4;
    let length = |row: &Line| cells(&row.text).take(map::MOST_TILES).count();
    let width = rows.last().map_or(0, length);
    let is_short = |row: &&Line| length(row) < width.min(5);
    let below = &rows[rows.iter().take(MOST_LINES).take_while(is_short).count()..];
    let is_given = |size: usize| rows[0].text.trim_start().starts_with(&size.to_string());
    if below.len() < rows.len() && (is_given(width) || is_given(below.len())) {
        below
    } else {
        rows
    }
}

fn grid(rows: &[Line]) -> Result<Grid, Fault> {
    map::refuse_huge(rows)?;
    let read = |row: &Line, cell: &str| {
        let at = row.at_part(cell);
        let cause = || {
            format!(
                "{} is no whole number or hexadecimal digit",
                printable(cell, 20)
            )
        };
        number(cell)
            .map(|number| (number, at))
            .ok_or_else(|| Fault::new(at, cause()))
    };
    // Two more than fit, so that a row that is too long still is without its label.
    let most = map::MOST_TILES + 2;
    let row = |row: &Line| {
        cells(&row.text)
            .take(most)
            .map(|cell| read(row, cell))
            .collect()
    };
    rows.iter().map(row).collect()
}

/// Drops a table's numbered heading and its numbered first column.
fn drop_labels(grid: &mut Grid) {
    fn counts_up(numbers: impl Iterator<Item = i64> + Clone) -> bool {
        let first = numbers
            .clone()
            .next()
            .filter(|first| (0..=1).contains(first));
        first.is_some_and(|first| {
            numbers.clone().nth(2).is_some() && numbers.zip(first..).all(|(a, b)| a == b)
        })
    }
    if grid.len() > 1 && counts_up(grid[0].iter().map(|it| it.0)) {
        grid.remove(0);
    }
    if counts_up(grid.iter().map(|row| row.first().map_or(-1, |it| it.0))) {
        grid.iter_mut().for_each(|row| _ = row.remove(0));
    }
}
