//! The minimap of a garden that scrolls. It is kept in the layer, below the garden.

use super::Layout;
use crate::game::garden::{LONGEST_SIDE, Mover};
use crate::game::{Garden, Spot, Tile};
use crate::video::paint::{Bitmap, Ink, Rect};

/// The most pixels along either side.
pub const LONGEST: i32 = (LONGEST_SIDE as i32 + 1) / 2;

/// The tiles along the side of a pixel.
const SCALE: u8 = 2;

/// Where the minimap is in the layer.
pub fn area(layout: &Layout, garden: &Garden) -> Rect {
    let (width, height) = (
        garden.width().div_ceil(SCALE),
        garden.height().div_ceil(SCALE),
    );
    Rect::new(0, layout.whole.height, width.into(), height.into())
}

/// The pixel that shows `spot`, from the minimap's corner.
pub fn place(spot: Spot) -> (i32, i32) {
    ((spot.x / SCALE).into(), (spot.y / SCALE).into())
}

/// Paints the pixel that shows `spot`, and returns it. Work still to do outshines all else there.
pub fn paint(to: &mut Bitmap, layout: &Layout, garden: &Garden, spot: Spot) -> Rect {
    const INKS: [Ink; 5] = [Ink::NIGHT, Ink::SLATE, Ink::FOREST, Ink::TAN, Ink::LEMON];
    let corner = Spot::new(spot.x / SCALE * SCALE, spot.y / SCALE * SCALE);
    let ranks =
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| match garden.tile(corner.offset(dx, dy)) {
            Tile::Bell | Tile::Crop(_) => 4,
            Tile::Soil => 3,
            Tile::Flower(_) => 2,
            tile => usize::from(tile.admits(Mover::Tool)),
        });
    let (x, y) = place(spot);
    to.set(
        x,
        layout.whole.height + y,
        INKS[ranks.into_iter().fold(0, usize::max)],
    );
    Rect::new(x, layout.whole.height + y, 1, 1)
}
