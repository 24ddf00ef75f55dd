//! The last half minute of play.
//!
//! A frame changes little of a state, so only that is kept: whole ones would fill a phone's memory.

use std::collections::VecDeque;

use crate::{Engine, FRAME_RATE, STATE_SIZE};

const DEPTH: usize = 30 * FRAME_RATE as usize;
/// A run's first moments are left out: rewinding would come to rest on a closed curtain.
const LEAD_IN: u32 = FRAME_RATE / 2;
const PIECE: usize = 64;
const PIECES: usize = STATE_SIZE.div_ceil(PIECE);

type Pieces = [[u8; PIECE]; PIECES];

pub struct History {
    newest: Box<Pieces>,
    next: Box<Pieces>,
    /// The pieces that each state replaced, with their places, oldest first.
    replaced: VecDeque<(u16, [u8; PIECE])>,
    /// For each state, how many those are.
    counts: VecDeque<usize>,
    skipped: u32,
}

impl Default for History {
    fn default() -> Self {
        Self {
            newest: bytemuck::zeroed_box(),
            next: bytemuck::zeroed_box(),
            replaced: VecDeque::new(),
            counts: VecDeque::new(),
            skipped: 0,
        }
    }
}

impl History {
    pub fn record(&mut self, engine: &Engine) {
        if self.skipped < LEAD_IN {
            self.skipped += 1;
            return;
        }
        if self.counts.len() == DEPTH {
            self.replaced.drain(..self.counts.pop_front().unwrap_or(0));
        }
        if let Some(state) = self.next.as_flattened_mut().first_chunk_mut() {
            engine.save_state(state);
        }
        let before = self.replaced.len();
        for (place, (old, new)) in (0..).zip(self.newest.iter().zip(&*self.next)) {
            if !crate::bytes::same(old, new) {
                self.replaced.push_back((place, *old));
            }
        }
        self.counts.push_back(self.replaced.len() - before);
        std::mem::swap(&mut self.newest, &mut self.next);
    }

    /// Takes `engine` back a frame, and tells whether there was one.
    pub fn step_back(&mut self, engine: &mut Engine) -> bool {
        let Some(count) = self.counts.pop_back() else {
            return false;
        };
        let is_loaded = engine.load_state(self.newest.as_flattened()).is_ok();
        for (place, piece) in self.replaced.drain(self.replaced.len() - count..) {
            self.newest[usize::from(place)] = piece;
        }
        is_loaded
    }

    pub fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }

    pub fn clear(&mut self) {
        self.replaced.clear();
        self.counts.clear();
        self.skipped = 0;
    }
}
