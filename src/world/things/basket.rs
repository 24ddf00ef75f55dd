//! The basket: a gardener who steps into it is paid for her bouquet.

use super::{Happenings, Step, inert};
use crate::garden::{Ground, Part};
use crate::world::{Figure, Report, World, bouquet};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered,
    ..inert::HAPPENINGS
};

fn entered(world: &mut World, step: Step, report: &mut Report) {
    if let Figure::Gardener(who) = step.figure
        && !bouquet::bank(world, who, report)
    {
        world.cues.stir(Part::Ground(Ground::Basket), step.spot);
    }
}
