//! How a garden is dressed.

use super::Layout;
use crate::game::options::WallShape;
use crate::game::wardrobe::FlowerKind;
use crate::garden::Garden;
use crate::video::art::{Crop, wall_form};
use crate::world::Region;

/// All that the layer depends on, besides its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub layout: Layout,
    /// A region has walls of its own, and takes only this shape's measures.
    pub wall_shape: WallShape,
    pub region: Option<Region>,
    pub beds: Beds,
    /// What Sorrel sows in mixed beds.
    pub flowers: FlowerKind,
    /// Whether paths are grass, as in a harvest, or paved.
    pub lawn: bool,
    pub crop: Crop,
    /// Settles what stands where in the margin.
    pub scenery: u32,
    /// How far the margin has come into flower; `None` leaves it empty.
    pub wildflowers: Option<u8>,
}

/// How plainly flower beds say whose they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beds {
    /// A lone gardener's flowers come in drifts of every colour.
    Mixed,
    /// Each gardener's flowers keep to her colour.
    Own,
    /// Between rivals, so does the turf.
    Claimed,
}

impl Style {
    pub fn in_region(self, region: Option<Region>) -> Self {
        Self {
            region,
            wall_shape: region.map_or(self.wall_shape, wall_form),
            ..self
        }
    }

    /// A hedged garden in an empty meadow.
    pub fn plain(garden: &Garden) -> Self {
        Self {
            layout: Layout::of(garden),
            wall_shape: WallShape::Hedge,
            region: None,
            beds: Beds::Mixed,
            flowers: FlowerKind::Daisies,
            lawn: false,
            crop: Crop::Nut,
            scenery: 0,
            wildflowers: None,
        }
    }
}
