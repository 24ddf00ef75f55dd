//! Paints the margin round a garden.

use super::Style;
use super::grounds::Grounds;
use super::props::REACH;
use crate::video::art::{Art, Bloom};
use crate::video::noise::noise;
use crate::video::paint::{Atlas, Bitmap, Rect, Sprite};

/// The side of the squares that each hold at most one ornament.
const SQUARE: (i32, i32) = (14, 11);

/// The most [`Style::wildflowers`].
pub const FULL_BLOOM: u8 = 8;

/// Paints all of the layer that lies outside the garden's own pixels.
pub fn paint(to: &mut Bitmap, style: &Style, art: &Art, atlas: &Atlas) {
    let (whole, garden) = (style.layout.whole, style.layout.garden);
    // The tiles paint this much of the margin themselves.
    let near = garden.inset(-REACH);
    let ground = art.margin(style.region);
    let margins = [
        Rect::new(0, 0, whole.width, near.y),
        Rect::new(0, near.y, near.x, near.height),
        Rect::new(near.right(), near.y, whole.width, near.height),
        Rect::new(0, near.bottom(), whole.width, whole.height),
    ];
    for margin in margins
        .map(|margin| margin.within(whole))
        .into_iter()
        .filter(|margin| !margin.is_empty())
    {
        for y in margin.y..margin.bottom() {
            for (x, pixel) in (margin.x..).zip(to.row_mut(margin.x, y, margin.width)) {
                *pixel = ground.at(x, y);
            }
        }
    }
    let Some(wildflowers) = style.wildflowers else {
        return;
    };
    if let Some(region) = style.region {
        let grounds = Grounds {
            region,
            art: art.region(region),
            atlas,
            whole,
            near,
            seed: (garden.width * 7 + garden.height) as u32,
            bloom: wildflowers,
        };
        return grounds.furnish(to);
    }
    for row in 0..=whole.height / SQUARE.1 + 1 {
        // Columns count in from each side, so that both margins have room for trees.
        for (column, is_right) in
            (0..=whole.width / 2 / SQUARE.0).flat_map(|column| [(column, false), (column, true)])
        {
            let chance = noise(
                column as u32 * 2 + u32::from(is_right),
                row as u32 + style.scenery * 100,
            );
            let (x, y) = (
                column * SQUARE.0 + (chance >> 8 & 7) as i32 - 3,
                row * SQUARE.1 + (chance >> 11 & 7) as i32,
            );
            let x = if is_right { whole.width - x } else { x };
            if near.contains(x, y) {
                continue;
            }
            let standing = |sprite: Sprite| {
                let area = Rect::new(
                    x - sprite.width() / 2,
                    y - sprite.height(),
                    sprite.width(),
                    sprite.height(),
                );
                area.within(near)
                    .is_empty()
                    .then_some((sprite, (area.x, area.y)))
            };
            let is_out = chance >> 14 & 7 < wildflowers.into();
            let flower = art.flower_in(
                chance as usize >> 17,
                chance as usize >> 19 & 3,
                (chance >> 21 & 1) as usize,
                Bloom::Open,
            );
            let ornament = art.ornament(chance % 32, (column, row)).and_then(standing);
            if let Some((sprite, corner)) = ornament.or_else(|| standing(flower).filter(|_| is_out))
            {
                atlas.stamp(sprite, to, corner, whole);
            }
        }
    }
}
