//! The sum of a frame's layers. Nearly all the work per sample is here, in loops that compile
//! to 16-bit vector instructions on SSE2 and NEON.

use std::array;

use super::FRAME_SAMPLES;
use super::gain::between;
use super::oscillator::Signal;
use super::time::{FRAME, TICK_SAMPLES};

/// The ticks of a frame, both ends counted.
pub const KNOTS: usize = FRAME as usize + 1;

/// What to multiply a signal by, left and right: from 0 to `i16::MAX`, out of 65536.
pub type Scale = [i32; 2];

type Tick = [i16; TICK_SAMPLES];

#[repr(C, align(64))]
pub struct Bus {
    sides: [Signal; 2],
    output: [[i16; 2]; FRAME_SAMPLES],
    layers: i32,
}

impl Bus {
    pub fn new() -> Self {
        Self {
            sides: [[0; FRAME_SAMPLES]; 2],
            output: [[0; 2]; FRAME_SAMPLES],
            layers: 0,
        }
    }

    pub fn clear(&mut self) {
        self.sides.as_flattened_mut().fill(0);
        self.layers = 0;
    }

    /// Adds `signal` under a scale that goes straight from `start` to `end`.
    #[inline(never)] // As arguments, the bus and the signal are known not to overlap.
    pub fn add_straight(&mut self, signal: &Signal, start: Scale, end: Scale) {
        // Every tick has the same slope, so one tick's worth serves the frame.
        let slopes = [0, 1].map(|side| slope(end[side] - start[side], FRAME_SAMPLES));
        for (tick, signal) in signal.as_chunks().0.iter().enumerate() {
            for (side, slope) in slopes.iter().enumerate() {
                let base = between([start[side], end[side]], tick as i32);
                self.add_tick(side, tick, signal, base, slope);
            }
        }
        self.layers += 1;
    }

    /// Adds `signal` under a scale that goes straight from each knot to the next.
    #[inline(never)]
    pub fn add_bent(&mut self, signal: &Signal, knots: &[Scale; KNOTS]) {
        for (tick, signal) in signal.as_chunks().0.iter().enumerate() {
            let (start, end) = (knots[tick], knots[tick + 1]);
            for side in 0..2 {
                let slope = slope(end[side] - start[side], TICK_SAMPLES);
                self.add_tick(side, tick, signal, start[side], &slope);
            }
        }
        self.layers += 1;
    }

    #[inline]
    fn add_tick(&mut self, side: usize, tick: usize, signal: &Tick, base: i32, slope: &Tick) {
        let sums: &mut Tick = &mut self.sides[side].as_chunks_mut().0[tick];
        for ((sum, &sample), &rise) in sums.iter_mut().zip(signal).zip(slope) {
            let scale = (base as i16).wrapping_add(rise);
            *sum = sum.saturating_add(((i32::from(sample) * i32::from(scale)) >> 16) as i16);
        }
    }

    /// The frame, as pairs of left and right.
    pub fn interleave(&mut self) -> &[i16] {
        // Each layer was rounded down, by a half on average.
        let rounding = (self.layers / 2) as i16;
        let [left, right] = &self.sides;
        for ((pair, left), right) in self.output.iter_mut().zip(left).zip(right) {
            *pair = [
                left.saturating_add(rounding),
                right.saturating_add(rounding),
            ];
        }
        self.output.as_flattened()
    }
}

/// The first tick of a line from zero that climbs `rise` over `samples`.
#[inline]
fn slope(rise: i32, samples: usize) -> Tick {
    // Whole and fractional parts are kept apart so that both products fit 16 bits.
    let step = rise * 512 / samples as i32;
    let (whole, fraction) = ((step >> 9) as i16, (step & 511) as u16);
    array::from_fn(|index| {
        whole
            .wrapping_mul(index as i16)
            .wrapping_add(((fraction * index as u16) >> 9) as i16)
    })
}
