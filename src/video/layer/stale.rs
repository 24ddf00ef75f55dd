//! Sets of tiles whose pixels are out of date.

use super::SIDE;
use crate::base::Spot;
use crate::video::paint::Rect;

/// A bit for each tile. Blocks of tiles given to it must lie within the largest garden.
pub struct Stale([u128; SIDE]);

impl Stale {
    pub const ALL: Self = Self([u128::MAX; SIDE]);
    pub const NONE: Self = Self([0; SIDE]);

    pub fn set(&mut self, spot: Spot, is_in: bool) {
        let row = &mut self.0[usize::from(spot.y)];
        *row = *row & !(1 << spot.x) | u128::from(is_in) << spot.x;
    }

    pub fn in_row(&self, y: u8) -> impl Iterator<Item = Spot> + use<> {
        let row = Some(self.0[usize::from(y)]).filter(|&row| row != 0);
        std::iter::successors(row, |&row| Some(row & (row - 1)).filter(|&row| row != 0))
            .map(move |row| Spot::new(row.trailing_zeros() as u8, y))
    }

    pub fn add(&mut self, spot: Spot) {
        self.0[usize::from(spot.y)] |= 1 << spot.x;
    }

    /// Removes a block, and tells whether any of it was stale.
    pub fn take(&mut self, block: Rect) -> bool {
        let columns = columns(block.x, block.width);
        let rows = self.0[block.y as usize..block.bottom() as usize].iter_mut();
        rows.fold(0, |any, row| any | std::mem::replace(row, *row & !columns)) & columns != 0
    }

    /// Removes the topmost block of stale tiles in `window`, taken as wide and then as tall as it goes.
    pub fn take_first(&mut self, window: Rect) -> Option<Rect> {
        let visible = columns(window.x, window.width);
        let y = (window.y..window.bottom()).find(|&y| self.0[y as usize] & visible != 0)?;
        let row = self.0[y as usize] & visible;
        let x = row.trailing_zeros() as i32;
        let width = (row >> x).trailing_ones() as i32;
        let run = columns(x, width);
        let height = (y..window.bottom())
            .take_while(|&y| self.0[y as usize] & run == run)
            .count();
        let block = Rect::new(x, y, width, height as i32);
        self.take(block);
        Some(block)
    }
}

const fn columns(first: i32, count: i32) -> u128 {
    ((1 << count) - 1) << first
}
