//! The parts of the screen that must be painted again, as one bit for each small cell.

use std::ops::Range;

use super::Area;

const CELL_WIDTH: usize = 8;
const CELL_HEIGHT: usize = 4;
/// Enough for any `u8` of pixels, so that no index needs checking.
const ROWS: usize = 256 / CELL_HEIGHT;

pub struct Damage {
    rows: [u64; ROWS],
    /// A bit for each row that has any, which rules out most of a status bar or a menu at once.
    damaged_rows: u64,
}

impl Damage {
    pub const NONE: Self = Self {
        rows: [0; ROWS],
        damaged_rows: 0,
    };

    /// Marks `area`, which must not be empty.
    pub fn add(&mut self, area: Area) {
        let (columns, rows) = (columns(area), rows(area));
        self.damaged_rows |= bits(&rows);
        each_row(rows, |row| self.rows[row] |= columns);
    }

    /// Calls `visit` with rectangles that cover the damaged part of `area` exactly once.
    pub fn each_part(&self, area: Area, mut visit: impl FnMut(Area)) {
        let rows = rows(area);
        if self.damaged_rows & bits(&rows) == 0 {
            return;
        }
        let (columns, mut in_any, mut in_all) = (columns(area), 0, u64::MAX);
        each_row(rows.clone(), |row| {
            in_any |= self.rows[row];
            in_all &= self.rows[row];
        });
        if in_all & columns == columns {
            return visit(area);
        }
        if in_any & columns == 0 {
            return;
        }
        let mut row = rows.start;
        while row < rows.end {
            let (top, mut cells) = (row, self.rows[row % ROWS] & columns);
            row += 1;
            while row < rows.end && self.rows[row % ROWS] & columns == cells {
                row += 1;
            }
            while cells != 0 {
                let left = cells.trailing_zeros() as usize;
                // Adding its lowest bit carries through the first run, to the bit past it.
                let carried = cells + (1 << left);
                cells &= carried;
                visit(Area {
                    left: area.left.max((left * CELL_WIDTH) as u16),
                    right: area
                        .right
                        .min((carried.trailing_zeros() as usize * CELL_WIDTH) as u16),
                    top: area.top.max((top * CELL_HEIGHT) as u8),
                    bottom: area.bottom.min((row * CELL_HEIGHT) as u8),
                });
            }
        }
    }
}

/// Visits the last row again to make up a three, since a short loop's end is hard to predict.
fn each_row(rows: Range<usize>, mut visit: impl FnMut(usize)) {
    let (mut row, last) = (rows.start, rows.end - 1);
    while row <= last {
        visit(row % ROWS);
        visit((row + 1).min(last) % ROWS);
        visit((row + 2).min(last) % ROWS);
        row += 3;
    }
}

fn bits(range: &Range<usize>) -> u64 {
    (1 << range.end) - (1 << range.start)
}

fn columns(area: Area) -> u64 {
    let Range { start, end } = area.columns();
    bits(&(start / CELL_WIDTH..end.div_ceil(CELL_WIDTH)))
}

fn rows(area: Area) -> Range<usize> {
    let Range { start, end } = area.rows();
    start / CELL_HEIGHT..end.div_ceil(CELL_HEIGHT)
}
