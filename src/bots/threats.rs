//! Where a bot believes the tools to be, and how soon they could be anywhere near.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::Wits;
use crate::base::{Direction, Frames, Spot, Stored};
use crate::garden::Mover;
use crate::world::tools::{Activity, Tool};
use crate::world::{Gardener, World};

/// A rusty tool counts as dangerous again when the shower has this long to go.
const THINNING: Frames = Frames(50);
const CLOSE_BEHIND: u8 = 30;
/// Tiles each way from the bot that it thinks about.
const RADIUS: usize = 20;
const SIDE: usize = 2 * RADIUS + 1;

stored_enum! {
    pub enum Look { Harmless, Rusty, Working, Stopped, Revving, Charging }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Sighting {
    pub spot: Spot,
    pub heading: Stored<Direction>,
    pub look: Stored<Look>,
}

impl Sighting {
    pub fn of(world: &World, tool: &Tool) -> Self {
        let is_stopped = tool.timer > Frames(25);
        let look = match tool.activity.get() {
            // Nobody can get at one that stands on solid ground, and it catches nobody.
            _ if !world.garden.tile(tool.shed).is_path() => Look::Harmless,
            Activity::InShed if tool.timer <= Tool::RATTLES_FOR => Look::Stopped,
            _ if !tool.is_out() => Look::Harmless,
            _ if tool.rusty.get() && world.rust_left(tool) > THINNING => Look::Rusty,
            Activity::Dozing => Look::Harmless,
            Activity::Revving => Look::Revving,
            Activity::Charging => Look::Charging,
            Activity::Winding | Activity::Squeezing | Activity::Held if is_stopped => Look::Stopped,
            Activity::Reeling => Look::Stopped,
            _ => Look::Working,
        };
        Self {
            spot: tool.walker.spot,
            heading: tool.walker.heading().into(),
            look: look.into(),
        }
    }

    pub fn is_rusty(self) -> bool {
        self.look.get() == Look::Rusty
    }

    pub fn is_dangerous(self) -> bool {
        !matches!(self.look.get(), Look::Harmless | Look::Rusty)
    }

    pub fn is_within(self, spot: Spot, tiles: usize) -> bool {
        self.is_dangerous() && usize::from(self.spot.tiles_to(spot)) <= tiles
    }
}

/// For each tile near the bot, the fewest frames until a tool could be on it.
pub(super) struct Threats {
    centre: Spot,
    frames: [[u8; SIDE]; SIDE],
}

impl Threats {
    pub fn foresee(world: &World, tools: &[Sighting], centre: Spot, wits: &Wits) -> Self {
        let mut threats = Self {
            centre,
            frames: [[u8::MAX; SIDE]; SIDE],
        };
        for &tool in tools {
            if tool.is_within(centre, 2 * wits.foresight) {
                threats.spread(world, tool, wits);
            }
        }
        threats
    }

    /// `None` where none is expected.
    pub fn frames_until_tool(&self, spot: Spot) -> Option<u8> {
        let (x, y) = self.slot(spot)?;
        Some(self.frames[y][x]).filter(|&frames| frames != u8::MAX)
    }

    pub fn is_close_behind(&self, gardener: &Gardener) -> bool {
        let here = self
            .frames_until_tool(gardener.walker.spot)
            .unwrap_or(u8::MAX);
        let behind = self.frames_until_tool(gardener.came_from);
        behind.is_some_and(|frames| (1..here.min(CLOSE_BEHIND)).contains(&frames))
    }

    fn slot(&self, spot: Spot) -> Option<(usize, usize)> {
        let along = |at: u8, centre: u8| {
            (usize::from(at) + RADIUS)
                .checked_sub(centre.into())
                .filter(|&at| at < SIDE)
        };
        Some((along(spot.x, self.centre.x)?, along(spot.y, self.centre.y)?))
    }

    /// Tells whether that is sooner than any tool was expected there.
    fn expect(&mut self, spot: Spot, frames: u32) -> bool {
        let Some((x, y)) = self
            .slot(spot)
            .filter(|&(x, y)| frames < self.frames[y][x].into())
        else {
            return false;
        };
        self.frames[y][x] = frames as u8;
        true
    }

    fn spread(&mut self, world: &World, tool: Sighting, wits: &Wits) {
        let per_tile = world.tool_speed().frames_to_cover(1);
        let charging = world.tool_speed_at(100).frames_to_cover(1) / 2;
        let (wait, straight_on) = match tool.look.get() {
            Look::Stopped => (25, per_tile),
            Look::Revving => (8, charging),
            Look::Charging => (0, charging),
            _ => (0, per_tile),
        };
        self.expect(tool.spot, 0);
        let mut queue = ArrayVec::<_, 96>::from_iter([(tool.spot, tool.heading.get(), wait, 0)]);
        let mut visited = 0;
        while let Some(&(spot, heading, frames, tiles)) =
            queue.get(visited).filter(|step| step.3 < wits.foresight)
        {
            visited += 1;
            let exits = world
                .garden
                .onward(spot, heading, Mover::Tool)
                .filter(|&(_, next)| !world.brambles.grow_at(next));
            let is_cornered = exits.clone().all(|(way, _)| way == heading.opposite());
            for (way, next) in exits.filter(|&(way, _)| is_cornered || way != heading.opposite()) {
                let arrival = frames
                    + if way == tool.heading.get() {
                        straight_on
                    } else {
                        per_tile
                    };
                if self.expect(next, arrival.max(1)) && !queue.is_full() {
                    queue.push((next, way, arrival, tiles + 1));
                }
            }
        }
    }
}
