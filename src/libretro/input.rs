//! Four pads with their left sticks, the keyboard and a pointer.
//!
//! All of it is polled. The keyboard callback is never synced in netplay, so it is not used.

use std::ffi::{CStr, c_uint};
use std::ptr;

use libretro_rs::sys;

use super::frontend::Frontend;
use super::session;
use crate::engine::{Buttons, Controls, HEIGHT, Key, PADS, Pad, Pointer, WIDTH};

const BUTTONS: [(c_uint, Buttons, &CStr); 8] = [
    (sys::RETRO_DEVICE_ID_JOYPAD_UP, Buttons::UP, c"Up"),
    (sys::RETRO_DEVICE_ID_JOYPAD_DOWN, Buttons::DOWN, c"Down"),
    (sys::RETRO_DEVICE_ID_JOYPAD_LEFT, Buttons::LEFT, c"Left"),
    (sys::RETRO_DEVICE_ID_JOYPAD_RIGHT, Buttons::RIGHT, c"Right"),
    (
        sys::RETRO_DEVICE_ID_JOYPAD_A,
        Buttons::A,
        c"Bramble / Confirm",
    ),
    (sys::RETRO_DEVICE_ID_JOYPAD_B, Buttons::B, c"Bramble / Back"),
    (
        sys::RETRO_DEVICE_ID_JOYPAD_START,
        Buttons::START,
        c"Pause / Confirm",
    ),
    (
        sys::RETRO_DEVICE_ID_JOYPAD_SELECT,
        Buttons::SELECT,
        c"Again / Toolbox / Clear Ranking (Hold)",
    ),
];

const AXES: [(c_uint, &CStr); 2] = [
    (sys::RETRO_DEVICE_ID_ANALOG_X, c"Left / Right"),
    (sys::RETRO_DEVICE_ID_ANALOG_Y, c"Up / Down"),
];

/// Letters and digits are not here: their codes are their ASCII.
const KEYS: [(sys::retro_key, Key); 13] = [
    (sys::retro_key_RETROK_UP, Key::Up),
    (sys::retro_key_RETROK_DOWN, Key::Down),
    (sys::retro_key_RETROK_LEFT, Key::Left),
    (sys::retro_key_RETROK_RIGHT, Key::Right),
    (sys::retro_key_RETROK_RETURN, Key::Enter),
    (sys::retro_key_RETROK_KP_ENTER, Key::Enter),
    (sys::retro_key_RETROK_SPACE, Key::Space),
    (sys::retro_key_RETROK_ESCAPE, Key::Escape),
    (sys::retro_key_RETROK_HOME, Key::Home),
    (sys::retro_key_RETROK_LSHIFT, Key::Shift),
    (sys::retro_key_RETROK_RSHIFT, Key::Shift),
    (sys::retro_key_RETROK_DELETE, Key::Delete),
    (sys::retro_key_RETROK_BACKSPACE, Key::Backspace),
];

pub const KEY_COUNT: usize = 26 + 10 + KEYS.len();

/// Every key that the game reads, with its code.
pub fn keys() -> impl Iterator<Item = (sys::retro_key, Key)> {
    let characters = (b'a'..=b'z').chain(b'0'..=b'9');
    (characters.map(|code| (code.into(), Key::Character(code)))).chain(KEYS)
}

/// The stick is read whichever is chosen, but netplay carries it only for the second.
const DEVICES: &[sys::retro_controller_description] = &[
    sys::retro_controller_description {
        desc: c"RetroPad".as_ptr(),
        id: sys::RETRO_DEVICE_JOYPAD,
    },
    sys::retro_controller_description {
        desc: c"RetroPad with Analog".as_ptr(),
        id: sys::RETRO_DEVICE_ANALOG,
    },
];

pub fn declare_devices(frontend: &Frontend) {
    const PORT: sys::retro_controller_info = sys::retro_controller_info {
        types: DEVICES.as_ptr(),
        num_types: DEVICES.len() as c_uint,
    };
    const END: sys::retro_controller_info = sys::retro_controller_info {
        types: ptr::null(),
        num_types: 0,
    };
    const PORTS: &[sys::retro_controller_info; PADS + 1] = &[PORT, PORT, PORT, PORT, END];
    // SAFETY: the list ends with a blank item, and lasts as long as the library.
    unsafe { frontend.tell(sys::RETRO_ENVIRONMENT_SET_CONTROLLER_INFO, PORTS) };
}

pub fn describe(frontend: &Frontend) {
    let buttons = BUTTONS.map(|(id, _, label)| (sys::RETRO_DEVICE_JOYPAD, id, label.as_ptr()));
    let axes = AXES.map(|(id, label)| (sys::RETRO_DEVICE_ANALOG, id, label.as_ptr()));
    let descriptors: Vec<_> = (0..PADS as c_uint)
        .flat_map(|port| {
            buttons
                .into_iter()
                .chain(axes)
                .map(move |control| (port, control))
        })
        .chain([(0, (sys::RETRO_DEVICE_NONE, 0, ptr::null()))])
        // Index 0 is the only one for buttons, and the left stick for axes.
        .map(
            |(port, (device, id, description))| sys::retro_input_descriptor {
                port,
                device,
                index: 0,
                id,
                description,
            },
        )
        .collect();
    // SAFETY: the list ends with a blank item.
    unsafe {
        frontend.tell(
            sys::RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS,
            &descriptors[..],
        )
    };
}

/// A device is only a hint, so anything but "none" is read as a pad.
#[unsafe(no_mangle)]
pub extern "C" fn retro_set_controller_port_device(port: c_uint, device: c_uint) {
    Frontend::change(|frontend| {
        if let Some(kind) = frontend.devices.get_mut(port as usize) {
            *kind = device & sys::RETRO_DEVICE_MASK;
        }
    });
    // Some frontends forget a port's descriptors when its device changes.
    if session::is_loaded() {
        _ = session::catch(|| describe(&Frontend::current()));
    }
}

pub fn poll(frontend: &Frontend) -> Controls {
    let mut controls = Controls::default();
    if let Some(poll) = frontend.poll {
        // SAFETY: this is called inside `retro_run`.
        unsafe { poll() }
    }
    let Some(input) = frontend.input else {
        return controls;
    };
    // SAFETY: as above; a frontend answers 0 for a device that it lacks.
    let read = |port, device, id| unsafe { input(port, device, 0, id) };

    for (port, pad) in (0..).zip(&mut controls.pads) {
        if frontend.devices[port as usize] != sys::RETRO_DEVICE_NONE {
            *pad = read_pad(frontend.has_bitmasks, |device, id| read(port, device, id));
        }
    }
    for (code, key) in keys() {
        if read(0, sys::RETRO_DEVICE_KEYBOARD, code) != 0 {
            controls.keys.set(key, true);
        }
    }
    controls
}

/// Asked for only while it is heeded, since run-ahead plays frames again for any input that changes.
pub fn pointer(frontend: &Frontend) -> Option<Pointer> {
    let input = frontend.input?;
    // SAFETY: this is called inside `retro_run`; a frontend answers 0 for a device that it lacks.
    let read = |device, id| unsafe { input(0, device, 0, id) };
    let [x, y, touch] = [
        sys::RETRO_DEVICE_ID_POINTER_X,
        sys::RETRO_DEVICE_ID_POINTER_Y,
        sys::RETRO_DEVICE_ID_POINTER_PRESSED,
    ]
    .map(|id| read(sys::RETRO_DEVICE_POINTER, id));
    let buttons = match read(sys::RETRO_DEVICE_MOUSE, sys::RETRO_DEVICE_ID_MOUSE_RIGHT) {
        0 if touch == 0 => Buttons::NONE,
        0 => Buttons::A,
        _ => Buttons::B,
    };
    // All zero is no pointer, and the least value is off the picture.
    let is_there = [x, y, touch] != [0; 3] && x.min(y) != i16::MIN;
    let pixel = |at: i16, side: usize| ((i32::from(at) + 0x8000) * side as i32) >> 16;
    is_there.then(|| Pointer::new(pixel(x, WIDTH), pixel(y, HEIGHT), buttons))
}

/// RetroArch's netplay answers for a port that has no stick with the first stick that there is.
pub fn drop_borrowed_sticks(frontend: &Frontend, controls: &mut Controls) {
    for (pad, device) in controls.pads.iter_mut().zip(frontend.devices) {
        if device != sys::RETRO_DEVICE_ANALOG {
            pad.stick = [0; 2];
        }
    }
}

fn read_pad(has_bitmasks: bool, read: impl Fn(c_uint, c_uint) -> i16) -> Pad {
    let mask =
        has_bitmasks.then(|| read(sys::RETRO_DEVICE_JOYPAD, sys::RETRO_DEVICE_ID_JOYPAD_MASK));
    let is_down =
        |id| mask.map_or_else(|| read(sys::RETRO_DEVICE_JOYPAD, id), |mask| mask >> id & 1) != 0;
    let down = BUTTONS.into_iter().filter(|&(id, ..)| is_down(id));
    Pad {
        buttons: down.fold(Buttons::NONE, |buttons, (_, button, _)| buttons | button),
        stick: AXES.map(|(axis, _)| read(sys::RETRO_DEVICE_ANALOG, axis)),
    }
}
