//! Nobody's ears are in these tests: they measure the samples and read the scores.

mod assets;
mod effects;
mod joins;
mod music;
mod play;
mod scores;

use std::f64::consts::TAU;

use bytemuck::Zeroable;

use super::{Audio, FRAME_SAMPLES, SAMPLE_RATE, Volumes};
use crate::game::State;
use crate::game::soundtrack::{Heard, NEAREST, Scene, Theme, ToolSound};
use crate::garden::ToolKind;
use crate::world::Cue;
use crate::world::cues::Cues;

const MUSIC_ALONE: Volumes = Volumes {
    music: 100,
    effects: 0,
};
const EFFECTS_ALONE: Volumes = Volumes {
    music: 0,
    effects: 100,
};

/// A soundtrack that follows a scene set by the test, with no game behind it.
struct Studio {
    audio: Audio,
    state: State,
    scene: Scene,
    volumes: Volumes,
}

impl Studio {
    fn new(theme: Theme, volumes: Volumes) -> Self {
        let scene = Scene {
            theme: Some(theme),
            ear: 6,
            ..Scene::default()
        };
        let mut studio = Self {
            audio: Audio::new(),
            state: State::zeroed(),
            scene,
            volumes,
        };
        studio.record(1);
        studio
    }

    /// The next frames, with `happen` called in each where the game's own step would be.
    fn record_with(
        &mut self,
        frames: usize,
        mut happen: impl FnMut(usize, &mut Cues, &mut Scene),
    ) -> Take {
        let mut samples = Vec::new();
        for frame in 0..frames {
            self.state.frame += 1;
            if !self.scene.is_paused {
                let ring = &mut bytemuck::bytes_of_mut(&mut self.state.world.cues)
                    [..Cues::CAPACITY * size_of::<Cue>()];
                for cue in bytemuck::cast_slice_mut::<_, Cue>(ring) {
                    cue.age.grow();
                }
            }
            happen(frame, &mut self.state.world.cues, &mut self.scene);
            self.state.soundtrack.follow(&self.scene);
            samples.extend_from_slice(self.audio.mix(&self.state, self.volumes));
        }
        Take(samples)
    }

    fn record(&mut self, frames: usize) -> Take {
        self.record_with(frames, |_, _, _| {})
    }
}

fn beside(sound: ToolSound, pan: i32) -> Heard {
    Heard {
        kind: ToolKind::Mower,
        sound,
        nearness: NEAREST,
        pan,
    }
}

fn at_work(kind: ToolKind, pan: i32) -> Heard {
    Heard {
        kind,
        ..beside(ToolSound::Working, pan)
    }
}

/// Pairs of left and right.
#[derive(PartialEq)]
struct Take(Vec<i16>);

impl Take {
    fn side(&self, side: usize) -> Self {
        Self(self.0.chunks(2).flat_map(|pair| [pair[side]; 2]).collect())
    }

    fn frames(&self, frames: std::ops::Range<usize>) -> Self {
        Self(self.0[frames.start * 2 * FRAME_SAMPLES..frames.end * 2 * FRAME_SAMPLES].to_vec())
    }

    fn mean(&self, measure: impl Fn(f64) -> f64) -> f64 {
        self.0
            .iter()
            .map(|&sample| measure(sample.into()))
            .sum::<f64>()
            / f64::from(self.0.len() as u32)
    }

    fn peak(&self) -> i32 {
        self.0
            .iter()
            .map(|&sample| i32::from(sample).abs())
            .max()
            .unwrap()
    }

    /// The root mean square, in decibels from full scale.
    fn level(&self) -> f64 {
        10.0 * self.mean(|sample| (sample / 32768.0).powi(2)).log10()
    }

    /// How much of the left side is at a MIDI note number, which may be fractional.
    fn strength_at(&self, note: f64) -> f64 {
        let turn = TAU * 440.0 * ((note - 69.0) / 12.0).exp2() / f64::from(SAMPLE_RATE);
        let count = f64::from(self.0.len() as u32 / 2);
        let (mut real, mut imaginary) = (0.0, 0.0);
        for (pair, index) in self.0.chunks(2).zip(0_u32..) {
            let index = f64::from(index);
            let windowed = f64::from(pair[0]) * (1.0 - (TAU * index / count).cos());
            real += windowed * (turn * index).cos();
            imaginary += windowed * (turn * index).sin();
        }
        2.0 * real.hypot(imaginary) / count
    }

    /// The strongest of these notes.
    fn strongest(&self, notes: impl Iterator<Item = f64>) -> f64 {
        let measured = notes.map(|note| (self.strength_at(note), note));
        measured
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .unwrap()
            .1
    }

    /// The frames that start with a jolt far beyond any in the samples on either side.
    fn clicks(&self) -> Vec<usize> {
        // A fourth difference all but cancels a tone, and triples a step.
        let jolt = |at: usize| {
            let taps = [1, -4, 6, -4, 1]
                .iter()
                .zip(self.0[at - 4..].iter().step_by(2));
            taps.map(|(weight, &sample)| weight * i32::from(sample))
                .sum::<i32>()
                .abs()
        };
        let worst = |span: std::ops::Range<usize>| span.map(jolt).max().unwrap();
        let clicks = |frame: &usize| {
            let join = frame * 2 * FRAME_SAMPLES;
            let around = worst(join - 400..join - 4).max(worst(join + 4..join + 400));
            worst(join - 4..join + 4) > 2 * around + 150
        };
        (1..self.0.len() / (2 * FRAME_SAMPLES))
            .filter(clicks)
            .collect()
    }

    #[track_caller]
    fn assert_smooth(&self, what: impl std::fmt::Debug) {
        assert_eq!(
            self.clicks(),
            [0_usize; 0],
            "{what:?} clicks at these frames"
        );
    }
}
