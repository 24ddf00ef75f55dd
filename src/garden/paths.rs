//! Path lengths and floods, worked out on the stack so that a frame never allocates.

use arrayvec::ArrayVec;
use bytemuck::Zeroable;

use super::{AREA, Garden, LONGEST_SIDE, Mover};
use crate::base::{Direction, Speed, Spot};

/// Where a spot is kept; `None` beyond the largest garden.
const fn index_of(spot: Spot) -> Option<usize> {
    if spot.x < LONGEST_SIDE && spot.y < LONGEST_SIDE {
        Some(spot.y as usize * LONGEST_SIDE as usize + spot.x as usize)
    } else {
        None
    }
}

/// Room for every spot of the largest garden.
pub type Spots = ArrayVec<Spot, AREA>;

/// A set of spots.
#[derive(Clone)]
pub struct SpotSet([u32; AREA.div_ceil(32)]);

impl Default for SpotSet {
    fn default() -> Self {
        Self([0; AREA.div_ceil(32)])
    }
}

impl SpotSet {
    pub fn contains(&self, spot: Spot) -> bool {
        index_of(spot).is_some_and(|index| self.0[index / 32] >> (index % 32) & 1 == 1)
    }

    /// Tells whether the spot is new to the set.
    pub fn insert(&mut self, spot: Spot) -> bool {
        let Some(index) = index_of(spot).filter(|_| !self.contains(spot)) else {
            return false;
        };
        self.0[index / 32] |= 1 << (index % 32);
        true
    }
}

/// Steps to each tile from the nearest of some sources.
#[derive(Zeroable)]
pub struct Distances {
    /// One more than the distance, so that zero is "not reached".
    steps: [u16; AREA],
}

impl Distances {
    pub fn from(garden: &Garden, source: Spot, mover: Mover) -> Self {
        Self::search(garden, [source], mover, |_, _| false).0
    }

    /// On the heap, for loading: that goes deep, and may have only 128 KiB of stack.
    pub fn boxed(garden: &Garden, sources: &[Spot], mover: Mover) -> Box<Self> {
        let mut distances: Box<Self> = bytemuck::zeroed_box();
        let (sources, exits) = (sources.iter().copied(), |spot| garden.exits(spot, mover));
        distances.fill(sources, exits, |_, _| false, |_, _| false);
        distances
    }

    /// Spreads from `sources`, nearest first, and stops at the first spot that `is_goal` accepts
    /// at its distance. Every tile as near as that goal has its distance by then.
    pub fn search(
        garden: &Garden,
        sources: impl IntoIterator<Item = Spot>,
        mover: Mover,
        is_goal: impl FnMut(Spot, u16) -> bool,
    ) -> (Self, Option<Spot>) {
        Self::search_avoiding(garden, sources, mover, |_, _| false, is_goal)
    }

    /// Like [`Self::search`], but never onto a spot that `is_barred` at that distance.
    pub fn search_avoiding(
        garden: &Garden,
        sources: impl IntoIterator<Item = Spot>,
        mover: Mover,
        is_barred: impl Fn(Spot, u16) -> bool,
        is_goal: impl FnMut(Spot, u16) -> bool,
    ) -> (Self, Option<Spot>) {
        Self::spread(
            sources,
            |spot| garden.exits(spot, mover),
            is_barred,
            is_goal,
        )
    }

    /// Like [`Self::search`], but against the traffic: steps from each tile to the nearest of `ends`.
    pub fn search_back(
        garden: &Garden,
        ends: impl IntoIterator<Item = Spot>,
        mover: Mover,
        is_goal: impl FnMut(Spot, u16) -> bool,
    ) -> (Self, Option<Spot>) {
        Self::spread(
            ends,
            |spot| garden.entrances(spot, mover),
            |_, _| false,
            is_goal,
        )
    }

    fn spread<Links: Iterator<Item = (Direction, Spot)>>(
        sources: impl IntoIterator<Item = Spot>,
        links: impl Fn(Spot) -> Links,
        is_barred: impl Fn(Spot, u16) -> bool,
        is_goal: impl FnMut(Spot, u16) -> bool,
    ) -> (Self, Option<Spot>) {
        let mut found = (Self::zeroed(), None);
        found.1 = found.0.fill(sources, links, is_barred, is_goal);
        found
    }

    fn fill<Links: Iterator<Item = (Direction, Spot)>>(
        &mut self,
        sources: impl IntoIterator<Item = Spot>,
        links: impl Fn(Spot) -> Links,
        is_barred: impl Fn(Spot, u16) -> bool,
        mut is_goal: impl FnMut(Spot, u16) -> bool,
    ) -> Option<Spot> {
        let mut queue = Spots::new();
        for source in sources {
            self.reach(source, 0, &mut queue);
        }
        let mut visited = 0;
        while let Some(&spot) = queue.get(visited) {
            visited += 1;
            let distance = self.to(spot).unwrap_or(0);
            if is_goal(spot, distance) {
                return Some(spot);
            }
            for (_, next) in links(spot) {
                if !is_barred(next, distance + 1) {
                    self.reach(next, distance + 1, &mut queue);
                }
            }
        }
        None
    }

    /// `None` where no path leads.
    pub fn to(&self, spot: Spot) -> Option<u16> {
        self.steps[index_of(spot)?].checked_sub(1)
    }

    fn reach(&mut self, spot: Spot, distance: u16, queue: &mut Spots) {
        if let Some(index) = index_of(spot).filter(|&index| self.steps[index] == 0) {
            self.steps[index] = distance + 1;
            queue.push(spot);
        }
    }
}

/// The nearest spot that a gardener wants, and how many steps away it is.
/// It is usually close, so this spares itself a whole [`Distances`].
pub fn nearest(
    garden: &Garden,
    from: Spot,
    is_wanted: impl Fn(Spot) -> bool,
) -> Option<(Spot, u16)> {
    let (mut seen, mut queue) = (SpotSet::default(), Spots::new());
    seen.insert(from);
    queue.push(from);
    let (mut visited, mut steps) = (0, 0);
    while visited < queue.len() {
        steps += 1;
        for index in std::mem::replace(&mut visited, queue.len())..visited {
            for (_, next) in garden.exits(queue[index], Mover::Gardener) {
                if is_wanted(next) {
                    return Some((next, steps));
                } else if seen.insert(next) {
                    queue.push(next);
                }
            }
        }
    }
    None
}

/// Fills `region` with the spots joined to `first` through spots that `belongs` accepts,
/// nearest first. Spots in `seen` are passed over, and those found are added to it.
pub fn flood<const N: usize>(
    first: Spot,
    touching: impl Fn(Spot) -> [Spot; N],
    belongs: impl Fn(Spot) -> bool,
    seen: &mut SpotSet,
    region: &mut Spots,
) {
    region.clear();
    if belongs(first) && seen.insert(first) {
        region.push(first);
    }
    let mut visited = 0;
    while let Some(&spot) = region.get(visited) {
        visited += 1;
        for next in touching(spot) {
            if !seen.contains(next) && belongs(next) && seen.insert(next) {
                region.push(next);
            }
        }
    }
}

/// Frames for a walk that always heads for the nearest work left, with no tool in the way.
pub fn quick_route(garden: &Garden, speed: Speed) -> u32 {
    let is_work = |spot| garden.tile(spot).is_work();
    let mut done = SpotSet::default();
    let mut here = garden.start;
    let mut tiles = 0;
    while let Some((next, length)) =
        nearest(garden, here, |spot| is_work(spot) && !done.contains(spot))
    {
        done.insert(next);
        here = next;
        tiles += u32::from(length);
    }
    speed.frames_to_cover(tiles)
}
