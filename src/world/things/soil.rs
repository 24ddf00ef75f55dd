//! Soil: a gardener's step sows it.

use super::{Happenings, Step, inert};
use crate::world::{Figure, Report, World, sowing};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered,
    ..inert::HAPPENINGS
};

fn entered(world: &mut World, step: Step, report: &mut Report) {
    if let Figure::Gardener(who) = step.figure {
        sowing::sow(world, who, step.spot, report);
    }
}
