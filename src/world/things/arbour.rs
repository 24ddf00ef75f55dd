//! An arbour: each blossom shuts those that are open, and opens the shut. One that is occupied waits.

use super::{Happenings, inert, set_detail, stir};
use crate::base::Spot;
use crate::world::World;

pub(super) const HAPPENINGS: Happenings = Happenings {
    left: |world, step, _| shut_if_due(world, step.spot),
    beat: shut_if_due,
    blossomed,
    give_way: |world, spot, _| open_if_shut(world, spot),
    ..inert::HAPPENINGS
};

const OPEN: u8 = 0;
const SHUT: u8 = 1;
const WAITING: u8 = 2;

fn blossomed(world: &mut World, spot: Spot) {
    match world.garden.tile(spot).ground_detail() {
        OPEN => {
            set_detail(world, spot, WAITING);
            shut_if_due(world, spot);
        }
        SHUT => open_if_shut(world, spot),
        _ => set_detail(world, spot, OPEN),
    }
}

fn open_if_shut(world: &mut World, spot: Spot) {
    if world.garden.tile(spot).ground_detail() == SHUT {
        set_detail(world, spot, OPEN);
        stir(world, spot);
    }
}

fn shut_if_due(world: &mut World, spot: Spot) {
    if world.garden.tile(spot).ground_detail() == WAITING && !world.is_occupied(spot) {
        set_detail(world, spot, SHUT);
        stir(world, spot);
    }
}
