//! Searches over copies of a World for buttons that finish its garden.
//!
//! It only presses directions and looks at what comes of it, so it needs no knowledge of any thing
//! or tool. A beam of Worlds moves on a tile's time at a step, and is widened whenever it dies out.

mod goal;

use std::collections::{HashMap, HashSet};

pub use goal::Goal;

use crate::base::dice::digest;
use crate::base::{Buttons, Direction};
use crate::world::replay::{Leg, Replay};
use crate::world::{Course, Finish, GARDENERS, Party, Press, World};

/// Frames of World that a search may play, over all its beams.
pub const BUDGET: u64 = 5_000_000;
/// Its buttons change no sooner than this, so that no solution needs a frame-perfect press.
pub const SHORTEST_HOLD: u32 = 8;

/// A beam is given up after this many steps in which none of it has got any further.
const PATIENCE: u32 = 120;
/// For each so many Worlds in the beam, one more may share a tile.
const WIDTH_PER_SHARER: usize = 16;

pub struct Solution {
    pub replay: Replay,
    /// How much of the budget it took.
    pub frames_searched: u64,
}

struct Node {
    world: Box<World>,
    /// Its last step's place in `Search::steps`.
    last: Option<usize>,
    held: Buttons,
}

/// Holding `held` for so many frames, after the step at `before`.
struct Step {
    before: Option<usize>,
    held: Buttons,
    frames: u32,
}

struct Search {
    goal: Goal,
    steps: Vec<Step>,
    frames_left: u64,
}

/// A solo replay that finishes the garden, with as few lives lost as the beam could manage.
/// `None` means "not found within the budget", not that there is none.
#[must_use]
pub fn solve(name: &str, course: &Course, lives: u8, budget: u64) -> Option<Solution> {
    solve_for(Goal::Finish, name, course, lives, budget)
}

/// Like [`solve`], with the finish that best meets `goal` of those that it comes upon.
#[must_use]
pub fn solve_for(
    goal: Goal,
    name: &str,
    course: &Course,
    lives: u8,
    budget: u64,
) -> Option<Solution> {
    let party = Party::solo(lives);
    let mut search = Search {
        goal,
        steps: Vec::new(),
        frames_left: budget,
    };
    let mut width = goal.first_width();
    let last = loop {
        search.steps.clear();
        match search.beam(World::new(course, &party), width) {
            Some(last) => break last,
            None if search.frames_left == 0 || width > MOST_WIDTH => return None,
            None => width *= 4,
        }
    };
    let back = std::iter::successors(Some(last), |&step| search.steps[step].before);
    let (mut leg, mut before) = (Leg::new(name, course), Buttons::NONE);
    for &step in back.collect::<Vec<_>>().iter().rev() {
        let Step { held, frames, .. } = search.steps[step];
        for _ in 0..frames {
            let mut pads = [Press::default(); GARDENERS];
            pads[0] = Press::after(std::mem::replace(&mut before, held), held);
            leg.record(pads);
        }
    }
    Some(Solution {
        replay: Replay::new(party, vec![leg]),
        frames_searched: budget - search.frames_left,
    })
}

/// Each World is 17 KiB, and a beam has four children for each.
const MOST_WIDTH: usize = 1000;

impl Search {
    /// The last step of a finish.
    fn beam(&mut self, world: Box<World>, width: usize) -> Option<usize> {
        let (mut furthest, mut stalled) = (goal::Remainder::MOST, 0);
        let mut beam = vec![Node {
            world,
            last: None,
            held: Buttons::NONE,
        }];
        let mut best: Option<(u32, usize)> = None;
        while stalled < PATIENCE && !beam.is_empty() && self.frames_left > 0 {
            let mut next = Vec::with_capacity(4 * beam.len());
            for (node, way) in beam
                .iter()
                .flat_map(|node| Direction::ALL.map(|way| (node, way)))
            {
                match self.try_holding(node, Buttons::toward(way)) {
                    Some((child, _)) if !self.goal.allows(&child.world) => {}
                    Some((child, Some(Finish::Done))) => {
                        let finish = child.last.map(|last| (child.world.plain_score(), last));
                        best = best.max(finish);
                    }
                    Some((child, None)) => next.push((self.goal.outlook(&child.world), child)),
                    Some((_, Some(Finish::TimeUp | Finish::Lost))) | None => {}
                }
            }
            if let Some((score, _)) = best {
                next.retain(|(_, node)| self.goal.may_beat(score, &node.world));
            }
            next.sort_by_key(|(outlook, _)| *outlook);
            next.retain(sieve(width));
            next.truncate(width);

            let now = next
                .iter()
                .map(|(outlook, _)| outlook.remainder)
                .min()
                .unwrap_or(furthest);
            stalled = if now < furthest { 0 } else { stalled + 1 };
            furthest = furthest.min(now);
            beam = next.into_iter().map(|(_, node)| node).collect();
        }
        best.map(|(_, last)| last)
    }

    /// `None` when the budget is spent.
    fn try_holding(&mut self, node: &Node, held: Buttons) -> Option<(Node, Option<Finish>)> {
        let mut world = node.world.clone();
        let span = world.gardener_speed().frames_to_cover(1).max(SHORTEST_HOLD);
        let (mut frames, mut before, mut finish) = (0, node.held, None);
        while finish.is_none() && (frames < span || !world.is_playing()) {
            self.frames_left = self.frames_left.checked_sub(1)?;
            frames += u32::from(world.is_playing());
            let press = Press::after(std::mem::replace(&mut before, held), held);
            finish = world.step(|_, _| press).finish;
        }
        self.steps.push(Step {
            before: node.last,
            held,
            frames,
        });
        let last = Some(self.steps.len() - 1);
        Some((Node { world, last, held }, finish))
    }
}

/// Lets few Worlds share a tile, or the beam would walk into the same trap all together.
fn sieve<T>(width: usize) -> impl FnMut(&(T, Node)) -> bool {
    let (mut seen, mut sharers) = (HashSet::new(), HashMap::new());
    let most_sharers = 1 + width / WIDTH_PER_SHARER;
    move |(_, Node { world, .. })| {
        let spot = world.gardeners[0].walker.spot;
        let count = sharers.entry((spot.x, spot.y)).or_insert(0);
        let is_kept = *count < most_sharers
            && seen.insert((
                spot.x,
                spot.y,
                world.score,
                digest(world.garden.used_bytes()),
            ));
        *count += usize::from(is_kept);
        is_kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{self, replay};
    use crate::workshop::courses;
    use crate::world::tests::course;

    #[test]
    fn every_shipped_garden_is_finished_within_the_budget() {
        let pack = include_bytes!("../../../assets/gardens/cottage-lane.jsonc");
        let (game, pack) = (
            content::built_in(),
            content::load("pack.jsonc", pack).unwrap(),
        );
        let shipped = [
            courses::of_tour(&game),
            courses::on_offer(&game),
            courses::of_tour(&pack),
        ]
        .concat();
        assert!(shipped.len() > 20);
        for leg in shipped {
            let solution = solve(&leg.name, &leg.course, 3, BUDGET).expect(&leg.name);
            let text = replay::write(&solution.replay);
            let read = replay::load("a.hedge", text.as_bytes()).unwrap().unwrap();
            assert!(read.tally().finished, "{}", leg.name);
        }
    }

    #[test]
    fn it_goes_round_a_one_way_path_and_gives_up_where_there_is_no_way() {
        assert!(solve("", &course(&["WWWWWWW", "W-P,W-W", "WWWWWWW"]), 1, 50_000).is_none());
        let course = course(&["WWWWWWWW", "W,,P<-,W", "W,WWWW,W", "W,,,,,,W", "WWWWWWWW"]);
        let tally = solve("", &course, 1, 50_000).unwrap().replay.tally();
        assert!(tally.finished && tally.frames > 100, "{tally:?}");
    }
}
