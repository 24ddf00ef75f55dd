//! One frame's visit to a screen, and the moves that all menus share.

use super::controls::Controls;
use super::{Item, Screen, items};
use crate::base::{Buttons, Direction, Frames};
use crate::game::{Drawings, Events, State};
use crate::world::{CueKind, GARDENERS};

const REPEATS_AFTER: u16 = 22;
const REPEATS_EVERY: u16 = 6;

pub(super) struct Visit<'a> {
    pub state: &'a mut State,
    pub controls: &'a Controls,
    pub drawings: &'a Drawings,
    pub events: &'a mut Events,
    /// The presses of those who may work this screen.
    pub pressed: Buttons,
    /// A direction just pressed, or held long enough to repeat.
    pub nudge: Option<Direction>,
}

impl<'a> Visit<'a> {
    pub fn new(
        state: &'a mut State,
        controls: &'a Controls,
        drawings: &'a Drawings,
        events: &'a mut Events,
    ) -> Self {
        // Between runs anyone in the party may move on, so that an absent player 1 holds nobody up.
        let is_shared = matches!(
            state.screen(),
            Screen::GameOver
                | Screen::Victory
                | Screen::NameEntry
                | Screen::RoundResult
                | Screen::Card
                | Screen::Story
        ) || state.screen() == Screen::Rankings && state.menu.follows_run();
        let (mut held, mut pressed) = (Buttons::NONE, Buttons::NONE);
        for who in (0..GARDENERS).filter(|&who| who == 0 || is_shared && state.menu.has_joined(who))
        {
            held |= controls.held[who];
            pressed |= controls.pressed[who];
        }

        // Only a direction pressed on this menu repeats, not one still held from play.
        let repeat = &mut state.menu.repeat;
        let mut nudge = pressed.directions().next();
        if state.menu.screen.get() == Screen::Play || held.directions().next().is_none() {
            *repeat = Frames::ZERO;
        } else if nudge.is_some() {
            *repeat = Frames(1);
        } else if repeat.0 >= REPEATS_AFTER {
            *repeat = Frames(REPEATS_AFTER + 1 - REPEATS_EVERY);
            nudge = held.directions().next();
        } else if !repeat.is_zero() {
            repeat.grow();
        }
        Self {
            state,
            controls,
            drawings,
            events,
            pressed,
            nudge,
        }
    }

    /// Whether this frame's confirmation may restart or leave: it is player 1's, or she is away.
    pub fn has_final_say(&self) -> bool {
        self.controls.pressed[0].any_of(Buttons::A | Buttons::START)
            || self.state.world.gardeners[0].is_away()
    }

    /// Sounds a menu cue, unless the game is paused: a pause is silent.
    pub fn chime(&mut self, kind: CueKind) {
        if !self.state.is_paused() {
            self.state.world.cues.announce(kind);
        }
    }

    pub fn confirmed(&mut self) -> bool {
        self.answer(Buttons::A | Buttons::START, CueKind::MenuConfirm)
    }

    pub fn went_back(&mut self) -> bool {
        self.answer(Buttons::B, CueKind::MenuBack)
    }

    fn answer(&mut self, buttons: Buttons, cue: CueKind) -> bool {
        let was_pressed = self.pressed.any_of(buttons);
        if was_pressed {
            self.chime(cue);
        }
        was_pressed
    }

    /// -1 for left, 1 for right, or 0.
    pub fn sideways(&self) -> i32 {
        self.nudge.map_or(0, |way| way.delta().0)
    }

    /// -1 for up, 1 for down, or 0.
    pub fn downward(&self) -> i32 {
        self.nudge.map_or(0, |way| way.delta().1)
    }

    /// Moves the cursor among `count` places. A press wraps at the ends, but a held direction
    /// stops there: whirling round a short menu would make it flash.
    pub fn move_cursor(&mut self, steps: i32, count: usize) {
        let (cursor, count) = (i32::from(self.state.menu.cursor), count.max(1) as i32);
        let is_repeat = self.pressed.directions().next().is_none();
        let steps = if is_repeat && !(0..count).contains(&(cursor + steps)) {
            0
        } else {
            steps
        };
        self.state.menu.cursor = (cursor + steps).rem_euclid(count) as u8;
        if steps != 0 {
            self.chime(CueKind::MenuMove);
        }
    }

    /// Follows up and down through the menu, and gives the item under the cursor.
    pub fn browse(&mut self) -> Option<Item> {
        let items = items(self.state);
        self.move_cursor(self.downward(), items.len());
        items.get(usize::from(self.state.menu.cursor)).copied()
    }

    /// Like [`Self::browse`], but gives the item only when it is confirmed.
    pub fn choose(&mut self) -> Option<Item> {
        self.browse().filter(|_| self.confirmed())
    }

    /// Steps for a value under the cursor: left and right, and confirming is one to the right.
    pub fn adjustment(&mut self) -> i32 {
        let steps = if self.pressed.any_of(Buttons::A | Buttons::START) {
            1
        } else {
            self.sideways()
        };
        if steps != 0 {
            self.chime(CueKind::MenuChange);
        }
        steps
    }
}
