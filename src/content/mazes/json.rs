//! Mazes that are JSON values: a list of rows, a text of several lines, or a Tiled map.

use super::{Reading, tiled};
use crate::content::json::Value;
use crate::content::map::{self, Fittings, Line};
use crate::content::problem::{Fault, Warnings};

/// Whether a file's whole value is a maze rather than a config or a score list.
pub fn is_maze(root: Value) -> bool {
    let is_tile = |cell: Value| match cell.string() {
        Some(text) => text.chars().nth(1).is_none(),
        None => cell.number().is_some() || truth(cell).is_some(),
    };
    let is_row = |row: Value| {
        row.is_string() || (row.items().nth(2).is_some() && row.items().take(3).all(is_tile))
    };
    let rows = || root.items().take(3);
    tiled::is_map(root) || (rows().count() > 1 && rows().all(is_row))
}

/// Whether a value under a key that might mean anything has rows enough to be meant as a maze.
pub fn is_drawn_by(value: Value) -> bool {
    let rows: Vec<_> = value.items().take(5).map(row).map(Line::bounded).collect();
    let text: Vec<_> = rows.iter().map(|row| &*row.text).collect();
    rows.len() == 5 && is_maze(value) && super::is_drawn_in(&text.join("\n"))
}

/// `true` and `false` as the numbers that they stand for.
fn truth(cell: Value) -> Option<&'static str> {
    (cell.is_true().then_some("1")).or(cell.is_false().then_some("0"))
}

pub fn read_value(maze: Value, fittings: Fittings, warnings: &mut Warnings) -> Reading {
    if tiled::is_map(maze) {
        return Reading::of(tiled::sketch(maze).and_then(|it| it.draft(fittings)));
    }
    if let Some(text) = maze.string().filter(|text| text.contains('\n')) {
        // Each line end is written with one byte more than it has.
        let placed = |(index, line): (usize, Line)| {
            Line::new(
                maze.at() + 1 + line.at + index,
                line.text.trim_end_matches('\r').to_owned(),
            )
        };
        return super::read(
            maze.at(),
            map::lines(&text).enumerate().map(placed),
            fittings,
            warnings,
        );
    }
    let stray = maze.items().find(|row| !row.is_string() && !row.is_list());
    if let Some(value) = stray.or((!maze.is_list()).then_some(maze)) {
        let cause =
            "\"map\" must be a list of rows in quotes, such as [\"WWWW\", \"WP-W\", \"WWWW\"]";
        return Reading::of(Err(Fault::new(value.at(), cause)));
    }
    // Lists take more memory than strings, which are only borrowed.
    let mut lists = 0;
    let rows = maze.items().take_while(|row| {
        lists += usize::from(row.is_list());
        lists <= map::MOST_ROWS + 1
    });
    super::read(maze.at(), rows.map(row), fittings, warnings)
}

/// A row in quotes, or a list of its tiles, which is passed on as a spreadsheet would write it.
fn row(row: Value) -> Line {
    if let Some(text) = row.string() {
        return Line::new(row.at() + 1, text);
    }
    let mut written = Vec::new();
    for cell in row.items().take(map::MOST_TILES + 1) {
        let text = cell.string().or(truth(cell).map(Into::into));
        let text = text.unwrap_or_else(|| cell.described().into());
        written.extend(text.chars().take(20).chain([',']).map(|it| (it, cell.at())));
    }
    Line::of(row.at(), written.into_iter())
}
