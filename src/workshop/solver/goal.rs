//! What a search is after, and how promising a World is for that.

use bytemuck::Zeroable;

use crate::garden::{Cover, Distances, Mover};
use crate::world::{Condition, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any finish, found cheaply.
    Finish,
    Swift,
    Bountiful,
    /// No catch or, in a one-stroke garden, no flower trodden.
    Unscathed,
}

/// What a step of walking is worth in points, and a tile of progress.
const POINTS_PER_STEP: i64 = 8;
const POINTS_PER_TILE: i64 = 60;
/// In tiles of progress, the cost of soil that one stroke can no longer take in.
const STRANDED: i64 = 4;

/// The work left, and the steps to the nearest of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Remainder(u16, u16);

impl Remainder {
    pub const MOST: Self = Self(u16::MAX, u16::MAX);
}

/// Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Outlook {
    harm: u16,
    cost: i64,
    pub remainder: Remainder,
}

impl Goal {
    pub(super) const fn first_width(self) -> usize {
        match self {
            Self::Finish => 4,
            Self::Swift | Self::Bountiful | Self::Unscathed => 40,
        }
    }

    pub(super) fn allows(self, world: &World) -> bool {
        self != Self::Unscathed || !world.is_scathed.get()
    }

    /// Whether it is worth playing on, when a finish with `score` is known.
    pub(super) fn may_beat(self, score: u32, world: &World) -> bool {
        self == Self::Bountiful && promise(world) > score.into()
    }

    pub(super) fn outlook(self, world: &World) -> Outlook {
        let gardener = &world.gardeners[0];
        let is_greedy = self == Self::Bountiful;
        let work = match world.tiles_until_can() {
            Some(tiles) if !is_greedy => tiles,
            _ => world.work_left.saturating_add(world.bells_left),
        };
        let is_full = world.has_bouquets() && gardener.bouquet == world.laws.most_flowers;
        let goes_home = if is_greedy {
            is_full
        } else {
            world.is_can_out()
        };
        let is_goal = |spot| match () {
            () if goes_home => spot == world.watering.basket,
            () => world.is_wanted(spot) && world.garden.cover(spot) != Cover::Can,
        };
        let walker = gardener.walker;
        let exits = world
            .garden
            .onward(walker.spot, walker.heading(), Mover::Gardener);
        let route = Distances::zeroed().route(&world.garden, exits, |_, _| false, is_goal);
        let steps = route.map_or(UNREACHED, |route| route.steps);

        let is_stroke = world.laws.treading_scathes.get();
        let is_caught = gardener.condition.get() == Condition::Caught;
        let scathe = u16::from(world.is_scathed.get() && !is_stroke) + u16::from(is_caught);
        let cost = match self {
            Self::Bountiful => {
                POINTS_PER_TILE * i64::from(work) + POINTS_PER_STEP * i64::from(steps)
                    - promise(world)
            }
            Self::Unscathed if is_stroke => i64::from(work) + STRANDED * stranded(world),
            _ => 0,
        };
        Outlook {
            harm: 3 * u16::from(u8::MAX - world.lives)
                + if self == Self::Finish { 0 } else { scathe },
            cost,
            remainder: Remainder(work, steps),
        }
    }
}

/// It may be only a stone that is under, so this is far but not hopeless.
const UNREACHED: u16 = 200;

/// The score if all the soil left went into the largest bouquets, with no other points.
fn promise(world: &World) -> i64 {
    let left = i64::from(world.work_left);
    let (flowers, most) = (
        left + i64::from(world.gardeners[0].bouquet),
        i64::from(world.laws.most_flowers),
    );
    let bouquets = flowers
        .checked_div(most)
        .map_or(0, |full| full * most * most + (flowers % most).pow(2));
    i64::from(world.score) + bouquets + left * i64::from(world.laws.points_per_soil)
}

/// The tiles of soil that are cut off by flowers, or would each end the stroke.
fn stranded(world: &World) -> i64 {
    let (garden, here) = (&world.garden, world.gardeners[0].walker.spot);
    let is_flower = |spot| garden.cover(spot) == Cover::Flower;
    let (reached, _) = Distances::search_avoiding(
        garden,
        [here],
        Mover::Patient,
        |spot, _| is_flower(spot),
        |_, _| false,
    );
    let (mut cut_off, mut ends) = (0, 0);
    for spot in garden.find_where(|tile| tile.awaits_sowing()) {
        let sides = garden
            .exits(spot, Mover::Patient)
            .chain(garden.entrances(spot, Mover::Patient));
        let mut free = sides
            .map(|(_, side)| side)
            .filter(|&side| side == here || !is_flower(side));
        let first = free.next();
        cut_off += i64::from(reached.to(spot).is_none());
        ends += i64::from(free.all(|side| Some(side) == first));
    }
    cut_off + (ends - 1).max(0)
}
