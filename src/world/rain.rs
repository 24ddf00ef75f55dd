//! Showers.

use super::tools::Tool;
use super::trail::Trail;
use super::{CueKind, Report, World};

pub(super) fn begin(world: &mut World, report: &mut Report) {
    if world.laws.shower.is_zero() {
        return;
    }
    world.rain = world.laws.shower;
    world.broken_in_shower = 0;
    world.trails.iter_mut().for_each(Trail::wash);
    for tool in &mut world.tools {
        tool.rust(&world.garden);
    }
    report.rain_began = true;
}

pub(super) fn advance(world: &mut World) {
    if world.rain.count_down() {
        world.tools.iter_mut().for_each(Tool::dry);
        world.cues.announce(CueKind::RainEnded);
    }
}
