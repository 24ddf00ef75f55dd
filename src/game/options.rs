//! The options chosen inside the game.

use bytemuck::{Pod, Zeroable};

use crate::game::rules::{Edition, Rules};
use crate::world::Laws;

stored_enum! {
    pub enum Preference { Lives, WallShape, WallColour, Symmetry, Seed, Pace, Edition }
}

impl Preference {
    /// Its values are `0..choices()`, and 0 is the default.
    pub const fn choices(self) -> u8 {
        match self {
            Self::Lives => Lives::ALL.len() as u8,
            Self::WallShape => WallShape::ALL.len() as u8,
            Self::WallColour | Self::Symmetry | Self::Edition => 2,
            Self::Seed => 21,
            Self::Pace => Pace::ALL.len() as u8,
        }
    }
}

stored_enum! {
    pub enum Lives { AsConfigured, One, Two, Three, Four, Five, OneShot }
}

impl Lives {
    pub const fn count(self, configured: u8) -> u8 {
        match self {
            Self::AsConfigured => configured,
            Self::OneShot => 1,
            numbered => numbered as u8,
        }
    }
}

stored_enum! {
    pub enum WallShape { Hedge, DryStone, Picket, Brick, Bamboo }
}

stored_enum! {
    pub enum Pace { Normal, Brisk, Relaxed }
}

impl Pace {
    /// The one that has left its mark on these laws.
    pub const fn of(laws: &Laws) -> Self {
        match laws.tempo {
            _ if laws.no_sundown.get() => Self::Relaxed,
            ..=100 => Self::Normal,
            _ => Self::Brisk,
        }
    }

    /// Brisk time runs as much faster as brisk figures do.
    pub fn applied_to(self, laws: Laws) -> Laws {
        let (tempo, tools) = match self {
            Self::Normal => (100, 100),
            Self::Brisk => (120, 120),
            Self::Relaxed => (100, 75),
        };
        let laws = Laws { tempo, ..laws };
        Laws {
            gardener_speed: laws.gardener_speed.percent(tempo.into()),
            butterfly_speed: laws.butterfly_speed.percent(tempo.into()),
            tool_speed: laws.tool_speed.percent(tools),
            clock: laws.hurried(laws.clock),
            shower: laws.span(laws.shower),
            rebuild: laws.span(laws.rebuild),
            bramble_lasts: laws.span(laws.bramble_lasts),
            rain_per_tool: laws.span(laws.rain_per_tool),
            no_tool_outruns: (self == Self::Relaxed && laws.percent_per_scent > 0).into(),
            no_sundown: (self == Self::Relaxed).into(),
            ..laws
        }
    }
}

/// One byte per [`Preference`]. All zero is the defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Options([u8; 14]);

impl Options {
    pub const fn get(&self, setting: Preference) -> u8 {
        let value = self.0[setting.index()];
        if value < setting.choices() { value } else { 0 }
    }

    pub const fn set(&mut self, setting: Preference, value: u8) {
        self.0[setting.index()] = value;
    }

    pub const fn lives(&self) -> Lives {
        Lives::ALL[self.get(Preference::Lives) as usize]
    }

    pub const fn wall_shape(&self) -> WallShape {
        WallShape::ALL[self.get(Preference::WallShape) as usize]
    }

    /// Whether walls change colour from garden to garden, or keep their material's.
    pub const fn changing_wall_colour(&self) -> bool {
        self.get(Preference::WallColour) == 1
    }

    pub const fn symmetric(&self) -> bool {
        self.get(Preference::Symmetry) == 1
    }

    /// The seed for Endless, 0 to 19.
    pub const fn seed(&self) -> Option<u8> {
        self.get(Preference::Seed).checked_sub(1)
    }

    /// The edition that the Tour and Endless are played in under these rules.
    pub fn edition(&self, rules: &Rules) -> Edition {
        if self.get(Preference::Edition) == 1 {
            Edition::First
        } else {
            rules.edition.get()
        }
    }

    pub const fn pace(&self) -> Pace {
        Pace::ALL[self.get(Preference::Pace) as usize]
    }
}
