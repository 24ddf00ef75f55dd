//! The Mower trundles about, and charges at any gardener it sees down a straight path.

use super::{Activity, Habits, Junction, Tool};
use crate::base::{Direction, Frames};
use crate::garden::{LONGEST_SIDE, Mover};

pub(super) const HABITS: Habits = Habits {
    choose_way,
    runs_for: Frames(450),
};
pub(super) const REVS_FOR: Frames = Frames(30);
pub(super) const CHARGE_PERCENT: u16 = 200;
/// How often its wandering takes the turn toward a gardener, or it would seldom see one.
const DRIFT_PERCENT: u8 = 35;

fn choose_way(mower: &mut Tool, junction: &mut Junction) -> Option<Direction> {
    let mut ways = junction.exits.iter().map(|&(way, _)| way);
    if let Some(sighting) = ways.find(|&way| sees_gardener(junction, way)) {
        mower.activity.set(Activity::Revving);
        return Some(sighting);
    }
    let drifts = junction.has_choice() && junction.dice.chance(DRIFT_PERCENT);
    drifts.then(|| junction.toward_nearest_gardener()).flatten()
}

fn sees_gardener(junction: &Junction, way: Direction) -> bool {
    let world = junction.world;
    std::iter::successors(Some(junction.here.step(way)), |spot| Some(spot.step(way)))
        .take(LONGEST_SIDE.into())
        .take_while(|&spot| {
            world.garden.tile(spot).admits(Mover::Gardener) && !world.brambles.grow_at(spot)
        })
        .any(|spot| {
            junction
                .quarry()
                .any(|gardener| gardener.walker.spot == spot)
        })
}
