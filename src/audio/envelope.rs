//! How a note's loudness rises and falls, as a formula of its age.

use super::text::{Parsed, Settings};
use super::time::{FRAME, Ticks};

/// An envelope at its height.
const PEAK: i32 = 1 << 15;
/// A dying note is bent to reach silence after this many half-lives.
const HALF_LIVES: i32 = 6;

/// A length of time, with its reciprocal: 32-bit ARM has no quick division.
#[derive(Clone, Copy)]
struct Span {
    ticks: Ticks,
    per_tick: i32,
}

impl Span {
    fn new(ticks: Ticks) -> Self {
        Self {
            ticks,
            per_tick: (PEAK << 8) / ticks,
        }
    }

    /// How many of these spans `time` is, times [`PEAK`].
    fn share(self, time: Ticks) -> i32 {
        (time * self.per_tick) >> 8
    }
}

#[derive(Clone, Copy)]
pub struct Envelope {
    attack: Span,
    half_life: Span,
    /// What the decay falls to, out of [`PEAK`].
    sustain: i32,
    release: Span,
}

impl Envelope {
    pub fn parse(settings: &mut Settings) -> Parsed<Self> {
        Ok(Self {
            attack: Span::new(settings.time("attack", 2, 2)?),
            half_life: Span::new(settings.time("half-life", 4, 1000)?),
            sustain: settings.number("sustain", 0..=100, 0)? * PEAK / 100,
            release: Span::new(settings.time("release", 20, 250)?),
        })
    }

    /// The age from which a note held for `length` is silent.
    pub fn life(&self, length: Ticks) -> Ticks {
        let released = length + self.release.ticks;
        if self.sustain == 0 {
            released.min(self.attack.ticks + HALF_LIVES * self.half_life.ticks)
        } else {
            released
        }
    }

    /// Whether one straight line would misshape the frame that starts at `age`.
    pub fn bends_within_frame(&self, age: Ticks) -> bool {
        self.half_life.ticks < 2 * FRAME
            || (age < self.attack.ticks && self.attack.ticks < 2 * FRAME)
    }

    /// Out of [`PEAK`]; zero at birth and from [`Self::life`] on.
    pub fn level(&self, age: Ticks, length: Ticks) -> i32 {
        let left = length + self.release.ticks - age;
        if age <= 0 || left <= 0 {
            return 0;
        }
        let held = if age < self.attack.ticks {
            self.attack.share(age)
        } else {
            self.sustain + (((PEAK - self.sustain) * self.decay(age - self.attack.ticks)) >> 15)
        };
        if age <= length {
            return held;
        }
        let fading = self.release.share(left);
        (held * ((fading * fading) >> 15)) >> 15
    }

    fn decay(&self, time: Ticks) -> i32 {
        if time >= HALF_LIVES * self.half_life.ticks {
            return 0;
        }
        let halvings = self.half_life.share(time);
        let part = halvings % PEAK;
        // A parabola within 0.3% of 2^-x from 0 to 1.
        let curve = PEAK - ((part * (22_007 - ((5623 * part) >> 15))) >> 15);
        let lowered = (curve >> (halvings / PEAK)) - (PEAK >> HALF_LIVES);
        lowered + (lowered >> HALF_LIVES)
    }
}
