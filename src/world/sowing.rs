//! A gardener's step onto a tile, and what sowing one brings: the streak and blossom.

use super::gardener::MOST_SEEDS;
use super::things::{self, Figure, Step};
use super::{CueKind, Report, World, butterfly};
use crate::base::Spot;
use crate::garden::hedges::Hedge;
use crate::garden::{Cover, Growth};

/// The gardener has just arrived on her tile from `left`.
pub(super) fn tread(world: &mut World, who: usize, left: Spot, report: &mut Report) {
    let gardener = &mut world.gardeners[who];
    let (spot, heading) = (gardener.walker.spot, gardener.walker.heading());
    let turned_back = gardener.came_from == spot;
    gardener.came_from = left;

    let sows = world.garden.cover(spot) == Cover::Soil;
    let trail = &mut world.trails[who];
    trail.add(spot, heading, sows, world.time);
    if !world.rain.is_zero() {
        trail.wash();
    }
    let step = Step {
        figure: Figure::Gardener(who),
        spot,
        turned_back,
    };
    things::cross(world, left, step, report);
}

pub(super) fn sow(world: &mut World, who: usize, spot: Spot, report: &mut Report) {
    give_flower(world, spot, who);
    let streak = &mut world.gardeners[who].streak;
    let multiplier = streak.multiplier();
    let points = world.laws.points_per_soil.saturating_mul(multiplier.into());
    world
        .cues
        .raise(CueKind::Sown, spot)
        .by(who)
        .scoring(points)
        .with_detail(multiplier);
    if streak.sow() {
        world
            .cues
            .raise(CueKind::StreakUp, spot)
            .by(who)
            .with_detail(streak.multiplier());
    }
    world.award(who, points);
    blossom_around(world, who, spot, report);
    butterfly::arrive_if_due(world, spot, report);
}

/// Makes the bed at `spot` this gardener's flower, whoever had it.
pub(super) fn give_flower(world: &mut World, spot: Spot, who: usize) {
    cut_flower(world, spot);
    if world.garden.cover(spot) == Cover::Soil {
        world.garden.lay(spot, Cover::Flower, who as u8);
        world.work_left = world.work_left.saturating_sub(1);
        let flowers = &mut world.gardeners[who].flowers;
        *flowers = flowers.saturating_add(1);
    }
}

/// Turns a flower back to soil, and tells whose it was.
fn cut_flower(world: &mut World, spot: Spot) -> Option<usize> {
    let owner = world.garden.tile(spot).sower()?;
    world.garden.lay(spot, Cover::Soil, 0);
    world.work_left = world.work_left.saturating_add(1);
    let flowers = &mut world.gardeners[owner].flowers;
    *flowers = flowers.saturating_sub(1);
    Some(owner)
}

/// Cuts the flower at `spot`. The hedges beside it are back in bud, to be won again.
pub fn mow(world: &mut World, spot: Spot) {
    let Some(owner) = cut_flower(world, spot) else {
        return;
    };
    world.cues.raise(CueKind::Mown, spot).by(owner);
    let mut hedge = Hedge::default();
    for beside in spot.around() {
        if world.garden.tile(beside).growth() == Some(Growth::Blossom)
            && hedge.trace(&world.garden, beside)
        {
            hedge.grow(&mut world.garden, Growth::Budding);
        }
    }
}

fn blossom_around(world: &mut World, who: usize, sown: Spot, report: &mut Report) {
    let mut hedge = Hedge::default();
    for beside in sown.around() {
        let garden = &mut world.garden;
        if garden.tile(beside).growth() != Some(Growth::Budding)
            || !hedge.trace(garden, beside)
            || hedge.ring().any(|spot| garden.cover(spot) == Cover::Soil)
        {
            continue;
        }
        hedge.grow(garden, Growth::Blossom);
        if world.laws.blossom_takes_ring.get() {
            hedge.claim(garden, who);
            hedge.ring().for_each(|spot| give_flower(world, spot, who));
        }
        let size = hedge.tiles().len() as u32;
        let points = size.saturating_mul(world.laws.points_per_blossom_tile);
        world
            .cues
            .raise(CueKind::Blossom, beside)
            .by(who)
            .scoring(points)
            .with_detail(size.min(255) as u8);
        world.award(who, points);
        let seeds = &mut world.gardeners[who].seeds;
        *seeds = seeds.saturating_add(1).min(MOST_SEEDS);
        report.blossomed = true;
    }
}
