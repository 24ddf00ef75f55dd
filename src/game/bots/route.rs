//! A bot's choice of way: it tries every short walk, and takes the first step of the best.

use arrayvec::ArrayVec;

use super::{Bot, Threats, Wits};
use crate::game::garden::{Distances, Mover};
use crate::game::play::Condition;
use crate::game::{Direction, Spot, State, Tile};

const SOIL: i32 = 1000;
/// For each side of a soil tile that is sown already: scraps left behind cost long detours.
const SCRAP: i32 = 500;
const TRODDEN_FLOWER: i32 = -120;
const PRIZE: i32 = 4000;
const CAUGHT: i32 = -40_000;
const TURNING_BACK: i32 = -400;
/// Turning back again so soon leaves it hovering in front of a tool.
const DITHERING: i32 = -1800;
/// Draws it toward the nearest work when none is in sight.
const TOWARD_WORK: i32 = 700;
/// Out of 256, what a tile is worth beside the one before it.
const PATIENCE: i32 = 225;
/// The same for a bot with no plan, which takes whatever soil is nearest.
const GREED: i32 = 170;
/// Danger fades faster than rewards do, since a far tool may well turn off.
const WARINESS: i32 = 165;
/// Open ground forks at every tile, so the search stops after this many forks.
const MOST_FORKS: u8 = 4;
const LONGEST_WALK: usize = 16;

struct Search<'a> {
    state: &'a State,
    bot: &'a Bot,
    wits: &'a Wits,
    threats: &'a Threats,
    frames_per_tile: u32,
    bell: i32,
    walk: ArrayVec<Spot, LONGEST_WALK>,
}

pub(super) fn best_way(
    state: &State,
    who: usize,
    bot: &Bot,
    wits: &Wits,
    threats: &Threats,
) -> Option<Direction> {
    let gardener = &state.play.gardeners[who];
    let (walker, here) = (gardener.walker, gardener.walker.spot);
    let back = walker.heading().opposite();
    let frames_per_tile = state.gardener_speed().frames_to_cover(1);
    let bell = worth_of_bell(state, bot, wits, here);
    let mut search = Search {
        state,
        bot,
        wits,
        threats,
        frames_per_tile,
        bell,
        walk: ArrayVec::new(),
    };
    let toward_work = search.way_to_nearest_work(here);

    // Past a tile's centre, its side turnings are behind her.
    let can_take = |way| walker.past_centre() <= 0 || way == walker.heading() || way == back;
    let exits = state
        .garden
        .exits(here, Mover::Gardener)
        .filter(|&(way, _)| can_take(way));
    let best = exits.max_by_key(|&(way, next)| {
        let turns_back = way == back && gardener.condition.get() == Condition::Walking;
        search.worth_from(next, way, MOST_FORKS, 256, 256)
            + i32::from(turns_back)
                * if bot.resolve > 0 {
                    DITHERING
                } else {
                    TURNING_BACK
                }
            + i32::from(toward_work == Some(way)) * TOWARD_WORK
    });
    best.map(|(way, _)| way)
}

/// A planner rings a bell when tools are near or little else is left, and never in the rain.
fn worth_of_bell(state: &State, bot: &Bot, wits: &Wits, here: Spot) -> i32 {
    let play = &state.play;
    let tools_near = bot
        .noticed
        .iter()
        .filter(|tool| tool.is_within(here, 8))
        .count() as i32;
    if !wits.plans_route
        || play.soil_left < play.bells_left.saturating_mul(25)
        || play.soil_left == 0
    {
        SOIL
    } else if play.rain.is_zero() {
        SOIL + tools_near * PRIZE
    } else {
        -SOIL
    }
}

impl Search<'_> {
    fn way_to_nearest_work(&self, here: Spot) -> Option<Direction> {
        let garden = &self.state.garden;
        let is_work = |spot| match garden.tile(spot) {
            Tile::Soil => true,
            Tile::Bell => self.bell > 0 && self.state.play.bells_left > 0,
            Tile::Crop(turn) => self.state.play.harvest.is_ripe(turn),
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
            let mut exits = garden.exits(spot, Mover::Gardener);
            let (way, next) = exits.find(|&(_, next)| distances.to(next) == Some(nearer))?;
            if next == here {
                return (spot != work?).then_some(way.opposite());
            }
            spot = next;
        }
    }

    /// Whether a tool could be at `spot` by the time she has walked this many tiles to it.
    fn meets_tool(&self, spot: Spot, tiles: u32) -> bool {
        let margin = self.frames_per_tile + u32::from(self.wits.glance);
        let tool_arrival = self.threats.frames_until_tool(spot);
        tool_arrival
            .is_some_and(|frames| u32::from(frames) <= tiles * self.frames_per_tile + margin)
    }

    /// The worth of the best walk that steps onto `spot` next. The weights are out of 256.
    fn worth_from(
        &mut self,
        spot: Spot,
        heading: Direction,
        forks: u8,
        patience: i32,
        wariness: i32,
    ) -> i32 {
        if self.meets_tool(spot, self.walk.len() as u32 + 1) {
            return CAUGHT * wariness / 256;
        }
        let worth = if self.walk.contains(&spot) {
            0
        } else {
            self.worth_of(spot) * patience / 256
        };
        let garden = &self.state.garden;
        let is_refuge = garden.tile(spot) == Tile::Bell && !self.state.play.shower.is_zero();
        if is_refuge || self.walk.len() + 1 >= self.wits.foresight.min(LONGEST_WALK) {
            return worth;
        }

        let onward: ArrayVec<_, 4> = garden
            .exits(spot, Mover::Gardener)
            .filter(|&(way, _)| way != heading.opposite())
            .collect();
        let Some(forks) = forks.checked_sub(u8::from(onward.len() > 1)) else {
            return worth;
        };
        let (patience, wariness) = (
            patience * if self.minds_streak() { PATIENCE } else { GREED } / 256,
            wariness * WARINESS / 256,
        );
        self.walk.push(spot);
        let best = onward
            .into_iter()
            .map(|(way, next)| self.worth_from(next, way, forks, patience, wariness))
            .max();
        self.walk.pop();
        // A dead end is a trap if any tool is on its way there.
        worth
            + best.unwrap_or(if self.threats.frames_until_tool(spot).is_none() {
                0
            } else {
                CAUGHT * wariness / 256
            })
    }

    const fn minds_streak(&self) -> bool {
        self.wits.plans_route && !self.bot.ignores_streak.get()
    }

    fn worth_of(&self, spot: Spot) -> i32 {
        let (garden, play) = (&self.state.garden, &self.state.play);
        let minds_streak = self.minds_streak();
        let ground = match garden.tile(spot) {
            Tile::Soil if minds_streak => {
                let sown_sides = garden
                    .exits(spot, Mover::Gardener)
                    .filter(|&(_, next)| garden.tile(next) != Tile::Soil);
                SOIL + SCRAP * sown_sides.count() as i32
            }
            Tile::Soil => SOIL,
            Tile::Flower(_) if minds_streak => TRODDEN_FLOWER,
            Tile::Bell => self.bell,
            Tile::Crop(turn) if play.harvest.is_ripe(turn) => PRIZE,
            _ => 0,
        };
        let has_rusty_tool = self
            .bot
            .noticed
            .iter()
            .any(|tool| tool.is_rusty() && tool.spot == spot);
        let has_butterfly = play.butterfly.is_about() && play.butterfly.walker.spot == spot;
        ground + i32::from(has_rusty_tool || has_butterfly) * PRIZE
    }
}
