//! The raw material: single cycles built from harmonics, and bands of noise.

use multiversion::multiversion;

use super::SAMPLE_RATE;
use super::pitch::Pitch;
use super::time::TICK_SAMPLES;

const CYCLE_BITS: u32 = 10;
const CYCLE: usize = 1 << CYCLE_BITS;

static SINE: [i16; CYCLE] = {
    let mut table = [0; CYCLE];
    let mut index = 0;
    while index <= CYCLE / 4 {
        // Taylor's series, with 30 bits of fraction.
        const TWO_PI: i64 = 6_746_518_852;
        let angle = TWO_PI * index as i64 / CYCLE as i64;
        let (mut term, mut sum, mut power) = (angle, 0, 1);
        while term != 0 {
            sum += term;
            term = -((((term * angle) >> 30) * angle) >> 30) / ((power + 1) * (power + 2));
            power += 2;
        }
        let value = ((sum * 32767 + (1 << 29)) >> 30) as i16;
        table[index] = value;
        table[CYCLE / 2 - index] = value;
        table[CYCLE / 2 + index] = -value;
        table[(CYCLE - index) % CYCLE] = -value;
        index += 1;
    }
    table
};

/// The sine of `phase` (a turn is 2^32), out of 32767.
pub fn sine(phase: u32) -> i32 {
    SINE[(phase >> (32 - CYCLE_BITS)) as usize].into()
}

/// One cycle of a timbre at full scale. A sum of few harmonics cannot alias, and has no offset.
pub struct Wave {
    /// Each point in the top half, over the rise to the next: one load fetches both.
    points: Box<[i32; CYCLE]>,
    harmonics: u32,
    cents: i32,
}

impl Wave {
    pub fn new(harmonics: &[i32], cents: i32) -> Self {
        let mut sums = [0_i32; CYCLE];
        for (index, strength) in harmonics.iter().enumerate() {
            // Staggered phases spread the energy over the cycle: as loud, with a lower peak.
            let stagger = index * index * CYCLE / 14;
            for (point, sum) in sums.iter_mut().enumerate() {
                *sum += strength * i32::from(SINE[(point * (index + 1) + stagger) % CYCLE]);
            }
        }
        let peak = sums.iter().map(|sum| sum.abs()).fold(1, i32::max);
        let scale = (32767 << 32) / i64::from(peak);
        let cycle = sums.map(|sum| ((i64::from(sum) * scale + (1 << 31)) >> 32) as i32);
        let points = Box::new(std::array::from_fn(|index| {
            let rise = cycle[(index + 1) % CYCLE] - cycle[index];
            (cycle[index] << 16) | (rise & 0xFFFF)
        }));
        Self {
            points,
            harmonics: harmonics.len() as u32,
            cents,
        }
    }

    /// Turns per sample, times 2^32. A pitch at which the top harmonic would alias drops by
    /// octaves until it does not.
    pub fn step(&self, pitch: Pitch) -> u32 {
        // ln 2 / 1200 = 1 / 1731; a straight line is true to a cent within half a semitone.
        let plain = i64::from(pitch.step());
        let mut step = plain + plain * i64::from(self.cents) / 1731;
        while step * i64::from(self.harmonics) >= 1 << 31 {
            step /= 2;
        }
        step as u32
    }

    /// A tick of the wave from `phase` on.
    pub fn fill(&self, samples: &mut [i16; TICK_SAMPLES], phase: u32, step: u32) {
        interpolate(samples, &self.points, phase, step);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn interpolate(samples: &mut [i16; TICK_SAMPLES], cycle: &[i32; CYCLE], phase: u32, step: u32) {
    // Looking up cannot be vectorized, so it is kept apart from interpolating, which can.
    let mut points = [0; TICK_SAMPLES];
    let mut running = phase;
    for point in &mut points {
        *point = cycle[(running >> (32 - CYCLE_BITS)) as usize];
        running = running.wrapping_add(step);
    }
    running = phase;
    for (sample, &point) in samples.iter_mut().zip(&points) {
        let fraction = ((running << CYCLE_BITS) >> 17) as i32;
        *sample = ((point >> 16) + ((i32::from(point as i16) * fraction + (1 << 14)) >> 15)) as i16;
        running = running.wrapping_add(step);
    }
}

/// Scrambles a number, so that neighbours give unrelated bits.
pub fn scramble(number: u32) -> u32 {
    let mixed = (number ^ number >> 16).wrapping_mul(0x9E37_79B1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B);
    mixed ^ mixed >> 13
}

/// A band of noise.
#[derive(Clone, Copy)]
pub struct Noise {
    pub hertz: i32,
    /// The filter's Q.
    pub focus: i32,
}

impl Noise {
    /// The samples after which a noise repeats: longer than a note, so that none hears it twice.
    pub const PERIOD: usize = 1 << 15;

    /// So many samples, going round again after [`Self::PERIOD`].
    pub fn samples(self, count: usize) -> Vec<i16> {
        const SETTLING: usize = 2048;
        let mut filter = Filter::new(self);
        (0..SETTLING).for_each(|_| _ = filter.next());
        let raw: Vec<_> = (0..Self::PERIOD).map(|_| filter.next()).collect();
        let scale = (32000 << 16) / raw.iter().map(|it| it.abs()).fold(1, i32::max);
        let mut samples = Vec::with_capacity(count);
        samples.extend(
            raw.iter()
                .map(|raw| ((raw * scale + (1 << 15)) >> 16) as i16),
        );
        samples.extend_from_within(..count - Self::PERIOD);
        samples
    }
}

/// Repeating white noise through a state-variable band-pass, then two gentle low-passes.
#[derive(Default)]
struct Filter {
    seed: u32,
    index: u32,
    tuning: i32,
    smoothing: i32,
    damping: i32,
    low: i32,
    band: i32,
    smooth: i32,
}

impl Filter {
    fn new(noise: Noise) -> Self {
        let tuning = i64::from(noise.hertz) * 411_775 / i64::from(SAMPLE_RATE); // 2 pi, times 2^16
        Self {
            seed: (noise.hertz as u32) << 16,
            tuning: tuning as i32,
            smoothing: (((2 * tuning) << 16) / (2 * tuning + (1 << 16))) as i32,
            damping: (1 << 16) / noise.focus,
            ..Self::default()
        }
    }

    /// In 32 bits, which a handheld is quicker at.
    fn next(&mut self) -> i32 {
        let times = |share: i32, value: i32| ((i64::from(share) * i64::from(value)) >> 16) as i32;
        let white = scramble(self.seed + self.index) as i32 >> 8;
        self.index = (self.index + 1) % Noise::PERIOD as u32;
        self.low += times(self.tuning, self.band);
        let previous = self.band;
        let high = white - self.low - times(self.damping, self.band);
        self.band += times(self.tuning, high);
        self.smooth += times(self.smoothing, (self.band + previous) / 2 - self.smooth);
        self.smooth
    }
}
