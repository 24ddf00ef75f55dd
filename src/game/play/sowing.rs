//! What a step onto a tile does: sowing, the streak, blossom and bells.

use super::gardener::MOST_SEEDS;
use super::{award, butterfly, rain};
use crate::game::garden::Growth;
use crate::game::garden::hedges::Hedge;
use crate::game::hints::Hint;
use crate::game::modes::{Mode, harvest};
use crate::game::{CueKind, Events, Spot, State, Tile};

pub const POINTS_PER_BLOSSOM_TILE: u32 = 30;

/// The gardener has just arrived on her tile from `left`.
pub(super) fn tread(state: &mut State, who: usize, left: Spot, events: &mut Events) {
    let gardener = &mut state.play.gardeners[who];
    let (spot, heading) = (gardener.walker.spot, gardener.walker.heading());
    let turned_back = gardener.came_from == spot;
    gardener.came_from = left;

    let tile = state.garden.tile(spot);
    let trail = &mut state.play.trails[who];
    trail.add(spot, heading, tile == Tile::Soil, state.play.time);
    if !state.play.rain.is_zero() {
        trail.wash();
    }
    match tile {
        Tile::Soil => sow(state, who, spot),
        Tile::Flower(_) if !turned_back && gardener.streak.tread_on_flower() => {
            state
                .cues
                .raise(CueKind::StreakDown, spot)
                .by(who)
                .with_detail(gardener.streak.multiplier());
        }
        Tile::Bell => rain::ring_bell(state, who, spot, events),
        Tile::Crop(turn) => harvest::gather(state, who, spot, turn),
        _ => {}
    }
}

fn sow(state: &mut State, who: usize, spot: Spot) {
    give_flower(state, spot, who);
    let streak = &mut state.play.gardeners[who].streak;
    let multiplier = streak.multiplier();
    let points = state
        .run
        .terms
        .points_per_soil
        .saturating_mul(multiplier.into());
    state
        .cues
        .raise(CueKind::Sown, spot)
        .by(who)
        .scoring(points)
        .with_detail(multiplier);
    if streak.sow() {
        state
            .cues
            .raise(CueKind::StreakUp, spot)
            .by(who)
            .with_detail(streak.multiplier());
    }
    award(state, who, points);
    blossom_around(state, who, spot);
    butterfly::arrive_if_due(state, spot);
}

/// Makes the bed at `spot` this gardener's flower, whoever had it.
pub(in crate::game) fn give_flower(state: &mut State, spot: Spot, who: usize) {
    cut_flower(state, spot);
    if state.garden.tile(spot) == Tile::Soil {
        state.garden.set(spot, Tile::Flower(who as u8));
        state.play.soil_left = state.play.soil_left.saturating_sub(1);
        let flowers = &mut state.play.gardeners[who].flowers;
        *flowers = flowers.saturating_add(1);
    }
}

/// Turns a flower back to soil, and tells whose it was.
fn cut_flower(state: &mut State, spot: Spot) -> Option<usize> {
    let Tile::Flower(owner) = state.garden.tile(spot) else {
        return None;
    };
    state.garden.set(spot, Tile::Soil);
    state.play.soil_left = state.play.soil_left.saturating_add(1);
    let flowers = &mut state.play.gardeners[usize::from(owner)].flowers;
    *flowers = flowers.saturating_sub(1);
    Some(owner.into())
}

/// Cuts the flower at `spot`. The hedges beside it are back in bud, to be won again.
pub(in crate::game) fn mow(state: &mut State, spot: Spot) {
    let Some(owner) = cut_flower(state, spot) else {
        return;
    };
    state.cues.raise(CueKind::Mown, spot).by(owner);
    let mut hedge = Hedge::default();
    for beside in spot.around() {
        if state.garden.tile(beside).growth() == Some(Growth::Blossom)
            && hedge.trace(&state.garden, beside)
        {
            hedge.grow(&mut state.garden, Growth::Budding);
        }
    }
}

fn blossom_around(state: &mut State, who: usize, sown: Spot) {
    let mut hedge = Hedge::default();
    for beside in sown.around() {
        let garden = &mut state.garden;
        if garden.tile(beside).growth() != Some(Growth::Budding)
            || !hedge.trace(garden, beside)
            || hedge.ring().any(|spot| garden.tile(spot) == Tile::Soil)
        {
            continue;
        }
        hedge.grow(garden, Growth::Blossom);
        if state.run.mode.get() == Mode::Rivals {
            hedge.ring().for_each(|spot| give_flower(state, spot, who));
        }
        let size = hedge.tiles().len() as u32;
        let points = size * POINTS_PER_BLOSSOM_TILE;
        state
            .cues
            .raise(CueKind::Blossom, beside)
            .by(who)
            .scoring(points)
            .with_detail(size.min(255) as u8);
        award(state, who, points);
        let seeds = &mut state.play.gardeners[who].seeds;
        *seeds = seeds.saturating_add(1).min(MOST_SEEDS);
        state.run.hints.teach(Hint::Bramble);
    }
}
