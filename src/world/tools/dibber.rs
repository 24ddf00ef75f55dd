//! The Dibber hops a tile toward the nearest gardener for each tile that anyone sows, and blocks
//! other tools. When nobody has sown for a while it dozes, so that it never stands guard for good.
//!
//! It remembers how many hops it owes.

use super::{Activity, Habits, Intent, Junction, Tool};
use crate::base::{Direction, Frames, Spot};
use crate::garden::{Part, ToolKind};
use crate::world::{Figure, World};

pub(super) const HABITS: Habits = Habits {
    choose_way,
    speed: |world| world.tool_speed_at(HOP_PERCENT),
    roams: false,
    turns_about: true,
    sets_off,
    busy,
    heard_sowing: |dibber| {
        dibber.memory[0] = dibber.memory[0].saturating_add(1).min(MOST_HOPS_OWED)
    },
    blocks,
    ..Habits::USUAL
};
const HOP_PERCENT: u16 = 150;
const MOST_HOPS_OWED: u8 = 12;
const DOZES_AFTER: Frames = Frames::seconds(3);
/// It does not wake with a gardener nearer than this.
const WAKES_FROM: u16 = 3;

fn choose_way(dibber: &mut Tool, junction: &mut Junction) -> Option<Direction> {
    dibber.intent.set(Intent::Chasing);
    junction.toward_nearest_gardener()
}

fn is_carried(world: &World, slot: usize) -> bool {
    let current = world.footing(Figure::Tool(slot)).current;
    current.is_some_and(|way| world.lets_tool_on(slot, world.tools[slot].walker.spot, way))
}

fn sets_off(world: &mut World, slot: usize) -> bool {
    if is_carried(world, slot) {
        return true;
    }
    let dibber = &mut world.tools[slot];
    let Some(owed) = dibber.memory[0].checked_sub(1) else {
        dibber.begin(Activity::Poised, DOZES_AFTER);
        return false;
    };
    dibber.memory[0] = owed;
    world
        .cues
        .stir(Part::Tool(ToolKind::Dibber), dibber.walker.spot);
    true
}

fn busy(world: &mut World, slot: usize) {
    let here = world.tools[slot].walker.spot;
    let is_watched = (world.present()).any(|(_, it)| it.walker.spot.tiles_to(here) < WAKES_FROM);
    let (activity, owes) = (
        world.tools[slot].activity.get(),
        world.tools[slot].memory[0] > 0,
    );
    let must_move = activity == Activity::Poised && (owes || is_carried(world, slot));
    let dibber = &mut world.tools[slot];
    match activity {
        _ if must_move => dibber.resume(),
        Activity::Poised if dibber.timer.is_zero() => dibber.begin(Activity::Dozing, Frames::ZERO),
        Activity::Dozing if owes => {
            dibber.memory[0] = 0;
            if !is_watched {
                dibber.begin(Activity::Poised, DOZES_AFTER);
            }
        }
        _ => {}
    }
}

fn blocks(world: &World, dibber: &Tool, spot: Spot, way: Direction) -> bool {
    dibber.walker.spot == spot
        && dibber.activity.get() != Activity::Dozing
        && world.is_one_path(spot, dibber.walker.heading(), way)
}
