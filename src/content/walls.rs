//! Mazes from outside generators: a grid of cells, each a mask of its closed sides.

use super::draft::Draft;
use super::json::Value;
use super::map::{Fittings, Line};
use super::problem::Fault;
use super::text::printable;
use crate::base::{Direction, Spot};
use crate::game::Drawing;
use crate::garden::{self, Cover, Distances, Garden, LONGEST_SIDE, Mover, Tile};

pub const MOST_CELLS: u8 = LONGEST_SIDE / 2;
const SOLID: u8 = 15;

const fn side(direction: Direction) -> (u8, &'static str) {
    match direction {
        Direction::Up => (1, "north"),
        Direction::Right => (2, "east"),
        Direction::Down => (4, "south"),
        Direction::Left => (8, "west"),
    }
}

#[derive(Clone, Copy)]
struct Cell {
    /// Its column and row among the cells.
    spot: Spot,
    mask: u8,
    /// Byte offset in the file.
    at: usize,
}

impl Cell {
    const fn tile(self) -> Spot {
        Spot::new(2 * self.spot.x + 1, 2 * self.spot.y + 1)
    }

    const fn is_open(self, direction: Direction) -> bool {
        self.mask & side(direction).0 == 0
    }

    fn name(self) -> String {
        format!("cell ({}, {})", self.spot.x, self.spot.y)
    }

    fn fault(self, cause: &str) -> Fault {
        Fault::new(self.at, format!("{} {cause}", self.name()))
    }
}

/// A cell as it is written.
pub struct Mask {
    /// Byte offset in the file.
    pub at: usize,
    /// Its closed sides, or what stands in their place.
    pub sides: Result<u8, String>,
}

/// Reads a list of rows, each a list of numbers or a string of hexadecimal digits.
pub fn read(walls: Value, fittings: Fittings) -> Result<Draft, Fault> {
    let rows = walls.items().map(|row| (row.at(), masks(row)));
    draft(walls.at(), rows, fittings)
}

fn masks(row: Value) -> Vec<Mask> {
    let most = usize::from(MOST_CELLS) + 1;
    if let Some(digits) = row.string() {
        let line = Line::new(row.at() + 1, digits);
        let digits = line.placed().filter(|(digit, _)| !digit.is_whitespace());
        let mask = |(digit, at): (char, usize)| {
            let sides = digit.to_digit(16).map(|sides| sides as u8);
            let sides = sides.ok_or_else(|| printable(&digit.to_string(), 1));
            Mask { at, sides }
        };
        return digits.take(most).map(mask).collect();
    }
    let is_mask = |number: &f64| number.fract() == 0.0 && (0.0..=SOLID.into()).contains(number);
    let mask = |value: Value| {
        let digit = || Some(u8::from_str_radix(&value.string()?, 16).ok()?.into());
        let sides = value.number().or_else(digit).filter(is_mask);
        Mask {
            at: value.at(),
            sides: sides
                .map(|sides| sides as u8)
                .ok_or_else(|| value.described()),
        }
    };
    row.items().take(most).map(mask).collect()
}

/// A maze with its start, sheds, bells and soil. It and each of its rows come with their offset in
/// the file.
pub fn draft(
    at: usize,
    rows: impl Iterator<Item = (usize, Vec<Mask>)>,
    fittings: Fittings,
) -> Result<Draft, Fault> {
    let rows = read_rows(at, rows)?;
    Ok(Draft::new(move |_| {
        let mut drawing = lay_out(at, &rows)?;
        let maze = &mut drawing.garden;
        garden::furnish(maze, fittings.soil, fittings.tools, fittings.seed.into());
        if maze.count(Cover::Soil) == 0 {
            let cause = "the maze is too small to leave anything to sow";
            return Err(Fault::new(at, cause));
        }
        Ok(drawing)
    }))
}

/// A bare maze of hedge and paving, with every path joined to the rest.
fn lay_out(at: usize, rows: &[Vec<Cell>]) -> Result<Drawing, Fault> {
    let cells = || rows.iter().flatten().copied();
    let (width, height) = (rows[0].len() as u8, rows.len() as u8);
    let mut garden = Garden::boxed(2 * width + 1, 2 * height + 1);
    for spot in garden.spots() {
        garden.set(spot, Tile::HEDGE);
    }
    for cell in cells() {
        for direction in Direction::ALL.into_iter().filter(|&way| cell.is_open(way)) {
            let next = cell.spot.step(direction);
            let neighbour = rows
                .get(usize::from(next.y))
                .and_then(|row| row.get(usize::from(next.x)));
            if let Some(neighbour) = neighbour.filter(|it| !it.is_open(direction.opposite())) {
                let (open, closed) = (side(direction).1, side(direction.opposite()).1);
                let other = neighbour.name();
                return Err(cell.fault(&format!(
                    "is open to the {open}, but {other} is closed to the {closed}"
                )));
            }
            garden.set(cell.tile(), Tile::PAVING);
            garden.set(cell.tile().step(direction), Tile::PAVING);
        }
    }

    let paths = || cells().filter(|cell| cell.mask != SOLID);
    let middle = Spot::new(width, height);
    let Some(start) = paths().min_by_key(|cell| cell.tile().tiles_to(middle)) else {
        return Err(Fault::new(
            at,
            "every cell is solid, so there is nothing to sow",
        ));
    };
    let reached = Distances::boxed(&garden, &[start.tile()], Mover::Gardener);
    match paths().find(|cell| reached.to(cell.tile()).is_none()) {
        Some(cell) => Err(cell.fault(&format!(
            "cannot be reached from {}, the start",
            start.name()
        ))),
        None => Ok(Drawing {
            header: None,
            name: String::new(),
            garden,
        }),
    }
}

/// At least one row, all of the same length.
fn read_rows(
    at: usize,
    written: impl Iterator<Item = (usize, Vec<Mask>)>,
) -> Result<Vec<Vec<Cell>>, Fault> {
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for (y, (row_at, masks)) in (0..).zip(written) {
        if y == MOST_CELLS {
            let cause = format!("the maze has more than {MOST_CELLS} rows, which is the most");
            return Err(Fault::past_limit(row_at, cause));
        }
        let cells = (0..).zip(masks);
        let cells = cells.map(|(x, mask)| read_cell(Spot::new(x, y), mask));
        let cells = cells.collect::<Result<Vec<_>, _>>()?;
        if cells.is_empty() {
            let cause = format!("row {y} of \"walls\" must be a list of masks, such as [9, 5, 3]");
            return Err(Fault::new(row_at, cause));
        }
        let (length, width) = (cells.len(), rows.first().unwrap_or(&cells).len());
        if length != width {
            let fault = if length < width {
                "missing"
            } else {
                "one too many"
            };
            let x = length.min(width);
            let cause = format!(
                "cell ({x}, {y}) is {fault}: this row has {length} cells, and the first has {width}"
            );
            return Err(Fault::new(
                cells.get(x).map_or(row_at, |cell| cell.at),
                cause,
            ));
        }
        rows.push(cells);
    }
    if rows.is_empty() {
        let cause = "\"walls\" must be a list of rows, such as [[9, 3], [12, 6]]";
        return Err(Fault::new(at, cause));
    }
    Ok(rows)
}

fn read_cell(spot: Spot, Mask { at, sides }: Mask) -> Result<Cell, Fault> {
    let cell = Cell { spot, mask: 0, at };
    if spot.x == MOST_CELLS {
        let name = cell.name();
        let cause = format!("{name} is one too many: a row has at most {MOST_CELLS} cells");
        return Err(Fault::past_limit(at, cause));
    }
    let cause = |written| format!("is {written}, but a mask is a whole number from 0 to {SOLID}");
    let mask = sides.map_err(|written| cell.fault(&cause(written)))?;
    Ok(Cell { mask, ..cell })
}
