//! The Barrow drives through the largest bare patch, and loops round to it again.

use super::{Habits, Intent, Junction, Tool};
use crate::base::{Direction, Frames, Spot};
use crate::garden::paths::{SpotSet, Spots, flood};
use crate::garden::{Cover, Garden};

pub(super) const HABITS: Habits = Habits {
    choose_way,
    runs_for: Frames(660),
    ..Habits::USUAL
};
const SMALLEST_PATCH: usize = 6;
/// It looks at the patches again this often, since sowing changes which is largest.
const RETHINKS_AFTER: Frames = Frames::seconds(3);

fn choose_way(barrow: &mut Tool, junction: &mut Junction) -> Option<Direction> {
    let garden = &junction.world.garden;
    let is_aiming = barrow.intent.get() == Intent::Aiming;
    let is_spent = barrow.target == junction.here || garden.cover(barrow.target) != Cover::Soil;
    if is_aiming && is_spent || barrow.patience.is_zero() {
        let kept = Some(barrow.target).filter(|_| is_aiming && !is_spent);
        let target = target_in_largest_patch(garden, junction.here, kept);
        barrow.intent.set(if target.is_some() {
            Intent::Aiming
        } else {
            Intent::Roaming
        });
        barrow.target = target.unwrap_or_default();
        barrow.patience = RETHINKS_AFTER;
    }
    junction.toward(Some(barrow.target).filter(|_| barrow.intent.get() == Intent::Aiming))
}

/// The far side of the largest patch, unless the target it has lies in that patch already.
fn target_in_largest_patch(garden: &Garden, here: Spot, kept: Option<Spot>) -> Option<Spot> {
    let (mut seen, mut patch) = (SpotSet::default(), Spots::new());
    let (mut largest, mut target) = (SMALLEST_PATCH - 1, None);
    for first in garden.covered(Cover::Soil) {
        let touching = |spot: Spot| Direction::ALL.map(|way| spot.step(way));
        flood(
            first,
            touching,
            |spot| garden.cover(spot) == Cover::Soil,
            &mut seen,
            &mut patch,
        );
        if patch.len() > largest {
            largest = patch.len();
            let far_side = || patch.iter().copied().max_by_key(|spot| spot.tiles_to(here));
            target = kept.filter(|kept| patch.contains(kept)).or_else(far_side);
        }
    }
    target
}
