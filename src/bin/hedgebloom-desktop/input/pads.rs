//! Pads, which may come and go at any time.

use std::mem;

use hedgebloom::{Buttons, Motors, PADS, Pad};
use sdl3::event::Event;
use sdl3::gamepad::{Axis, Button, Gamepad};
use sdl3::joystick::JoystickId;
use sdl3::{GamepadSubsystem, Sdl};

use super::Input;
use super::seats::Seats;
use crate::preferences::{CONFIRM_BUTTON, FIRST_PAD, Preferences};

const REWIND: Button = Button::LeftShoulder;
const SETTINGS: Button = Button::North;
/// Longer than any rumble of the game's, which ends it sooner.
const RUMBLE_MILLISECONDS: u32 = 2000;

#[derive(Clone, Copy)]
pub struct Layout {
    is_a_at_bottom: bool,
    first_player: usize,
}

impl Layout {
    pub fn of(preferences: &Preferences) -> Self {
        Self {
            is_a_at_bottom: preferences.value(CONFIRM_BUTTON) == "bottom",
            first_player: usize::from(preferences.value(FIRST_PAD) == "2"),
        }
    }

    /// Counted from 0. When the first pad is player 2, the fourth shares with the keyboard.
    fn player(self, seat: usize) -> usize {
        (seat + self.first_player) % PADS
    }

    fn pad(self, is_down: impl Fn(Button) -> bool, stick: [i16; 2]) -> Pad {
        let (a, b) = if self.is_a_at_bottom {
            (Button::South, Button::East)
        } else {
            (Button::East, Button::South)
        };
        let bindings = [
            (a, Buttons::A),
            (b, Buttons::B),
            (Button::Start, Buttons::START),
            (Button::Back, Buttons::SELECT),
            (Button::DPadUp, Buttons::UP),
            (Button::DPadDown, Buttons::DOWN),
            (Button::DPadLeft, Buttons::LEFT),
            (Button::DPadRight, Buttons::RIGHT),
        ];
        let mut pad = Pad {
            stick,
            ..Pad::default()
        };
        for (button, meaning) in bindings {
            if is_down(button) {
                pad.buttons |= meaning;
            }
        }
        pad
    }
}

/// Players are counted from 1 here.
pub enum News {
    Joined(usize),
    Left(usize),
    SettingsPressed,
}

/// A pad that has been seen. SDL numbers it anew each time, so it is known again by its model.
struct Device {
    model: [u8; 16],
    id: JoystickId,
    /// `None` while it is unplugged.
    open: Option<Gamepad>,
    /// A button that is down and up again between two frames counts for one.
    tapped: Vec<Button>,
    motors: Motors,
}

impl Device {
    fn is_down(&self, button: Button) -> bool {
        self.tapped.contains(&button) || self.open.as_ref().is_some_and(|pad| pad.button(button))
    }

    fn stick(&self) -> [i16; 2] {
        [Axis::LeftX, Axis::LeftY].map(|axis| self.open.as_ref().map_or(0, |pad| pad.axis(axis)))
    }

    /// Some keyboards and mice call themselves pads, so one takes its seat only when it is used.
    fn is_used(&self) -> bool {
        let is_pushed = |lean: &i16| lean.unsigned_abs() > 1 << 14;
        !self.tapped.is_empty() || self.stick().iter().any(is_pushed)
    }
}

pub struct Pads {
    system: GamepadSubsystem,
    devices: Vec<Device>,
    /// Of places in `devices`.
    seats: Seats<usize>,
    /// The seats that were left since the last frame.
    vacated: Vec<usize>,
    /// Follows the setting only while neither is held, or the A that swaps them would become a B.
    is_a_at_bottom: bool,
}

impl Pads {
    pub fn open(sdl: &Sdl) -> Option<Self> {
        let system = sdl
            .gamepad()
            .map_err(|error| crate::report(format_args!("playing without pads: {error}")));
        Some(Self {
            system: system.ok()?,
            devices: Vec::new(),
            seats: Seats::new(),
            vacated: Vec::new(),
            is_a_at_bottom: false,
        })
    }

    pub fn hear(&mut self, event: &Event) {
        let find = |id| self.devices.iter().position(|device| device.id == id);
        match *event {
            Event::GamepadAdded { which, .. } if find(which).is_none() => self.plug_in(which),
            Event::GamepadRemoved { which, .. } => {
                if let Some(place) = find(which) {
                    self.devices[place].open = None;
                    self.devices[place].tapped.clear();
                    self.vacated.extend(self.seats.vacate(place));
                }
            }
            Event::GamepadButtonDown { which, button, .. } => {
                if let Some(place) = find(which) {
                    self.devices[place].tapped.push(button);
                }
            }
            _ => {}
        }
    }

    fn plug_in(&mut self, id: JoystickId) {
        let open = self.system.open(id);
        let open = open.map_err(|error| crate::report(format_args!("cannot use a pad: {error}")));
        let device = Device {
            model: self.system.guid_for_id(id).raw.data,
            id,
            open: open.ok(),
            tapped: Vec::new(),
            motors: Motors::default(),
        };
        let was_it = |old: &&mut Device| old.open.is_none() && old.model == device.model;
        match self.devices.iter_mut().find(was_it) {
            Some(old) => *old = device,
            None => self.devices.push(device),
        }
    }

    /// Adds the next frame's buttons to `input`.
    pub fn read(&mut self, layout: Layout, input: &mut Input) -> Vec<News> {
        let left = self.vacated.drain(..);
        let mut news: Vec<_> = left
            .map(|seat| News::Left(layout.player(seat) + 1))
            .collect();
        for place in (0..self.devices.len()).filter(|&place| self.devices[place].is_used()) {
            let seat = self.seats.admit(place);
            news.extend(seat.map(|seat| News::Joined(layout.player(seat) + 1)));
        }
        if !self.is_a_or_b_held() {
            self.is_a_at_bottom = layout.is_a_at_bottom;
        }
        let layout = Layout {
            is_a_at_bottom: self.is_a_at_bottom,
            ..layout
        };
        for (seat, place) in self.seats.taken() {
            let (device, player) = (&self.devices[place], layout.player(seat));
            input.controls.pads[player] =
                layout.pad(|button| device.is_down(button), device.stick());
            input.rewinds |= player == 0 && device.is_down(REWIND);
            if device.tapped.contains(&SETTINGS) {
                news.push(News::SettingsPressed);
            }
        }
        for device in &mut self.devices {
            device.tapped.clear();
        }
        news
    }

    /// Whether one has been down since before this frame.
    fn is_a_or_b_held(&self) -> bool {
        self.seats.taken().any(|(_, place)| {
            let device = &self.devices[place];
            let is_held = |button| device.is_down(button) && !device.tapped.contains(&button);
            is_held(Button::South) || is_held(Button::East)
        })
    }

    /// Between runs, a pad that comes back takes the first free seat like any other.
    pub fn forget_unplugged(&mut self) {
        self.seats.forget_leavers();
    }

    pub fn rumble(&mut self, layout: Layout, players: [Motors; PADS]) {
        for (seat, place) in self.seats.taken() {
            let (device, motors) = (&mut self.devices[place], players[layout.player(seat)]);
            if mem::replace(&mut device.motors, motors) != motors
                && let Some(pad) = &mut device.open
            {
                // It fails for a pad that has no motors.
                _ = pad.set_rumble(motors.strong, motors.weak, RUMBLE_MILLISECONDS);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(json: &str) -> Layout {
        Layout::of(&Preferences::from_json(json.as_bytes()).unwrap())
    }

    #[test]
    fn a_is_the_right_button_unless_it_is_set_to_the_bottom_one() {
        let east = |layout: Layout| layout.pad(|button| button == Button::East, [0; 2]).buttons;
        assert_eq!(east(layout("{}")), Buttons::A);
        assert_eq!(
            east(layout(r#"{"desktop_confirm_button": "bottom"}"#)),
            Buttons::B
        );
    }

    #[test]
    fn the_first_pad_can_leave_player_1_to_the_keyboard() {
        let layout = layout(r#"{"desktop_first_pad": "2"}"#);
        assert_eq!([0, 1, 2, 3].map(|seat| layout.player(seat)), [1, 2, 3, 0]);
    }
}
