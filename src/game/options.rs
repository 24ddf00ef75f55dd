//! The options chosen inside the game.

use bytemuck::{Pod, Zeroable};

use super::{Frames, Speed};

stored_enum! {
    pub enum Setting { Lives, WallShape, WallColour, Symmetry, Seed, Pace }
}

impl Setting {
    /// Its values are `0..choices()`, and 0 is the default.
    pub const fn choices(self) -> u8 {
        match self {
            Self::Lives => Lives::ALL.len() as u8,
            Self::WallShape => WallShape::ALL.len() as u8,
            Self::WallColour | Self::Symmetry => 2,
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
    #[must_use]
    pub fn gardener_speed(self, speed: Speed) -> Speed {
        speed.percent(if self == Self::Brisk { 120 } else { 100 })
    }

    #[must_use]
    pub fn tool_speed(self, speed: Speed) -> Speed {
        speed.percent(match self {
            Self::Normal => 100,
            Self::Brisk => 120,
            Self::Relaxed => 75,
        })
    }

    /// Brisk time runs as much faster as brisk figures do.
    #[must_use]
    pub const fn clock(self, frames: u32) -> u32 {
        if matches!(self, Self::Brisk) {
            frames - frames / 6
        } else {
            frames
        }
    }

    #[must_use]
    pub const fn span(self, span: Frames) -> Frames {
        Frames(self.clock(span.0 as u32) as u16)
    }
}

/// One byte per [`Setting`]. All zero is the defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Options([u8; 14]);

impl Options {
    pub const fn get(&self, setting: Setting) -> u8 {
        let value = self.0[setting.index()];
        if value < setting.choices() { value } else { 0 }
    }

    pub const fn set(&mut self, setting: Setting, value: u8) {
        self.0[setting.index()] = value;
    }

    pub const fn lives(&self) -> Lives {
        Lives::ALL[self.get(Setting::Lives) as usize]
    }

    pub const fn wall_shape(&self) -> WallShape {
        WallShape::ALL[self.get(Setting::WallShape) as usize]
    }

    /// Whether walls change colour from garden to garden, or keep their material's.
    pub const fn changing_wall_colour(&self) -> bool {
        self.get(Setting::WallColour) == 1
    }

    pub const fn symmetric(&self) -> bool {
        self.get(Setting::Symmetry) == 1
    }

    /// The seed for Endless, 0 to 19.
    pub const fn seed(&self) -> Option<u8> {
        self.get(Setting::Seed).checked_sub(1)
    }

    pub const fn pace(&self) -> Pace {
        Pace::ALL[self.get(Setting::Pace) as usize]
    }
}
