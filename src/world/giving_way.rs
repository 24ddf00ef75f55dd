//! No garden holds a gardener for good: when she can reach no work, what bars her gives way.

use bytemuck::Zeroable;

use super::{World, things};
use crate::base::{Direction, Spot};
use crate::garden::{Cover, Distances, Mover};

/// Longer than a stone stays under, so that waiting for one opens nothing.
const PATIENCE_IN_BEATS: u8 = 8;

impl World {
    /// Whether coming to this tile brings the garden nearer its end.
    pub fn is_wanted(&self, spot: Spot) -> bool {
        let tile = self.garden.tile(spot);
        match tile.cover() {
            Cover::Can => true,
            Cover::Bell => self.bells_left > 0,
            Cover::Crop => self.harvest.is_ripe(tile.cover_detail()),
            _ => tile.awaits_sowing(),
        }
    }
}

pub(super) fn beat(world: &mut World, who: usize) {
    let (here, heading) = {
        let walker = world.gardeners[who].walker;
        (walker.spot, walker.heading())
    };
    let (garden, mut reached) = (&world.garden, Distances::zeroed());
    let exits = garden.onward(here, heading, Mover::Gardener);
    let is_boxed_in = exits.clone().next().is_none();
    let route = reached.route(garden, exits, |_, _| false, |spot| world.is_wanted(spot));
    let beats = &mut world.gardeners[who].beats_shut_in;
    *beats = if route.is_some() {
        0
    } else {
        beats.saturating_add(1)
    };
    if *beats < PATIENCE_IN_BEATS {
        return;
    }
    *beats = 0;
    let is_hers = |spot| spot == here || reached.to(spot).is_some();
    for spot in world.garden.spots().filter(|&spot| is_hers(spot)) {
        for way in Direction::ALL {
            let next = world.garden.neighbour(spot, way, Mover::Patient);
            if let Some(next) = next.filter(|&next| !is_hers(next)) {
                things::give_way(world, next, way);
            }
        }
    }
    if is_boxed_in {
        things::give_way(world, here, heading.opposite());
    }
}
