//! Sets of spots and floods, worked out on the stack so that a frame never allocates.

use arrayvec::ArrayVec;

use super::{AREA, Garden, LONGEST_SIDE, Mover};
use crate::base::{Speed, Spot};

/// Where a spot is kept; `None` beyond the largest garden.
pub(super) const fn index_of(spot: Spot) -> Option<usize> {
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

/// The nearest spot that a gardener wants, and how many steps away it is.
/// It is usually close, so this spares itself a whole `Distances`, and takes no notice of
/// ground where nobody can turn.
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
