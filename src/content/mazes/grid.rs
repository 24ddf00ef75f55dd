//! Which of a grid's numbers are walls: those round its edge.

use std::collections::BTreeMap;

use super::style::commonest;
use crate::content::map::{self, Line, Sketch};
use crate::content::problem::Fault;
use crate::content::text::printable;

/// Paths have few kinds of tile: bare, strewn, a start and so on.
const MOST_KINDS_OF_PATH: usize = 5;

/// Each number and its offset in the file.
pub type Grid = Vec<Vec<(i64, usize)>>;

/// Without the rows and columns round it that hold only `empty`. `None` if that is all, or if the
/// rows differ in length.
pub fn cropped(grid: &Grid, empty: i64) -> Option<Grid> {
    let width = grid.first()?.len();
    let is_painted = |&(number, _): &(i64, usize)| number != empty;
    let has_paint = |row: &Vec<_>| row.iter().any(is_painted);
    let rows = &grid[grid.iter().position(has_paint)?..=grid.iter().rposition(has_paint)?];
    let firsts = rows
        .iter()
        .filter_map(|row| row.iter().position(is_painted));
    let lasts = rows
        .iter()
        .filter_map(|row| row.iter().rposition(is_painted));
    let columns = firsts.min()?..=lasts.max()?;
    let is_even = rows.iter().all(|row| row.len() == width);
    is_even.then(|| {
        rows.iter()
            .map(|row| row[columns.clone()].to_vec())
            .collect()
    })
}

/// `no_wall` is a number that is known to be none.
pub fn sketch(grid: &Grid, no_wall: Option<i64>, format: String) -> Result<Sketch, Fault> {
    let start = |row: &Vec<(i64, usize)>| row.first().map_or(0, |it| it.1);
    let at = grid.first().map_or(0, start);
    let width = commonest(grid.iter().map(Vec::len)).unwrap_or_default();
    if let Some(row) = grid.iter().find(|row| row.len() != width) {
        let cause = format!(
            "this row has {} numbers, and the others have {width}",
            row.len()
        );
        return Err(Fault::new(start(row), cause).within(&format));
    }
    if width > map::MOST_TILES {
        return Err(map::too_large(at).within(&format));
    }
    let could_be =
        |walls: &Vec<_>| encloses(grid, walls) && no_wall.is_none_or(|it| !walls.contains(&it));
    let Some(walls) = walls(grid).filter(could_be) else {
        let cause = "it is not clear which numbers are walls: use one number for all of them, \
                     and put it all round the edge";
        return Err(Fault::new(at, cause).within(&format));
    };
    let tile = |&(number, at): &(i64, usize)| (if walls.contains(&number) { 'W' } else { ' ' }, at);
    let rows = grid
        .iter()
        .map(|row| Line::of(start(row), row.iter().map(tile)));
    let mut sketch = Sketch::new(format, rows.collect());
    let listed: Vec<_> = walls.iter().map(i64::to_string).collect();
    let listed = printable(&listed.join(", "), 60);
    sketch.note(format!(
        "tile {listed} is taken for walls, and any other for paths"
    ));
    Ok(sketch)
}

/// Whether the edge has no more gaps than ways in, out and through would make.
fn encloses(grid: &Grid, walls: &[i64]) -> bool {
    let ends = [grid.first(), grid.last()].into_iter().flatten().flatten();
    let sides = grid
        .iter()
        .skip(1)
        .rev()
        .skip(1)
        .flat_map(|row| [row.first(), row.last()]);
    let edge: Vec<_> = ends.chain(sides.flatten()).collect();
    edge.iter().filter(|it| !walls.contains(&it.0)).count() <= (edge.len() / 6).max(2)
}

/// The numbers that are denser round the edge than within it, unless that cannot be right.
fn walls(grid: &Grid) -> Option<Vec<i64>> {
    // How often each number is on the edge, and within it.
    let mut counts = BTreeMap::<i64, [usize; 2]>::new();
    for (y, row) in grid.iter().enumerate() {
        for (x, &(number, _)) in row.iter().enumerate() {
            let is_edge = x == 0 || y == 0 || x + 1 == row.len() || y + 1 == grid.len();
            counts.entry(number).or_default()[usize::from(!is_edge)] += 1;
        }
    }
    let total = |side: usize| counts.values().map(|count| count[side]).sum::<usize>();
    let (edge, within) = (total(0), total(1));
    // A number that is only on the edge once or twice marks a way in or out.
    let is_corner = |number: i64| {
        let ends = [grid.first(), grid.last()].into_iter().flatten();
        ends.flat_map(|row| [row.first(), row.last()])
            .flatten()
            .any(|it| it.0 == number)
    };
    let is_wall = |&(&number, count): &(&i64, &[usize; 2])| {
        count[0] * within > count[1] * edge && (count[0] > 2 || is_corner(number))
    };
    let (walls, paths): (Vec<_>, Vec<_>) = counts.iter().partition(is_wall);
    let has_inner_walls = walls.iter().any(|(_, count)| count[1] > 0);
    // Where walls have tiles for their corners and ends, the paths are left empty.
    let empty = paths
        .iter()
        .max_by_key(|(_, count)| count[1])
        .filter(|it| *it.0 <= 0);
    let is_many = paths.len() > MOST_KINDS_OF_PATH;
    let common = paths.iter().filter(|(_, count)| 5 * count[1] > within);
    let hides_walls = !has_inner_walls && common.count() > 1;
    match empty {
        Some((empty, count)) if (is_many || !has_inner_walls) && 3 * count[1] > within => {
            let is_marker = |count: &[usize; 2]| count[0] == 0 && count[1] == 1 && !is_many;
            let others = counts
                .iter()
                .filter(|(number, count)| number != empty && !is_marker(count));
            Some(others.map(|(&number, _)| number).collect())
        }
        _ if is_many || walls.is_empty() || hides_walls => None,
        _ => Some(walls.into_iter().map(|(&number, _)| number).collect()),
    }
}
