//! A frame of one layer's raw signal, before its envelope.
//!
//! Most notes hold their pitch, so they are slices of ready-made loops and cost nothing here.
//! A loop depends on its wave and pitch alone: what is cached never changes what is heard.

use std::ops::Range;

use super::FRAME_SAMPLES;
use super::contour::Contour;
use super::orchestra::{Layer, Orchestra, Source};
use super::pitch::Pitch;
use super::time::{SECOND, TICK_SAMPLES, Ticks};
use super::wave::{Noise, Wave, scramble, sine};

pub type Signal = [i16; FRAME_SAMPLES];

/// A note as one frame finds it.
#[derive(Clone, Copy)]
pub struct Sounding {
    pub pitch: Pitch,
    /// At the start of the frame; negative if the note starts later.
    pub age: Ticks,
    /// How long it is held.
    pub length: Ticks,
    /// Semitones that it glides while held.
    pub slide: i32,
    /// Picks the stretch of noise that it plays.
    pub seed: u32,
    /// An echo is duller than its note: the first layer alone, with no vibrato.
    pub is_echo: bool,
}

const LONGEST_LOOP: usize = 13 * TICK_SAMPLES;
/// A loop runs on for a frame past its end, so that any frame of it is one slice.
const SLOT_SAMPLES: usize = LONGEST_LOOP + FRAME_SAMPLES;
const SLOTS: usize = 160;
const PITCHES: usize = 128;

/// Vibrato waits this long, then deepens for as long again.
const VIBRATO_DELAY: Ticks = SECOND / 5;
const VIBRATO_PERIOD: Ticks = SECOND * 10 / 52;

#[derive(Clone, Copy)]
struct Loop {
    slot: u16,
    length: u16,
}

pub struct Oscillator {
    /// By source and pitch.
    loops: Vec<Option<Loop>>,
    /// Which of `loops` each slot was last given to.
    owners: [Option<usize>; SLOTS],
    next_slot: usize,
    slots: Vec<i16>,
    /// By source. They are made at the start, since two would take a handheld's whole frame.
    noises: Vec<Vec<i16>>,
    scratch: Box<Signal>,
}

impl Oscillator {
    pub fn new(orchestra: &Orchestra) -> Self {
        let noise = |source: &Source| match source {
            Source::Noise(noise) => noise.samples(Noise::PERIOD + FRAME_SAMPLES),
            Source::Wave(_) => Vec::new(),
        };
        let noises: Vec<_> = orchestra.sources.values().map(noise).collect();
        Self {
            loops: vec![None; noises.len() * PITCHES],
            owners: [None; SLOTS],
            next_slot: 0,
            slots: Vec::with_capacity(SLOTS * SLOT_SAMPLES),
            noises,
            scratch: Box::new([0; FRAME_SAMPLES]),
        }
    }

    /// Where `contour` is silent, the signal may be anything.
    pub fn signal(
        &mut self,
        source: &Source,
        layer: &Layer,
        note: &Sounding,
        contour: &Contour,
    ) -> &Signal {
        let elapsed = note.age * TICK_SAMPLES as i32;
        let pitch = note.pitch.raised(layer.transpose);
        let wavers = layer.vibrato > 0 && !note.is_echo && note.length > 3 * VIBRATO_DELAY / 2;
        let samples = match source {
            Source::Noise(_) => {
                let start = scramble(note.seed).wrapping_add_signed(elapsed) as usize;
                &self.noises[layer.source][start % Noise::PERIOD..]
            }
            Source::Wave(wave) if wavers || note.slide != 0 => {
                let bend = Bend {
                    from: wave.step(pitch).into(),
                    to: wave.step(pitch.raised(note.slide)).into(),
                    length: note.length,
                    vibrato: if wavers { layer.vibrato } else { 0 },
                };
                bend.fill(wave, note.age, contour.audible(), &mut self.scratch);
                &self.scratch[..]
            }
            Source::Wave(wave) => {
                let key = layer.source * PITCHES + pitch.number() as usize;
                let ready = self.loops[key].unwrap_or_else(|| self.make_loop(key, wave, pitch));
                let offset = elapsed.rem_euclid(ready.length.into()) as usize;
                &self.slots[usize::from(ready.slot) * SLOT_SAMPLES + offset..]
            }
        };
        samples
            .first_chunk()
            .expect("every loop runs on for a frame")
    }

    /// Takes the oldest slot for the whole number of cycles that is best in tune.
    #[cold]
    fn make_loop(&mut self, key: usize, wave: &Wave, pitch: Pitch) -> Loop {
        // Samples per cycle, with 16 bits of fraction.
        let period = (1 << 48) / u64::from(wave.step(pitch));
        let most_cycles = (((LONGEST_LOOP as u64) << 16) / period).max(1);
        let misfit = |cycles: &u64| ((cycles * period) as i16).unsigned_abs();
        let cycles = (most_cycles.div_ceil(2)..=most_cycles)
            .min_by_key(misfit)
            .unwrap_or(1);
        let length = ((cycles * period + (1 << 15)) >> 16).min(LONGEST_LOOP as u64);

        let slot = self.next_slot;
        self.next_slot = (slot + 1) % SLOTS;
        if let Some(evicted) = self.owners[slot].replace(key) {
            self.loops[evicted] = None;
        } else {
            self.slots.resize((slot + 1) * SLOT_SAMPLES, 0);
        }
        let step = ((cycles << 32) / length) as u32;
        let ticks = self.slots[slot * SLOT_SAMPLES..][..SLOT_SAMPLES]
            .as_chunks_mut()
            .0;
        for (samples, first) in ticks.iter_mut().zip((0..).step_by(TICK_SAMPLES)) {
            wave.fill(samples, step.wrapping_mul(first), step);
        }
        *self.loops[key].insert(Loop {
            slot: slot as u16,
            length: length as u16,
        })
    }
}

/// A pitch that moves. Its phase is the integral of its frequency, in closed form.
struct Bend {
    from: i64,
    to: i64,
    length: Ticks,
    vibrato: i32,
}

impl Bend {
    /// In turns, times 2^32.
    fn phase(&self, age: Ticks) -> i64 {
        let mut area = self.from * i64::from(age);
        if self.to != self.from {
            let gliding = i64::from(age.clamp(0, self.length));
            let glided = i64::from((age - self.length).max(0));
            let rise = self.to - self.from;
            area += rise * gliding * gliding / i64::from(2 * self.length) + rise * glided;
        }
        // The integral of a swing of one cent (1/1731) is period / 2 pi / 1731 = period / 10876.
        let swing = self.from * i64::from(self.vibrato * VIBRATO_PERIOD) / 10_876;
        let depth = (age - VIBRATO_DELAY).clamp(0, VIBRATO_DELAY);
        let turn = (age as u32).wrapping_mul(u32::MAX / VIBRATO_PERIOD as u32);
        area += (swing * i64::from(sine(turn) * depth / VIBRATO_DELAY)) >> 15;
        area * TICK_SAMPLES as i64
    }

    fn fill(&self, wave: &Wave, age: Ticks, ticks: Range<usize>, signal: &mut Signal) {
        let mut phase = self.phase(age + ticks.start as Ticks);
        for tick in ticks {
            let next = self.phase(age + tick as Ticks + 1);
            wave.fill(
                &mut signal.as_chunks_mut().0[tick],
                phase as u32,
                ((next - phase) / TICK_SAMPLES as i64) as u32,
            );
            phase = next;
        }
    }
}
