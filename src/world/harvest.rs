//! A harvest: produce in place of soil, and the windfalls that add to it.

use bytemuck::{Pod, Zeroable};

use super::{CueKind, World};
use crate::base::dice::Dice;
use crate::base::{Frames, Maybe, Spot};
use crate::garden::{Garden, Tile};

const FIRST_WINDFALL: Frames = Frames::seconds(2);
/// A windfall comes each time a gardener could have walked this far.
const TILES_BETWEEN_WINDFALLS: u32 = 7;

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

/// All zero in an ordinary garden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Harvest {
    /// Kept apart from the garden's dice, so that a seed's windfalls are always the same.
    pub dice: Dice,
    pub until_windfall: Frames,
    pub kind: Maybe<HarvestKind>,
    /// In the vegetable patch, the crop with this turn is next.
    pub gathered: u8,
    pub nuts_to_fall: u8,
    spare: [u8; 3],
}

impl Harvest {
    pub fn new(kind: HarvestKind, nuts_to_fall: u8, dice: Dice) -> Self {
        Self {
            dice,
            until_windfall: FIRST_WINDFALL,
            kind: Some(kind).into(),
            nuts_to_fall,
            ..Self::zeroed()
        }
    }

    /// Whether the crop with this turn can be gathered now.
    pub fn is_ripe(&self, turn: u8) -> bool {
        self.kind.get() != Some(HarvestKind::VegetablePatch) || turn == self.gathered
    }
}

/// The centres of cells with nothing on them.
pub fn free_cells(garden: &Garden) -> impl Iterator<Item = Spot> + Clone {
    garden
        .find(Tile::PAVING)
        .filter(|&spot| spot.x % 2 == 1 && spot.y % 2 == 1 && spot != garden.start)
}

pub(super) fn advance(world: &mut World) {
    if world.harvest.nuts_to_fall == 0 {
        return;
    }
    let interval = world
        .gardener_speed()
        .frames_to_cover(TILES_BETWEEN_WINDFALLS);
    let harvest = &mut world.harvest;
    harvest.until_windfall.count_down();
    if harvest.until_windfall.is_zero()
        && let Some(spot) = harvest.dice.pick_from(free_cells(&world.garden))
    {
        harvest.nuts_to_fall -= 1;
        harvest.until_windfall = Frames(interval as u16);
        world.garden.set(spot, Tile::crop(0));
        world.cues.raise(CueKind::Windfall, spot);
    }
}
