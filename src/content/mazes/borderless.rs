//! Mazes of walls and dots with no wall round them, as path-finding exercises have them.

use std::iter;

use super::style::has_word;
use crate::content::map::{Line, MOST_ROWS};
use crate::content::problem::Warnings;

/// Beside dots, these can be nothing but walls.
const WALLS: [char; 4] = ['#', '%', 'X', '█'];

/// Puts a wall round each such maze.
pub fn fence(lines: &mut Vec<Line>, warnings: &mut Warnings) {
    let could_be_row = |line: &Line| {
        let text = line.text.trim();
        let is_tile = |it: char| it == '.' || WALLS.contains(&it) || "PSEGo".contains(it);
        text.len() > 2 && text.chars().all(is_tile) && !has_word(text)
    };
    // A maze that has rows of another kind, as with blanks in them, is only partly seen here.
    let is_other = |line: &Line| !line.is_blank() && !has_word(&line.text) && !could_be_row(line);
    let is_size = |line: &Line| line.text.chars().all(|it| it.is_ascii_digit() || it == ' ');
    if lines.iter().any(|line| is_other(line) && !is_size(line)) || !lines.iter().any(could_be_row)
    {
        return;
    }
    let mut fenced = Vec::with_capacity(lines.len());
    for rows in lines.chunk_by(|above, below| could_be_row(above) == could_be_row(below)) {
        match open_wall(rows).filter(|_| could_be_row(&rows[0])) {
            Some(wall) => {
                let cause = "the maze has no wall round it, so it is given one";
                warnings.add(rows[0].at, || cause.into());
                // Enough of them to be refused, if there are too many.
                fenced.extend(walled(&rows[..rows.len().min(MOST_ROWS)], wall));
            }
            None => fenced.extend_from_slice(rows),
        }
    }
    *lines = fenced;
}

/// What the walls are drawn with, if the rows are a rectangle with at least three sides largely open.
fn open_wall(rows: &[Line]) -> Option<char> {
    let texts = || rows.iter().map(|row| row.text.trim());
    let (top, bottom) = (texts().next()?, texts().next_back()?);
    let width = top.chars().count();
    if rows.len() < 3 || texts().any(|text| text.chars().count() != width) {
        return None;
    }
    let across = |text: &str| 3 * text.matches(WALLS).count() < 2 * width;
    let down = |is_wall: fn(&&str) -> bool| 3 * texts().filter(is_wall).count() < 2 * rows.len();
    let sides = [
        across(top),
        across(bottom),
        down(|it| it.starts_with(WALLS)),
        down(|it| it.ends_with(WALLS)),
    ];
    let wall = WALLS
        .into_iter()
        .find(|&wall| texts().any(|text| text.contains(wall)));
    wall.filter(|_| sides.into_iter().filter(|&is_open| is_open).count() > 2)
}

fn walled<'a>(rows: &[Line<'a>], wall: char) -> impl Iterator<Item = Line<'a>> {
    let width = rows[0].length() - rows[0].indent() + 2;
    let rail = move |row: &Line| Line::of(row.at, iter::repeat_n((wall, row.at), width));
    let between = rows.iter().map(move |row| {
        let (post, tiles) = (
            [(wall, row.at)],
            row.placed().filter(|it| !it.0.is_whitespace()),
        );
        Line::of(row.at, post.into_iter().chain(tiles).chain(post))
    });
    let (top, bottom) = (rail(&rows[0]), rail(&rows[rows.len() - 1]));
    iter::once(top).chain(between).chain([bottom])
}
