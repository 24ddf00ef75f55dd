//! Time, length and speed in whole numbers.

use bytemuck::{Pod, Zeroable};

pub const FRAMES_PER_SECOND: u32 = 60;

/// The length of a tile. One tile a second is then exactly 64 a frame.
pub const TILE: i32 = 3840;

/// A short span of time: a countdown or an age.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct Frames(pub u16);

impl Frames {
    pub const ZERO: Self = Self(0);

    pub const fn seconds(seconds: u16) -> Self {
        Self(seconds.saturating_mul(FRAMES_PER_SECOND as u16))
    }

    pub const fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// Counts down one frame, and tells whether that was the last.
    pub fn count_down(&mut self) -> bool {
        let was_last = self.0 == 1;
        self.0 = self.0.saturating_sub(1);
        was_last
    }

    /// Ages by one frame, and stays at the limit.
    pub fn grow(&mut self) {
        self.0 = self.0.saturating_add(1);
    }
}

/// Distance covered in a frame, where a tile is [`TILE`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct Speed(pub u16);

impl Speed {
    /// The raw value of one tile a second.
    pub const TILE_PER_SECOND: u16 = (TILE as u32 / FRAMES_PER_SECOND) as u16;

    pub const fn tiles_per_second(tiles: u16) -> Self {
        Self(tiles * Self::TILE_PER_SECOND)
    }

    #[must_use]
    pub fn percent(self, percent: u16) -> Self {
        Self((u32::from(self.0) * u32::from(percent) / 100).min(TILE as u32) as u16)
    }

    /// Never zero, and never more than a tile, so nothing can jump over anything.
    pub fn per_frame(self) -> i32 {
        i32::from(self.0).clamp(1, TILE)
    }

    pub fn frames_to_cover(self, tiles: u32) -> u32 {
        tiles.saturating_mul(TILE as u32) / self.per_frame() as u32
    }
}
