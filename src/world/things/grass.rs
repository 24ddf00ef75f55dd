//! Long grass: it hides whoever is in it, and takes no footprints. A charge cuts it to soil.

use super::{Happenings, Step, inert};
use crate::garden::{Cover, Part};
use crate::world::tools::Activity;
use crate::world::{Figure, Report, World};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered,
    ..inert::HAPPENINGS
};

fn entered(world: &mut World, Step { figure, spot, .. }: Step, _: &mut Report) {
    world.cues.stir(Part::Cover(Cover::Grass), spot);
    match figure {
        Figure::Gardener(who) => world.trails[who].leave_no_print(),
        Figure::Tool(slot) if world.tools[slot].activity.get() == Activity::Charging => {
            world.garden.lay(spot, Cover::Soil, 0);
            world.work_left = world.work_left.saturating_add(1);
            world.work_total = world.work_total.saturating_add(1);
        }
        Figure::Tool(_) => {}
    }
}
