//! Run-ahead and netplay play frames and take them back. What such a frame changes waits here.

use arrayvec::ArrayVec;

use super::Purpose;
use crate::game::Keepsakes;
use crate::game::events::Change;

/// No frontend runs further ahead than this, in frames.
const RUN_AHEAD: u32 = 16;
/// Nor does netplay go further back.
pub(super) const NETPLAY: u32 = 64;
/// How many frames' checksums are remembered. A frame makes one change at most.
const DEPTH: usize = 2 * NETPLAY as usize;

pub struct Rollback {
    /// Why states have lately been saved, and for how many more frames that counts.
    cause: Option<(Purpose, u32)>,
    last_saved: u32,
    /// The checksums of the states saved lately, by frame.
    saved: Box<[u64; DEPTH]>,
    /// Each with the frame that made it, oldest first.
    waiting: Box<ArrayVec<(u32, Change), DEPTH>>,
    foreseen: Box<Keepsakes>,
}

impl Rollback {
    pub fn new() -> Self {
        Self {
            cause: None,
            last_saved: 0,
            saved: bytemuck::zeroed_box(),
            waiting: Box::default(),
            foreseen: bytemuck::zeroed_box(),
        }
    }

    /// A frontend that does not tell why it saves may be running ahead if it does so every frame.
    pub fn note_save(&mut self, purpose: Purpose, frame: u32, checksum: u64) {
        let may_return = match purpose {
            Purpose::RunAhead | Purpose::Netplay => true,
            Purpose::Untold => frame == self.last_saved.wrapping_add(1),
            Purpose::Player | Purpose::SecondInstance => false,
        };
        if may_return {
            self.cause = Some((purpose, NETPLAY));
        }
        self.last_saved = frame;
        self.saved[frame as usize % DEPTH] = checksum;
    }

    /// Whether this engine has lately saved that very state.
    pub fn knows(&self, frame: u32, checksum: u64) -> bool {
        self.saved[frame as usize % DEPTH] == checksum
    }

    /// Whether going from frame `now` to this state looks like run-ahead.
    pub fn is_run_ahead(&self, now: u32, frame: u32, checksum: u64) -> bool {
        self.cause.is_some() && now.wrapping_sub(frame) < RUN_AHEAD && self.knows(frame, checksum)
    }

    /// Takes what `frame` changed, and gives it back if it may be kept at once.
    pub fn hold(&mut self, frame: u32, change: Option<Change>) -> Option<Change> {
        let cause = self.cause;
        self.cause = cause.and_then(|(purpose, left)| Some((purpose, left.checked_sub(1)?)));
        let change = change?;
        let waits = cause.is_some_and(|(purpose, _)| {
            // A score comes so late in a run's last scene that no other buttons could undo it. It
            // must outlast a rewind, which looks like run-ahead where the frontend does not tell.
            purpose == Purpose::RunAhead || !matches!(change, Change::Scored(..))
        });
        if !waits {
            return Some(change);
        }
        self.waiting.try_push((frame, change)).err().map(|_| change)
    }

    /// The oldest change, once frame `now` is too far on for it to be taken back.
    pub fn take_settled(&mut self, now: u32) -> Option<Change> {
        let reach = match self.cause {
            Some((Purpose::Netplay, _)) => NETPLAY,
            Some(_) => RUN_AHEAD,
            None => 0,
        };
        let &(frame, _) = self.waiting.first()?;
        (now.wrapping_sub(frame) >= reach).then(|| self.waiting.remove(0).1)
    }

    pub fn take_oldest(&mut self) -> Option<Change> {
        self.waiting.pop_at(0).map(|(_, change)| change)
    }

    /// The frames after `frame` never happened.
    pub fn return_to(&mut self, frame: u32) {
        self.waiting
            .retain(|(made, _)| made.wrapping_sub(frame).cast_signed() <= 0);
    }

    /// `kept` as it will be if nothing is taken back.
    pub fn foresee<'a>(&'a mut self, kept: &'a Keepsakes) -> &'a Keepsakes {
        if self.waiting.is_empty() {
            return kept;
        }
        *self.foreseen = *kept;
        for (_, change) in &*self.waiting {
            self.foreseen.apply(change);
        }
        &self.foreseen
    }
}
