//! Turns notes into signals and contours for the bus, and keeps a crowd of them from clipping.

use std::{array, mem};

use super::bus::Bus;
use super::contour::{Contour, KNOTS, Knots};
use super::gain::{Gain, Sweep, UNITY, between};
use super::orchestra::Orchestra;
use super::oscillator::{Oscillator, Sounding};
use super::time::FRAME;

/// More voices than this are rare enough to be worked out twice.
const WAITING_ROOM: usize = 192;

pub struct Mixer {
    oscillator: Oscillator,
    bus: Box<Bus>,
    limiter: Limiter,
    /// The voices that wait for the limiter's verdict.
    waiting: Vec<Voice>,
}

/// One layer of one note.
struct Voice {
    instrument: usize,
    layer: usize,
    note: Sounding,
    contour: Contour,
}

enum Limiter {
    Off,
    Measuring(Load),
    /// What to scale every layer by at each knot, out of [`UNITY`].
    Ducking(Knots),
}

impl Mixer {
    pub fn new(orchestra: &Orchestra) -> Self {
        Self {
            oscillator: Oscillator::new(orchestra),
            bus: Box::new(Bus::new()),
            limiter: Limiter::Off,
            waiting: Vec::with_capacity(WAITING_ROOM),
        }
    }

    pub fn begin(&mut self) {
        self.bus.clear();
    }

    /// Begins a frame with what `play` plays, turned down wherever its amplitudes add up to
    /// more than `ceiling`. Envelopes decide that, not samples, so it needs no memory of the last
    /// frame and bends no wave.
    pub fn begin_limited(&mut self, orchestra: &Orchestra, ceiling: i32, play: impl Fn(&mut Self)) {
        self.begin();
        self.waiting.clear();
        self.limiter = Limiter::Measuring(Load::default());
        play(self);
        if let Limiter::Measuring(load) = &self.limiter {
            // A layer's amplitude is half its larger side.
            self.limiter = load.verdict(2 * ceiling);
        }
        if self.waiting.len() == self.waiting.capacity() {
            play(self);
        } else {
            let mut waiting = mem::take(&mut self.waiting);
            for voice in &mut waiting {
                self.mix(orchestra, voice);
            }
            self.waiting = waiting;
        }
        self.limiter = Limiter::Off;
    }

    pub fn play(&mut self, orchestra: &Orchestra, instrument: usize, note: &Sounding, gain: Gain) {
        if gain.is_silent() || note.age <= -FRAME {
            return;
        }
        for (index, layer) in orchestra.instruments[instrument].layers.iter().enumerate() {
            if note.age < layer.envelope.life(note.length) {
                let mut voice = Voice {
                    instrument,
                    layer: index,
                    note: *note,
                    contour: Contour::of(layer, note, &gain),
                };
                if let Limiter::Measuring(load) = &mut self.limiter {
                    load.add(&voice.contour);
                    if self.waiting.len() < self.waiting.capacity() {
                        self.waiting.push(voice);
                    }
                } else {
                    self.mix(orchestra, &mut voice);
                }
            }
            if note.is_echo {
                break;
            }
        }
    }

    fn mix(&mut self, orchestra: &Orchestra, voice: &mut Voice) {
        if let Limiter::Ducking(shares) = &self.limiter {
            voice.contour.duck(shares);
        }
        let layer = &orchestra.instruments[voice.instrument].layers[voice.layer];
        let source = &orchestra.sources[layer.source];
        let signal = self
            .oscillator
            .signal(source, layer, &voice.note, &voice.contour);
        self.bus.add(signal, &voice.contour);
    }

    /// The frame, as pairs of left and right.
    pub fn finish(&mut self) -> &[i16] {
        self.bus.interleave()
    }
}

/// The sum of every layer's larger side, across the frame.
#[derive(Default)]
struct Load {
    straight: Sweep,
    bent: [i32; KNOTS],
}

impl Load {
    fn add(&mut self, contour: &Contour) {
        if contour.is_straight {
            self.straight[0] += contour.peak(0);
            self.straight[1] += contour.peak(KNOTS - 1);
        } else {
            for (knot, load) in self.bent.iter_mut().enumerate() {
                *load += contour.peak(knot);
            }
        }
    }

    fn verdict(&self, most: i32) -> Limiter {
        let total: [i32; KNOTS] =
            array::from_fn(|knot| self.bent[knot] + between(self.straight, knot as i32));
        if total.iter().all(|&load| load <= most) {
            return Limiter::Off;
        }
        let mut shares = Knots::default();
        for (share, load) in shares.iter_mut().zip(total) {
            *share = (most * UNITY / load.max(most).max(1)) as i16;
        }
        Limiter::Ducking(shares)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::orchestra::INSTRUMENTS;
    use crate::audio::pitch::Pitch;

    #[test]
    fn a_crowd_too_large_for_the_waiting_room_sounds_as_if_it_fitted() {
        let orchestra = Orchestra::parse(&INSTRUMENTS).unwrap();
        let bell = orchestra.instruments.find("bell").unwrap();
        let [cramped, roomy] = [0, 1000].map(|more| {
            let mut mixer = Mixer::new(&orchestra);
            mixer.waiting.reserve(more);
            mixer.begin_limited(&orchestra, 14_000, |mixer| {
                for age in 0..WAITING_ROOM as i32 {
                    let note = Sounding {
                        pitch: Pitch::MIDDLE_C.raised(age % 12),
                        age,
                        length: 600,
                        slide: 0,
                        seed: 0,
                        is_echo: false,
                    };
                    mixer.play(&orchestra, bell, &note, Gain::FULL);
                }
            });
            (mixer.waiting.len(), mixer.finish().to_vec())
        });
        assert!(cramped.0 < roomy.0 && cramped.1.iter().any(|&sample| sample > 100));
        assert_eq!(cramped.1, roomy.1);
    }
}
