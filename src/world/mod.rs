//! One garden in play. It knows no mode, screen, ranking or saved option.
//!
//! A [`World`] is made from a [`Course`] and a [`Party`], and each step gives a [`Report`].

mod bouquet;
pub mod brambles;
pub mod butterfly;
mod cheats;
mod clock;
mod contact;
mod course;
pub mod cues;
mod footing;
mod frame;
pub mod gardener;
mod giving_way;
pub mod harvest;
mod laws;
mod party;
mod rain;
pub mod replay;
mod report;
mod rosettes;
mod score;
pub mod sowing;
mod steering;
pub mod streak;
#[cfg(test)]
pub mod tests;
mod things;
pub mod tools;
pub mod trail;
pub mod walker;
mod watering;

use bytemuck::{Pod, Zeroable};

pub use cheats::{Cheat, Cheats};
pub use course::{Course, Region, Season};
pub use cues::{Cue, CueKind};
pub use footing::{Figure, Footing};
pub use gardener::{Condition, Gardener, Role};
pub use harvest::{Harvest, HarvestKind};
pub use laws::Laws;
pub use party::{Member, Party};
pub use report::{Finish, Press, Report, Rumble};
pub use rosettes::{Rosette, Rosettes, Targets};
pub use things::{BEAT, Noise};
pub use walker::Walker;

use crate::base::dice::Dice;
use crate::base::{Flag, Frames, Maybe, Stored};
use crate::garden::{Cover, Garden, Ground, MOST_TOOLS, Tile, ToolKind, hedges};
use brambles::Brambles;
use butterfly::Butterfly;
use cues::Cues;
use tools::Tool;
use trail::Trail;
use watering::Watering;

/// The most gardeners in one garden.
pub const GARDENERS: usize = 4;

stored_enum! {
    /// Figures move only while `Playing`; the others are short scenes.
    pub enum Phase {
        Playing,
        /// A lone gardener was caught.
        Caught,
        Sundown,
        /// The garden is over. `World::bonus` is already in the score.
        Cleared,
        /// The party's last garden is over.
        Ending,
        /// The can's wave is sowing what was left.
        Watering,
    }
}

impl Phase {
    pub const fn length(self) -> Frames {
        Frames(match self {
            Self::Playing => u16::MAX,
            Self::Caught => 75,
            Self::Sundown => 100,
            Self::Cleared => 170,
            Self::Ending => 90,
            Self::Watering => 80,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct World {
    pub laws: Laws,
    /// The whole party's.
    pub score: u32,
    /// The score that earns the next extra life; 0 when none will come.
    pub next_extra_life: u32,
    /// Frames left until sundown.
    pub clock: u32,
    /// Frames of `Phase::Playing` in this garden.
    pub time: u32,
    /// What clearing the garden added to the score.
    pub bonus: u32,
    /// What this garden's bouquets have paid.
    pub banked: u32,
    pub targets: Targets,
    pub dice: Dice,
    /// They reach only picture and sound, so whoever shows the World makes them grow older.
    pub cues: Cues,
    /// Sorrel, Tansy, Yarrow and Clover.
    pub gardeners: [Gardener; GARDENERS],
    pub trails: [Trail; GARDENERS],
    /// Those at work come first, in the order that they move.
    pub tools: [Tool; MOST_TOOLS],
    pub brambles: Brambles,
    pub butterfly: Butterfly,
    pub harvest: Harvest,
    pub watering: Watering,
    pub noise: Noise,
    pub phase_age: Frames,
    /// What is left of the current shower.
    pub rain: Frames,
    /// Soil still bare, and produce still to gather.
    pub work_left: u16,
    pub work_total: u16,
    /// Those that must still be rung.
    pub bells_left: u16,
    pub phase: Stored<Phase>,
    pub season: Stored<Season>,
    pub broken_in_shower: u8,
    /// Counting the one in use.
    pub lives: u8,
    /// Those that last.
    pub cheats: Cheats,
    /// Whether the `Ending` is a happy one.
    pub has_won: Flag,
    /// Whether this garden has seen a catch or a sundown.
    pub is_scathed: Flag,
    pub has_sun_set: Flag,
    pub region: Maybe<Region>,
    /// Whether it has any but the basic parts. Without them, much need not be looked into.
    pub has_things: Flag,
    spare: [u8; 2],
    /// Last, so that the tiles which a small garden does not use end the state.
    pub garden: Garden,
}

impl World {
    pub fn new(course: &Course, party: &Party) -> Box<Self> {
        let mut world: Box<Self> = bytemuck::zeroed_box();
        world.begin(course, party);
        world
    }

    /// Becomes a [new](Self::new) World, in which the last one's cues ring out.
    pub fn begin(&mut self, course: &Course, party: &Party) {
        let laws = course.laws;
        self.clear();
        self.garden = course.garden;
        hedges::mark_buds(&mut self.garden);
        if laws.most_flowers > 0 {
            let basket = course.garden.basket();
            self.garden
                .set(basket, self.garden.tile(basket).on(Ground::Basket, 0));
            self.watering.basket = basket;
        }
        (self.laws, self.clock, self.dice) = (laws, laws.clock, Dice::new(course.seed));
        (self.score, self.next_extra_life) = (party.score, party.next_extra_life);
        (self.lives, self.cheats) = (party.lives, party.cheats);
        (self.harvest, self.butterfly.species) = (course.harvest, course.butterfly);
        self.season.set(course.season);
        self.region.set(course.region);
        self.targets = course.targets;

        let is_odd = |tile: Tile| tile.parts().any(|part| !part.is_basic());
        self.has_things
            .set(course.garden.find_where(is_odd).next().is_some());

        let count = |cover| course.garden.count(cover);
        self.work_total =
            course.garden.soil() + count(Cover::Crop) + u16::from(course.harvest.nuts_to_fall);
        self.work_left = self.work_total;
        if !laws.bells_are_optional.get() {
            self.bells_left = count(Cover::Bell);
        }
        for (tool, (kind, shed)) in self.tools.iter_mut().zip(course.garden.tools()) {
            *tool = Tool::new(&course.garden, kind, shed);
        }
        let starts = course.starts.unwrap_or([course.garden.start; GARDENERS]);
        for (who, start) in starts.into_iter().enumerate() {
            self.gardeners[who] = Gardener::new(party.members[who], start);
            if laws.is_contest.get() && self.gardeners[who].is_present() {
                self.gardeners[who].seeds = 0;
                sowing::give_flower(self, start, who);
            }
        }
        self.take_places();
    }

    /// Leaves nothing but the cues.
    pub fn clear(&mut self) {
        let cues = self.cues;
        bytemuck::write_zeroes(self);
        self.cues = cues;
    }

    /// The gardeners in the garden, each with her number.
    pub fn present(&self) -> impl Iterator<Item = (usize, &Gardener)> + Clone {
        self.gardeners
            .iter()
            .enumerate()
            .filter(|(_, gardener)| gardener.is_present())
    }

    pub fn has_company(&self) -> bool {
        self.present().count() > 1
    }

    /// The tools at work in this garden, wherever they are.
    pub fn tools(&self) -> impl Iterator<Item = (ToolKind, &Tool)> + Clone {
        let at_work = self.tools.iter().take_while(|tool| tool.is_present());
        at_work.map(|tool| (tool.kind(), tool))
    }

    pub fn is_playing(&self) -> bool {
        self.phase.get() == Phase::Playing
    }

    /// Whether figures move, or will again.
    pub fn is_unfinished(&self) -> bool {
        matches!(
            self.phase.get(),
            Phase::Playing | Phase::Caught | Phase::Sundown
        )
    }

    pub fn is_harvest(&self) -> bool {
        self.harvest.kind.get().is_some()
    }

    /// Whether the few values that nothing else bounds are in range.
    pub fn is_sound(&self) -> bool {
        let walkers = self.gardeners.iter().map(|gardener| gardener.walker);
        let mut walkers = walkers
            .chain(self.tools.iter().map(|tool| tool.walker))
            .chain([self.butterfly.walker]);
        walkers.all(Walker::is_sound) && self.garden.is_sound()
    }
}
