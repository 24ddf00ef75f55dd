//! A bridge: two paths cross, with no turning and no touching between them.

use super::{Happenings, inert, stir};
use crate::base::{Direction, Spot};
use crate::garden::Ground;
use crate::world::{Walker, World};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered: |world, step, _| stir(world, step.spot),
    ..inert::HAPPENINGS
};

impl World {
    /// Whether two who cross `spot` with these headings are on one path.
    pub(in crate::world) fn is_one_path(
        &self,
        spot: Spot,
        one: Direction,
        other: Direction,
    ) -> bool {
        one == other || one == other.opposite() || self.garden.tile(spot).ground() != Ground::Bridge
    }

    /// Whether two figures touch, with no bridge to part them.
    pub(in crate::world) fn do_touch(&self, one: Walker, other: Walker) -> bool {
        if !one.touches(other) {
            return false;
        }
        let is_next_step = |&way: &Direction| one.spot.step(way) == other.spot;
        let between = Direction::ALL
            .into_iter()
            .find(is_next_step)
            .unwrap_or(one.heading());
        [one, other]
            .into_iter()
            .all(|it| self.is_one_path(it.spot, it.heading(), between))
    }
}
