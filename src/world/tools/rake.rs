//! The Rake follows the freshest footprints, and with none makes for the nearest gardener.

use super::{Habits, Intent, Junction, Tool};
use crate::base::{Direction, Frames, Spot};
use crate::world::World;

pub(super) const HABITS: Habits = Habits {
    choose_way,
    runs_for: Frames(510),
    ..Habits::USUAL
};
const LOST_FOR: Frames = Frames::seconds(3);

fn choose_way(rake: &mut Tool, junction: &mut Junction) -> Option<Direction> {
    let world = junction.world;
    let trail_ends_here = world
        .trails
        .iter()
        .any(|trail| trail.loose_end() == Some(junction.here));
    if trail_ends_here && rake.intent.get() == Intent::Tracking {
        rake.intent.set(Intent::Lost);
        rake.patience = LOST_FOR;
    }
    if rake.intent.get() == Intent::Lost && !rake.patience.is_zero() {
        return None;
    }
    let prints = junction
        .exits
        .iter()
        .filter_map(|&(way, next)| Some((freshest_print(world, next)?, way)));
    // Prints older than the one underfoot lead back along the trail, away from her.
    let underfoot = freshest_print(world, junction.here).unwrap_or(Frames(u16::MAX));
    let fresher = prints
        .filter(|&(age, _)| age < underfoot)
        .min_by_key(|&(age, _)| age);
    rake.intent.set(if fresher.is_some() {
        Intent::Tracking
    } else {
        Intent::Chasing
    });
    fresher
        .map(|(_, way)| way)
        .or_else(|| junction.toward_nearest_gardener())
}

fn freshest_print(world: &World, spot: Spot) -> Option<Frames> {
    let trails = world.gardeners.iter().zip(&world.trails);
    let hunted = trails.filter(|(gardener, _)| gardener.is_exposed());
    let prints =
        hunted.filter_map(|(_, trail)| trail.footprints().find(|print| print.spot == spot));
    prints.map(|print| print.age(world.time)).min()
}
