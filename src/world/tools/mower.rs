//! The Mower trundles about, and charges at any gardener it sees down a straight path.

use super::{Activity, Habits, Junction, Tool};
use crate::base::{Direction, Frames, Spot};
use crate::garden::Mover;

pub(super) const HABITS: Habits = Habits {
    choose_way,
    runs_for: Frames(450),
    ..Habits::USUAL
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
    let is_in_view = |&spot: &Spot| {
        let ways = world.garden.tile(spot).ways();
        ways.admit(Mover::Gardener) && !ways.screen() && !world.brambles.grow_at(spot)
    };
    (world.garden.line(junction.here, way).take_while(is_in_view)).any(|spot| {
        junction
            .quarry()
            .any(|gardener| gardener.walker.spot == spot)
    })
}
