//! Searches over copies of a World for buttons that finish its garden.
//!
//! It only presses directions and looks at what comes of it, so it needs no knowledge of any thing
//! or tool. A beam of Worlds moves on a tile's time at a step, and is widened whenever it dies out.

use std::cmp::Reverse;

use crate::base::{Buttons, Direction};
use crate::garden::paths::{SpotSet, nearest};
use crate::world::replay::{Leg, Replay};
use crate::world::{Course, Finish, GARDENERS, Party, Press, World};

/// Frames of World that a search may play, over all its beams.
pub const BUDGET: u64 = 5_000_000;

const FIRST_WIDTH: usize = 4;
/// A beam is given up after this many steps in which none of it has done any more work.
const PATIENCE: u32 = 600;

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
    steps: Vec<Step>,
    frames_left: u64,
}

/// A solo replay that finishes the garden, with as few lives lost as the beam could manage.
/// `None` means "not found within the budget", not that there is none.
#[must_use]
pub fn solve(name: &str, course: &Course, lives: u8, budget: u64) -> Option<Solution> {
    let party = Party::solo(lives);
    let mut search = Search {
        steps: Vec::new(),
        frames_left: budget,
    };
    let mut width = FIRST_WIDTH;
    let last = loop {
        search.steps.clear();
        match search.beam(World::new(course, &party), width) {
            Some(last) => break last,
            None if search.frames_left == 0 => return None,
            None => width = width.saturating_mul(4),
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
        replay: Replay {
            party,
            legs: vec![leg],
        },
        frames_searched: budget - search.frames_left,
    })
}

impl Search {
    /// The last step of a finish.
    fn beam(&mut self, world: Box<World>, width: usize) -> Option<usize> {
        let (mut least_work, mut stalled) = (work(&world), 0);
        let mut beam = vec![Node {
            world,
            last: None,
            held: Buttons::NONE,
        }];
        while stalled < PATIENCE && !beam.is_empty() {
            let mut next = Vec::with_capacity(4 * beam.len());
            for node in &beam {
                for way in Direction::ALL {
                    match self.try_holding(node, Buttons::toward(way))? {
                        (child, Some(Finish::Done)) => return child.last,
                        (child, None) => next.push(child),
                        (_, Some(Finish::TimeUp | Finish::Lost)) => {}
                    }
                }
            }
            next.sort_by_cached_key(|node| shortfall(&node.world));
            // One World to a tile, or the beam would walk into the same trap all together.
            let mut taken = SpotSet::default();
            next.retain(|node| taken.insert(node.world.gardeners[0].walker.spot));
            next.truncate(width);
            beam = next;

            let now = beam.iter().map(|node| work(&node.world)).min()?;
            stalled = if now < least_work { 0 } else { stalled + 1 };
            least_work = least_work.min(now);
        }
        None
    }

    /// `None` when the budget is spent.
    fn try_holding(&mut self, node: &Node, held: Buttons) -> Option<(Node, Option<Finish>)> {
        let mut world = node.world.clone();
        let span = world.gardener_speed().frames_to_cover(1).max(1);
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

fn work(world: &World) -> u32 {
    u32::from(world.work_left) + u32::from(world.bells_left)
}

/// Less is better: lives come first, then the work left, then the way to the nearest.
fn shortfall(world: &World) -> (Reverse<u8>, u32, u16) {
    let (garden, here) = (&world.garden, world.gardeners[0].walker.spot);
    let is_due = |spot| {
        let tile = garden.tile(spot);
        tile.is_work() && world.harvest.is_ripe(tile.cover_detail())
    };
    let steps = nearest(garden, here, is_due).map_or(u16::MAX, |(_, steps)| steps);
    (Reverse(world.lives), work(world), steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{self, replay};
    use crate::workshop::courses;
    use crate::world::tests::course;

    #[test]
    fn every_shipped_garden_is_finished_within_the_budget() {
        let pack = include_bytes!("../../assets/gardens/cottage-lane.jsonc");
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
        assert!(solve("", &course(&["WWWWWWW", "W-P,<-W", "WWWWWWW"]), 1, 50_000).is_none());
        let course = course(&["WWWWWWWW", "W,,P<-,W", "W,WWWW,W", "W,,,,,,W", "WWWWWWWW"]);
        let tally = solve("", &course, 1, 50_000).unwrap().replay.tally();
        assert!(tally.finished && tally.frames > 100, "{tally:?}");
    }
}
