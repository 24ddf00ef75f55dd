//! The last half minute of play.

use std::collections::VecDeque;

use hedgebloom::{Engine, FRAME_RATE, STATE_SIZE};

const DEPTH: usize = 30 * FRAME_RATE as usize;
/// A run's first moments are left out: rewinding would come to rest on a closed curtain.
const LEAD_IN: u32 = FRAME_RATE / 2;

#[derive(Default)]
pub struct History {
    states: VecDeque<Box<[u8; STATE_SIZE]>>,
    skipped: u32,
}

impl History {
    pub fn record(&mut self, engine: &Engine) {
        if self.skipped < LEAD_IN {
            self.skipped += 1;
            return;
        }
        let oldest = (self.states.len() == DEPTH)
            .then(|| self.states.pop_front())
            .flatten();
        let mut state = oldest.unwrap_or_else(bytemuck::zeroed_box);
        engine.save_state(&mut state);
        self.states.push_back(state);
    }

    /// Takes `engine` back a frame, and tells whether there was one.
    pub fn step_back(&mut self, engine: &mut Engine) -> bool {
        self.states
            .pop_back()
            .is_some_and(|state| engine.load_state(&*state).is_ok())
    }

    pub fn is_empty(&self) -> bool {
        self.states.is_empty()
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}
