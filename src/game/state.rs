//! The whole game as one block of plain integers.

use std::mem::offset_of;

use bytemuck::{Pod, Zeroable};

use super::events::Change;
use super::modes::{Mode, Referee};
use super::progress::Progress;
use super::rankings::{Entry, Name};
use super::run::{Outcome, Run};
use super::screens::packets::Dial;
use super::screens::shed::Bench;
use super::screens::{self, Menu, Screen};
use super::shed::Shed;
use super::soundtrack::{self, Soundtrack};
use super::{Drawings, Events, Input, Keepsakes, Rules};
use crate::base::Flag;
use crate::base::dice::{digest, stir};
use crate::game::rules::Edition;
use crate::garden::Garden;
use crate::world::replay::Tape;
use crate::world::{Phase, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct State {
    // What lasts comes first. A step changes it only by `Events::change`.
    pub rules: Rules,
    pub keepsakes: Keepsakes,
    pub progress: Progress,
    /// A step may change it too, and then `Shed::changes` says so.
    pub shed: Shed,

    /// A running hash of every frame's input: the source of run ids and unseeded gardens.
    pub input_hash: u64,
    pub previous_input: Input,
    /// Frames since the cold start. It wraps.
    pub frame: u32,
    pub(super) adopted: Flag,
    spare: [u8; 3],
    pub dial: Dial,
    pub bench: Bench,
    pub menu: Menu,
    pub soundtrack: Soundtrack,
    pub run: Run,
    pub world: World,

    /// What `Run::recorder` has written.
    pub tape: Tape,
}

const LASTING: usize = offset_of!(State, input_hash);
const GARDEN_AT: usize = offset_of!(State, world.garden);

const _: () = assert!(GARDEN_AT + size_of::<Garden>() == offset_of!(State, tape));
const _: () = assert!(
    State::SIZE <= 48 * 1024,
    "rewind and netplay copy it every frame"
);
const _: () = assert!(cfg!(target_endian = "little"), "states are little-endian");

impl State {
    pub const SIZE: usize = size_of::<Self>();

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

    /// Back on the title with the same rules, keepsakes, progress and date: a reset that netplay peers agree on.
    pub fn restart(&mut self) {
        let today = self.dial.today;
        bytemuck::bytes_of_mut(self)[LASTING..].fill(0);
        // Peers reset a few frames apart, so nothing that changes with the frame may carry over.
        self.input_hash = digest(bytemuck::bytes_of(&self.keepsakes));
        self.adopted.set(true);
        self.dial.today = today;
    }

    /// The rules, the keepsakes and the progress.
    pub fn lasting_bytes(&self) -> &[u8] {
        &bytemuck::bytes_of(self)[..LASTING]
    }

    /// All the rest, as far as the garden's last tile.
    pub fn busy_bytes(&self) -> &[u8] {
        &bytemuck::bytes_of(self)[LASTING..GARDEN_AT + self.world.garden.used_bytes().len()]
    }

    /// Whether the few values that nothing else bounds are in range.
    pub fn is_sound(&self) -> bool {
        usize::from(self.rules.level_count) <= Rules::MOST_LEVELS
            && self.world.is_sound()
            && self.tape.is_sound()
    }

    pub fn referee<'a>(&'a mut self, drawings: &'a Drawings) -> Referee<'a> {
        Referee {
            run: &mut self.run,
            world: &mut self.world,
            rules: &self.rules,
            options: self.keepsakes.options,
            drawings,
            shed: &self.shed,
        }
    }

    /// The ended run as a line of its ranking.
    pub(super) fn entry(&self, name: Name) -> Entry {
        let run = &self.run;
        Entry {
            id: run.id,
            score: self.world.score,
            garden: run.garden_number,
            name: Name::new(name.as_str()),
            pace: self.keepsakes.options.pace().into(),
            mode: run.mode,
            cheated: run.cheated,
            won: (run.outcome.get() == Outcome::Won).into(),
            ..Entry::default()
        }
    }

    /// That of the run in a pause, and else the one that the Tour would be played in.
    pub fn edition(&self) -> Edition {
        if self.is_paused() {
            self.run.edition.get()
        } else {
            self.keepsakes.options.edition(&self.rules)
        }
    }

    pub fn screen(&self) -> Screen {
        self.menu.screen.get()
    }

    /// Whether a run is waiting behind a menu, or a replay stands still.
    pub fn is_paused(&self) -> bool {
        match self.screen() {
            Screen::Pause | Screen::Cheats => true,
            Screen::Question => self.menu.question.get().interrupts_run(),
            Screen::HowTo => self.menu.previous.get() == Screen::Pause,
            Screen::Play => self.run.viewer.is_paused.get() || self.run.viewer.is_over.get(),
            _ => false,
        }
    }

    /// Whether a run is on the screen and not yet ending, so that it can be paused, joined or cheated.
    pub fn is_under_way(&self) -> bool {
        self.screen() == Screen::Play
            && self.world.phase.get() != Phase::Ending
            && !self.is_watching()
    }

    /// Whether a run is ending in a loss, so that the next can be asked for already.
    pub fn offers_another_go(&self) -> bool {
        self.screen() == Screen::Play
            && self.world.phase.get() == Phase::Ending
            && self.run.outcome.get() == Outcome::Lost
            && self.run.mode.get() != Mode::Rivals
            && !self.is_watching()
    }

    /// The frames of play in this garden, and of the countdown or the wait before it.
    pub fn garden_age(&self) -> u32 {
        let counted = self.run.full_countdown().saturating_sub(self.run.countdown);
        let waited = counted.max(self.run.attempt.waited);
        self.world.time.saturating_add(waited.into())
    }
}

/// Moves the game on by one frame.
pub fn step(state: &mut State, input: &Input, drawings: &Drawings) -> Events {
    state.frame = state.frame.wrapping_add(1);
    state.input_hash = input.words().into_iter().fold(state.input_hash, stir);
    if !state.is_paused() {
        state.world.cues.grow_older();
    }
    let mut events = Events::default();
    screens::advance(state, input, drawings, &mut events);
    match &events.change {
        Some(Change::Progress(deed)) => state.progress.apply(deed),
        Some(change) => state.keepsakes.apply(change),
        None => {}
    }
    state.previous_input = *input;
    soundtrack::advance(state);
    events
}
