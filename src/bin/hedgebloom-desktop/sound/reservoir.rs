//! The queue between the game's clock and the sound card's.
//!
//! The two never quite agree. So the queue is drained a touch faster when it is too full and a
//! touch slower when it is too empty, which holds the delay steady without skipping a sample.

use std::array;
use std::collections::VecDeque;

use hedgebloom::{FRAME_RATE, FRAME_SAMPLES, SAMPLE_RATE};

pub type Stereo = [f32; 2];

const MILLISECOND: usize = SAMPLE_RATE as usize / 1000;
/// How late a frame may be. Each time that one is later, the margin grows.
const FIRST_MARGIN: usize = 20 * MILLISECOND;
const MARGIN_STEP: usize = 10 * MILLISECOND;
const WIDEST_MARGIN: usize = 80 * MILLISECOND;
/// It narrows by a step after this many silent frames, so that old stalls leave no lag.
const REST: u32 = 2 * FRAME_RATE;
/// A queue this far over its mark is cut down, because bending would take too long.
const BACKLOG: usize = 100 * MILLISECOND;
const CAPACITY: usize = 1000 * MILLISECOND;
/// Under a tenth of a semitone, and reached when the queue is off its mark by a frame.
const MOST_BEND: f64 = 0.005;
/// The queue's level is averaged over this many seconds, so that the pitch does not flutter.
const SMOOTHING: f64 = 0.8;
/// The samples that one interpolation reads.
const TAPS: usize = 4;

pub struct Reservoir {
    queue: VecDeque<Stereo>,
    /// How far the output is from the queue's second sample to its third.
    phase: f64,
    /// The average level, or `None` while the queue fills and nothing is taken from it.
    level: Option<f64>,
    margin: usize,
    silent_frames: u32,
    /// The most that the card has lately taken at once.
    gulp: f64,
    inlet: Splicer,
    outlet: Splicer,
}

impl Default for Reservoir {
    fn default() -> Self {
        Self {
            queue: VecDeque::with_capacity(CAPACITY),
            phase: 0.0,
            level: None,
            margin: FIRST_MARGIN,
            silent_frames: 0,
            gulp: 0.0,
            inlet: Splicer::default(),
            outlet: Splicer::default(),
        }
    }
}

impl Reservoir {
    pub fn pour(&mut self, samples: &[i16], is_cut: bool) {
        self.inlet.is_cut |= is_cut;
        let is_silent = samples.iter().all(|&sample| sample == 0);
        self.silent_frames = if is_silent { self.silent_frames + 1 } else { 0 };
        if self.silent_frames == REST {
            self.margin = (self.margin - MARGIN_STEP).max(FIRST_MARGIN);
            self.silent_frames = 0;
        }
        for pair in samples.chunks_exact(2) {
            if self.queue.len() == CAPACITY {
                self.queue.pop_front();
            }
            let sample = array::from_fn(|side| f32::from(pair[side]) / 32768.0);
            self.queue.push_back(self.inlet.pass(sample));
        }
    }

    /// Fills `output` for a card that plays `rate` samples a second.
    pub fn draw(&mut self, output: &mut [Stereo], rate: u32) {
        let stride = f64::from(SAMPLE_RATE) / f64::from(rate);
        let seconds = output.len() as f64 / f64::from(rate);
        let stride = stride * (1.0 + self.bend(output.len() as f64 * stride, seconds));
        for sample in output {
            let next = self.next(stride);
            *sample = self.outlet.pass(next).map(|side| side.clamp(-1.0, 1.0));
        }
    }

    /// How much faster than true to play the `wanted` samples, which last `seconds`.
    fn bend(&mut self, wanted: f64, seconds: f64) -> f64 {
        let weight = (seconds / SMOOTHING).min(1.0);
        self.gulp = wanted.max(self.gulp * (1.0 - weight / 8.0));
        let mark = self.gulp as usize + FRAME_SAMPLES / 2 + self.margin;
        let excess = self.queue.len().checked_sub(mark);
        if let Some(excess) = excess.filter(|&excess| self.level.is_none() || excess > BACKLOG) {
            // Up to half a frame over is just a frame that has lately come.
            self.queue.drain(..excess.saturating_sub(FRAME_SAMPLES / 2));
            self.level = Some(mark as f64);
            self.outlet.is_cut = true;
        }
        self.level.as_mut().map_or(0.0, |level| {
            *level += (self.queue.len() as f64 - *level) * weight;
            ((*level - mark as f64) / FRAME_SAMPLES as f64).clamp(-1.0, 1.0) * MOST_BEND
        })
    }

    fn next(&mut self, stride: f64) -> Stereo {
        if self.level.is_some() && self.queue.len() < TAPS + stride as usize {
            self.level = None;
            self.margin = (self.margin + MARGIN_STEP).min(WIDEST_MARGIN);
            self.outlet.is_cut = true;
        }
        if self.level.is_none() {
            return Stereo::default();
        }
        let sample = array::from_fn(|side| {
            catmull_rom(
                array::from_fn(|tap| self.queue[tap][side]),
                self.phase as f32,
            )
        });
        self.phase += stride;
        while self.phase >= 1.0 {
            self.phase -= 1.0;
            self.queue.pop_front();
        }
        sample
    }

    /// The samples that wait to be played.
    #[cfg(test)]
    pub fn waiting(&self) -> usize {
        self.queue.len()
    }
}

/// The curve through four samples, `t` of the way from the second to the third.
fn catmull_rom([before, from, to, after]: [f32; TAPS], t: f32) -> f32 {
    let cubic = 3.0 * (from - to) + after - before;
    let square = 2.0 * before - 5.0 * from + 4.0 * to - after;
    from + 0.5 * t * (to - before + t * (square + t * cubic))
}

/// Turns the step at a cut, which would click, into a slope of a few milliseconds.
#[derive(Default)]
struct Splicer {
    is_cut: bool,
    last: Stereo,
    step: Stereo,
    left: u16,
}

impl Splicer {
    const SLOPE: u16 = 4 * MILLISECOND as u16;

    fn pass(&mut self, sample: Stereo) -> Stereo {
        if self.is_cut {
            self.step = array::from_fn(|side| self.last[side] - sample[side]);
            (self.is_cut, self.left) = (false, Self::SLOPE);
        }
        self.left = self.left.saturating_sub(1);
        let share = f32::from(self.left) / f32::from(Self::SLOPE);
        self.last = array::from_fn(|side| sample[side] + self.step[side] * share);
        self.last
    }
}
