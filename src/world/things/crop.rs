//! A crop: a gardener gathers it when its turn has come.

use super::{Happenings, Step, inert};
use crate::garden::Cover;
use crate::world::{CueKind, Figure, Report, World};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered,
    ..inert::HAPPENINGS
};

fn entered(world: &mut World, Step { figure, spot, .. }: Step, _: &mut Report) {
    let Figure::Gardener(who) = figure else {
        return;
    };
    let (harvest, points) = (&mut world.harvest, world.laws.points_per_crop);
    if !harvest.is_ripe(world.garden.tile(spot).cover_detail()) {
        world.cues.raise(CueKind::WrongCrop, spot).by(who);
        return;
    }
    harvest.gathered = harvest.gathered.saturating_add(1);
    world.garden.lay(spot, Cover::Nothing, 0);
    world.work_left = world.work_left.saturating_sub(1);
    world
        .cues
        .raise(CueKind::Gathered, spot)
        .by(who)
        .scoring(points)
        .with_detail(harvest.gathered);
    world.award(who, points);
}
