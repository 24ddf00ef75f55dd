//! A gardener's step onto a tile, and what sowing one brings: the streak or the bouquet, and blossom.

use super::gardener::MOST_SEEDS;
use super::things::{self, Step};
use super::{CueKind, Figure, Report, World, bouquet, butterfly, tools, watering};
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
    let gardener = &world.gardeners[who];
    let multiplier = gardener.streak.multiplier();
    let points = world.laws.points_per_soil.saturating_mul(multiplier.into());
    let stature = multiplier.max(1 + world.scent_of(gardener.bouquet).min(6) / 2);
    let cue = world.cues.raise(CueKind::Sown, spot);
    cue.by(who).scoring(points).with_detail(stature);
    if world.has_bouquets() {
        bouquet::add_flower(world, who, spot, report);
    } else if world.gardeners[who].streak.sow() {
        let cue = world.cues.raise(CueKind::StreakUp, spot);
        cue.by(who).with_detail(multiplier + 1);
    }
    world.award(who, points);
    let mut has_blossomed = false;
    open_blossom(world, spot, |world, hedge, at| {
        reward_blossom(world, who, hedge, at);
        has_blossomed = true;
    });
    report.blossomed |= has_blossomed;
    if world.has_things.get() {
        tools::hear_sowing(world);
        // Once for two hedges that open together, or the second would undo the first.
        if has_blossomed {
            things::blossomed(world);
        }
    }
    butterfly::arrive_if_due(world, spot, report);
    watering::bring_can_if_due(world, report);
}

/// Makes the bed at `spot` this gardener's flower, whoever had it.
pub(super) fn give_flower(world: &mut World, spot: Spot, who: usize) {
    cut_flower(world, spot);
    if world.garden.tile(spot).awaits_sowing() {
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
    set_back_hedges(world, spot, Growth::Blossom, Growth::Budding);
}

/// The hedges beside `spot` that have one growth get another.
pub(super) fn set_back_hedges(world: &mut World, spot: Spot, from: Growth, to: Growth) {
    let mut hedge = Hedge::default();
    for beside in spot.around() {
        if world.garden.tile(beside).growth() == Some(from) && hedge.trace(&world.garden, beside) {
            hedge.grow(&mut world.garden, to);
        }
    }
}

/// Opens each hedge whose ring was closed by the flower at `sown`, and hands it to `then` with
/// its nearest tile.
pub(super) fn open_blossom(
    world: &mut World,
    sown: Spot,
    mut then: impl FnMut(&mut World, &Hedge, Spot),
) {
    let mut hedge = Hedge::default();
    for beside in sown.around() {
        let garden = &mut world.garden;
        if garden.tile(beside).growth() == Some(Growth::Budding)
            && hedge.trace(garden, beside)
            && hedge.ring().all(|spot| !garden.tile(spot).awaits_sowing())
        {
            hedge.grow(garden, Growth::Blossom);
            then(world, &hedge, beside);
        }
    }
}

fn reward_blossom(world: &mut World, who: usize, hedge: &Hedge, at: Spot) {
    if world.laws.blossom_takes_ring.get() {
        hedge.claim(&mut world.garden, who);
        hedge.ring().for_each(|spot| give_flower(world, spot, who));
    }
    let size = hedge.tiles().len() as u32;
    let points = size.saturating_mul(world.laws.points_per_blossom_tile);
    let cue = world.cues.raise(CueKind::Blossom, at);
    cue.by(who).scoring(points).with_detail(size.min(255) as u8);
    world.award(who, points);
    let seeds = &mut world.gardeners[who].seeds;
    *seeds = seeds.saturating_add(1).min(MOST_SEEDS);
}
