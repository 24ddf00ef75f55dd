//! The best bot's plan: it imagines sowing the rest of the garden after each way it could take.

use crate::base::{Direction, Spot};
use crate::garden::paths::{SpotSet, nearest};
use crate::garden::{Cover, Garden, Mover};
use crate::world::Gardener;
use crate::world::streak::Streak;

/// In a garden with more left than this, a plan would cost more than it is worth.
pub(super) const MOST_SOIL: u16 = 400;

/// The way after which the rest scores most for the fewest steps.
pub(super) fn best_way(
    garden: &Garden,
    gardener: &Gardener,
    has_just_sown: bool,
) -> Option<Direction> {
    let (here, back) = (gardener.walker.spot, gardener.walker.heading().opposite());
    let exits = garden.exits(here, Mover::Gardener);
    let mut onward = exits.clone().filter(|&(way, _)| way != back);
    // Along a path there is nothing to weigh, except where its soil has just run out.
    if let (Some((way, next)), None) = (onward.next(), onward.next())
        && (garden.cover(next) == Cover::Soil || !has_just_sown)
    {
        return Some(way);
    }
    let best = exits
        .max_by_key(|&(way, next)| (forecast(garden, next, way, gardener.streak), way != back));
    best.map(|(way, _)| way)
}

/// Multipliers earned less tiles walked, when always making for the nearest work from `first`.
fn forecast(garden: &Garden, first: Spot, mut heading: Direction, mut streak: Streak) -> i32 {
    let mut done = SpotSet::default();
    let (mut here, mut tiles, mut worth) = (first, 1, 0);
    loop {
        for _ in 1..tiles {
            streak.tread_on_flower();
        }
        worth -= i32::from(tiles);
        done.insert(here);
        match garden.cover(here) {
            Cover::Soil => {
                worth += i32::from(streak.multiplier());
                streak.sow();
            }
            Cover::Flower => _ = streak.tread_on_flower(),
            _ => {}
        }

        let is_left =
            |spot| matches!(garden.cover(spot), Cover::Soil | Cover::Bell) && !done.contains(spot);
        let adjacent = garden
            .exits(here, Mover::Gardener)
            .filter(|&(_, next)| is_left(next));
        // Turning off first leaves the long runs whole for later.
        if let Some(step) = adjacent.min_by_key(|&(way, _)| way == heading) {
            ((heading, here), tiles) = (step, 1);
        } else if let Some(leg) = nearest(garden, here, is_left) {
            (here, tiles) = leg;
        } else {
            return worth;
        }
    }
}
