//! The sum of a frame's layers. Nearly all the work per sample is here, in loops that compile
//! to 16-bit vector instructions: SSE2, NEON, and AVX2 where the processor has it.

use std::array;

use multiversion::multiversion;

use super::FRAME_SAMPLES;
use super::contour::Contour;
use super::oscillator::Signal;
use super::time::TICK_SAMPLES;

/// The rise in a tick from which its [`step`] no longer fits 16 bits.
const STEEPEST_GENTLE_RISE: u16 = ((1 << 15) * TICK_SAMPLES / 512) as u16;

type Tick = [i16; TICK_SAMPLES];
type Sides = [Signal; 2];
type Pairs = [[i16; 2]; FRAME_SAMPLES];

#[repr(C, align(64))]
pub struct Bus {
    sides: Sides,
    output: Pairs,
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

    /// Adds `signal` under `contour`. Only its audible ticks are read.
    pub fn add(&mut self, signal: &Signal, contour: &Contour) {
        if contour.is_straight {
            add_straight(&mut self.sides, signal, contour);
        } else {
            add_bent(&mut self.sides, signal, contour);
        }
        self.layers += 1;
    }

    /// The frame, as pairs of left and right.
    pub fn interleave(&mut self) -> &[i16] {
        // Each layer was rounded down, by a half on average.
        interleave(&mut self.output, &self.sides, (self.layers / 2) as i16);
        self.output.as_flattened()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn add_straight(sides: &mut Sides, signal: &Signal, contour: &Contour) {
    // Every tick has the same slope, so one tick's worth serves the frame.
    let slopes = [
        gentle_slope(step(contour.rise(0), FRAME_SAMPLES) as i16),
        gentle_slope(step(contour.rise(1), FRAME_SAMPLES) as i16),
    ];
    for (tick, signal) in signal.as_chunks().0.iter().enumerate() {
        for (side, slope) in slopes.iter().enumerate() {
            let sums = &mut sides[side].as_chunks_mut().0[tick];
            add_tick(sums, signal, contour.knots[side][tick], |index| {
                slope[index]
            });
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn add_bent(sides: &mut Sides, signal: &Signal, contour: &Contour) {
    for (sums, knots) in sides.iter_mut().zip(&contour.knots) {
        let sums = sums.as_chunks_mut().0;
        for tick in contour.audible() {
            let (sums, signal) = (&mut sums[tick], &signal.as_chunks().0[tick]);
            let (base, rise) = (knots[tick], knots[tick + 1] - knots[tick]);
            // NEON has no one instruction for the short cut.
            if cfg!(target_arch = "x86_64") && rise.unsigned_abs() < STEEPEST_GENTLE_RISE {
                let step = step(rise, TICK_SAMPLES) as i16;
                add_tick(sums, signal, base, |index| {
                    high_half(step, (index << 7) as i16)
                });
            } else {
                add_steep_tick(sums, signal, base, step(rise, TICK_SAMPLES));
            }
        }
    }
}

fn add_steep_tick(sums: &mut Tick, signal: &Tick, base: i16, step: i32) {
    // Whole and fractional parts are kept apart so that both products fit 16 bits.
    let (whole, fraction) = ((step >> 9) as i16, (step & 511) as u16);
    add_tick(sums, signal, base, |index| {
        whole
            .wrapping_mul(index as i16)
            .wrapping_add(((fraction * index as u16) >> 9) as i16)
    });
}

#[multiversion(targets("x86_64+avx2"))]
fn interleave(output: &mut Pairs, [left, right]: &Sides, rounding: i16) {
    for ((pair, left), right) in output.iter_mut().zip(left).zip(right) {
        *pair = [
            left.saturating_add(rounding),
            right.saturating_add(rounding),
        ];
    }
}

fn add_tick(sums: &mut Tick, signal: &Tick, base: i16, rise_at: impl Fn(usize) -> i16) {
    for (index, (sum, &sample)) in sums.iter_mut().zip(signal).enumerate() {
        *sum = sum.saturating_add(high_half(sample, base.wrapping_add(rise_at(index))));
    }
}

/// What a line that climbs `rise` over `samples` climbs in one, in 512ths.
fn step(rise: i16, samples: usize) -> i32 {
    i32::from(rise) * 512 / samples as i32
}

/// The first tick of a line from zero.
fn gentle_slope(step: i16) -> Tick {
    array::from_fn(|index| high_half(step, (index << 7) as i16))
}

fn high_half(a: i16, b: i16) -> i16 {
    ((i32::from(a) * i32::from(b)) >> 16) as i16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::dice::Dice;

    #[test]
    fn gentle_steep_and_silent_ticks_all_follow_the_plain_formula() {
        let (mut dice, mut bus) = (Dice::new(1), Bus::new());
        for _ in 0..300 {
            let signal: Signal = array::from_fn(|_| dice.roll() as i16);
            let edge = STEEPEST_GENTLE_RISE as i16;
            let mut knot = |_| {
                let any = dice.below(1 << 15) as i16;
                [0, 0, 0, edge - 1, edge, any, any / 64][dice.below(7)]
            };
            let contour = Contour {
                knots: [array::from_fn(&mut knot), array::from_fn(&mut knot)],
                is_straight: false,
            };
            bus.clear();
            bus.add(&signal, &contour);
            for (place, &mixed) in bus.interleave().iter().enumerate() {
                let (knots, sample) = (&contour.knots[place % 2], place / 2);
                let (tick, index) = (sample / TICK_SAMPLES, (sample % TICK_SAMPLES) as i32);
                let step = step(knots[tick + 1] - knots[tick], TICK_SAMPLES);
                let scale = i32::from(knots[tick]) + ((step * index) >> 9);
                assert_eq!(i32::from(mixed), (i32::from(signal[sample]) * scale) >> 16);
            }
        }
    }
}
