//! Ice: nobody turns on it. Whatever ends a slide stops a gardener, and breaks a tool.

use super::{Happenings, Step, inert, stir};
use crate::base::Spot;
use crate::world::{Figure, Footing, Report, World};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered: |world, step, _| stir(world, step.spot),
    reached,
    sway,
    ..inert::HAPPENINGS
};

const SLIDE_PERCENT: u16 = 150;

fn reached(world: &mut World, Step { figure, spot, .. }: Step, _: &mut Report) {
    if let Figure::Tool(slot) = figure
        && !world.lets_tool_on(slot, spot, world.walker(figure).heading())
    {
        world.smash(slot);
    }
}

fn sway(world: &World, _: Spot, figure: Figure, footing: &mut Footing) {
    footing.current = Some(world.walker(figure).heading());
    footing.scale(SLIDE_PERCENT);
}
