//! The choice of a seed packet: a dial of eight digits, which opens on today's.

use bytemuck::{Pod, Zeroable};

use super::{Item, Screen, Visit, items, open_at, playing, put_run_away};
use crate::base::Buttons;
use crate::game::input::Key;
use crate::game::modes::Mode;
use crate::game::modes::packet::{COUNT, DIGITS};
use crate::game::{Drawings, State};
use crate::world::CueKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Dial {
    /// The date, as 20261225, or 0 where no clock is set. The engine gives it; `step` only reads it.
    pub today: u32,
    number: u32,
}

impl Dial {
    pub const fn number(self) -> u32 {
        self.number % COUNT
    }

    pub const fn is_on_today(self) -> bool {
        self.today != 0 && self.today == self.number
    }

    /// That at this place, from the left.
    pub const fn digit(self, place: u8) -> u32 {
        self.number / worth(place) % 10
    }

    fn turn(&mut self, place: u8, steps: i32) {
        let digit = self.digit(place);
        let turned = (digit as i32 + steps).rem_euclid(10) as u32;
        self.number = self.number() - digit * worth(place) + turned * worth(place);
    }
}

const fn worth(place: u8) -> u32 {
    10_u32.pow((DIGITS - 1 - place % DIGITS) as u32)
}

impl State {
    /// Whether the next press may open the dial, so that the date should be fresh.
    pub fn needs_the_date(&self) -> bool {
        self.screen() == Screen::Modes
            && items(self).get(usize::from(self.menu.cursor)) == Some(&Item::Mode(Mode::Packet))
    }

    /// What Select steps through: today's packet, and those last played.
    pub fn known_packets(&self) -> impl Iterator<Item = u32> + Clone {
        let today = Some(self.dial.today).filter(|&today| today != 0);
        let played = self.progress.packets.numbers();
        today
            .into_iter()
            .chain(played.filter(move |&it| Some(it) != today))
    }
}

pub(super) fn open(state: &mut State) {
    let offered = state.rules.packet().or(state.known_packets().next());
    state.dial.number = offered.unwrap_or(1);
    come_back(state);
}

/// With the dial as it was left.
pub(super) fn come_back(state: &mut State) {
    put_run_away(state);
    super::open(state, Screen::Packets);
    state.menu.cursor = DIGITS - 1;
    state.menu.is_typing.set(false);
}

/// Does nothing unless a packet was loaded as content.
pub(super) fn begin_loaded(state: &mut State, drawings: &Drawings) {
    if let Some(number) = state.rules.packet() {
        state.dial.number = number;
        playing::start(state, Mode::Packet, 1, drawings);
    }
}

pub(super) fn advance(visit: &mut Visit) {
    visit.move_cursor(visit.sideways(), DIGITS.into());
    let before = visit.state.dial;
    if !take_typing(visit) {
        let steps = -visit.downward();
        visit.state.dial.turn(visit.state.menu.cursor, steps);
        if visit.pressed.any_of(Buttons::SELECT) || visit.controls.typed(b'R') {
            show_next_known(visit.state);
        }
        if visit.state.dial != before {
            visit.state.menu.is_typing.set(false);
        }
    }
    if visit.state.dial != before {
        visit.chime(CueKind::MenuChange);
    }
    if visit.confirmed() {
        playing::start(visit.state, Mode::Packet, 1, visit.drawings);
    } else if visit.went_back() {
        open_at(visit.state, Screen::Modes, Item::Mode(Mode::Packet));
    }
}

/// Digits come in from the right, and the first replaces the whole number.
fn take_typing(visit: &mut Visit) -> bool {
    let (dial, menu) = (&mut visit.state.dial, &mut visit.state.menu);
    let mut has_typed = visit.controls.keys_pressed.has(Key::Backspace);
    if has_typed {
        dial.number /= 10;
        menu.is_typing.set(true);
    }
    for digit in (0..10).filter(|digit| visit.controls.typed(b'0' + digit)) {
        let kept = if menu.is_typing.get() {
            dial.number()
        } else {
            0
        };
        dial.number = (10 * kept + u32::from(digit)) % COUNT;
        menu.is_typing.set(true);
        has_typed = true;
    }
    has_typed
}

fn show_next_known(state: &mut State) {
    let (known, shown) = (state.known_packets(), state.dial.number());
    let next = known
        .clone()
        .skip_while(|&it| it != shown)
        .skip(1)
        .chain(known)
        .next();
    state.dial.number = next.unwrap_or(shown);
}
