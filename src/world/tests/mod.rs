//! What a World does by itself, each on a tiny drawn garden. `game/tests` has the rules as a
//! player meets them.
//!
//! A gardener takes 10 frames a tile, and a tool 15.

mod further_tools;
mod one_way;
mod pairs;
pub mod random;
mod second_edition;
mod sheds;
mod things;

use super::{Course, Cue, CueKind, Laws, Party, Press, Report, World};
use crate::base::{Buttons, Speed, Spot};
use crate::garden::{Garden, Part, Tile};
use crate::world::tools::{Activity, Tool};

/// Drawn in the signs of `garden/kinds.rs`, with `P` for the start.
pub fn course(rows: &[&str]) -> Course {
    let mut garden = Garden::blank(rows[0].len() as u8, rows.len() as u8);
    for spot in garden.spots() {
        let sign = char::from(rows[usize::from(spot.y)].as_bytes()[usize::from(spot.x)]);
        if sign == 'P' {
            garden.start = spot;
        }
        garden.set(
            spot,
            Tile::from_sign(if sign == 'P' { ',' } else { sign }).unwrap(),
        );
    }
    let laws = Laws {
        gardener_speed: Speed::tiles_per_second(6),
        tool_speed: Speed::tiles_per_second(4),
        ..Laws::FIRST_EDITION
    };
    Course::new(&garden, laws)
}

/// A World, with a record of all that it cued and reported.
struct Plot {
    world: Box<World>,
    held: Buttons,
    reports: Vec<Report>,
    cues: Vec<(CueKind, Cue)>,
}

impl Plot {
    fn new(rows: &[&str]) -> Self {
        Self::of(&course(rows), &Party::solo(3))
    }

    fn of(course: &Course, party: &Party) -> Self {
        Self {
            world: World::new(course, party),
            held: Buttons::NONE,
            reports: Vec::new(),
            cues: Vec::new(),
        }
    }

    /// On player 1's pad.
    fn hold(&mut self, held: Buttons, frames: u32) -> &mut Self {
        for _ in 0..frames {
            let press = Press::after(std::mem::replace(&mut self.held, held), held);
            self.world.cues.grow_older();
            let pad = |_: &World, who| if who == 0 { press } else { Press::default() };
            self.reports.push(self.world.step(pad));
            let fresh = self.world.cues.iter().filter(|it| it.1.age.is_zero());
            self.cues.extend(fresh.map(|(kind, cue)| (kind, *cue)));
        }
        self
    }

    fn wait(&mut self, frames: u32) -> &mut Self {
        self.hold(Buttons::NONE, frames)
    }

    fn at(&self) -> (u8, u8) {
        let Spot { x, y } = self.world.gardeners[0].walker.spot;
        (x, y)
    }

    fn sign(&self, x: u8, y: u8) -> char {
        self.world.garden.tile(Spot::new(x, y)).sign()
    }

    /// With its tools out of their sheds, and she where she started.
    fn at_work(rows: &[&str]) -> Self {
        let mut plot = Self::new(rows);
        plot.wait(181);
        plot
    }

    /// Holds the buttons until `is_done`, and tells how many frames that took.
    #[track_caller]
    fn until(&mut self, held: Buttons, is_done: impl Fn(&Self) -> bool) -> u32 {
        let frames = (1..2000).find(|_| is_done(self.hold(held, 1)));
        frames.unwrap_or_else(|| panic!("it never happened: {:?}", self.world.garden))
    }

    fn tool(&self, slot: usize) -> &Tool {
        &self.world.tools[slot]
    }

    fn tool_at(&self, slot: usize) -> (u8, u8) {
        let Spot { x, y } = self.tool(slot).walker.spot;
        (x, y)
    }

    fn tool_is(&self, slot: usize, activity: Activity) -> bool {
        self.tool(slot).activity.get() == activity
    }

    fn row(&self, y: u8) -> String {
        self.world
            .garden
            .row(y)
            .iter()
            .map(|tile| tile.sign())
            .collect()
    }

    fn catches(&self) -> usize {
        self.cued(CueKind::Caught).len()
    }

    fn stirs(&self, part: Part) -> usize {
        let stirs = self.cued(CueKind::Stirred).into_iter();
        stirs
            .filter(|cue| usize::from(cue.detail) == part.number())
            .count()
    }

    fn cued(&self, kind: CueKind) -> Vec<Cue> {
        let of_kind = self.cues.iter().filter(|it| it.0 == kind);
        of_kind.map(|it| it.1).collect()
    }
}
