//! The Roller keeps the hedge on its left, whatever happens. It breaks the tools that it meets and
//! paves bare soil, which saves work but spoils blossom and bouquet.

use super::{Habits, Junction, Tool};
use crate::base::Direction;
use crate::garden::{Cover, Growth, Mover, Part, ToolKind};
use crate::world::{Report, World, sowing, watering};

pub(super) const HABITS: Habits = Habits {
    choose_way,
    // It smells nothing, so that its round can be learnt.
    speed: |world| world.tool_speed_at(STEADY_PERCENT),
    roams: false,
    is_heavy: true,
    crossed,
    busy,
    ..Habits::USUAL
};
const STEADY_PERCENT: u16 = 100;

fn choose_way(roller: &mut Tool, junction: &mut Junction) -> Option<Direction> {
    let ahead = roller.walker.heading();
    let (left, right) = (ahead.cycled(-1), ahead.cycled(1));
    // In the open it goes straight on to find a hedge, or it would circle four tiles for ever.
    let corner = junction
        .world
        .garden
        .tile(junction.here.step(left).step(ahead.opposite()));
    let ways = if corner.admits(Mover::Tool) {
        [ahead, right, left]
    } else {
        [left, ahead, right]
    };
    ways.into_iter()
        .find(|&way| junction.exits.iter().any(|exit| exit.0 == way))
}

fn crossed(world: &mut World, slot: usize, report: &mut Report) {
    let (spot, is_rusty) = (world.tools[slot].walker.spot, world.tools[slot].rusty.get());
    world.brambles.flatten(spot);
    if is_rusty || world.garden.cover(spot) != Cover::Soil {
        return;
    }
    world.garden.lay(spot, Cover::Nothing, 0);
    world.work_left = world.work_left.saturating_sub(1);
    world.work_total = world.work_total.saturating_sub(1);
    sowing::set_back_hedges(world, spot, Growth::Budding, Growth::Plain);
    world.cues.stir(Part::Tool(ToolKind::Roller), spot);
    watering::bring_can_if_due(world, report);
}

fn busy(world: &mut World, slot: usize) {
    let roller = world.tools[slot];
    for other in 0..world.tools.len() {
        let tool = &world.tools[other];
        if roller.can_catch()
            && tool.is_out()
            && !tool.habits().is_heavy
            && world.do_touch(roller.walker, tool.walker)
        {
            world.smash(other);
        }
    }
}
