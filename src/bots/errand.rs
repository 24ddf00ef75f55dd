//! What a bot with a bouquet is about, when that is not sowing.

use super::{Bot, Wits};
use crate::base::{Frames, Spot};
use crate::garden::{Distances, Garden, Mover};
use crate::world::World;

/// A rusty tool is chased only if the rain will outlast the chase by this much.
const SPARE_RAIN: Frames = Frames::seconds(1);
/// Less than a tile of soil is worth, so it sows its way home where it can.
const HOMEWARD: i32 = 400;
const URGENT: i32 = 2000;

/// A place to get to.
pub(super) struct Errand {
    pub goal: Spot,
    /// What each step nearer is worth.
    pub pull: i32,
    /// It is a tool, and so the walk may go on past it.
    is_chase: bool,
}

impl Errand {
    pub fn of(world: &World, who: usize, bot: &Bot, wits: &Wits) -> Option<Self> {
        if !world.has_bouquets() {
            return None;
        }
        let (gardener, basket) = (&world.gardeners[who], world.watering.basket);
        let tiles_to = |spot: &Spot| spot.tiles_to(gardener.walker.spot);
        let is_in_reach = |spot: &Spot| {
            let frames = world
                .gardener_speed()
                .frames_to_cover(2 * u32::from(tiles_to(spot)));
            tiles_to(spot) <= wits.chases_from
                && frames + u32::from(SPARE_RAIN.0) < world.rain.0.into()
        };
        let rusty = bot.noticed.iter().filter(|tool| tool.is_rusty());
        let prey = rusty
            .map(|tool| tool.spot)
            .min_by_key(tiles_to)
            .filter(is_in_reach);
        let banks_at = if bot.banks_at == 0 {
            wits.banks_at
        } else {
            bot.banks_at
        };
        let (goal, pull) = match prey {
            Some(prey) => (prey, URGENT),
            None if world.is_can_out() && bot.dawdles.get() => return None,
            None if world.is_can_out() => (basket, URGENT),
            None if gardener.bouquet >= banks_at => (basket, HOMEWARD),
            None => return None,
        };
        Some(Self {
            goal,
            pull,
            is_chase: prey.is_some(),
        })
    }

    pub fn is_home(&self, spot: Spot) -> bool {
        spot == self.goal && !self.is_chase
    }

    pub fn chart(&self, garden: &Garden) -> Chart {
        Chart {
            steps: Distances::toward(garden, self.goal, Mover::Gardener),
            pull: self.pull,
        }
    }
}

/// The way to an errand's goal from everywhere.
pub(super) struct Chart {
    steps: Distances,
    pull: i32,
}

impl Chart {
    pub fn worth_of_step(&self, from: Spot, to: Spot) -> i32 {
        let steps = |spot| i32::from(self.steps.to(spot).unwrap_or(0));
        (steps(from) - steps(to)) * self.pull
    }
}
