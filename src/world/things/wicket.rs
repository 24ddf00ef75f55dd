//! A wicket: it lets one through the way it faces, and then faces the other way.

use super::{Happenings, Step, inert};
use crate::garden::{Ground, Part};
use crate::world::{Report, World};

pub(super) const HAPPENINGS: Happenings = Happenings {
    left,
    ..inert::HAPPENINGS
};

fn left(world: &mut World, Step { spot, .. }: Step, _: &mut Report) {
    let tile = world.garden.tile(spot);
    let facing = tile.facing().opposite();
    world
        .garden
        .set(spot, tile.on(Ground::Wicket, facing as u8));
    world.cues.stir(Part::Ground(Ground::Wicket), spot);
}
