//! Paints what stands on a tile: flowers, bells, sheds, gates, burrows, crops and things.

use super::layout::SNUG_TILE;
use super::{Beds, Plot, Pose};
use crate::base::{Direction, Spot};
use crate::garden::{Cover, Ground};
use crate::video::art::{Art, Bloom};
use crate::video::noise::noise;
use crate::video::paint::{Atlas, Bitmap, Rect, Sprite};

/// How far outside its tile a prop may show.
pub const REACH: i32 = 4;

/// Paints the props of `spot`, where they lie in `clip`.
pub fn paint(to: &mut Bitmap, clip: Rect, plot: &Plot, (art, atlas): (&Art, &Atlas), spot: Spot) {
    let (layout, garden) = (&plot.style.layout, &plot.garden);
    let tile = garden.tile(spot);
    if tile.growth().is_some() || tile.ground() == Ground::Outside {
        return;
    }
    let clip = layout
        .pixels(Rect::new(spot.x.into(), spot.y.into(), 1, 1))
        .inset(-REACH)
        .within(clip);
    let ((x, y), size, pose) = (layout.middle(spot), layout.size(), plot.pose(spot));
    let mut put = |sprite: Sprite, dx: i32, dy: i32| {
        atlas.stamp(
            sprite,
            to,
            (x + dx - sprite.width() / 2, y + dy - sprite.height() / 2),
            clip,
        );
    };
    let on_edge = spot.x == 0 || spot.y == 0 || !garden.contains(spot.offset(1, 1));
    if on_edge
        && Direction::ALL
            .iter()
            .any(|&way| garden.burrow(spot, way).is_some())
    {
        put(art.burrow(size), 0, 0);
        if tile.cover() == Cover::Flower {
            return;
        }
    }
    let chance = noise(spot.x.into(), spot.y.into());
    for thing in tile.things() {
        put(
            art.things.sprite(layout.fit(), thing, spot, plot.tick),
            0,
            0,
        );
    }
    if let Some((tool, at_work)) = tile.tenant() {
        let shake = i32::from(pose == Pose::Right) - i32::from(pose == Pose::Left);
        put(art.shed(size, tool, at_work), shake, -1);
    } else if tile.ground() == Ground::Gate {
        let beside = garden.tile(spot.step(Direction::Left));
        put(art.gate(beside.is_path()), 0, 0);
    }
    let detail = tile.cover_detail();
    match (tile.cover(), pose) {
        (Cover::Flower, _) => flowers(plot, art, spot, detail % 4, put),
        (Cover::Bell, _) => put(art.bell(size, 0), 0, -1),
        (Cover::RungBell, Pose::Left) => put(art.bell(size, 1), 0, -2),
        (Cover::RungBell, Pose::Right) => put(art.bell(size, 2), 0, -2),
        (Cover::RungBell, _) => put(art.rung_bell(), 0, 0),
        (Cover::Crop, pose) if pose != Pose::Sprout => {
            put(art.crop(plot.style.crop, chance + u32::from(detail)), 0, -1);
        }
        _ => {}
    }
}

/// One flower, or two of different sizes, set off the middle so that no rows form.
fn flowers(
    plot: &Plot,
    art: &Art,
    spot: Spot,
    gardener: u8,
    mut put: impl FnMut(Sprite, i32, i32),
) {
    let bloom = match plot.pose(spot) {
        Pose::Sprout => Bloom::Sprout,
        Pose::Bud => Bloom::Bud,
        _ if plot.is_in_gust(spot) => Bloom::Leaning,
        _ => Bloom::Open,
    };
    let (x, y, tile) = (u32::from(spot.x), u32::from(spot.y), plot.style.layout.tile);
    let chance = noise(x, y);

    let drift = noise(
        (x + (chance >> 20 & 1)) / 4,
        (y + (chance >> 21 & 1)) / 4 + 100,
    );
    let colour = match plot.style.beds {
        Beds::Mixed => drift as usize % 4,
        Beds::Own => gardener.into(),
        Beds::Claimed => usize::from(gardener) + 4,
    };
    let spread = tile / 4;
    let side = if chance & 1 == 0 { spread } else { -spread };
    let jitter = |shift: u32| (chance >> shift & 15) as i32 % 3 - 1;
    let largest = usize::from(tile < 9 || chance >> 1 & 3 < if tile < 11 { 2 } else { 1 });
    let mut plant = |size: usize, dx: i32, dy: i32| {
        let flower = if gardener == 0 && plot.style.beds == Beds::Mixed {
            art.flower_of(plot.style.flowers, colour, size, bloom)
        } else {
            art.flower_in(gardener.into(), colour, size, bloom)
        };
        put(flower, dx, dy);
    };
    let other = if tile < 11 || chance >> 22 & 1 == 0 {
        2
    } else {
        1
    };
    let (behind, ahead) = if chance & 8 == 0 {
        (largest, other)
    } else {
        (other, largest)
    };
    // Small figures need calmer ground: half the tiles have a single flower.
    if tile < 10 && chance >> 23 & 1 == 0 {
        return plant(largest, side + jitter(4), jitter(8));
    }
    plant(behind, side + jitter(4), jitter(8) - spread);
    if tile > SNUG_TILE {
        plant(2, jitter(6) - side, jitter(10) - spread);
        plant(other, side + jitter(14), jitter(18) + spread - 1);
    }
    plant(ahead, jitter(12) - side, jitter(16) + spread - 1);
}
