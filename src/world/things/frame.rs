//! A cold frame: its lid shuts over whoever comes in. A gardener is safe there until she presses,
//! or for 3 s at most, and a tool is held for as long.

use super::{Happenings, Step, inert, set_detail, stir};
use crate::base::{Frames, Spot};
use crate::world::{Figure, Report, World};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered,
    reached,
    released,
    left: |world, step, _| open_if_empty(world, step.spot),
    beat: open_if_empty,
    ..inert::HAPPENINGS
};

const HOLDS_FOR: Frames = Frames::seconds(3);
const OPEN: u8 = 0;
const SHUT: u8 = 1;
const LIFTED: u8 = 2;

fn entered(world: &mut World, Step { figure, spot, .. }: Step, _: &mut Report) {
    if world.garden.tile(spot).ground_detail() != OPEN {
        return;
    }
    set_detail(world, spot, SHUT);
    stir(world, spot);
    if let Figure::Gardener(who) = figure {
        world.gardeners[who].is_sheltered.set(true);
    }
}

fn reached(world: &mut World, Step { figure, spot, .. }: Step, _: &mut Report) {
    if world.garden.tile(spot).ground_detail() != SHUT {
        return;
    }
    world.hold(figure, HOLDS_FOR);
    if let Figure::Gardener(who) = figure {
        world.gardeners[who].wish.set(None);
    }
}

fn released(world: &mut World, Step { spot, .. }: Step, _: &mut Report) {
    set_detail(world, spot, LIFTED);
}

fn open_if_empty(world: &mut World, spot: Spot) {
    if world.garden.tile(spot).ground_detail() != OPEN && !world.is_occupied(spot) {
        set_detail(world, spot, OPEN);
    }
}
