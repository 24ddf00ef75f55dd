//! Mazes from outside generators: a grid of cells, each a mask of its closed sides.

use super::json::Value;
use super::problem::Fault;
use crate::base::{Direction, Spot};
use crate::garden::{Distances, Garden, LONGEST_SIDE, Mover, Tile};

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

/// A bare maze of hedge and paving, with every path joined to the rest.
pub fn read(walls: Value) -> Result<Box<Garden>, Fault> {
    let rows = read_rows(walls)?;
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
            walls.at(),
            "every cell is solid, so there is nothing to sow",
        ));
    };
    let reached = Distances::boxed(&garden, &[start.tile()], Mover::Gardener);
    match paths().find(|cell| reached.to(cell.tile()).is_none()) {
        Some(cell) => Err(cell.fault(&format!(
            "cannot be reached from {}, the start",
            start.name()
        ))),
        None => Ok(garden),
    }
}

/// At least one row, all of the same length.
fn read_rows(walls: Value) -> Result<Vec<Vec<Cell>>, Fault> {
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for (y, row) in (0..).zip(walls.items()) {
        if y == MOST_CELLS {
            let cause = format!("\"walls\" has more than {MOST_CELLS} rows, which is the most");
            return Err(Fault::new(row.at(), cause));
        }
        let cells = (0..).zip(row.items());
        let cells = cells.map(|(x, value)| read_cell(Spot::new(x, y), value));
        let cells = cells.collect::<Result<Vec<_>, _>>()?;
        if cells.is_empty() {
            let cause = format!("row {y} of \"walls\" must be a list of masks, such as [9, 5, 3]");
            return Err(Fault::new(row.at(), cause));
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
                cells.get(x).map_or(row.at(), |cell| cell.at),
                cause,
            ));
        }
        rows.push(cells);
    }
    if rows.is_empty() {
        let cause = "\"walls\" must be a list of rows, such as [[9, 3], [12, 6]]";
        return Err(Fault::new(walls.at(), cause));
    }
    Ok(rows)
}

fn read_cell(spot: Spot, value: Value) -> Result<Cell, Fault> {
    let at = value.at();
    let cell = Cell { spot, mask: 0, at };
    if spot.x == MOST_CELLS {
        return Err(cell.fault(&format!(
            "is one too many: a row has at most {MOST_CELLS} cells"
        )));
    }
    let is_mask = |number: &f64| number.fract() == 0.0 && (0.0..=SOLID.into()).contains(number);
    match value.number().filter(is_mask) {
        Some(mask) => Ok(Cell {
            mask: mask as u8,
            ..cell
        }),
        None => Err(cell.fault(&format!(
            "is {}, but a mask is a whole number from 0 to {SOLID}",
            value.described()
        ))),
    }
}
