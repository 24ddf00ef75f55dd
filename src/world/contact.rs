//! What happens when a gardener and a tool touch.

use super::streak::Streak;
use super::{Cheat, Condition, Cue, CueKind, GARDENERS, Phase, Report, Rumble, World, bouquet};
use crate::base::Flag;

pub(super) fn resolve(world: &mut World, report: &mut Report) {
    for who in 0..GARDENERS {
        for slot in 0..world.tools.len() {
            let (gardener, tool) = (&world.gardeners[who], &world.tools[slot]);
            if !(tool.is_present() && gardener.is_active()) {
                break;
            }
            if !(world.do_touch(gardener.walker, tool.walker)
                && tool.is_out()
                && world.is_playing())
            {
                continue;
            }
            if tool.rusty.get() && world.rain.is_zero() {
                break_damp_tool(world, who, slot, report);
            } else if tool.rusty.get() {
                break_tool(world, who, slot, report);
            } else if tool.can_catch()
                && gardener.is_exposed()
                && !world.cheats.has(Cheat::Invincible)
            {
                catch(world, who, slot, report);
            }
        }
    }
}

/// Water never runs out, so a tool that it has rusted pays only the first time.
fn break_damp_tool(world: &mut World, who: usize, slot: usize, report: &mut Report) {
    let has_paid = std::mem::replace(&mut world.tools[slot].has_paid, Flag::ON).get();
    let points = if has_paid {
        0
    } else {
        world.laws.points_per_tool
    };
    world.smash(slot).scoring(points);
    world.gardeners[who].rumble(who, Rumble::ToolBroken, report);
    world.award(who, points);
}

impl World {
    /// Breaks a tool, for no points.
    pub(super) fn smash(&mut self, slot: usize) -> &mut Cue {
        let tool = &mut self.tools[slot];
        tool.fall_apart(self.laws.rebuild);
        let cue = self.cues.raise(CueKind::ToolBroken, tool.walker.spot);
        cue.by_tool(tool.kind()).with_detail(1)
    }
}

fn break_tool(world: &mut World, who: usize, slot: usize, report: &mut Report) {
    world.broken_in_shower = world.broken_in_shower.saturating_add(1);
    let worth = if world.laws.flat_tool_points.get() {
        1
    } else {
        world.broken_in_shower.into()
    };
    let for_flowers =
        u32::from(world.laws.tool_points_per_flower) * u32::from(world.gardeners[who].bouquet);
    let points = for_flowers
        .max(world.laws.points_per_tool)
        .saturating_mul(worth);
    if !world.rain.is_zero() {
        world.rain.0 = world.rain.0.saturating_add(world.laws.rain_per_tool.0);
    }

    let place = world.broken_in_shower;
    world.smash(slot).scoring(points).with_detail(place);
    world.gardeners[who].rumble(who, Rumble::ToolBroken, report);
    world.award(who, points);
}

fn catch(world: &mut World, who: usize, slot: usize, report: &mut Report) {
    let gardener = &mut world.gardeners[who];
    gardener.enter(Condition::Caught);
    gardener.streak = Streak::default();
    gardener.rumble(who, Rumble::Caught, report);
    report.catches += 1;
    world
        .cues
        .raise(CueKind::Caught, gardener.walker.spot)
        .by(who)
        .with_detail(world.tools[slot].kind().id());
    let is_in_doubt = gardener.is_guest.get() && !gardener.idle.is_zero();
    bouquet::drop(world, who);
    if world.laws.catches_are_free.get() {
        return;
    }
    if is_in_doubt {
        // Nothing tells a still pad from a lost connection, until it moves.
        world.gardeners[who].owes_life.set(true);
    } else {
        // In company the others play on, and only she goes back to her start.
        let scene = Some(Phase::Caught).filter(|_| !world.has_company());
        world.lose_life(scene, report);
    }
}
