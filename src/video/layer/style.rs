//! How a garden is dressed.

use super::Layout;
use crate::game::options::WallShape;
use crate::garden::Garden;
use crate::video::art::Crop;

/// All that the layer depends on, besides its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub layout: Layout,
    pub wall_shape: WallShape,
    pub beds: Beds,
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
    /// A hedged garden in an empty meadow.
    pub fn plain(garden: &Garden) -> Self {
        Self {
            layout: Layout::of(garden),
            wall_shape: WallShape::Hedge,
            beds: Beds::Mixed,
            lawn: false,
            crop: Crop::Nut,
            scenery: 0,
            wildflowers: None,
        }
    }
}
