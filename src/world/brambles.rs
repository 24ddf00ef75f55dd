//! Brambles, which gardeners pass and tools do not.

use bytemuck::{Pod, Zeroable};

use super::cues::Cues;
use super::gardener::MOST_SEEDS;
use super::{CueKind, GARDENERS, World};
use crate::base::{Frames, Spot};
use crate::garden::Mover;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Bramble {
    pub spot: Spot,
    pub left: Frames,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Brambles(pub [Bramble; GARDENERS * (MOST_SEEDS as usize + 1)]);

impl Brambles {
    pub fn iter(&self) -> impl Iterator<Item = &Bramble> {
        self.0.iter().filter(|bramble| !bramble.left.is_zero())
    }

    pub fn grow_at(&self, spot: Spot) -> bool {
        self.iter().any(|bramble| bramble.spot == spot)
    }

    pub(crate) fn add(&mut self, spot: Spot, lasts: Frames) {
        if let Some(oldest) = self.0.iter_mut().min_by_key(|bramble| bramble.left) {
            *oldest = Bramble { spot, left: lasts };
        }
    }

    pub(super) fn flatten(&mut self, spot: Spot) {
        for bramble in self.0.iter_mut().filter(|it| it.spot == spot) {
            bramble.left = bramble.left.min(Frames(1));
        }
    }

    pub(super) fn advance(&mut self, cues: &mut Cues) {
        for bramble in &mut self.0 {
            if bramble.left.count_down() {
                cues.raise(CueKind::BrambleWilted, bramble.spot);
            }
        }
    }
}

/// Plants on the tile behind the gardener, or under her where there is none.
pub(super) fn plant(world: &mut World, who: usize) {
    let gardener = &mut world.gardeners[who];
    let (here, heading) = (gardener.walker.spot, gardener.walker.heading());
    let neighbour = |way| world.garden.neighbour(here, way, Mover::Gardener);
    let has_turned_back = neighbour(heading) == Some(gardener.came_from);
    let spot = if has_turned_back {
        neighbour(heading.opposite()).unwrap_or(here)
    } else {
        gardener.came_from
    };

    if gardener.seeds == 0 {
        world.cues.raise(CueKind::NoSeed, here).by(who);
    } else if !world.brambles.grow_at(spot) {
        gardener.seeds -= 1;
        world.brambles.add(spot, world.laws.bramble_lasts);
        world.cues.raise(CueKind::BramblePlanted, spot).by(who);
    }
}
