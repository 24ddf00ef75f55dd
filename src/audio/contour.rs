//! How loud one layer is across one frame, on the left and on the right.

use std::ops::Range;

use multiversion::multiversion;

use super::gain::{Gain, UNITY};
use super::orchestra::Layer;
use super::oscillator::Sounding;
use super::time::{FRAME, Ticks};

/// The ticks of a frame, both ends counted.
pub const KNOTS: usize = FRAME as usize + 1;
/// Room for the knots in whole vectors. What lies past them means nothing.
const LANES: usize = 16;

/// What to multiply a signal by at each knot: from 0 to `i16::MAX`, out of 65536.
pub type Knots = [i16; LANES];

#[derive(Clone, Copy)]
pub struct Contour {
    pub knots: [Knots; 2],
    /// Whether it is one line across the frame, and not one from each knot to the next.
    pub is_straight: bool,
}

impl Contour {
    pub fn of(layer: &Layer, note: &Sounding, gain: &Gain) -> Self {
        let is_straight = !layer.envelope.bends_within_frame(note.age);
        let mut contour = Self {
            knots: [[0; LANES]; 2],
            is_straight,
        };
        if is_straight {
            trace_straight(&mut contour.knots, layer, note, gain);
        } else {
            trace_bent(&mut contour.knots, layer, note, gain);
        }
        contour
    }

    /// Turns it down to a share of [`UNITY`] at each knot.
    pub fn duck(&mut self, shares: &Knots) {
        for knots in &mut self.knots {
            for (knot, &share) in knots.iter_mut().zip(shares) {
                // The high half of a 16-bit product is one instruction.
                let (doubled, share) =
                    ((*knot as u16) << 1, (share as u16) << (15 - UNITY.ilog2()));
                *knot = ((u32::from(doubled) * u32::from(share)) >> 16) as i16;
            }
        }
        self.is_straight = false;
    }

    /// The larger side at a knot.
    pub fn peak(&self, knot: usize) -> i32 {
        self.knots[0][knot].max(self.knots[1][knot]).into()
    }

    /// How far a side climbs across the frame.
    pub fn rise(&self, side: usize) -> i16 {
        self.knots[side][KNOTS - 1] - self.knots[side][0]
    }

    /// The ticks outside which it is silent.
    pub fn audible(&self) -> Range<usize> {
        let is_heard = |knot: &usize| self.knots[0][*knot] | self.knots[1][*knot] != 0;
        if is_heard(&0) && is_heard(&(KNOTS - 1)) {
            return 0..KNOTS - 1;
        }
        let first = (0..KNOTS).find(is_heard).unwrap_or(KNOTS);
        let last = (0..KNOTS).rfind(is_heard).unwrap_or(0);
        first.saturating_sub(1)..(last + 1).min(KNOTS - 1)
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn trace_straight(sides: &mut [Knots; 2], layer: &Layer, note: &Sounding, gain: &Gain) {
    let (first, last) = (level(layer, note, 0), level(layer, note, FRAME));
    for (side, knots) in sides.iter_mut().enumerate() {
        let [start, end] = gain.side(side);
        *knots = line(scale(first, start), scale(last, end));
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn trace_bent(sides: &mut [Knots; 2], layer: &Layer, note: &Sounding, gain: &Gain) {
    let mut levels = [0; LANES];
    for (tick, knot) in levels.iter_mut().enumerate() {
        *knot = level(layer, note, tick as Ticks);
    }
    for (side, knots) in sides.iter_mut().enumerate() {
        let [start, end] = gain.side(side);
        let gains = line(start as i16, end as i16);
        for (tick, knot) in knots.iter_mut().enumerate() {
            *knot = scale(levels[tick], gains[tick].into());
        }
    }
}

fn level(layer: &Layer, note: &Sounding, tick: Ticks) -> i32 {
    ((layer.envelope.level(note.age + tick, note.length) * layer.level) as u32 / 100) as i32
}

fn scale(level: i32, gain: i32) -> i16 {
    ((level * gain) >> UNITY.ilog2()).min(i16::MAX.into()) as i16
}

/// [`between`](super::gain::between) at every knot, in arithmetic that fits 16 bits.
fn line(start: i16, end: i16) -> Knots {
    const TENTH: i32 = (1 << 16) / FRAME + 1;
    let (rise, sign) = (end.abs_diff(start), (end - start).signum());
    let (whole, rest) = (rise / FRAME as u16, rise % FRAME as u16);
    let mut knots = [0; LANES];
    for (tick, knot) in (0..).zip(&mut knots) {
        let part = ((u32::from(rest * tick) * TENTH as u32) >> 16) as u16;
        let climbed = whole.wrapping_mul(tick).wrapping_add(part) as i16;
        *knot = start.wrapping_add(sign.wrapping_mul(climbed));
    }
    knots
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::gain::between;
    use crate::base::dice::Dice;

    #[test]
    fn a_line_in_16_bits_is_the_line_in_32() {
        let mut dice = Dice::new(1);
        let mut end = || dice.below(1 << 15) as i16 >> dice.below(12);
        for [start, end] in (0..5000)
            .map(|_| [end(), end()])
            .chain([[0, 32767], [32767, 0]])
        {
            let wanted = (0..=FRAME).map(|tick| between([start.into(), end.into()], tick));
            let knots = line(start, end).map(i32::from);
            assert!(wanted.eq(knots.into_iter().take(KNOTS)), "{start} to {end}");
        }
    }
}
