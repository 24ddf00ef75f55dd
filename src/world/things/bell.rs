//! A bell: a gardener rings it once, and it brings a shower.

use super::{Happenings, Step, inert};
use crate::garden::Cover;
use crate::world::{CueKind, Figure, Report, Rumble, World, rain};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered,
    ..inert::HAPPENINGS
};

fn entered(world: &mut World, step: Step, report: &mut Report) {
    let Figure::Gardener(who) = step.figure else {
        return;
    };
    let points = world.laws.points_per_bell;
    world.garden.lay(step.spot, Cover::RungBell, 0);
    world.bells_left = world.bells_left.saturating_sub(1);
    world
        .cues
        .raise(CueKind::Bell, step.spot)
        .by(who)
        .scoring(points);
    world.gardeners[who].rumble(who, Rumble::Bell, report);
    world.award(who, points);
    rain::begin(world, report);
}
