//! What the shell makes of keys, pads and taps.

use std::collections::VecDeque;

use super::bindings::{ACTIONS, Bindings, Effect, PadLayout};
use super::keyboard::{Keyboard, Meaning};
use super::page::Page;
use super::pointing::Pointing;
use super::preferences::FIRST_PAD;
use super::seats::Seats;
use super::{Command, Input, Shell};
use crate::{Buttons, Key, Motors, PADS, Pointer};

/// One pad that is plugged in, during one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// The same for as long as it is plugged in, and if possible when it comes back.
    pub device: usize,
    /// A bit for each button that is down, numbered as the W3C's standard gamepad has them.
    pub buttons: u32,
    pub stick: [i16; 2],
}

pub(super) struct Devices {
    keyboard: Keyboard,
    pointing: Pointing,
    seats: Seats<usize>,
    /// Each seat's buttons in the last frame.
    held: [u32; PADS],
    /// Follows the settings only while no button is held, or the one that changes them would
    /// itself become another.
    layout: PadLayout,
    /// A frame's buttons each, which do what a tap asked.
    presses: VecDeque<Buttons>,
    /// One that waits for those to end, since it must start from where they leave the cursor.
    tap: Option<(i32, i32)>,
    /// Each player's, since the last frame.
    pub rumble: [Motors; PADS],
}

impl Default for Devices {
    fn default() -> Self {
        Self {
            keyboard: Keyboard::default(),
            pointing: Pointing::default(),
            seats: Seats::new(),
            held: [0; PADS],
            layout: Bindings::default().layout(false),
            presses: VecDeque::new(),
            tap: None,
            rumble: Default::default(),
        }
    }
}

impl Shell {
    /// A key has gone down. Its `name` is a capital, a digit, `Up`, `Enter`, `Escape`, `Shift` or
    /// the like. Tells whether the game has a use for it.
    pub fn press_key(&mut self, place: u32, name: &str) -> bool {
        if let Some(action) = self.pages.front_mut().and_then(Page::take_wanted) {
            if !Bindings::is_reserved(name) {
                self.preferences.bindings.bind_key(action, name);
                self.change_preferences();
            }
            return true;
        }
        let usual = Meaning::usual(name);
        let types = matches!(
            usual,
            Some(Meaning::Game(
                Key::Character(_) | Key::Space | Key::Backspace
            ))
        ) && self.game.engine.takes_text();
        let bound = self.preferences.bindings.of_key(name).filter(|_| !types);
        match bound.map(Meaning::Bound).or(usual) {
            None => return false,
            Some(Meaning::Bound(Effect::Settings)) => self.obey(Command::Settings),
            meaning => self.devices.keyboard.push(place, meaning),
        }
        true
    }

    pub fn release_key(&mut self, place: u32) {
        self.devices.keyboard.push(place, None);
    }

    /// Releases that happen in another window never arrive.
    pub fn release_keys(&mut self) {
        self.devices.keyboard = Keyboard::default();
        self.devices.pointing = Pointing::default();
    }

    /// A finger or the mouse has chosen this pixel of the picture.
    pub fn tap_at(&mut self, x: i32, y: i32) {
        self.devices.tap = Some((x, y));
    }

    /// Whether a finger or the mouse draws, through [`Self::point`], instead of tapping.
    pub fn takes_pointer(&self) -> bool {
        self.pages.is_empty() && self.game.engine.takes_pointer()
    }

    /// It has moved, pressed or let go, or with `None` left the picture.
    pub fn point(&mut self, pointer: Option<Pointer>) {
        self.devices.pointing.push(pointer);
    }

    /// The next frame's input, given every pad that is plugged in.
    pub fn gather(&mut self, pads: &[Reading]) -> Input {
        let mut input = Input::default();
        self.seat(pads);
        if self.devices.held == [0; PADS] {
            self.devices.layout = self.preferences.pad_layout();
        }
        for pad in pads {
            if let Some(seat) = self.devices.seats.of(pad.device) {
                self.read_pad(seat, pad, &mut input);
            }
        }
        self.devices.keyboard.read(&mut input);
        input.controls.pointer = self.devices.pointing.read();
        input.controls.pads[0].buttons |= self.next_tapped_press();
        input
    }

    /// Whose pad this is, counted from 0.
    pub fn player_of(&self, device: usize) -> Option<usize> {
        self.devices.seats.of(device).map(|seat| self.player(seat))
    }

    pub fn motors(&self, device: usize) -> Motors {
        let player = self.player_of(device);
        player.map_or_else(Motors::default, |player| self.devices.rumble[player])
    }

    /// When the first pad is player 2, the fourth shares with the keyboard.
    fn player(&self, seat: usize) -> usize {
        (seat + usize::from(self.preferences.value(FIRST_PAD) == "2")) % PADS
    }

    fn seat(&mut self, pads: &[Reading]) {
        for (seat, device) in self.devices.seats.taken() {
            if pads.iter().all(|pad| pad.device != device) {
                self.devices.seats.vacate(device);
                self.devices.held[seat] = 0;
                self.toast(&self.words.fill_in("pad_left", self.player(seat) + 1));
                self.game.pause();
            }
        }
        // Between runs, a pad that comes back takes the first free seat like any other.
        if !self.game.has_run() {
            self.devices.seats.forget_leavers();
        }
        // Some keyboards and mice call themselves pads, so one takes its seat only when it is used.
        let is_pushed = |lean: &i16| lean.unsigned_abs() > 1 << 14;
        for pad in (pads.iter()).filter(|pad| pad.buttons != 0 || pad.stick.iter().any(is_pushed)) {
            if let Some(seat) = self.devices.seats.admit(pad.device) {
                self.toast(&self.words.fill_in("pad_joined", self.player(seat) + 1));
            }
        }
    }

    fn read_pad(&mut self, seat: usize, pad: &Reading, input: &mut Input) {
        let mut pressed =
            pad.buttons & !std::mem::replace(&mut self.devices.held[seat], pad.buttons);
        if pressed != 0
            && let Some(action) = self.pages.front_mut().and_then(Page::take_wanted)
        {
            let (button, at_bottom) = (pressed.trailing_zeros(), self.preferences.is_a_at_bottom());
            (self.preferences.bindings).bind_button(action, button as u8, at_bottom);
            self.change_preferences();
            (pressed, self.is_binding_held) = (0, true);
        }
        let player = self.player(seat);
        input.controls.pads[player].stick = pad.stick;
        for (action, button) in ACTIONS.iter().zip(self.devices.layout) {
            if pad.buttons >> button & 1 == 1 {
                action.effect.hold(player, input);
            }
            if action.effect == Effect::Settings && pressed >> button & 1 == 1 && self.has_focus {
                self.obey(Command::Settings);
            }
        }
    }

    fn next_tapped_press(&mut self) -> Buttons {
        if self.devices.presses.is_empty()
            && let Some((x, y)) = self.devices.tap.take()
        {
            // Drawing is what finds the targets.
            self.picture();
            let targets = match self.pages.front() {
                Some(_) => self.panels.targets(),
                None => self.game.engine.targets(),
            };
            let presses = targets.presses(x, y).into_iter();
            (self.devices.presses).extend(presses.flat_map(|press| [press, Buttons::NONE]));
        }
        self.devices.presses.pop_front().unwrap_or_default()
    }
}
