//! Levels that move in a straight line across a frame, so that frames join.

use super::time::{FRAME, Ticks};

/// A gain that changes nothing.
pub const UNITY: i32 = 1 << 12;

/// A value at the start of a frame, and at its end.
pub type Sweep = [i32; 2];

/// The left and right gain at the start of a frame, and at its end.
#[derive(Clone, Copy)]
pub struct Gain([[i32; 2]; 2]);

impl Gain {
    pub const FULL: Self = Self([[UNITY; 2]; 2]);

    pub fn percent(self, percent: i32) -> Self {
        Self(self.0.map(|end| end.map(|side| side * percent / 100)))
    }

    /// Scaled by `level`, which counts only from 0 to `full`.
    #[inline]
    pub fn faded(self, level: Sweep, full: i32) -> Self {
        Self([0, 1].map(|end| self.0[end].map(|side| side * level[end].clamp(0, full) / full)))
    }

    /// Placed from -100 (left) to 100 (right), at nearly constant power.
    pub fn panned(self, pan: Sweep) -> Self {
        let towards = |pan: i32| UNITY + (pan * 7071 - pan * pan * 29) * 64 / 15_625;
        Self([0, 1].map(|end| {
            let ([left, right], pan) = (self.0[end], pan[end].clamp(-100, 100));
            [left * towards(-pan) / UNITY, right * towards(pan) / UNITY]
        }))
    }

    pub fn is_silent(self) -> bool {
        self.0 == [[0; 2]; 2]
    }

    /// Left and right, `tick` ticks into the frame.
    #[inline]
    pub fn at(self, tick: Ticks) -> [i32; 2] {
        pair_between(self.0[0], self.0[1], tick)
    }
}

#[inline]
pub fn pair_between(start: [i32; 2], end: [i32; 2], tick: Ticks) -> [i32; 2] {
    [
        between([start[0], end[0]], tick),
        between([start[1], end[1]], tick),
    ]
}

/// The value `tick` ticks into the frame.
#[inline]
pub fn between([start, end]: Sweep, tick: Ticks) -> i32 {
    start + (end - start) * tick / FRAME
}
