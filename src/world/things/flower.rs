//! A flower: treading on it wears a gardener's streak down.

use super::{Happenings, Step, inert};
use crate::world::{CueKind, Figure, Report, World};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered,
    ..inert::HAPPENINGS
};

fn entered(world: &mut World, step: Step, _: &mut Report) {
    let Figure::Gardener(who) = step.figure else {
        return;
    };
    if world.laws.treading_scathes.get() {
        world.is_scathed.set(true);
    }
    let has_streak = !world.has_bouquets();
    let streak = &mut world.gardeners[who].streak;
    if has_streak && !step.turned_back && streak.tread_on_flower() {
        world
            .cues
            .raise(CueKind::StreakDown, step.spot)
            .by(who)
            .with_detail(streak.multiplier());
    }
}
