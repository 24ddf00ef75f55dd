//! The watering can: reaching it banks every bouquet, and a wave sows the rest of the garden.

use super::{Happenings, Step, inert};
use crate::garden::Cover;
use crate::world::{Figure, Report, World, watering};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered,
    ..inert::HAPPENINGS
};

fn entered(world: &mut World, step: Step, report: &mut Report) {
    if let Figure::Gardener(who) = step.figure {
        world.garden.lay(step.spot, Cover::Nothing, 0);
        watering::begin(world, who, report);
    }
}
