//! Gravel: a step on it is heard, and the other tools make for that tile.

use bytemuck::{Pod, Zeroable};

use super::{Happenings, Step, inert, stir};
use crate::base::{Frames, Spot};
use crate::world::tools::Intent;
use crate::world::{Figure, Report, World};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered,
    ..inert::HAPPENINGS
};

/// The last step that was heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Noise {
    pub spot: Spot,
    /// How much longer the tools heed it.
    pub left: Frames,
    /// A bit for the place in `World::tools` of a tool that made it.
    maker: u16,
}

impl Noise {
    pub const LASTS: Frames = Frames::seconds(3);

    /// Where it calls the tool in this slot.
    pub(in crate::world) fn calling(self, slot: usize) -> Option<Spot> {
        (!self.left.is_zero() && self.maker >> slot & 1 == 0).then_some(self.spot)
    }
}

fn entered(world: &mut World, Step { figure, spot, .. }: Step, _: &mut Report) {
    let maker = match figure {
        Figure::Gardener(_) => 0,
        // Or the tools would call one another to one patch for ever.
        Figure::Tool(slot) if world.tools[slot].intent.get() == Intent::Heeding => return,
        Figure::Tool(slot) => 1 << slot,
    };
    world.noise = Noise {
        spot,
        left: Noise::LASTS,
        maker,
    };
    stir(world, spot);
}
