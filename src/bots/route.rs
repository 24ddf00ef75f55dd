//! A bot's choice of way: it tries every short walk, and takes the first step of the best.

use arrayvec::ArrayVec;
use bytemuck::Zeroable;

use super::errand::{Chart, Errand};
use super::{Bot, Threats, Wits, plan};
use crate::base::{Direction, Spot};
use crate::garden::{Cover, Distances, Ground, Mover};
use crate::world::streak::Streak;
use crate::world::{Condition, World};

const SOIL: i32 = 1000;
/// For each side of a soil tile that is sown already: scraps left behind cost long detours.
const SCRAP: i32 = 500;
const STREAK_STEP_LOST: i32 = -2500;
const PRIZE: i32 = 4000;
const CAUGHT: i32 = -40_000;
const TURNING_BACK: i32 = -400;
/// Turning back again so soon leaves it hovering in front of a tool.
const DITHERING: i32 = -1800;
/// Draws it toward the nearest work when none is in sight.
const TOWARD_WORK: i32 = 700;
/// Stepping into the basket: as much to be sought at the right time as shunned before it.
const BANKING: i32 = 6000;
const PLANNED: i32 = 6000;
/// With a tool nearer than this, staying safe comes before the plan.
const CROWDED: usize = 6;
/// Out of 256, what a tile is worth beside the one before it.
const PATIENCE: i32 = 225;
/// The same for a bot with no plan, which takes whatever soil is nearest.
const GREED: i32 = 170;
/// Danger fades faster than rewards do, since a far tool may well turn off.
const WARINESS: i32 = 165;
/// Open ground forks at every tile, so the search stops after this many forks.
const MOST_FORKS: u8 = 4;
const LONGEST_WALK: usize = 16;

/// How things stand at one step of a walk. The weights are out of 256.
#[derive(Clone, Copy)]
struct Outlook {
    forks_left: u8,
    patience: i32,
    wariness: i32,
    streak: Streak,
}

struct Search<'a> {
    world: &'a World,
    bot: &'a Bot,
    wits: &'a Wits,
    threats: &'a Threats,
    frames_per_tile: u32,
    bell: i32,
    here: Spot,
    errand: Option<&'a Errand>,
    chart: Option<&'a Chart>,
    walk: ArrayVec<Spot, LONGEST_WALK>,
}

pub(super) fn best_way(
    world: &World,
    who: usize,
    bot: &Bot,
    wits: &Wits,
    threats: &Threats,
) -> Option<Direction> {
    let gardener = &world.gardeners[who];
    let (walker, here) = (gardener.walker, gardener.walker.spot);
    let back = walker.heading().opposite();
    let frames_per_tile = world.gardener_speed().frames_to_cover(1);
    let bell = worth_of_bell(world, bot, wits, here);
    let errand = Errand::of(world, who, bot, wits);
    // Among things a tile may be near its goal for one heading only, so a route is followed instead.
    let is_among_things = world.has_things.get();
    let chart = errand
        .as_ref()
        .filter(|_| !is_among_things)
        .map(|it| it.chart(&world.garden));
    // Past a tile's centre, its side turnings are behind her.
    let can_take = |way| walker.past_centre() <= 0 || way == walker.heading() || way == back;
    let exits = (world.garden.onward(here, walker.heading(), Mover::Gardener))
        .filter(|&(way, _)| can_take(way));
    let mut search = Search {
        world,
        bot,
        wits,
        threats,
        frames_per_tile,
        bell,
        here,
        errand: errand.as_ref(),
        chart: chart.as_ref(),
        walk: ArrayVec::new(),
    };
    let has_just_sown = world.trails[who]
        .steps()
        .next()
        .is_none_or(|step| step.sowed.get());
    let planned = search
        .has_leisure(here)
        .then(|| plan::best_way(&world.garden, gardener, has_just_sown));
    let (favoured, favour) = match planned {
        Some(way) => (way, PLANNED),
        None if is_among_things => search.way_among_things(exits.clone()),
        None if errand.is_some() => (None, 0),
        None => (search.way_to_nearest_work(here), TOWARD_WORK),
    };

    let outlook = Outlook {
        forks_left: MOST_FORKS,
        patience: 256,
        wariness: 256,
        streak: gardener.streak,
    };
    let best = exits.max_by_key(|&(way, next)| {
        let turns_back = way == back && gardener.condition.get() == Condition::Walking;
        search.worth_from(next, way, outlook)
            + i32::from(turns_back)
                * if bot.resolve > 0 {
                    DITHERING
                } else {
                    TURNING_BACK
                }
            + i32::from(favoured == Some(way)) * favour
    });
    best.map(|(way, _)| way)
}

/// A planner rings a bell when tools are near or little else is left, and never in the rain.
fn worth_of_bell(world: &World, bot: &Bot, wits: &Wits, here: Spot) -> i32 {
    let tools_near = bot
        .noticed
        .iter()
        .filter(|tool| tool.is_within(here, 8))
        .count() as i32;
    if !wits.plans_route
        || world.work_left < world.bells_left.saturating_mul(25)
        || world.work_left == 0
    {
        SOIL
    } else if world.rain.is_zero() {
        SOIL + tools_near * PRIZE
    } else {
        -SOIL
    }
}

impl Search<'_> {
    /// Whether a plan for the whole garden is worth making: nobody else sows, no trip home will
    /// upset it, and no tool is near.
    fn has_leisure(&self, here: Spot) -> bool {
        let world = self.world;
        self.minds_streak()
            && !world.has_bouquets()
            && !world.has_things.get()
            && !world.has_company()
            && !world.is_harvest()
            && world.work_left <= plan::MOST_SOIL
            && !self
                .bot
                .noticed
                .iter()
                .any(|tool| tool.is_within(here, CROWDED))
    }

    /// The first step toward its errand or the nearest work, and how much that is favoured.
    fn way_among_things(
        &self,
        exits: impl Iterator<Item = (Direction, Spot)> + Clone,
    ) -> (Option<Direction>, i32) {
        let is_goal = |spot| match self.errand {
            Some(errand) => spot == errand.goal,
            None => self.world.is_wanted(spot),
        };
        let route = |is_wary: bool| {
            let is_barred = |spot, tiles: u16| is_wary && self.meets_tool(spot, tiles.into());
            Distances::zeroed().route(&self.world.garden, exits.clone(), is_barred, is_goal)
        };
        let favour = self.errand.map_or(TOWARD_WORK, |it| 2 * it.pull) + TOWARD_WORK;
        (
            route(true).or_else(|| route(false)).map(|it| it.first),
            favour,
        )
    }

    fn way_to_nearest_work(&self, here: Spot) -> Option<Direction> {
        let garden = &self.world.garden;
        let is_work = |spot| match garden.cover(spot) {
            Cover::Soil => true,
            Cover::Bell => self.bell > 0 && self.world.bells_left > 0,
            Cover::Crop => self.is_ripe(spot),
            _ => false,
        };
        let (distances, work) = Distances::search_avoiding(
            garden,
            [here],
            Mover::Gardener,
            |spot, tiles| self.meets_tool(spot, tiles.into()),
            |spot, tiles| tiles > 0 && is_work(spot),
        );
        let mut spot = work?;
        loop {
            let nearer = distances.to(spot)?.checked_sub(1)?;
            let mut entrances = garden.entrances(spot, Mover::Gardener);
            let (way, from) = entrances.find(|&(_, from)| distances.to(from) == Some(nearer))?;
            if from == here {
                return (spot != work?).then_some(way);
            }
            spot = from;
        }
    }

    /// Whether a tool could be at `spot` by the time she has walked this many tiles to it.
    fn meets_tool(&self, spot: Spot, tiles: u32) -> bool {
        let margin = self.frames_per_tile + u32::from(self.wits.glance);
        let tool_arrival = self.threats.frames_until_tool(spot);
        tool_arrival
            .is_some_and(|frames| u32::from(frames) <= tiles * self.frames_per_tile + margin)
    }

    /// The worth of the best walk that steps onto `spot` next.
    fn worth_from(&mut self, spot: Spot, heading: Direction, mut outlook: Outlook) -> i32 {
        if self.meets_tool(spot, self.walk.len() as u32 + 1) {
            return CAUGHT * outlook.wariness / 256;
        }
        let from = self.walk.last().copied().unwrap_or(self.here);
        let pull = self
            .chart
            .map_or(0, |chart| chart.worth_of_step(from, spot));
        let worth = (pull + self.worth_of(spot, &mut outlook.streak)) * outlook.patience / 256;
        if self.errand.is_some_and(|errand| errand.is_home(spot)) {
            return worth + BANKING;
        }
        let garden = &self.world.garden;
        let is_refuge = garden.cover(spot) == Cover::Bell && !self.world.laws.shower.is_zero();
        if is_refuge || self.walk.len() + 1 >= self.wits.foresight.min(LONGEST_WALK) {
            return worth;
        }

        let exits = garden.onward(spot, heading, Mover::Gardener);
        let onward: ArrayVec<_, 4> = exits
            .filter(|&(way, _)| way != heading.opposite())
            .collect();
        let Some(forks_left) = outlook.forks_left.checked_sub(u8::from(onward.len() > 1)) else {
            return worth;
        };
        let outlook = Outlook {
            forks_left,
            patience: outlook.patience * if self.minds_streak() { PATIENCE } else { GREED } / 256,
            wariness: outlook.wariness * WARINESS / 256,
            ..outlook
        };
        self.walk.push(spot);
        let best = onward
            .into_iter()
            .map(|(way, next)| self.worth_from(next, way, outlook))
            .max();
        self.walk.pop();
        // A dead end is a trap if any tool is on its way there.
        let trap = || {
            self.threats
                .frames_until_tool(spot)
                .map_or(0, |_| CAUGHT * outlook.wariness / 256)
        };
        worth + best.unwrap_or_else(trap)
    }

    fn is_ripe(&self, crop: Spot) -> bool {
        let turn = self.world.garden.tile(crop).cover_detail();
        self.world.harvest.is_ripe(turn)
    }

    const fn minds_streak(&self) -> bool {
        self.wits.plans_route && !self.bot.ignores_streak.get()
    }

    fn worth_of(&self, spot: Spot, streak: &mut Streak) -> i32 {
        if self.walk.contains(&spot) {
            return 0;
        }
        let (garden, world) = (&self.world.garden, self.world);
        let minds_streak = self.minds_streak();
        let ground = match garden.cover(spot) {
            Cover::Soil if self.bot.dawdles.get() && world.is_can_out() => -PRIZE,
            Cover::Soil if minds_streak => {
                streak.sow();
                let sown_sides = garden
                    .exits(spot, Mover::Gardener)
                    .filter(|&(_, next)| garden.cover(next) != Cover::Soil);
                SOIL + SCRAP * sown_sides.count() as i32
            }
            Cover::Soil => SOIL,
            Cover::Flower if minds_streak && !world.has_bouquets() && streak.tread_on_flower() => {
                STREAK_STEP_LOST
            }
            Cover::Bell => self.bell,
            _ if garden.tile(spot).awaits_sowing() => SOIL,
            Cover::Crop if self.is_ripe(spot) => PRIZE,
            _ if self.errand.is_none() && garden.tile(spot).ground() == Ground::Basket => {
                // One that stands on a path may be the only way to the rest.
                let is_in_nook = garden.exits(spot, Mover::Patient).count() < 2;
                if is_in_nook { -BANKING } else { TURNING_BACK }
            }
            _ => 0,
        };
        let has_rusty_tool = self
            .bot
            .noticed
            .iter()
            .any(|tool| tool.is_rusty() && tool.spot == spot);
        let has_butterfly = world.butterfly.is_about() && world.butterfly.walker.spot == spot;
        ground + i32::from(has_rusty_tool || has_butterfly) * PRIZE
    }
}
