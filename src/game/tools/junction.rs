//! What a tool can see and do from the centre of a tile.

use arrayvec::ArrayVec;

use crate::game::dice::Dice;
use crate::game::garden::{Distances, Mover};
use crate::game::play::{Gardener, Walker};
use crate::game::{Direction, Spot, State, Tile};

pub(super) struct Junction<'a> {
    pub state: &'a State,
    pub here: Spot,
    /// Never empty. The way back is here only when there is no other.
    pub exits: ArrayVec<(Direction, Spot), 4>,
    pub dice: Dice,
    /// The bramble that leaves it only the way back.
    pub balked_at: Option<Spot>,
}

impl<'a> Junction<'a> {
    /// `None` when the tool is penned in.
    pub fn at(state: &'a State, walker: Walker) -> Option<Self> {
        let back = walker.heading().opposite();
        let is_clear = |&(_, next): &(Direction, Spot)| !state.play.brambles.grow_at(next);
        let paths = state.garden.exits(walker.spot, Mover::Tool);
        let onward = paths.clone().filter(|&(way, _)| way != back);
        let mut exits: ArrayVec<_, 4> = onward.clone().filter(is_clear).collect();
        let mut balked_at = None;
        if exits.is_empty() {
            exits.push(paths.into_iter().find(is_clear)?);
            balked_at = onward.map(|(_, next)| next).next();
        }
        Some(Self {
            state,
            here: walker.spot,
            exits,
            dice: state.play.dice,
            balked_at,
        })
    }

    pub fn has_choice(&self) -> bool {
        self.exits.len() > 1
    }

    /// The gardeners that can be caught.
    pub fn quarry(&self) -> impl Iterator<Item = &'a Gardener> + use<'a> {
        self.state
            .play
            .gardeners
            .iter()
            .filter(|gardener| gardener.is_exposed())
    }

    /// The exit on the shortest path to the nearest of `goals`.
    pub fn toward(&self, goals: impl IntoIterator<Item = Spot>) -> Option<Direction> {
        let way_to = |spot| {
            self.exits
                .iter()
                .find(|&&(_, next)| next == spot)
                .map(|&(way, _)| way)
        };
        if !self.has_choice() {
            return self.exits.first().map(|&(way, _)| way);
        }
        let (_, reached) = Distances::search(&self.state.garden, goals, Mover::Tool, |spot, _| {
            way_to(spot).is_some()
        });
        way_to(reached?)
    }

    pub fn toward_nearest_gardener(&self) -> Option<Direction> {
        self.toward(self.quarry().map(|gardener| gardener.walker.spot))
    }

    /// Any exit, but not into a gate or a shed's doorway if there is another.
    pub fn any_way(&mut self) -> Direction {
        let garden = &self.state.garden;
        let is_homeward = |way, next: Spot| {
            garden.tile(next) == Tile::Gate || matches!(garden.tile(next.step(way)), Tile::Shed(_))
        };
        let outward = self
            .exits
            .iter()
            .filter(|&&(way, next)| !is_homeward(way, next));
        let fallback = self.exits[self.dice.below(self.exits.len())];
        self.dice.pick_from(outward).unwrap_or(&fallback).0
    }
}
