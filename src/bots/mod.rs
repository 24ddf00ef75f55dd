//! Bots, which see the garden a little late and play it through a pad's buttons.

mod errand;
mod plan;
mod route;
mod threats;

use bytemuck::{Pod, Zeroable};

use crate::base::dice::Dice;
use crate::base::{Buttons, Direction, Flag, Spot, Stored};
use crate::garden::{MOST_TOOLS, Mover};
use crate::world::{Condition, Press, World};
pub use threats::Sighting;
use threats::Threats;

const RESOLVE: u8 = 40;

stored_enum! {
    /// The middle one is first, being the default.
    pub enum Skill { Steady, Expert, Novice }
}

/// What a skill comes down to.
struct Wits {
    /// Frames between looks at the tools. It acts on the look before last, so it is
    /// one and a half of these late on average.
    glance: u8,
    /// How many tiles ahead it thinks.
    foresight: usize,
    wrong_turn_percent: u8,
    bramble_percent: u8,
    /// Whether it keeps off flowers, leaves no scraps of soil behind and saves its bells.
    plans_route: bool,
    banks_at: u8,
    /// The farthest that a rusty tool tempts it, with a bouquet.
    chases_from: u16,
}

impl Skill {
    const fn wits(self) -> Wits {
        match self {
            Self::Novice => Wits {
                glance: 12,
                foresight: 5,
                wrong_turn_percent: 10,
                bramble_percent: 15,
                banks_at: 75,
                chases_from: 2,
                plans_route: false,
            },
            Self::Steady => Wits {
                glance: 8,
                foresight: 8,
                wrong_turn_percent: 3,
                bramble_percent: 70,
                banks_at: 100,
                chases_from: 4,
                plans_route: false,
            },
            Self::Expert => Wits {
                glance: 5,
                foresight: 14,
                wrong_turn_percent: 0,
                bramble_percent: 100,
                banks_at: 125,
                chases_from: 6,
                plans_route: true,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Bot {
    pub dice: Dice,
    /// The latest look at the tools, which has yet to sink in.
    pub seen: [Sighting; MOST_TOOLS],
    /// The look that it acts on.
    pub noticed: [Sighting; MOST_TOOLS],
    pub planned_at: Spot,
    pub until_glance: u8,
    pub skill: Stored<Skill>,
    pub held: Buttons,
    /// Habits that can be taken away, to measure what they are worth.
    pub plants_no_brambles: Flag,
    pub ignores_streak: Flag,
    /// Frames for which it is loath to turn back again, having just done so.
    pub resolve: u8,
    /// The bouquet at which it heads for the basket. With 0 that is as its skill says.
    pub banks_at: u8,
    /// It leaves the can and the last of the soil, to measure whether stalling pays.
    pub dawdles: Flag,
    spare: [u8; 6],
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            dice: Dice::new(seed),
            skill: skill.into(),
            ..Self::zeroed()
        }
    }

    /// [`Self::play`], as a World asks for it.
    pub fn press(&mut self, world: &World, who: usize) -> Press {
        Press::after(self.held, self.play(world, who))
    }

    /// The buttons to hold on this frame, as gardener `who`.
    pub fn play(&mut self, world: &World, who: usize) -> Buttons {
        let gardener = &world.gardeners[who];
        let wits = self.skill.get().wits();
        let has_glanced = self.glance(world, &wits);
        self.held = self.held.without(Buttons::A);
        self.resolve = self.resolve.saturating_sub(1);
        if !world.is_playing() || !gardener.is_active() {
            self.held = Buttons::NONE;
            return self.held;
        }

        let here = gardener.walker.spot;
        let is_tool_near = || {
            self.noticed
                .iter()
                .any(|tool| tool.is_within(here, wits.foresight))
        };
        if gardener.is_sheltered.get() {
            // It lets go, so that its next way is a press, and sits tight while a tool is about.
            let is_tool_about = self.noticed.iter().any(|tool| tool.is_within(here, 2));
            if is_tool_about || self.held != Buttons::NONE {
                self.held = Buttons::NONE;
                return self.held;
            }
        }
        let is_idle = gardener.condition.get() != Condition::Walking;
        if here != self.planned_at || has_glanced && (is_idle || is_tool_near()) {
            let is_new_tile = std::mem::replace(&mut self.planned_at, here) != here;
            let threats = Threats::foresee(world, &self.noticed, here, &wits);
            let slip = if is_new_tile {
                self.wrong_turn(world, who, &wits)
            } else {
                None
            };
            let way = slip.or_else(|| route::best_way(world, who, self, &wits, &threats));
            self.held = way.map_or(Buttons::NONE, Buttons::toward);
            if way == Some(gardener.walker.heading().opposite()) {
                self.resolve = RESOLVE;
            } else if self.wants_bramble(world, who, &wits, &threats) {
                self.held |= Buttons::A;
            }
        }
        self.held
    }

    fn glance(&mut self, world: &World, wits: &Wits) -> bool {
        let is_due = self.until_glance == 0;
        if is_due {
            self.noticed = self.seen;
            self.seen = world.tools.each_ref().map(|tool| Sighting::of(world, tool));
            self.until_glance = wits.glance;
        }
        self.until_glance -= 1;
        is_due
    }

    fn wrong_turn(&mut self, world: &World, who: usize, wits: &Wits) -> Option<Direction> {
        let walker = world.gardeners[who].walker;
        let ways = world
            .garden
            .onward(walker.spot, walker.heading(), Mover::Gardener)
            .map(|(way, _)| way);
        let onward = ways.filter(|&way| way != walker.heading().opposite());
        if self.dice.chance(wits.wrong_turn_percent) {
            self.dice.pick_from(onward)
        } else {
            None
        }
    }

    fn wants_bramble(&mut self, world: &World, who: usize, wits: &Wits, threats: &Threats) -> bool {
        let gardener = &world.gardeners[who];
        gardener.seeds > 0
            && !self.plants_no_brambles.get()
            && threats.is_close_behind(gardener)
            && !world
                .brambles
                .iter()
                .any(|bramble| bramble.spot.tiles_to(gardener.came_from) <= 3)
            && self.dice.chance(wits.bramble_percent)
    }
}
