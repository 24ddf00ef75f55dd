//! The parts of the screen that must be painted again, as one bit for each small cell.

use super::Rect;
use crate::video::HEIGHT;

const CELL_WIDTH: i32 = 8;
const CELL_HEIGHT: i32 = 4;
const ROWS: usize = HEIGHT / CELL_HEIGHT as usize;

pub struct Damage {
    rows: [u64; ROWS],
}

impl Damage {
    pub const NONE: Self = Self { rows: [0; ROWS] };

    /// Marks `area`, which must be on the screen and not empty.
    #[inline]
    pub fn add(&mut self, area: Rect) {
        let columns = columns(area);
        for row in &mut self.rows[rows(area)] {
            *row |= columns;
        }
    }

    /// Whether any of `area` is damaged.
    #[inline]
    pub fn touches(&self, area: Rect) -> bool {
        let columns = columns(area);
        self.rows[rows(area)].iter().any(|row| row & columns != 0)
    }

    /// Calls `visit` with rectangles that cover the damaged part of `area` exactly once.
    #[inline]
    pub fn each_part(&self, area: Rect, mut visit: impl FnMut(Rect)) {
        let (columns, rows) = (columns(area), rows(area));
        let mut row = rows.start;
        while row < rows.end {
            let (top, mut cells) = (row, self.rows[row] & columns);
            row += 1;
            while row < rows.end && self.rows[row] & columns == cells {
                row += 1;
            }
            while cells != 0 {
                let left = cells.trailing_zeros() as i32;
                let run = (cells >> left).trailing_ones() as i32;
                cells &= u64::MAX << (left + run);
                let (y, height) = (top as i32 * CELL_HEIGHT, (row - top) as i32 * CELL_HEIGHT);
                visit(Rect::new(left * CELL_WIDTH, y, run * CELL_WIDTH, height).within(area));
            }
        }
    }
}

#[inline]
fn columns(area: Rect) -> u64 {
    let cell = |x: i32| x as u32 / CELL_WIDTH as u32;
    (2 << cell(area.x + area.width - 1)) - (1 << cell(area.x))
}

#[inline]
fn rows(area: Rect) -> std::ops::Range<usize> {
    let cell = |y: i32| y as usize / CELL_HEIGHT as usize;
    cell(area.y)..cell(area.y + area.height - 1) + 1
}
