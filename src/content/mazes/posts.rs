//! Mazes whose walls run between posts, as in `+--+`, with cells of any size.

use std::ops::Range;

use super::blocks::{self, Grid};
use super::style::has_word;
use crate::content::map::{Line, Sketch};
use crate::content::problem::Fault;

/// Lines for drawing boxes count as the `-`, `|` or `+` that they look like.
const fn plain(character: char) -> char {
    match character {
        '─' | '━' | '═' | '–' | '—' => '-',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        _ => character,
    }
}

pub const fn is_wall(character: char) -> bool {
    matches!(plain(character), '-' | '|' | '+')
}

pub fn has_upright(text: &str) -> bool {
    let is_boxed = || !text.is_ascii() && text.contains(|it| plain(it) == '|');
    (text.contains('|') || is_boxed()) && is_row(text)
}

pub fn is_row(text: &str) -> bool {
    let text = text.trim();
    (text.starts_with(is_wall) || text.ends_with(is_wall)) && !has_word(text)
}

/// Makes `+` of the posts in a drawing such as `o--o--o`, whatever they are drawn with.
pub fn square_posts(lines: &mut [Line]) {
    let Some(below_top) = lines.iter().position(|line| line.text.contains('|')) else {
        return;
    };
    let top = below_top
        .checked_sub(1)
        .map_or("", |top| lines[top].text.trim());
    let is_rail = |text: &str, post: char| {
        let is_part = |it: char| it == post || it == '-' || it == ' ';
        text.starts_with(post) && text.ends_with(post) && text.chars().all(is_part)
    };
    let mut posts = "oO.:*#".chars();
    let Some(post) = posts.find(|&post| top.contains('-') && is_rail(top, post)) else {
        return;
    };
    for line in lines.iter_mut().filter(|it| is_rail(it.text.trim(), post)) {
        let square = |(mark, at)| (if mark == post { '+' } else { mark }, at);
        *line = Line::of(line.at, line.placed().map(square));
    }
}

pub fn sketch(rows: &[Line]) -> Result<Sketch, Fault> {
    let format = "a maze drawn with +--+".to_owned();
    let mut grid = blocks::grid(rows).map_err(|fault| fault.within(&format))?;
    drop_labels(&mut grid);
    let (width, height) = (grid.first().map_or(0, Vec::len), grid.len());
    let has_upright = |x: usize| grid.iter().any(|row| matches!(plain(row[x].0), '+' | '|'));
    let has_rail = |y: usize| grid[y].iter().any(|it| matches!(plain(it.0), '+' | '-'));
    // A way out shortens a row or two, and a maze that is no rectangle keeps to its posts.
    let short = grid
        .iter()
        .filter(|row| row.last().is_some_and(|it| it.0 == ' '));
    let is_ragged = short.count() > (height / 3).max(2);
    let top = top_pitch(&grid);
    let (columns, bands) = match (pitch(width, has_upright), pitch(height, has_rail)) {
        (across, _) if is_ragged && top.is_some_and(|top| across < top) => {
            let cause = "its rows differ in length, as when a chat has taken out their spaces";
            return Err(Fault::new(rows[0].at, cause).within(&format));
        }
        (across @ 2.., down @ 2..) if across + 1 < width || down + 1 < height => {
            (spans(width, across), spans(height, down))
        }
        _ if top.is_some_and(|top| top > 2) => {
            let cause = "its posts do not line up: every cell must be as wide as the first";
            return Err(Fault::new(rows[0].at, cause).within(&format));
        }
        // The walls are as thick as the paths, so each character is a tile.
        _ => (spans(width, 2), spans(height, 2)),
    };
    let tile = |band: &Range<usize>, column: &Range<usize>| {
        let marks = grid[band.clone()]
            .iter()
            .flat_map(|row| &row[column.clone()]);
        let wall = marks.clone().find(|it| is_wall(it.0));
        wall.map_or_else(|| blocks::boldest(marks.copied()), |&(_, at)| ('#', at))
    };
    let row = |band| columns.iter().map(|column| tile(band, column)).collect();
    blocks::translate(bands.iter().map(row).collect(), format)
}

/// Drops the columns to the left and right of all walls.
fn drop_labels(grid: &mut Grid) {
    let has_wall = |&x: &usize| grid.iter().any(|row| is_wall(row[x].0));
    let columns = 0..grid.first().map_or(0, Vec::len);
    if let (Some(left), Some(right)) =
        (columns.clone().find(has_wall), columns.rev().find(has_wall))
    {
        for row in grid {
            row.truncate(right + 1);
            row.drain(..left);
        }
    }
}

/// The greatest spacing that has every wall, and the far edge, on one of its lines.
fn pitch(length: usize, has_wall: impl Fn(usize) -> bool) -> usize {
    let walls: Vec<_> = (1..length)
        .filter(|&at| at + 1 == length || has_wall(at))
        .collect();
    let fits = |pitch: &usize| walls.iter().all(|at| at % pitch == 0);
    (1..=walls.first().copied().unwrap_or(1))
        .rfind(fits)
        .unwrap_or(1)
}

/// The spacing of the top row's posts, if it has more than its two corners.
fn top_pitch(grid: &Grid) -> Option<usize> {
    let top = grid.first().map_or(&[][..], Vec::as_slice);
    let end = top
        .iter()
        .rposition(|it| is_wall(it.0))
        .map_or(0, |x| x + 1);
    let pitch = pitch(end, |x| plain(top[x].0) == '+');
    (pitch + 1 < end).then_some(pitch)
}

/// The characters that make each tile along one side: a wall's line, then a cell, and so on.
fn spans(length: usize, pitch: usize) -> Vec<Range<usize>> {
    let walls = (0..length).step_by(pitch);
    let spans = walls.flat_map(|at| [at..at + 1, at + 1..length.min(at + pitch)]);
    spans.filter(|span| !span.is_empty()).collect()
}
