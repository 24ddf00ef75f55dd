//! How large a garden's tiles are, and where they lie in the layer.

use crate::base::Spot;
use crate::base::geometry::Point;
use crate::base::units::TILE;
use crate::garden::{Garden, LONGEST_SIDE};
use crate::video::art::{Fit, Size};
use crate::video::paint::Rect;

/// The part of the screen under the status bar.
pub const FIELD: Rect = Rect::new(0, 16, Rect::SCREEN.width, Rect::SCREEN.height - 16);

pub const LARGEST_TILE: i32 = 18;
/// The tile that the large figures and the flowers are drawn for. Larger tiles are of even size.
pub const SNUG_TILE: i32 = 12;
const SMALLEST_TILE: i32 = 7;
const SCROLLING_TILE: i32 = 9;
/// The meadow round a garden that scrolls, so that figures on its edge show whole.
const SCROLLING_MARGIN: i32 = 6;

/// A garden stands higher than the middle, if that leaves more of this room under it for a hint.
const HINT_ROOM: i32 = 14;

/// The most pixels along either side of a layer.
pub const LONGEST_LAYER: i32 = LONGEST_SIDE as i32 * SCROLLING_TILE + 2 * SCROLLING_MARGIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The side of a tile, in pixels.
    pub tile: i32,
    /// 2 for a garden so small that each of its pixels shows as two by two, or else 1.
    pub zoom: i32,
    /// The garden's pixels.
    pub garden: Rect,
    /// The garden and its margin: at least as large as its [field](Self::field).
    pub whole: Rect,
}

impl Layout {
    pub fn of(garden: &Garden) -> Self {
        let (columns, rows) = (i32::from(garden.width()), i32::from(garden.height()));
        let fitting = (FIELD.width / columns.max(1)).min(FIELD.height / rows.max(1));
        let zoom = if fitting > LARGEST_TILE + 1 { 2 } else { 1 };
        let (tile, margin) = match fitting / zoom {
            roomy @ SNUG_TILE.. => ((roomy / 2 * 2).min(LARGEST_TILE), 0),
            tile @ SMALLEST_TILE.. => (tile, 0),
            _ => (SCROLLING_TILE, SCROLLING_MARGIN),
        };
        let (width, height) = (columns * tile, rows * tile);
        let whole = Rect::new(
            0,
            0,
            (FIELD.width / zoom).max(width + 2 * margin),
            (FIELD.height / zoom).max(height + 2 * margin),
        );
        let spare = whole.height - height;
        let garden = Rect::new(
            (whole.width - width) / 2,
            (spare / 2).min((spare - HINT_ROOM / zoom).max(margin)),
            width,
            height,
        );
        Self {
            tile,
            zoom,
            garden,
            whole,
        }
    }

    /// The [`FIELD`], in the garden's pixels.
    pub const fn field(&self) -> Rect {
        match self.zoom {
            2 => Rect::new(FIELD.x / 2, FIELD.y / 2, FIELD.width / 2, FIELD.height / 2),
            _ => FIELD,
        }
    }

    pub const fn scrolls(&self) -> bool {
        self.whole.width > FIELD.width || self.whole.height > FIELD.height
    }

    pub const fn size(&self) -> Size {
        if self.tile >= 10 {
            Size::Large
        } else {
            Size::Small
        }
    }

    pub fn fit(&self) -> Fit {
        if self.tile > SNUG_TILE {
            Fit::Roomy
        } else {
            self.size().into()
        }
    }

    /// The pixels of a block of tiles.
    pub const fn pixels(&self, tiles: Rect) -> Rect {
        let (x, y) = (
            self.garden.x + tiles.x * self.tile,
            self.garden.y + tiles.y * self.tile,
        );
        Rect::new(x, y, tiles.width * self.tile, tiles.height * self.tile)
    }

    /// The block of tiles that holds these pixels. It may reach past the garden.
    pub const fn tiles(&self, pixels: Rect) -> Rect {
        let pixels = pixels.moved(-self.garden.x, -self.garden.y);
        let (x, y) = (
            pixels.x.div_euclid(self.tile),
            pixels.y.div_euclid(self.tile),
        );
        let (right, bottom) = (
            (pixels.right() - 1).div_euclid(self.tile),
            (pixels.bottom() - 1).div_euclid(self.tile),
        );
        Rect::new(x, y, right + 1 - x, bottom + 1 - y)
    }

    /// The pixel at an exact place.
    pub const fn pixel(&self, point: Point) -> (i32, i32) {
        let (x, y) = (
            point.x * self.tile + TILE / 2,
            point.y * self.tile + TILE / 2,
        );
        (
            self.garden.x + self.tile / 2 + x.div_euclid(TILE),
            self.garden.y + self.tile / 2 + y.div_euclid(TILE),
        )
    }

    /// The pixel in the middle of a tile.
    pub const fn middle(&self, spot: Spot) -> (i32, i32) {
        let tile = self.pixels(Rect::new(spot.x as i32, spot.y as i32, 1, 1));
        (tile.x + self.tile / 2, tile.y + self.tile / 2)
    }
}
