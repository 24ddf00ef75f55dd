//! Path lengths, worked out on the stack so that a frame never allocates.
//!
//! Where nobody can turn, it matters which way one is heading. So a search visits such a tile once
//! for each heading, and any other just once.

use arrayvec::ArrayVec;
use bytemuck::Zeroable;

use super::passage::{ANY_WAY, bit};
use super::paths::index_of;
use super::{AREA, Garden, Mover};
use crate::base::{Direction, Spot};

const HEADINGS_AT: u32 = 12;
const MOST_STEPS: u16 = (1 << HEADINGS_AT) - 1;
/// Far more tiles than any garden has at one distance.
const WIDEST_FRONT: usize = 2048;

/// Steps to each tile from the nearest of some sources.
#[derive(Zeroable)]
pub struct Distances {
    /// One more than the distance, so that zero is "not reached", under the headings reached.
    steps: [u16; AREA],
}

/// The shortest way to somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub first: Direction,
    pub steps: u16,
}

#[derive(Clone, Copy)]
struct Visit {
    spot: Spot,
    headings: u8,
    /// The first step on the way here, where that is wanted.
    first: Direction,
}

#[derive(Clone, Copy)]
enum Traffic {
    With,
    Against,
}

impl Visit {
    const fn at(spot: Spot) -> Self {
        Self {
            spot,
            headings: ANY_WAY,
            first: Direction::Down,
        }
    }

    /// Having come by `way`.
    fn after(garden: &Garden, way: Direction, spot: Spot, first: Direction) -> Self {
        let is_free = garden.tile(spot).ways().allow_turning();
        Self {
            spot,
            headings: if is_free { ANY_WAY } else { bit(way) },
            first,
        }
    }

    /// About to leave by `way`.
    fn before(garden: &Garden, way: Direction, spot: Spot, mover: Mover) -> Self {
        if garden.tile(spot).ways().allow_turning() {
            return Self::at(spot);
        }
        let headings = Direction::ALL
            .into_iter()
            .filter(|&it| garden.may_turn(spot, it, way, mover));
        Self {
            headings: headings.map(bit).sum(),
            ..Self::at(spot)
        }
    }
}

impl Distances {
    pub fn from(garden: &Garden, source: Spot, mover: Mover) -> Self {
        Self::search(garden, [source], mover, |_, _| false).0
    }

    /// As [`Self::from`], in place: a copy would take as much stack again.
    pub fn spread(&mut self, garden: &Garden, source: Spot, mover: Mover) {
        self.steps.fill(0);
        let sources = [Visit::at(source)];
        self.fill(
            garden,
            (mover, Traffic::With),
            sources,
            |_, _| false,
            |_, _| false,
        );
    }

    /// On the heap, for loading: that goes deep, and may have only 128 KiB of stack.
    pub fn boxed(garden: &Garden, sources: &[Spot], mover: Mover) -> Box<Self> {
        let mut distances: Box<Self> = bytemuck::zeroed_box();
        let sources = sources.iter().copied().map(Visit::at);
        distances.fill(
            garden,
            (mover, Traffic::With),
            sources,
            |_, _| false,
            |_, _| false,
        );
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
        mut is_goal: impl FnMut(Spot, u16) -> bool,
    ) -> (Self, Option<Spot>) {
        let mut found = (Self::zeroed(), None);
        let sources = sources.into_iter().map(Visit::at);
        let is_goal = |visit: Visit, steps| is_goal(visit.spot, steps);
        found.1 = found
            .0
            .fill(garden, (mover, Traffic::With), sources, is_barred, is_goal)
            .map(|(goal, _)| goal.spot);
        found
    }

    /// Against the traffic: the steps from each tile to `end`.
    pub fn toward(garden: &Garden, end: Spot, mover: Mover) -> Self {
        let mut distances = Self::zeroed();
        distances.gather(garden, end, mover);
        distances
    }

    /// As [`Self::toward`], in place.
    pub fn gather(&mut self, garden: &Garden, end: Spot, mover: Mover) {
        self.steps.fill(0);
        self.fill(
            garden,
            (mover, Traffic::Against),
            [Visit::at(end)],
            |_, _| false,
            |_, _| false,
        );
    }

    /// Of these `exits`, the one on the shortest path to the nearest of `goals`.
    pub fn best_exit(
        garden: &Garden,
        exits: &[(Direction, Spot)],
        goals: impl IntoIterator<Item = Spot>,
        mover: Mover,
    ) -> Option<Direction> {
        let way_to = |visit: Visit| {
            let mut exits = exits.iter();
            let exit =
                exits.find(|&&(way, next)| next == visit.spot && visit.headings & bit(way) != 0);
            exit.map(|&(way, _)| way)
        };
        let goals = goals.into_iter().map(Visit::at);
        let is_exit = |visit, _| way_to(visit).is_some();
        let (reached, _) = Self::zeroed().fill(
            garden,
            (mover, Traffic::Against),
            goals,
            |_, _| false,
            is_exit,
        )?;
        way_to(reached)
    }

    /// By one of these `exits` to the nearest spot that `is_goal`, and never onto one that
    /// `is_barred` after so many steps. It leaves the distances of all that it passed.
    pub fn route(
        &mut self,
        garden: &Garden,
        exits: impl IntoIterator<Item = (Direction, Spot)>,
        is_barred: impl Fn(Spot, u16) -> bool,
        is_goal: impl Fn(Spot) -> bool,
    ) -> Option<Route> {
        let exits = exits.into_iter().filter(|&(_, next)| !is_barred(next, 1));
        let (goal, steps) = self.fill(
            garden,
            (Mover::Gardener, Traffic::With),
            exits.map(|(way, next)| Visit::after(garden, way, next, way)),
            |spot, steps| is_barred(spot, steps + 1),
            |visit, _| is_goal(visit.spot),
        )?;
        Some(Route {
            first: goal.first,
            steps: steps + 1,
        })
    }

    fn fill(
        &mut self,
        garden: &Garden,
        (mover, traffic): (Mover, Traffic),
        sources: impl IntoIterator<Item = Visit>,
        is_barred: impl Fn(Spot, u16) -> bool,
        mut is_goal: impl FnMut(Visit, u16) -> bool,
    ) -> Option<(Visit, u16)> {
        let mut fronts = [const { ArrayVec::<Visit, WIDEST_FRONT>::new_const() }; 2];
        let [mut front, mut next] = fronts.each_mut();
        for source in sources {
            self.reach(source, 0, front);
        }
        let mut steps = 0;
        while !front.is_empty() {
            for &visit in &*front {
                if is_goal(visit, steps) {
                    return Some((visit, steps));
                }
                let is_new = |known: &Self, spot| {
                    known.headings(spot) != ANY_WAY && !is_barred(spot, steps + 1)
                };
                match traffic {
                    Traffic::With => {
                        let turnings = match Direction::ALL
                            .into_iter()
                            .find(|&it| bit(it) == visit.headings)
                        {
                            Some(heading) => garden.turnings(visit.spot, heading, mover),
                            None => ANY_WAY,
                        };
                        for (way, to) in garden.exits(visit.spot, mover) {
                            if turnings & bit(way) != 0 && is_new(self, to) {
                                self.reach(
                                    Visit::after(garden, way, to, visit.first),
                                    steps + 1,
                                    next,
                                );
                            }
                        }
                    }
                    Traffic::Against => {
                        for (way, from) in garden.entrances(visit.spot, mover) {
                            if visit.headings & bit(way) != 0 && is_new(self, from) {
                                self.reach(
                                    Visit::before(garden, way, from, mover),
                                    steps + 1,
                                    next,
                                );
                            }
                        }
                    }
                }
            }
            front.clear();
            std::mem::swap(&mut front, &mut next);
            steps += 1;
        }
        None
    }

    fn reach(&mut self, visit: Visit, steps: u16, front: &mut ArrayVec<Visit, WIDEST_FRONT>) {
        let Some(known) = index_of(visit.spot).map(|index| &mut self.steps[index]) else {
            return;
        };
        let headings = u16::from(visit.headings) << HEADINGS_AT;
        if headings & !*known != 0 && front.try_push(visit).is_ok() {
            *known |= headings
                | if *known == 0 {
                    MOST_STEPS.min(steps + 1)
                } else {
                    0
                };
        }
    }

    /// `None` where no path leads.
    pub fn to(&self, spot: Spot) -> Option<u16> {
        (self.steps[index_of(spot)?] & MOST_STEPS).checked_sub(1)
    }

    /// A bit for each heading with which the tile was reached.
    pub(super) fn headings(&self, spot: Spot) -> u8 {
        index_of(spot).map_or(0, |index| (self.steps[index] >> HEADINGS_AT) as u8)
    }
}
