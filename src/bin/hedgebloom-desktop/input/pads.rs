//! Pads, which may come and go at any time.

use std::mem;

use hedgebloom::Motors;
use hedgebloom::workshop::shell::Reading;
use sdl3::event::Event;
use sdl3::gamepad::{Axis, Button, Gamepad};
use sdl3::joystick::JoystickId;
use sdl3::{GamepadSubsystem, Sdl};

use Control::{Digital, Trigger};

#[derive(Clone, Copy)]
enum Control {
    Digital(Button),
    Trigger(Axis),
}

/// In the order of the W3C's standard gamepad.
#[rustfmt::skip]
const BUTTONS: [Control; 16] = [
    Digital(Button::South), Digital(Button::East), Digital(Button::West), Digital(Button::North),
    Digital(Button::LeftShoulder), Digital(Button::RightShoulder), Trigger(Axis::TriggerLeft), Trigger(Axis::TriggerRight),
    Digital(Button::Back), Digital(Button::Start), Digital(Button::LeftStick), Digital(Button::RightStick),
    Digital(Button::DPadUp), Digital(Button::DPadDown), Digital(Button::DPadLeft), Digital(Button::DPadRight),
];
const TRIGGER_PULLED: i16 = 1 << 14;
/// Longer than any rumble of the game's, which ends it sooner.
const RUMBLE_MILLISECONDS: u32 = 2000;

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
    fn read(&self, device: usize) -> Option<Reading> {
        let pad = self.open.as_ref()?;
        let is_down = |control| match control {
            Digital(button) => self.tapped.contains(&button) || pad.button(button),
            Trigger(trigger) => pad.axis(trigger) > TRIGGER_PULLED,
        };
        let bits = (0..)
            .zip(BUTTONS)
            .map(|(bit, control)| u32::from(is_down(control)) << bit);
        Some(Reading {
            device,
            buttons: bits.sum(),
            stick: [Axis::LeftX, Axis::LeftY].map(|axis| pad.axis(axis)),
        })
    }
}

pub struct Pads {
    system: GamepadSubsystem,
    devices: Vec<Device>,
    /// The places in `devices` that were left since the last frame. The shell must see them go,
    /// though they may be back already.
    left: Vec<usize>,
    readings: Vec<Reading>,
}

impl Pads {
    pub fn open(sdl: &Sdl) -> Option<Self> {
        let system = sdl
            .gamepad()
            .map_err(|error| crate::report(format_args!("playing without pads: {error}")));
        Some(Self {
            system: system.ok()?,
            devices: Vec::new(),
            left: Vec::new(),
            readings: Vec::new(),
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
                    self.left.push(place);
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

    /// Every pad that is plugged in, for the next frame.
    pub fn read(&mut self) -> &[Reading] {
        self.readings.clear();
        for (place, device) in self.devices.iter_mut().enumerate() {
            if !self.left.contains(&place) {
                self.readings.extend(device.read(place));
                device.tapped.clear();
            }
        }
        self.left.clear();
        &self.readings
    }

    pub fn rumble(&mut self, motors_of: impl Fn(usize) -> Motors) {
        for (place, device) in self.devices.iter_mut().enumerate() {
            let motors = motors_of(place);
            if mem::replace(&mut device.motors, motors) != motors
                && let Some(pad) = &mut device.open
            {
                // It fails for a pad that has no motors.
                _ = pad.set_rumble(motors.strong, motors.weak, RUMBLE_MILLISECONDS);
            }
        }
    }
}
