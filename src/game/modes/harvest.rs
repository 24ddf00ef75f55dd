//! Endless's harvest rounds: no tools, only produce and a clock.

use bytemuck::{Pod, Zeroable};

use super::endless::GARDENS_PER_SEASON;
use crate::game::dice::{Dice, stir};
use crate::game::garden::{Distances, Emblem, Mover, Plan, generate, paths};
use crate::game::play::{self, Season, Weather};
use crate::game::units::FRAMES_PER_SECOND;
use crate::game::{CueKind, Frames, Garden, Maybe, Speed, Spot, State, Tile};

pub const POINTS_PER_CROP: u32 = 100;
/// For gathering everything, on top of the time left.
pub const FULL_BASKET: u32 = 1000;
const NUTS_ON_THE_GROUND: u8 = 5;
/// A windfall comes each time a gardener could have walked this far.
const TILES_BETWEEN_WINDFALLS: u32 = 7;
const TILES_ALLOWED_PER_NUT: u32 = 12;
/// One vegetable to the next, by path.
const ROW_SPACING: std::ops::RangeInclusive<u16> = 8..=16;

stored_enum! {
    pub enum HarvestKind {
        /// Windfalls keep dropping.
        NutGrove,
        /// Gather in order.
        VegetablePatch,
        /// Dusk, and a small circle of light.
        BerryThicket,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Harvest {
    /// Kept apart from the garden's dice, so that a seed's windfalls are always the same.
    dice: Dice,
    until_windfall: Frames,
    /// `None` in an ordinary garden.
    pub kind: Maybe<HarvestKind>,
    /// In the vegetable patch, the `Tile::Crop` with this number is next.
    pub gathered: u8,
    nuts_to_fall: u8,
    spare: [u8; 3],
}

impl Harvest {
    /// Whether the crop with this turn can be gathered now.
    pub fn is_ripe(&self, turn: u8) -> bool {
        self.kind.get() != Some(HarvestKind::VegetablePatch) || turn == self.gathered
    }
}

/// After gardens 2, 5, 8 and so on.
pub(super) fn is_due(state: &State) -> bool {
    state.play.harvest.kind.get().is_none() && state.run.garden_number % GARDENS_PER_SEASON == 2
}

pub(super) fn enter_round(state: &mut State) {
    let number = state.run.garden_number;
    let kind = HarvestKind::NutGrove.cycled((number / GARDENS_PER_SEASON).into());
    let seed = stir(!state.run.seed, number.into());
    let (mut garden, mut dice) = (
        bare_garden(seed, state.keepsakes.options.symmetric()),
        Dice::new(!seed),
    );
    let stride = state.run.terms.gardener_speed;
    let (crops, season, frames) = match kind {
        HarvestKind::NutGrove => {
            scatter(&mut garden, NUTS_ON_THE_GROUND, &mut dice);
            (
                20,
                Season::Autumn,
                stride.frames_to_cover(20 * TILES_ALLOWED_PER_NUT),
            )
        }
        HarvestKind::VegetablePatch => {
            let tiles = plant_in_order(&mut garden, 12, &mut dice);
            (12, Season::Summer, stride.frames_to_cover(tiles * 3 / 2))
        }
        HarvestKind::BerryThicket => {
            scatter(&mut garden, 18, &mut dice);
            (
                18,
                Season::Autumn,
                paths::quick_route(&garden, stride).saturating_mul(2),
            )
        }
    };
    let clock = (frames / FRAMES_PER_SECOND + 3).saturating_mul(FRAMES_PER_SECOND);
    super::open_garden(
        state,
        &garden,
        Weather {
            clock,
            tool_speed: Speed(0),
            shower: Frames::ZERO,
            season,
        },
    );

    (state.play.soil_left, state.play.soil_total) = (crops.into(), crops.into());
    let nuts_to_fall = if kind == HarvestKind::NutGrove {
        crops - NUTS_ON_THE_GROUND
    } else {
        0
    };
    state.play.harvest = Harvest {
        dice,
        nuts_to_fall,
        until_windfall: Frames::seconds(2),
        ..Harvest::zeroed()
    };
    state.play.harvest.kind.set(Some(kind));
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
    });
    for spot in garden.spots() {
        if matches!(garden.tile(spot), Tile::Soil | Tile::Bell) {
            garden.set(spot, Tile::Paving);
        }
    }
    garden
}

/// The centres of cells with nothing on them.
fn free_cells(garden: &Garden) -> impl Iterator<Item = Spot> + Clone {
    garden
        .find(Tile::Paving)
        .filter(|&spot| spot.x % 2 == 1 && spot.y % 2 == 1 && spot != garden.start)
}

fn scatter(garden: &mut Garden, count: u8, dice: &mut Dice) {
    for _ in 0..count {
        if let Some(spot) = dice.pick_from(free_cells(garden)) {
            garden.set(spot, Tile::Crop(0));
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
        garden.set(last, Tile::Crop(turn));
    }
    tiles
}

pub(in crate::game) fn advance(state: &mut State) {
    if state.play.harvest.nuts_to_fall == 0 {
        return;
    }
    let interval = state
        .gardener_speed()
        .frames_to_cover(TILES_BETWEEN_WINDFALLS);
    let harvest = &mut state.play.harvest;
    harvest.until_windfall.count_down();
    if harvest.until_windfall.is_zero()
        && let Some(spot) = harvest.dice.pick_from(free_cells(&state.garden))
    {
        harvest.nuts_to_fall -= 1;
        harvest.until_windfall = Frames(interval as u16);
        state.garden.set(spot, Tile::Crop(0));
        state.cues.raise(CueKind::Windfall, spot);
    }
}

pub(in crate::game) fn gather(state: &mut State, who: usize, spot: Spot, turn: u8) {
    let harvest = &mut state.play.harvest;
    if !harvest.is_ripe(turn) {
        state.cues.raise(CueKind::WrongCrop, spot).by(who);
        return;
    }
    harvest.gathered = harvest.gathered.saturating_add(1);
    state.garden.set(spot, Tile::Paving);
    state.play.soil_left = state.play.soil_left.saturating_sub(1);
    state
        .cues
        .raise(CueKind::Gathered, spot)
        .by(who)
        .scoring(POINTS_PER_CROP)
        .with_detail(harvest.gathered);
    play::award(state, who, POINTS_PER_CROP);
}
