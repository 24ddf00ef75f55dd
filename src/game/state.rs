//! The whole game as one block of plain integers.

use bytemuck::{Pod, Zeroable};

use super::cues::Cues;
use super::dice::{digest, stir};
use super::play::{Phase, Play};
use super::run::Run;
use super::screens::{self, Menu, Screen};
use super::soundtrack::{self, Soundtrack};
use super::{Drawings, Events, Flag, Garden, Input, Keepsakes, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct State {
    /// A running hash of every frame's input: the source of run ids and unseeded gardens.
    pub input_hash: u64,
    pub previous_input: Input,
    /// Frames since the cold start. It wraps.
    pub frame: u32,
    adopted: Flag,
    header_spare: [u8; 3],
    pub menu: Menu,
    pub soundtrack: Soundtrack,
    pub cues: Cues,
    pub run: Run,
    pub play: Play,
    pub garden: Garden,
    pub rules: Rules,
    pub keepsakes: Keepsakes,
    spare: [u8; SPARE],
}

const SPARE: usize = State::SIZE
    - 32
    - size_of::<Menu>()
    - size_of::<Soundtrack>()
    - size_of::<Cues>()
    - size_of::<Run>()
    - size_of::<Play>()
    - size_of::<Garden>()
    - size_of::<Rules>()
    - size_of::<Keepsakes>();

const _: () = assert!(size_of::<State>() == State::SIZE);
const _: () = assert!(cfg!(target_endian = "little"), "states are little-endian");

impl State {
    pub const SIZE: usize = 16 * 1024;

    /// A cold state, on the title.
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: *rules,
            ..Self::zeroed()
        }
    }

    /// Whether it has yet to [`adopt`](Self::adopt) the player's keepsakes.
    pub const fn is_cold(&self) -> bool {
        !self.adopted.get()
    }

    /// Takes the player's keepsakes, and the seed of all that is left to chance.
    pub fn adopt(&mut self, keepsakes: &Keepsakes, seed: u64) {
        self.keepsakes = *keepsakes;
        self.input_hash = seed;
        self.adopted.set(true);
    }

    /// Back on the title with the same rules and keepsakes: a reset that netplay peers agree on.
    #[must_use]
    pub fn restarted(&self) -> Self {
        let mut state = Self::new(&self.rules);
        // Peers reset a few frames apart, so nothing that changes with the frame may carry over.
        let seed = digest(bytemuck::bytes_of(&self.keepsakes));
        state.adopt(&self.keepsakes, seed);
        state
    }

    /// Whether the few values that nothing else bounds are in range.
    pub fn is_sound(&self) -> bool {
        usize::from(self.rules.level_count) <= Rules::MOST_LEVELS
            && self.garden.is_sound()
            && self.play.is_sound()
    }

    pub fn screen(&self) -> Screen {
        self.menu.screen.get()
    }

    /// Whether a run is waiting behind a menu.
    pub fn is_paused(&self) -> bool {
        match self.screen() {
            Screen::Pause | Screen::Cheats => true,
            Screen::Question => self.menu.question.get().interrupts_run(),
            _ => false,
        }
    }

    /// Whether a cheat that acts once would act on the next frame.
    pub fn takes_cheats(&self) -> bool {
        self.screen() == Screen::Play && self.play.phase.get() != Phase::Ending
    }
}

/// Moves the game on by one frame.
pub fn step(state: &mut State, input: &Input, drawings: &Drawings) -> Events {
    state.frame = state.frame.wrapping_add(1);
    state.input_hash = input.words().into_iter().fold(state.input_hash, stir);
    if !state.is_paused() {
        state.cues.grow_older();
    }
    let mut events = Events::default();
    screens::advance(state, input, drawings, &mut events);
    if let Some(change) = &events.change {
        state.keepsakes.apply(change);
    }
    state.previous_input = *input;
    soundtrack::advance(state);
    events
}
