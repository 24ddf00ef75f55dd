//! A garden as described: all that a World needs besides its party.

use bytemuck::Zeroable;

use super::{GARDENERS, Harvest, Laws};
use crate::base::Spot;
use crate::garden::Garden;

stored_enum! {
    pub enum Season { Spring, Summer, Autumn, Winter }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    /// Its sheds say which tools are at work.
    pub garden: Garden,
    pub laws: Laws,
    /// Settles all that is left to chance.
    pub seed: u64,
    /// A start for each gardener, where they do not share the garden's.
    pub starts: Option<[Spot; GARDENERS]>,
    /// The species that visits.
    pub butterfly: u8,
    pub harvest: Harvest,
    /// Only ever shown and heard.
    pub season: Season,
}

impl Course {
    pub fn new(garden: &Garden, laws: Laws) -> Self {
        Self {
            garden: *garden,
            laws,
            seed: 0,
            starts: None,
            butterfly: 0,
            harvest: Harvest::zeroed(),
            season: Season::Spring,
        }
    }
}
