//! A rill: it carries anyone downstream at double speed, and rusts a tool. Side exits work.

use super::{Happenings, inert, stir};
use crate::base::Spot;
use crate::world::{Figure, Footing, World};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered: |world, step, _| stir(world, step.spot),
    sway,
    ..inert::HAPPENINGS
};

fn sway(world: &World, spot: Spot, figure: Figure, footing: &mut Footing) {
    let downstream = world.garden.tile(spot).facing();
    (footing.current, footing.is_wet) = (Some(downstream), true);
    if world.walker(figure).heading() == downstream {
        footing.scale(200);
    }
}
