//! The Blower stands still and turns a quarter clockwise every 2 s. Anyone in its gust is blown
//! away from it. It never catches.

use super::{Activity, Habits, Tool};
use crate::base::{Frames, Spot};
use crate::garden::{Part, ToolKind};
use crate::world::{Figure, Footing, Walker, World};

pub(super) const HABITS: Habits = Habits {
    roams: false,
    sets_off,
    busy,
    sway,
    ..Habits::USUAL
};
const GUST: usize = 4;
const TURNS_AFTER: Frames = Frames::seconds(2);

impl World {
    /// The tiles that a Blower blows over now.
    pub fn gust(&self, tool: &Tool) -> impl Iterator<Item = Spot> + Clone {
        let is_blowing = tool.activity.get() == Activity::Blowing && !tool.rusty.get();
        let ahead = self.garden.line(tool.walker.spot, tool.walker.heading());
        ahead.take(if is_blowing { GUST } else { 0 })
    }
}

fn sets_off(world: &mut World, slot: usize) -> bool {
    world.tools[slot].begin(Activity::Blowing, world.laws.span(TURNS_AFTER));
    false
}

fn busy(world: &mut World, slot: usize) {
    let blower = &mut world.tools[slot];
    let Walker { spot, .. } = blower.walker;
    if blower.activity.get() == Activity::Blowing && blower.timer.is_zero() && !blower.rusty.get() {
        blower.walker = Walker::at(spot, blower.walker.heading().cycled(1));
        world.cues.stir(Part::Tool(ToolKind::Blower), spot);
    } else if blower.activity.get() != Activity::Working {
        return;
    }
    sets_off(world, slot);
}

fn sway(world: &World, blower: &Tool, figure: Figure, footing: &mut Footing) {
    let (walker, wind) = (world.walker(figure), blower.walker.heading());
    let is_heavy = matches!(figure, Figure::Tool(slot) if world.tools[slot].habits().is_heavy);
    if is_heavy || !world.gust(blower).any(|spot| spot == walker.spot) {
        return;
    }
    (footing.current, footing.insists) = (Some(wind), true);
    if walker.heading() == wind {
        footing.scale(200);
    } else if walker.heading() == wind.opposite() {
        footing.scale(50);
    }
}
