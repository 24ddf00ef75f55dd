//! The clock, and what happens when it runs out.

use super::{CueKind, GARDENERS, Phase, Report, World, bouquet};
use crate::base::units::FRAMES_PER_SECOND;

const TICKING_SECONDS: u32 = 10;

pub(super) fn advance(world: &mut World, report: &mut Report) {
    if world.clock == 0 {
        return;
    }
    world.clock -= 1;
    let is_a_race = world.laws.clock_ends_garden.get();
    if !is_a_race && world.laws.no_sundown.get() {
        return;
    }
    match (
        world.clock / FRAMES_PER_SECOND,
        world.clock % FRAMES_PER_SECOND,
    ) {
        (0, 0) if is_a_race => report.finish = Some(world.finish()),
        (0, 0) => {
            world.cues.announce(CueKind::Sundown);
            world.has_sun_set.set(true);
            (0..GARDENERS).for_each(|who| bouquet::drop(world, who));
            world.lose_life(Some(Phase::Sundown), report);
        }
        (seconds @ ..=TICKING_SECONDS, 0) => {
            world
                .cues
                .announce(CueKind::ClockTick)
                .with_detail(seconds as u8);
        }
        _ => {}
    }
}
