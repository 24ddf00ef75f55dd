//! From a pointer's events to where it is in each frame, with no tap lost however short.

use std::collections::VecDeque;
use std::iter;

use crate::{Buttons, Pointer};

#[derive(Default)]
pub struct Pointing {
    now: Option<Pointer>,
    /// What no frame has seen yet.
    events: VecDeque<Option<Pointer>>,
}

impl Pointing {
    /// Where a stroke begins and ends is kept. Of the moves between, the last is enough.
    pub fn push(&mut self, pointer: Option<Pointer>) {
        let buttons = |it: &Option<Pointer>| it.map_or(Buttons::NONE, |it| it.buttons);
        let mut latest = self
            .events
            .iter()
            .rev()
            .chain(iter::once(&self.now))
            .take(2);
        if latest.all(|it| buttons(it) == buttons(&pointer)) {
            self.events.pop_back();
        }
        self.events.push_back(pointer);
    }

    pub fn read(&mut self) -> Option<Pointer> {
        self.now = self.events.pop_front().unwrap_or(self.now);
        self.now
    }
}
