//! The multiplier that a tidy route earns.

use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Streak {
    pub steps: u8,
    /// Tiles sown toward the next step up.
    pub sown: u8,
    /// Flowers trodden toward the next step down.
    pub trodden: u8,
    spare: u8,
}

impl Streak {
    pub const HIGHEST: u8 = 4;
    pub const SOWN_PER_STEP: u8 = 10;
    pub const TRODDEN_PER_STEP: u8 = 4;

    pub fn multiplier(self) -> u8 {
        self.steps.min(Self::HIGHEST - 1) + 1
    }

    /// Tells whether the multiplier rose.
    pub fn sow(&mut self) -> bool {
        self.trodden = 0;
        if self.multiplier() == Self::HIGHEST {
            return false;
        }
        self.sown = self.sown.saturating_add(1);
        let rises = self.sown >= Self::SOWN_PER_STEP;
        if rises {
            *self = Self {
                steps: self.steps + 1,
                ..Self::default()
            };
        }
        rises
    }

    /// Tells whether the multiplier fell.
    pub fn tread_on_flower(&mut self) -> bool {
        self.trodden = self.trodden.saturating_add(1);
        if self.trodden < Self::TRODDEN_PER_STEP {
            return false;
        }
        let falls = self.steps > 0;
        *self = Self {
            steps: self.steps.saturating_sub(1),
            ..Self::default()
        };
        falls
    }
}
