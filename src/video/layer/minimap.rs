//! The minimap of a garden that scrolls. It is kept in the layer, below the garden.

use super::Layout;
use crate::base::Spot;
use crate::garden::{Cover, Garden, Ground, Mover};
use crate::video::paint::{Bitmap, Ink, Rect};

pub const MOST_ROWS: u8 = 45;
const MOST_COLUMNS: u8 = 61;

/// The tiles along the side of a pixel.
pub const fn scale(garden: &Garden) -> u8 {
    if garden.width() <= MOST_COLUMNS && garden.height() <= MOST_ROWS {
        1
    } else {
        2
    }
}

/// Where the minimap is in the layer.
pub fn area(layout: &Layout, garden: &Garden) -> Rect {
    let [width, height] =
        [garden.width(), garden.height()].map(|tiles| tiles.div_ceil(scale(garden)));
    Rect::new(0, layout.whole.height, width.into(), height.into())
}

/// The pixel that shows `spot`, from the minimap's corner.
pub fn place(garden: &Garden, spot: Spot) -> (i32, i32) {
    (
        (spot.x / scale(garden)).into(),
        (spot.y / scale(garden)).into(),
    )
}

/// Paints the pixel that shows `spot`, and returns it. Work still to do outshines all else there.
pub fn paint(to: &mut Bitmap, layout: &Layout, garden: &Garden, spot: Spot) -> Rect {
    const INKS: [Ink; 5] = [Ink::NIGHT, Ink::SLATE, Ink::FOREST, Ink::TAN, Ink::WHITE];
    let scale = scale(garden);
    let (corner, far) = (
        Spot::new(spot.x / scale * scale, spot.y / scale * scale),
        i32::from(scale - 1),
    );
    let ranks = [(0, 0), (far, 0), (0, far), (far, far)].map(|(dx, dy)| {
        let tile = garden.tile(corner.offset(dx, dy));
        match tile.cover() {
            Cover::Bell => 4,
            _ if tile.ground() == Ground::Basket => 4,
            _ if tile.awaits_sowing() => 3,
            Cover::Flower => 2,
            _ => usize::from(tile.is_path() || tile.admits(Mover::Tool)),
        }
    });
    let (x, y) = place(garden, spot);
    to.set(
        x,
        layout.whole.height + y,
        INKS[ranks.into_iter().fold(0, usize::max)],
    );
    Rect::new(x, layout.whole.height + y, 1, 1)
}
