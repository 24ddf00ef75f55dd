//! What a tool can see and do from the centre of a tile.

use arrayvec::ArrayVec;

use crate::base::dice::Dice;
use crate::base::{Direction, Spot};
use crate::garden::{Distances, Ground, Mover};
use crate::world::{Gardener, Walker, World};

pub(super) struct Junction<'a> {
    pub world: &'a World,
    pub here: Spot,
    /// Never empty. The way back is here only when there is no other.
    pub exits: ArrayVec<(Direction, Spot), 4>,
    pub dice: Dice,
    /// The bramble that leaves it only the way back.
    pub balked_at: Option<Spot>,
}

impl<'a> Junction<'a> {
    /// `None` when the tool is penned in.
    pub fn at(world: &'a World, walker: Walker) -> Option<Self> {
        let back = walker.heading().opposite();
        let is_clear = |&(_, next): &(Direction, Spot)| !world.brambles.grow_at(next);
        let paths = world.garden.exits(walker.spot, Mover::Tool);
        let onward = paths.clone().filter(|&(way, _)| way != back);
        let mut exits: ArrayVec<_, 4> = onward.clone().filter(is_clear).collect();
        let mut balked_at = None;
        if exits.is_empty() {
            exits.push(paths.into_iter().find(is_clear)?);
            balked_at = onward.map(|(_, next)| next).next();
        }
        Some(Self {
            world,
            here: walker.spot,
            exits,
            dice: world.dice,
            balked_at,
        })
    }

    pub fn has_choice(&self) -> bool {
        self.exits.len() > 1
    }

    /// The gardeners that can be caught.
    pub fn quarry(&self) -> impl Iterator<Item = &'a Gardener> + use<'a> {
        self.world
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
        let (_, reached) =
            Distances::search_back(&self.world.garden, goals, Mover::Tool, |spot, _| {
                way_to(spot).is_some()
            });
        way_to(reached?)
    }

    pub fn toward_nearest_gardener(&self) -> Option<Direction> {
        self.toward(self.quarry().map(|gardener| gardener.walker.spot))
    }

    /// Any exit, but not into a gate or a shed's doorway if there is another.
    pub fn any_way(&mut self) -> Direction {
        let garden = &self.world.garden;
        let is_homeward = |way, next: Spot| {
            !garden.tile(next).admits(Mover::Gardener)
                || garden.tile(next.step(way)).ground() == Ground::Shed
        };
        let outward = self
            .exits
            .iter()
            .filter(|&&(way, next)| !is_homeward(way, next));
        let fallback = self.exits[self.dice.below(self.exits.len())];
        self.dice.pick_from(outward).unwrap_or(&fallback).0
    }
}
