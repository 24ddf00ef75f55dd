//! How a note's loudness rises and falls, as a formula of its age.

use super::text::{Pairs, Parsed};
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
    pub fn parse(settings: &mut Pairs) -> Parsed<Self> {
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

    /// Out of [`PEAK`]; zero at birth and from [`Self::life`] on. Every stage is worked out and
    /// one is chosen, so that a loop over ages vectorizes.
    pub fn level(&self, age: Ticks, length: Ticks) -> i32 {
        let rising = self.attack.share(age.max(0).min(self.attack.ticks));
        let decay = self.decay((age - self.attack.ticks).max(0));
        let falling = self.sustain + (((PEAK - self.sustain) * decay) >> 15);
        let held = if age < self.attack.ticks {
            rising
        } else {
            falling
        };
        let left = length + self.release.ticks - age;
        let fading = self.release.share(left.max(0).min(self.release.ticks));
        let released = (held * ((fading * fading) >> 15)) >> 15;
        if age <= length { held } else { released }
    }

    fn decay(&self, time: Ticks) -> i32 {
        let end = HALF_LIVES * self.half_life.ticks;
        let halvings = self.half_life.share(time.min(end));
        let (whole, part) = (halvings >> PEAK.ilog2(), halvings & (PEAK - 1));
        // A parabola within 0.3% of 2^-x from 0 to 1.
        let curve = PEAK - ((part * (22_007 - ((5623 * part) >> 15))) >> 15);
        let lowered = (curve >> whole) - (PEAK >> HALF_LIVES);
        if time < end {
            lowered + (lowered >> HALF_LIVES)
        } else {
            0
        }
    }
}
