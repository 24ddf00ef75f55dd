//! What a tool can see and do from the centre of a tile.

use arrayvec::ArrayVec;

use crate::base::dice::Dice;
use crate::base::{Direction, Spot};
use crate::garden::{Distances, Ground, Mover};
use crate::world::{Figure, Gardener, World};

pub(super) struct Junction<'a> {
    pub world: &'a World,
    pub here: Spot,
    /// Never empty. For most tools, the way back is here only when there is no other.
    pub exits: ArrayVec<(Direction, Spot), 4>,
    pub dice: Dice,
    /// The bramble that leaves it only the way back.
    pub balked_at: Option<Spot>,
}

impl<'a> Junction<'a> {
    /// `None` when the tool is penned in.
    pub fn at(world: &'a World, slot: usize) -> Option<Self> {
        let (walker, habits) = (world.tools[slot].walker, world.tools[slot].habits());
        let (here, back) = (walker.spot, walker.heading().opposite());
        let paths = (world.garden.onward(here, walker.heading(), Mover::Tool))
            .filter(|&(way, next)| habits.roams || next == here.step(way));
        let mut clear = paths
            .clone()
            .filter(|&(way, next)| !world.bars(slot, next, way));
        let gale = world.footing(Figure::Tool(slot)).gale();
        let mut exits: ArrayVec<_, 4> = match clear.clone().find(|&(way, _)| Some(way) == gale) {
            Some(downwind) => ArrayVec::from_iter([downwind]),
            None => clear
                .clone()
                .filter(|&(way, _)| way != back || habits.turns_about)
                .collect(),
        };
        let mut balked_at = None;
        if exits.is_empty() {
            exits.push(clear.next()?);
            let mut onward = paths.filter(|&(way, _)| way != back).map(|(_, next)| next);
            balked_at = onward.find(|&next| world.brambles.grow_at(next));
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

    /// The gardeners that can be seen and caught.
    pub fn quarry(&self) -> impl Iterator<Item = &'a Gardener> + use<'a> {
        let world = self.world;
        let is_hidden = |it: &Gardener| world.garden.tile(it.walker.spot).ways().screen();
        (world.gardeners.iter()).filter(move |it| it.is_exposed() && !is_hidden(it))
    }

    /// The exit on the shortest path to the nearest of `goals`.
    pub fn toward(&self, goals: impl IntoIterator<Item = Spot>) -> Option<Direction> {
        if !self.has_choice() {
            return self.exits.first().map(|&(way, _)| way);
        }
        Distances::best_exit(&self.world.garden, &self.exits, goals, Mover::Tool)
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
