//! A garden as described: all that a World needs besides its party.

use bytemuck::Zeroable;

use super::{GARDENERS, Harvest, Laws, Targets};
use crate::base::Spot;
use crate::garden::Garden;

stored_enum! {
    pub enum Season { Spring, Summer, Autumn, Winter }
}

impl Season {
    /// As files spell them.
    pub const KEYS: [&str; 4] = ["spring", "summer", "autumn", "winter"];
}

stored_enum! {
    /// The parts of the Estate, in order.
    pub enum Region { Cottage, Meadow, Orchard, Glasshouse, Parterre, WinterWalk }
}

impl Region {
    /// As files spell them.
    pub const KEYS: [&str; 6] = [
        "cottage garden",
        "water meadow",
        "orchard",
        "glasshouse",
        "parterre",
        "winter walk",
    ];

    /// For whatever a region has none of its own of.
    pub const fn season(self) -> Season {
        match self {
            Self::Cottage | Self::Meadow => Season::Spring,
            Self::Glasshouse | Self::Parterre => Season::Summer,
            Self::Orchard => Season::Autumn,
            Self::WinterWalk => Season::Winter,
        }
    }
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
    /// Likewise, and it comes before the season.
    pub region: Option<Region>,
    pub targets: Targets,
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
            region: None,
            targets: Targets::default(),
        }
    }
}
