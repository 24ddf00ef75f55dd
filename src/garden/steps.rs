//! Where one step leads: the ways into and out of a tile, and through burrows.

use super::passage::{ANY_WAY, bit};
use super::{Garden, Mover};
use crate::base::{Direction, Spot};

impl Garden {
    /// Where the burrow from `spot` comes up. A row or column whose two ends are path has a
    /// pair, entered by walking off the edge.
    pub fn burrow(&self, spot: Spot, direction: Direction) -> Option<Spot> {
        if self.contains(spot.step(direction)) {
            return None;
        }
        let far_end = match direction {
            Direction::Down => Spot::new(spot.x, 0),
            Direction::Right => Spot::new(0, spot.y),
            Direction::Up => Spot::new(spot.x, self.height.wrapping_sub(1)),
            Direction::Left => Spot::new(self.width.wrapping_sub(1), spot.y),
        };
        let is_path = |end| self.tile(end).is_path();
        (far_end != spot && is_path(spot) && is_path(far_end)).then_some(far_end)
    }

    /// The next spot that way, through a burrow if there is one, whatever it holds.
    fn beyond(&self, spot: Spot, direction: Direction) -> Option<Spot> {
        let next = spot.step(direction);
        if self.contains(next) {
            Some(next)
        } else {
            self.burrow(spot, direction)
        }
    }

    /// The tile that `mover` reaches in one step, through a burrow if there is one.
    pub fn neighbour(&self, spot: Spot, direction: Direction, mover: Mover) -> Option<Spot> {
        self.beyond(spot, direction).filter(|&next| {
            self.tile(next).ways().let_in(mover, direction)
                && self.tile(spot).ways().let_out(mover, direction)
        })
    }

    /// Like [`Self::neighbour`], but never through a burrow.
    pub fn next_to(&self, spot: Spot, direction: Direction, mover: Mover) -> Option<Spot> {
        self.neighbour(spot, direction, mover)
            .filter(|&next| next == spot.step(direction))
    }

    /// Every way on from `spot`, and where it leads.
    pub fn exits(
        &self,
        spot: Spot,
        mover: Mover,
    ) -> impl Iterator<Item = (Direction, Spot)> + Clone {
        Direction::ALL
            .into_iter()
            .filter_map(move |way| Some((way, self.neighbour(spot, way, mover)?)))
    }

    /// Every tile from which one step leads to `spot`, and the way of that step.
    pub fn entrances(
        &self,
        spot: Spot,
        mover: Mover,
    ) -> impl Iterator<Item = (Direction, Spot)> + Clone {
        let here = self.tile(spot).ways();
        Direction::ALL.into_iter().filter_map(move |side| {
            let (from, way) = (self.beyond(spot, side)?, side.opposite());
            let there = self.tile(from).ways();
            (there.admit(mover) && there.let_out(mover, way) && here.let_in(mover, way))
                .then_some((way, from))
        })
    }

    /// The ways that someone who has come onto `spot` with this heading may turn, open or not.
    pub(super) fn turnings(&self, spot: Spot, heading: Direction, mover: Mover) -> u8 {
        let ways = self.tile(spot).ways();
        if ways.allow_turning() {
            ANY_WAY
        } else if ways.have_grip() {
            bit(heading) | bit(heading.opposite())
        } else if self.neighbour(spot, heading, mover).is_some() {
            bit(heading)
        } else {
            ANY_WAY
        }
    }

    /// Whether the ground lets someone with this heading turn that way.
    pub fn may_turn(&self, spot: Spot, heading: Direction, way: Direction, mover: Mover) -> bool {
        self.turnings(spot, heading, mover) & bit(way) != 0
    }

    /// The [exits](Self::exits) that someone with this heading can take.
    pub fn onward(
        &self,
        spot: Spot,
        heading: Direction,
        mover: Mover,
    ) -> impl Iterator<Item = (Direction, Spot)> + Clone {
        let turnings = self.turnings(spot, heading, mover);
        self.exits(spot, mover)
            .filter(move |&(way, _)| turnings & bit(way) != 0)
    }

    /// The tiles in a straight line from `spot`, as far as there is path.
    pub fn line(&self, spot: Spot, way: Direction) -> impl Iterator<Item = Spot> + Clone {
        std::iter::successors(Some(spot.step(way)), move |spot| Some(spot.step(way)))
            .take_while(|&spot| self.tile(spot).is_path())
    }
}
