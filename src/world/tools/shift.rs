//! A tool's part of a frame: out of its shed, through each of its activities, and back.

use super::{Activity, Tool, driving};
use crate::base::units::TILE;
use crate::base::{Frames, Spot};
use crate::world::{CueKind, Figure, Report, Walker, World, things};

/// How long water rusts a tool after it has come out.
const DAMP_FRAMES: u8 = 120;

pub(in crate::world) fn advance(world: &mut World, slot: usize, report: &mut Report) {
    if world.has_things.get() {
        soak_or_dry(world, slot);
    }
    let tool = &mut world.tools[slot];
    tool.activity_age.grow();
    tool.timer.count_down();
    tool.patience.count_down();
    let (kind, here, is_done) = (tool.kind(), tool.walker.spot, tool.timer.is_zero());
    match tool.activity.get() {
        Activity::Broken if tool.timer <= Tool::RATTLES_FOR => {
            // However short the delay, the rattle gives its full warning.
            tool.enter_shed(&world.garden, Tool::RATTLES_FOR);
            world
                .cues
                .raise(CueKind::ShedRattled, tool.shed)
                .by_tool(kind);
        }
        Activity::InShed if tool.timer == Tool::RATTLES_FOR => {
            world.cues.raise(CueKind::ShedRattled, here).by_tool(kind);
        }
        Activity::InShed if is_done => leave_shed(world, slot, here),
        Activity::Revving if is_done => {
            tool.begin(Activity::Charging, Frames::ZERO);
            world.cues.raise(CueKind::MowerCharged, here).by_tool(kind);
        }
        Activity::Squeezing if is_done => {
            let far_end = world.garden.burrow(here, tool.walker.heading());
            tool.walker.spot = far_end.unwrap_or(here);
            tool.resume();
            driving::cross(world, slot, here, report);
            things::reach(world, Figure::Tool(slot), report);
        }
        Activity::Held if is_done => {
            tool.resume();
            things::release(world, Figure::Tool(slot), report);
        }
        Activity::Winding if is_done => tool.resume(),
        Activity::Waiting if !tool.rusty.get() => tool.resume(),
        _ if tool.is_driving() => driving::drive(world, slot, report),
        _ => {}
    }
    if world.tools[slot].is_out() {
        (world.tools[slot].habits().busy)(world, slot);
    }
}

/// It never comes out on top of a gardener.
fn leave_shed(world: &mut World, slot: usize, shed: Spot) {
    let is_on_it = |walker: Walker| walker.position().distance_to(shed.centre()) < TILE;
    if !world
        .present()
        .any(|(_, it)| it.is_active() && is_on_it(it.walker))
    {
        world.tools[slot].resume();
        world
            .cues
            .raise(CueKind::ToolLeftShed, shed)
            .by_tool(world.tools[slot].kind());
    }
}

fn soak_or_dry(world: &mut World, slot: usize) {
    let is_wet = world.tools[slot].is_out() && world.footing(Figure::Tool(slot)).is_wet;
    let tool = &mut world.tools[slot];
    if is_wet {
        tool.damp = DAMP_FRAMES;
        tool.rusty.set(true);
    } else if tool.damp > 0 {
        tool.damp -= 1;
        if world.rain.is_zero() {
            tool.dry();
        }
    }
}

impl World {
    /// How much longer a rusty tool stays so, if it meets no more water.
    pub fn rust_left(&self, tool: &Tool) -> Frames {
        self.rain.max(Frames(tool.damp.into()))
    }
}
