//! Each region's look in three sizes of garden, and its own ten gardens.

use super::Take;
use super::estate::in_garden;
use crate::game::modes::estate::PER_REGION;
use crate::garden::{Cover, Growth, Tile};
use crate::world::{Region, World};

/// A walled maze with hedges three tiles long.
fn maze(width: usize, height: usize) -> String {
    let sign = |x: usize, y: usize| match (x, y) {
        _ if x == 0 || y == 0 || x == width - 1 || y == height - 1 => 'W',
        (1, 1) => '1',
        (5, 5) => 'P',
        (9, 7) => 'C',
        _ if x == 1 || x == width - 2 || y == height - 2 => '-',
        _ if y.is_multiple_of(2) && (x + y) % 4 != 1 => 'W',
        _ => '-',
    };
    (0..height)
        .flat_map(|y| (0..width).map(move |x| sign(x, y)).chain(['\n']))
        .collect()
}

/// All but the last few columns.
fn sow(world: &mut World) {
    let garden = world.garden;
    for spot in garden.spots().filter(|spot| spot.x < garden.width() - 3) {
        if garden.cover(spot) == Cover::Soil {
            world.garden.lay(spot, Cover::Flower, 0);
        } else if garden.tile(spot) == Tile::hedge(Growth::Budding) && spot.y % 6 != 0 {
            world.garden.set(spot, Tile::hedge(Growth::Blossom));
        }
    }
    world.work_left = 11.min(world.work_total / 9);
}

/// For each size of garden, bare and then in flower: a take of every region.
#[must_use]
pub fn region_looks() -> Vec<(String, [Take; Region::ALL.len()])> {
    let mut looks = Vec::new();
    for (width, height) in [(11, 9), (19, 15), (32, 22)] {
        let bare = Take::on_map(&maze(width, height)).wait(200);
        let sown = bare.clone().with(|state| sow(&mut state.world));
        for (stage, take) in [("bare", bare), ("in-flower", sown)] {
            let takes = Region::ALL.map(|region| {
                take.clone().with(|state| {
                    state.world.region.set(Some(region));
                    state.world.season.set(region.season());
                })
            });
            looks.push((format!("{width}x{height}-{stage}"), takes));
        }
    }
    looks
}

/// For each region, bare and then in flower: a take of each of its gardens.
#[must_use]
pub fn region_gardens() -> Vec<(String, Vec<Take>)> {
    let (title, mut sheets) = (Take::new(), Vec::new());
    for region in 0..Region::ALL.len() {
        let begun = |garden| in_garden(&title, region * PER_REGION + garden);
        let bare: Vec<_> = (0..PER_REGION).map(begun).collect();
        let sown = |take: &Take| take.clone().with(|state| sow(&mut state.world));
        let sown = bare.iter().map(sown).collect();
        sheets.push((format!("{}-bare", region + 1), bare));
        sheets.push((format!("{}-in-flower", region + 1), sown));
    }
    sheets
}
