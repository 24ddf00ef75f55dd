//! The synthesizer's unit of time.

use super::{FRAME_SAMPLES, SAMPLE_RATE};

/// Time in tenths of a video frame: notes start, and envelopes bend, only on a tick.
pub type Ticks = i32;

pub const FRAME: Ticks = 10;
pub const TICK_SAMPLES: usize = FRAME_SAMPLES / FRAME as usize;
pub const SECOND: Ticks = SAMPLE_RATE as Ticks / TICK_SAMPLES as Ticks;

pub const fn ticks_from_millis(millis: i32) -> Ticks {
    (millis * SECOND + 500) / 1000
}
