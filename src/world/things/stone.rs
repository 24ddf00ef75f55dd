//! A stepping stone: it sinks when the last one on it steps off, and rises some 3 s later.

use super::{Happenings, Step, inert, set_detail, stir};
use crate::base::Spot;
use crate::world::{Report, World};

pub(super) const HAPPENINGS: Happenings = Happenings {
    left,
    beat,
    ..inert::HAPPENINGS
};

const SUNK_FOR_BEATS: u8 = 7;

fn left(world: &mut World, Step { spot, .. }: Step, _: &mut Report) {
    if !world.is_occupied(spot) {
        set_detail(world, spot, SUNK_FOR_BEATS);
        stir(world, spot);
    }
}

fn beat(world: &mut World, spot: Spot) {
    let beats_left = world.garden.tile(spot).ground_detail();
    set_detail(world, spot, beats_left.saturating_sub(1));
}
