//! The default emblem, clipped to a true leaf: its few tiles alone would make a lump.

use crate::base::Spot;
use crate::garden::{Garden, Ground};
use crate::video::paint::{Ink, Rect};

/// The emblem's raised tiles, row by row.
const RAISED: [u8; 5] = [0b000_1111, 0b001_1111, 0b011_1110, 0b011_1100, 0b100_0000];
const COLUMNS: i32 = 7;
const ROWS: i32 = RAISED.len() as i32;

// In hundredths of a tile.
const STALK: i32 = 130;
const BLADE: i32 = 670;
const LINE: i32 = 12;
const VEINS_APART: i32 = 125;

/// The block of tiles that the leaf fills, if the garden has one.
pub fn find(garden: &Garden) -> Option<Rect> {
    let is_raised = |spot: Spot| garden.tile(spot).ground() == Ground::Topiary;
    let first = garden.spots().find(|&spot| is_raised(spot))?;
    let corner = first.offset(-3, 0);
    let row = |y| {
        (0..COLUMNS).fold(0, |row, x| {
            row << 1 | u8::from(is_raised(corner.offset(x, y)))
        })
    };
    (0..ROWS)
        .map(row)
        .eq(RAISED)
        .then(|| Rect::new(corner.x.into(), corner.y.into(), COLUMNS, ROWS))
}

/// The ink at a pixel of that block, where the hedge has `under`.
pub fn ink(tile: i32, (x, y): (i32, i32), under: Ink) -> Ink {
    // The midrib climbs three in four from the bottom left corner, and bows a little.
    let (x, y) = (x * 100 / tile - 25, y * 100 / tile - 480);
    let along = (4 * x - 3 * y) / 5;
    let across = (3 * x + 4 * y) / 5 + along * (STALK + BLADE - along) / 6000;
    if !(0..STALK + BLADE).contains(&along) {
        return under;
    }
    let (up, aside) = (along - STALK, across.abs());
    let breadth = (up.max(0) * BLADE).isqrt() * (BLADE - up) / 900 + LINE;
    let breadth = if up < STALK {
        breadth.max(2 * LINE + 4)
    } else {
        breadth
    };
    let is_vein = up > 0 && (up - aside).rem_euclid(VEINS_APART) < LINE * 3 / 2;
    match breadth - aside {
        -30..0 if across > 0 => under.shadowed(2),
        ..0 => under,
        0..LINE => Ink::HEDGE_DEEP,
        _ if up < 0 => Ink::TOPIARY,
        _ if aside < LINE * 2 / 3 => Ink::TOPIARY_DARK.shadowed(2),
        _ if across > 0 && is_vein => Ink::TOPIARY_DARK.shadowed(2),
        _ if across > 0 => Ink::TOPIARY_DARK,
        LINE..25 => Ink::TOPIARY_LIGHT,
        _ if is_vein => Ink::TOPIARY_DARK,
        _ => Ink::TOPIARY,
    }
}

#[cfg(test)]
mod tests {
    use super::find;
    use crate::garden::{Emblem, Plan, generate};

    #[test]
    fn only_the_default_emblem_is_clipped_to_a_leaf() {
        let has_leaf = |emblem| {
            let garden = generate(&Plan {
                seed: 1,
                width: 15,
                height: 11,
                soil: 0,
                tools: 4,
                symmetric: false,
                emblem,
                basket: false,
                parts: crate::garden::Parts::NONE,
            });
            find(&garden).is_some()
        };
        assert!(has_leaf(Emblem::LEAF));
        for text in ["", "7", "42", "OQ"] {
            assert!(!has_leaf(Emblem::from_text(text).unwrap()), "{text}");
        }
    }
}
