//! Turns notes into signals and scales for the bus, and keeps a crowd of them from clipping.

use std::array;

use super::bus::{Bus, KNOTS, Scale};
use super::gain::{Gain, Sweep, UNITY, between, pair_between};
use super::orchestra::{Layer, Orchestra};
use super::oscillator::{Oscillator, Sounding};
use super::time::FRAME;

/// A layer's amplitude is half its left or right scale, which is at most this.
const FULL_SCALE: i32 = i16::MAX as i32;

pub struct Mixer {
    oscillator: Oscillator,
    bus: Box<Bus>,
    limiter: Limiter,
}

enum Limiter {
    Off,
    Measuring(Load),
    /// What to scale every layer by at each knot, out of [`UNITY`].
    Ducking([i32; KNOTS]),
}

impl Mixer {
    pub fn new(orchestra: &Orchestra) -> Self {
        Self {
            oscillator: Oscillator::new(orchestra),
            bus: Box::new(Bus::new()),
            limiter: Limiter::Off,
        }
    }

    pub fn begin(&mut self) {
        self.bus.clear();
    }

    /// Begins a frame with what `play` plays, turned down wherever its amplitudes add up to
    /// more than `ceiling`. Envelopes decide that, not samples, so it needs no memory of the last
    /// frame and bends no wave.
    pub fn begin_limited(&mut self, ceiling: i32, play: impl Fn(&mut Self)) {
        let most = 2 * ceiling;
        self.begin();
        self.limiter = Limiter::Measuring(Load::default());
        play(self);
        if let Limiter::Measuring(load) = &self.limiter
            && let load = load.total()
            && load.iter().any(|&load| load > most)
        {
            self.begin();
            self.limiter = Limiter::Ducking(load.map(|load| most * UNITY / load.max(most).max(1)));
            play(self);
        }
        self.limiter = Limiter::Off;
    }

    pub fn play(&mut self, orchestra: &Orchestra, instrument: usize, note: &Sounding, gain: Gain) {
        if gain.is_silent() || note.age <= -FRAME {
            return;
        }
        for layer in &orchestra.instruments[instrument].layers {
            if note.age < layer.envelope.life(note.length) {
                self.play_layer(orchestra, layer, note, gain);
            }
            if note.is_echo {
                break;
            }
        }
    }

    fn play_layer(&mut self, orchestra: &Orchestra, layer: &Layer, note: &Sounding, gain: Gain) {
        let scale_at = |tick| {
            let level = layer.envelope.level(note.age + tick, note.length) * layer.level / 100;
            let [left, right] = gain.at(tick);
            let scale = |side: i32| ((level * side) >> UNITY.ilog2()).min(FULL_SCALE);
            [scale(left), scale(right)]
        };
        let signal = self
            .oscillator
            .signal(&orchestra.sources[layer.source], layer, note);

        let (start, end) = (scale_at(0), scale_at(FRAME));
        let bends = layer.envelope.bends_within_frame(note.age);
        if !bends && !matches!(self.limiter, Limiter::Ducking(_)) {
            if let Limiter::Measuring(load) = &mut self.limiter {
                load.add_straight(start, end);
            }
            return self.bus.add_straight(signal, start, end);
        }

        let mut knots = [[0; 2]; KNOTS];
        for (knot, tick) in knots.iter_mut().zip(0..) {
            *knot = if bends {
                scale_at(tick)
            } else {
                pair_between(start, end, tick)
            };
        }
        match &mut self.limiter {
            Limiter::Off => {}
            Limiter::Measuring(load) => load.add_bent(&knots),
            Limiter::Ducking(ducking) => {
                for (knot, share) in knots.iter_mut().zip(ducking) {
                    *knot = knot.map(|side| side * *share / UNITY);
                }
            }
        }
        self.bus.add_bent(signal, &knots);
    }

    /// The frame, as pairs of left and right.
    pub fn finish(&mut self) -> &[i16] {
        self.bus.interleave()
    }
}

/// The sum of every layer's larger scale, across the frame.
#[derive(Default)]
struct Load {
    straight: Sweep,
    bent: [i32; KNOTS],
}

impl Load {
    fn add_straight(&mut self, start: Scale, end: Scale) {
        self.straight[0] += start[0].max(start[1]);
        self.straight[1] += end[0].max(end[1]);
    }

    fn add_bent(&mut self, knots: &[Scale; KNOTS]) {
        for (load, [left, right]) in self.bent.iter_mut().zip(knots) {
            *load += left.max(right);
        }
    }

    fn total(&self) -> [i32; KNOTS] {
        array::from_fn(|tick| self.bent[tick] + between(self.straight, tick as i32))
    }
}
