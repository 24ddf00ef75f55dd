//! State in, one video frame's worth of sound out.

/// Stereo sample frames a second.
pub const SAMPLE_RATE: u32 = 48_000;
/// Stereo sample frames per video frame.
pub const FRAME_SAMPLES: usize = 800;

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

/// The synthesizer.
pub struct Audio {
    output: Vec<i16>,
}

impl Audio {
    pub fn new() -> Self {
        Self {
            output: vec![0; 2 * FRAME_SAMPLES],
        }
    }

    /// The sound of this state: [`FRAME_SAMPLES`] pairs of left and right.
    pub fn mix<State>(&mut self, _state: &State, _volumes: Volumes) -> &[i16] {
        &self.output
    }
}
