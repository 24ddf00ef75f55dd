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
        self.scaled([[percent; 2]; 2], 100)
    }

    /// Scaled by `level`, which counts only from 0 to `full`.
    pub fn faded(self, [start, end]: Sweep, full: i32) -> Self {
        if start.min(end) >= full {
            return self;
        }
        self.scaled(
            [[start.max(0).min(full); 2], [end.max(0).min(full); 2]],
            full,
        )
    }

    /// Placed from -100 (left) to 100 (right), at nearly constant power.
    pub fn panned(self, [start, end]: Sweep) -> Self {
        let first = sides(start);
        let last = if end == start { first } else { sides(end) };
        self.scaled([first, last], UNITY)
    }

    fn scaled(mut self, shares: [[i32; 2]; 2], whole: i32) -> Self {
        for (gain, share) in self
            .0
            .as_flattened_mut()
            .iter_mut()
            .zip(shares.as_flattened())
        {
            // Neither is ever negative, and division is quicker without a sign.
            *gain = ((*gain * share) as u32 / whole as u32) as i32;
        }
        self
    }

    pub fn is_silent(self) -> bool {
        self.0 == [[0; 2]; 2]
    }

    /// The left (0) or right (1) gain across the frame.
    pub fn side(self, side: usize) -> Sweep {
        [self.0[0][side], self.0[1][side]]
    }
}

/// The left and right gain of a place.
fn sides(pan: i32) -> [i32; 2] {
    const TOWARDS: [i16; 201] = {
        let (mut gains, mut pan) = ([0; 201], -100);
        while pan <= 100 {
            gains[(pan + 100) as usize] =
                (UNITY + (pan * 7071 - pan * pan * 29) * 64 / 15_625) as i16;
            pan += 1;
        }
        gains
    };
    let right = (pan.clamp(-100, 100) + 100) as usize;
    [TOWARDS[200 - right].into(), TOWARDS[right].into()]
}

/// The value `tick` ticks into the frame.
pub fn between([start, end]: Sweep, tick: Ticks) -> i32 {
    start + (end - start) * tick / FRAME
}
