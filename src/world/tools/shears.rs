//! The Shears race to a junction ahead of a gardener, then come at her.

use arrayvec::ArrayVec;

use super::{Habits, Intent, Junction, Tool};
use crate::base::{Direction, Frames, Spot};
use crate::garden::{Distances, Garden, LONGEST_SIDE, Mover};
use crate::world::Gardener;

pub(super) const HABITS: Habits = Habits {
    choose_way,
    runs_for: Frames(570),
    ..Habits::USUAL
};
const JUNCTIONS_AHEAD: usize = 3;
const CLOSES_IN_FOR: Frames = Frames::seconds(2);

fn choose_way(shears: &mut Tool, junction: &mut Junction) -> Option<Direction> {
    if shears.intent.get() == Intent::Aiming && shears.target == junction.here {
        shears.intent.set(Intent::Chasing);
        shears.patience = CLOSES_IN_FOR;
    }
    if shears.patience.is_zero() && junction.has_choice() {
        let ambush = ambush(junction).filter(|&spot| spot != junction.here);
        shears.intent.set(if ambush.is_some() {
            Intent::Aiming
        } else {
            Intent::Chasing
        });
        shears.target = ambush.unwrap_or_default();
    }
    if shears.intent.get() == Intent::Aiming {
        junction.toward([shears.target])
    } else {
        junction.toward_nearest_gardener()
    }
}

/// The first junction ahead of the nearest gardener that the Shears can reach before her.
fn ambush(junction: &Junction) -> Option<Spot> {
    let garden = &junction.world.garden;
    let gardener = junction
        .quarry()
        .min_by_key(|gardener| gardener.walker.spot.tiles_to(junction.here))?;
    let ahead = junctions_ahead(garden, gardener);
    let her_frames = |tiles: u16| {
        junction
            .world
            .gardener_speed()
            .frames_to_cover(tiles.into())
    };
    let its_frames = |tiles: u16| junction.world.tool_speed().frames_to_cover(tiles.into());

    let latest = her_frames(ahead.last()?.1);
    let exits = junction.exits.iter().map(|&(_, next)| next);
    let (distances, _) = Distances::search(garden, exits, Mover::Tool, |_, tiles| {
        its_frames(tiles) > latest
    });
    let tiles_to = |spot| {
        if spot == junction.here {
            Some(0)
        } else {
            distances.to(spot).map(|tiles| tiles + 1)
        }
    };
    let arrives_first = |&(spot, her_tiles): &(Spot, u16)| {
        tiles_to(spot).is_some_and(|tiles| its_frames(tiles) < her_frames(her_tiles))
    };
    ahead.into_iter().find(arrives_first).map(|(spot, _)| spot)
}

/// Her next junctions and how far off they are, if she goes straight on wherever she can.
fn junctions_ahead(garden: &Garden, gardener: &Gardener) -> ArrayVec<(Spot, u16), JUNCTIONS_AHEAD> {
    let mut junctions = ArrayVec::new();
    let (mut spot, mut heading) = (gardener.walker.spot, gardener.walker.heading());
    for tiles in 1..=u16::from(LONGEST_SIDE) {
        let onward = garden
            .exits(spot, Mover::Gardener)
            .filter(|&(way, _)| way != heading.opposite());
        let Some(step) = onward.min_by_key(|&(way, _)| way != heading) else {
            break;
        };
        (heading, spot) = step;
        if garden.exits(spot, Mover::Gardener).count() > 2 {
            junctions.push((spot, tiles));
        }
        if junctions.is_full() {
            break;
        }
    }
    junctions
}
