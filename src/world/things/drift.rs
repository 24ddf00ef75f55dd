//! A drift: the first to come is held for a second, and leaves soil.

use super::{Happenings, Step, inert};
use crate::base::{Frames, Spot};
use crate::garden::{Cover, Part};
use crate::world::{Figure, Report, World, sowing};

pub(super) const HAPPENINGS: Happenings = Happenings {
    reached,
    released,
    beat,
    ..inert::HAPPENINGS
};

const HOLDS_FOR: Frames = Frames::seconds(1);
const TRODDEN: u8 = 1;

fn reached(world: &mut World, Step { figure, spot, .. }: Step, _: &mut Report) {
    if world.garden.tile(spot).cover_detail() != TRODDEN {
        world.garden.lay(spot, Cover::Drift, TRODDEN);
        world.cues.stir(Part::Cover(Cover::Drift), spot);
        world.hold(figure, HOLDS_FOR);
    }
}

fn released(world: &mut World, Step { figure, spot, .. }: Step, report: &mut Report) {
    world.garden.lay(spot, Cover::Soil, 0);
    if let Figure::Gardener(who) = figure {
        sowing::sow(world, who, spot, report);
    }
}

/// Whoever was stuck here may have been caught or broken meanwhile.
fn beat(world: &mut World, spot: Spot) {
    if world.garden.tile(spot).cover_detail() == TRODDEN && !world.is_occupied(spot) {
        world.garden.lay(spot, Cover::Soil, 0);
    }
}
