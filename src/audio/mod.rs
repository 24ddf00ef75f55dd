//! State in, one video frame's worth of sound out.
//!
//! Every note is a formula of its age, so any frame can be mixed without the one before it.
//! Frames join because each level ends a frame at the value that it starts the next with.

mod bus;
mod contour;
mod effects;
mod envelope;
mod gain;
mod mixer;
mod music;
mod orchestra;
mod oscillator;
mod pitch;
mod sound;
#[cfg(test)]
mod tests;
mod text;
mod time;
mod tune;
mod wave;

use effects::Effects;
use gain::Gain;
use mixer::Mixer;
use music::Music;
use orchestra::{INSTRUMENTS, Orchestra};

use crate::assets::AssetError;
use crate::game::State;
use crate::game::soundtrack::{Soundtrack, Theme};

/// Stereo sample frames a second.
pub const SAMPLE_RATE: u32 = 48_000;
/// Stereo sample frames per video frame.
pub const FRAME_SAMPLES: usize = 800;

/// The share of the output's range that effects are held to. The tunes stay within the rest.
const EFFECTS_CEILING: i32 = 14_000;

/// The player's two volumes, in percent. Anything above 100 counts as 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    /// The tunes.
    pub music: u8,
    /// Everything else.
    pub effects: u8,
}

impl Default for Volumes {
    fn default() -> Self {
        Self {
            music: 100,
            effects: 100,
        }
    }
}

/// The synthesizer. It keeps caches, but nothing that changes what a state sounds like.
pub struct Audio {
    orchestra: Orchestra,
    music: Music,
    effects: Effects,
    mixer: Mixer,
}

impl Audio {
    /// # Panics
    /// If a compiled-in asset is malformed, with its file and line. Any test of sound shows that.
    pub fn new() -> Self {
        Self::read_assets().unwrap_or_else(|fault| fault.raise())
    }

    fn read_assets() -> Result<Self, AssetError> {
        let orchestra = Orchestra::parse(&INSTRUMENTS)?;
        Ok(Self {
            music: Music::read(&orchestra)?,
            effects: Effects::read(&orchestra)?,
            mixer: Mixer::new(&orchestra),
            orchestra,
        })
    }

    /// The sound of this state: [`FRAME_SAMPLES`] pairs of left and right.
    pub fn mix(&mut self, state: &State, volumes: Volumes) -> &[i16] {
        let Self {
            orchestra,
            music,
            effects,
            mixer,
        } = self;
        let open = Gain::FULL.faded(state.soundtrack.unpaused.sweep(), 1);
        let gain = |volume: u8| open.percent(volume.min(100).into());

        // The ceiling falls with the volume, so that turning down a crowded moment does quieten it.
        let ceiling = EFFECTS_CEILING * i32::from(volumes.effects.min(100)) / 100;
        mixer.begin_limited(orchestra, ceiling, |mixer| {
            effects.play(mixer, orchestra, state, music, gain(volumes.effects));
        });
        music.play(mixer, orchestra, &state.soundtrack, gain(volumes.music));
        mixer.finish()
    }

    /// One round of a tune, as pairs of left and right, with the voices that it has once
    /// `quarters` (0 to 4) of the garden are sown.
    pub fn render_tune(&mut self, theme: Theme, quarters: u8) -> Vec<i16> {
        let mut samples = Vec::new();
        for frame in 0..self.music.tune(theme).frames() {
            let soundtrack = Soundtrack::playing(theme, quarters, frame);
            self.mixer.begin();
            self.music
                .play(&mut self.mixer, &self.orchestra, &soundtrack, Gain::FULL);
            samples.extend_from_slice(self.mixer.finish());
        }
        samples
    }
}
