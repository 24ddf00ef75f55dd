//! Furnishes the margin of a region's garden. Ornaments line the walls, and may run off the screen.

use super::meadow::FULL_BLOOM;
use crate::video::art::RegionArt;
use crate::video::noise::noise;
use crate::video::paint::{Atlas, Bitmap, Rect, Sprite};
use crate::world::Region;

/// From one line of ornaments to the next one out.
const LINES_APART: i32 = 30;
/// The side of the squares that each hold at most one scattered flower.
const SQUARE: i32 = 11;

pub struct Grounds<'a> {
    pub region: Region,
    pub art: &'a RegionArt,
    pub atlas: &'a Atlas,
    pub whole: Rect,
    /// The garden's own pixels, which are left alone.
    pub near: Rect,
    pub seed: u32,
    /// Up to [`FULL_BLOOM`].
    pub bloom: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Top,
    Left,
    Right,
    Bottom,
}

impl Grounds<'_> {
    pub fn furnish(&self, to: &mut Bitmap) {
        self.scatter(to);
        for side in [Side::Top, Side::Left, Side::Right, Side::Bottom] {
            let room = match side {
                Side::Left | Side::Right => self.near.x,
                Side::Top | Side::Bottom => self.near.y,
            };
            for out in (0..room).step_by(LINES_APART as usize).map(|out| out + 1) {
                self.line(to, side, out, room - out);
            }
        }
    }

    fn has_come_out(&self, chance: u32) -> bool {
        (chance >> 14) % u32::from(FULL_BLOOM) < self.bloom.into()
    }

    fn scatter(&self, to: &mut Bitmap) {
        for y in (0..self.whole.height).step_by(SQUARE as usize) {
            for x in (0..self.whole.width).step_by(SQUARE as usize) {
                let chance = noise(x as u32, y as u32 + self.seed);
                let sprite = self.art.scatter.frame(chance >> 20 & 3);
                let (x, y) = (x + (chance >> 8 & 7) as i32, y + (chance >> 11 & 7) as i32);
                let area = Rect::new(x, y, sprite.width(), sprite.height());
                if chance & 3 > 0 && self.has_come_out(chance) && area.within(self.near).is_empty()
                {
                    self.atlas.stamp(sprite, to, (x, y), self.whole);
                }
            }
        }
    }

    /// One line of ornaments, `out` pixels from the garden, with `room` beyond that.
    fn line(&self, to: &mut Bitmap, side: Side, out: i32, room: i32) {
        let (near, is_upright) = (self.near, matches!(side, Side::Left | Side::Right));
        let is_formal = matches!(self.region, Region::Glasshouse | Region::Parterre);
        let measures = |sprite: Sprite| match (sprite.width(), sprite.height()) {
            (width, height) if is_upright => (height, width),
            measures => measures,
        };
        let (mut along, end) = if is_upright {
            (out / 3 - 2, self.whole.height)
        } else {
            (near.x + 4, near.right())
        };
        for turn in (out / LINES_APART) as u32.. {
            // Formal grounds are the same on both sides.
            let lane = if is_formal { 0 } else { side as u32 + 1 };
            let chance = noise(turn + self.seed, lane * 1000 + out as u32);
            let is_out = self.has_come_out(chance);
            let large = if (turn + lane) % 6 == 2 && out < LINES_APART {
                self.art.landmark
            } else {
                self.art.tall
            };
            let mut sprite = large.frame(is_out.into());
            if (turn + lane) % 2 == 1 || measures(sprite).1 > 2 * room {
                sprite = self.art.small(turn + lane, is_out);
            }
            let (length, depth) = measures(sprite);
            if depth > 2 * room || along + if is_upright { 0 } else { length } > end {
                return;
            }
            let (slack, loose) = ((room.min(LINES_APART) - depth).max(0), chance as i32 & 63);
            let (gap, out) = if is_formal {
                (7, out + slack / 2)
            } else {
                (4 + loose % 11, out + loose % (slack + 1))
            };
            let corner = match side {
                Side::Top => (along, near.y - out - depth),
                Side::Left => (near.x - out - depth, along),
                Side::Right => (near.right() + out, along),
                Side::Bottom => (along, near.bottom() + out),
            };
            self.atlas.stamp(sprite, to, corner, self.whole);
            along += length + if is_upright { gap } else { 2 * gap };
        }
    }
}
