//! What sets one tool apart from the others. The table in `garden/kinds.rs` names the file.

use super::{Junction, Tool};
use crate::base::{Direction, Frames, Speed, Spot};
use crate::garden::{Mover, ToolKind};
use crate::world::{Figure, Footing, Report, World};

/// The rules of one kind. Where they are given the World, the tool is the one in that slot.
pub(super) struct Habits {
    /// Called at the centre of every tile; `None` is any way at all.
    pub choose_way: fn(&mut Tool, &mut Junction) -> Option<Direction>,
    /// Working time between stops to wind its key; with 0 it never stops.
    pub runs_for: Frames,
    /// When it is neither rusty nor charging.
    pub speed: fn(&World) -> Speed,
    /// It takes burrows, and makes for its shed when rusty.
    pub roams: bool,
    /// No bramble, gust, noise or other tool turns it aside.
    pub is_heavy: bool,
    /// It may go back the way that it came, even when there is another.
    pub turns_about: bool,
    /// At a tile's centre: whether it moves on, or has found something else to do.
    pub sets_off: fn(&mut World, usize) -> bool,
    /// It has come onto a new tile.
    pub crossed: fn(&mut World, usize, &mut Report),
    /// After each frame that it is out. This is where its own activities go on.
    pub busy: fn(&mut World, usize),
    /// Anyone has sown a tile.
    pub heard_sowing: fn(&mut Tool),
    /// Whether it keeps a tool from coming onto a spot that way.
    pub blocks: fn(&World, &Tool, Spot, Direction) -> bool,
    pub sway: fn(&World, &Tool, Figure, &mut Footing),
}

impl Habits {
    pub const USUAL: Self = Self {
        choose_way: |_, _| None,
        runs_for: Frames::ZERO,
        speed: World::tool_speed,
        roams: true,
        is_heavy: false,
        turns_about: false,
        sets_off: |_, _| true,
        crossed: |_, _, _| {},
        busy: |_, _| {},
        heard_sowing: |_| {},
        blocks: |_, _, _, _| false,
        sway: |_, _, _, _| {},
    };
}

macro_rules! find_habits {
    ($($id:literal $kind:ident $sign:literal $passage:ident $site:ident $file:ident,)+) => {
        impl Tool {
            pub(super) const fn habits(&self) -> &'static Habits {
                match self.kind() { $(ToolKind::$kind => &super::$file::HABITS),+ }
            }
        }
    };
}
tool_kinds!(find_habits);

impl World {
    /// Whether a bramble or a tool keeps the one in `slot` from coming onto `spot` that way.
    pub(super) fn bars(&self, slot: usize, spot: Spot, way: Direction) -> bool {
        let blocks = |(_, it): (_, &Tool)| it.is_out() && (it.habits().blocks)(self, it, spot, way);
        !self.tools[slot].habits().is_heavy
            && (self.brambles.grow_at(spot) || self.has_things.get() && self.tools().any(blocks))
    }

    /// Whether the tool in `slot` could go on from `spot` that way.
    pub(in crate::world) fn lets_tool_on(&self, slot: usize, spot: Spot, way: Direction) -> bool {
        let next = self.garden.neighbour(spot, way, Mover::Tool);
        next.is_some_and(|next| !self.bars(slot, next, way))
    }
}

pub(in crate::world) fn sway(world: &World, figure: Figure, footing: &mut Footing) {
    for (_, tool) in world.tools().filter(|(_, tool)| tool.is_out()) {
        (tool.habits().sway)(world, tool, figure, footing);
    }
}

pub(in crate::world) fn hear_sowing(world: &mut World) {
    for tool in world.tools.iter_mut().filter(|tool| tool.is_out()) {
        (tool.habits().heard_sowing)(tool);
    }
}
