//! Endless's harvest rounds: no tools, only produce and a clock.

use super::Referee;
use super::endless::GARDENS_PER_SEASON;
use crate::base::dice::{Dice, stir};
use crate::base::units::FRAMES_PER_SECOND;
use crate::base::{Flag, Frames, Speed, Spot};
use crate::garden::{Distances, Emblem, Garden, Mover, Parts, Plan, Tile, generate, paths};
use crate::world::harvest::free_cells;
use crate::world::{Course, Harvest, HarvestKind, Laws, Season};

const NUTS: u8 = 20;
const NUTS_ON_THE_GROUND: u8 = 5;
const TILES_ALLOWED_PER_NUT: u32 = 12;
/// One vegetable to the next, by path.
const ROW_SPACING: std::ops::RangeInclusive<u16> = 8..=16;

pub const fn laws(laws: Laws) -> Laws {
    Laws {
        points_for_finishing: 1000,
        clock_ends_garden: Flag::ON,
        tool_speed: Speed(0),
        shower: Frames::ZERO,
        most_flowers: 0,
        ..laws
    }
}

/// After gardens 2, 5, 8 and so on.
pub(super) fn is_due(referee: &Referee) -> bool {
    !referee.world.is_harvest() && referee.run.garden_number % GARDENS_PER_SEASON == 2
}

pub(super) fn course(referee: &Referee) -> Course {
    let (number, laws) = (referee.run.garden_number, laws(referee.laws()));
    let kind = HarvestKind::NutGrove.cycled((number / GARDENS_PER_SEASON).into());
    let seed = stir(!referee.run.seed, number.into());
    let mut garden = bare_garden(seed, referee.options.symmetric());
    let mut dice = Dice::new(!seed);
    let stride = laws.gardener_speed;
    let (nuts_to_fall, season, frames) = match kind {
        HarvestKind::NutGrove => {
            scatter(&mut garden, NUTS_ON_THE_GROUND, &mut dice);
            let frames = stride.frames_to_cover(u32::from(NUTS) * TILES_ALLOWED_PER_NUT);
            (NUTS - NUTS_ON_THE_GROUND, Season::Autumn, frames)
        }
        HarvestKind::VegetablePatch => {
            let tiles = plant_in_order(&mut garden, 12, &mut dice);
            (0, Season::Summer, stride.frames_to_cover(tiles * 3 / 2))
        }
        HarvestKind::BerryThicket => {
            scatter(&mut garden, 18, &mut dice);
            let frames = paths::quick_route(&garden, stride).saturating_mul(2);
            (0, Season::Autumn, frames)
        }
    };
    let clock = (frames / FRAMES_PER_SECOND + 3).saturating_mul(FRAMES_PER_SECOND);
    let mut course = Course::new(&garden, Laws { clock, ..laws });
    (course.season, course.harvest) = (season, Harvest::new(kind, nuts_to_fall, dice));
    course
}

fn bare_garden(seed: u64, symmetric: bool) -> Garden {
    let mut garden = generate(&Plan {
        seed,
        width: 11,
        height: 9,
        soil: 0,
        tools: 0,
        symmetric,
        emblem: Emblem::NONE,
        basket: false,
        parts: Parts::NONE,
    });
    for spot in garden.spots() {
        if garden.tile(spot).is_work() {
            garden.set(spot, Tile::PAVING);
        }
    }
    garden
}

fn scatter(garden: &mut Garden, count: u8, dice: &mut Dice) {
    for _ in 0..count {
        if let Some(spot) = dice.pick_from(free_cells(garden)) {
            garden.set(spot, Tile::crop(0));
        }
    }
}

/// Tells how many tiles long the walk from the start through all of them is.
fn plant_in_order(garden: &mut Garden, count: u8, dice: &mut Dice) -> u32 {
    let (mut last, mut tiles) = (garden.start, 0);
    for turn in 0..count {
        let distances = Distances::from(garden, last, Mover::Gardener);
        let is_well_spaced = |&spot: &Spot| {
            distances
                .to(spot)
                .is_some_and(|tiles| ROW_SPACING.contains(&tiles))
        };
        let well_spaced = dice.pick_from(free_cells(garden).filter(is_well_spaced));
        last = well_spaced
            .or_else(|| free_cells(garden).next())
            .unwrap_or(last);
        tiles += u32::from(distances.to(last).unwrap_or(0));
        garden.set(last, Tile::crop(turn));
    }
    tiles
}
