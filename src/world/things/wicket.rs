//! A wicket: it lets one through the way it faces, and then faces the other way.

use super::{Happenings, Step, inert, set_detail, stir};
use crate::base::{Direction, Spot};
use crate::world::{Report, World};

pub(super) const HAPPENINGS: Happenings = Happenings {
    left,
    give_way,
    ..inert::HAPPENINGS
};

fn left(world: &mut World, Step { spot, .. }: Step, _: &mut Report) {
    if !world.is_occupied(spot) {
        swing(world, spot);
    }
}

fn give_way(world: &mut World, spot: Spot, way: Direction) {
    if world.garden.tile(spot).facing() == way.opposite() {
        swing(world, spot);
    }
}

fn swing(world: &mut World, spot: Spot) {
    set_detail(
        world,
        spot,
        world.garden.tile(spot).facing().opposite() as u8,
    );
    stir(world, spot);
}
