//! One frame's sound, run forwards, backwards or not at all.

use crate::{Engine, FRAME_SAMPLES};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Forward,
    Backward,
    Silent,
}

pub struct Track {
    /// Interleaved stereo.
    pub samples: [i16; 2 * FRAME_SAMPLES],
    /// Whether they break off from the frame before.
    pub is_cut: bool,
    /// How the next frame would follow on.
    flow: Option<Flow>,
}

impl Default for Track {
    fn default() -> Self {
        Self {
            samples: [0; _],
            is_cut: false,
            flow: None,
        }
    }
}

impl Track {
    /// The next frame will be from another game.
    pub fn cut(&mut self) {
        self.flow = None;
    }

    pub fn mix(&mut self, engine: &mut Engine, flow: Flow) {
        self.is_cut = self.flow.replace(flow) != Some(flow);
        if flow == Flow::Silent {
            return self.samples.fill(0);
        }
        self.samples.copy_from_slice(engine.sound());
        if flow == Flow::Backward {
            self.samples.as_chunks_mut::<2>().0.reverse();
        }
    }
}
