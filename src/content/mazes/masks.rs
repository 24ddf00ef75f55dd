//! Rows of wall masks as text, such as the hexadecimal output of A-Maze-ing generators.

use super::grid::Grid;
use super::style::is_mostly;
use crate::content::draft::Draft;
use crate::content::map::Fittings;
use crate::content::problem::{Fault, Warnings};
use crate::content::walls::{self, Mask};

const FORMAT: &str = "hexadecimal wall masks";
const NORTH: i64 = 1;
const EAST: i64 = 2;
const SOUTH: i64 = 4;
const WEST: i64 = 8;

pub fn is_outer_wall(row: &[i64]) -> bool {
    let is_closed = |side: i64| is_mostly(row.iter(), |mask| mask & side != 0);
    row.iter().any(|mask| mask & WEST != 0) && (is_closed(NORTH) || is_closed(SOUTH))
}

/// Whether the numbers are masks, going by the sides that they close along three edges.
pub fn is_drawn_in(grid: &Grid) -> bool {
    let is_closed = |edge: Vec<&(i64, usize)>, side: i64| {
        2 * edge.iter().filter(|it| it.0 & side != 0).count() >= edge.len()
    };
    let numbers = || grid.iter().flatten().map(|it| it.0);
    numbers().all(|number| (0..=15).contains(&number))
        && numbers().any(|number| number != 0 && number != 15)
        && is_closed(grid.iter().take(1).flatten().collect(), NORTH)
        && is_closed(grid.iter().filter_map(|row| row.first()).collect(), WEST)
        && is_closed(grid.iter().filter_map(|row| row.last()).collect(), EAST)
}

pub fn read(grid: &Grid, fittings: Fittings, warnings: &mut Warnings) -> Result<Draft, Fault> {
    let start = |row: &Vec<(i64, usize)>| row.first().map_or(0, |it| it.1);
    let at = grid.first().map_or(0, start);
    let mask = |&(mask, at): &(i64, usize)| Mask {
        at,
        sides: Ok(mask as u8),
    };
    let rows = grid
        .iter()
        .map(|row| (start(row), row.iter().map(mask).collect()));
    let draft = walls::draft(at, rows, fittings).unwrap_or_else(Draft::refused);
    warnings.add(at, || {
        format!(
            "read as {FORMAT}: the start is put in the middle, tools and bells in the corners \
             and soil on the paths; an entry, exit or route is not used"
        )
    });
    Ok(draft.map_fault(|fault| fault.within(FORMAT)))
}
