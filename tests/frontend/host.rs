//! The frontend's side: what it offers a core, and what it has been given.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ffi::{CString, c_uint, c_void};
use std::path::Path;
use std::{ptr, slice};

use libretro_rs::sys;

/// Joypad buttons as bits of a pad's mask.
pub mod button {
    pub const B: u16 = 1;
    pub const SELECT: u16 = 1 << 2;
    pub const START: u16 = 1 << 3;
    pub const UP: u16 = 1 << 4;
    pub const DOWN: u16 = 1 << 5;
    pub const LEFT: u16 = 1 << 6;
    pub const RIGHT: u16 = 1 << 7;
    pub const A: u16 = 1 << 8;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Debug,
    Info,
    Warning,
    Error,
}

/// A core option as the core declared it, through any of the three interfaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OfferedOption {
    pub key: String,
    pub label: String,
    pub values: Vec<String>,
    pub default: String,
}

/// Set the first group of fields to shape the frontend; read the second to see what came.
#[derive(Default)]
pub struct Host {
    pub pads: [u16; 4],
    /// While there is one, it gains the pads of every frame.
    pub tape: Option<Vec<[u16; 4]>>,
    /// Each pad's left stick, as x and y.
    pub sticks: [(i16, i16); 4],
    /// The `retro_key` codes that are down.
    pub keys: Vec<u32>,
    /// A mouse or a finger: the picture's pixel, and whether it is down.
    pub pointer: Option<(i32, i32, bool)>,
    pub right_button: bool,
    /// Bit 0 video, bit 1 audio, bit 3 the second instance of run-ahead. `None` is not to say.
    pub av_enable: Option<i32>,
    /// 0 normal, 1 run-ahead, 2 second instance, 3 netplay.
    pub savestate_context: i32,
    /// In netplay, where the frontend tells it; 0 is the host.
    pub client_index: Option<u32>,
    pub language: u32,
    /// The newest core options interface on offer; `None` is 2.
    pub options_version: Option<u32>,
    /// Environment calls to refuse.
    pub refused: Vec<u32>,
    /// What to answer to a batch, all of which is taken.
    pub audio_count: Option<usize>,
    pub takes_only_rgb565: bool,
    /// Does so in the core's own pixels, once it has read them.
    pub swaps_red_and_blue: bool,
    /// Leaves `picture` and `sound` empty, so that a benchmark times only the core.
    pub discard_output: bool,
    /// Called inside every callback but the logger, as frontends call back into a core.
    pub reenter: Option<Box<dyn FnMut(Option<u32>) + Send>>,

    /// The last picture, as the core gave each pixel, in rows with no padding.
    pub picture: Vec<u32>,
    pub picture_size: (u32, u32),
    /// How many pictures the last frame brought.
    pub pictures: usize,
    /// The last frame's samples, left and right in turn.
    pub sound: Vec<i16>,
    /// How many times the last frame polled for input.
    pub polls: usize,
    pub log: Vec<(Level, String)>,
    /// The format string of each line in `log`.
    pub log_formats: Vec<String>,
    /// Messages for the frontend to show on screen.
    pub messages: Vec<String>,
    pub shutdowns: usize,
    /// The strong and the weak motor of each pad.
    pub motors: [[u16; 2]; 4],
    pub options: Vec<OfferedOption>,
    /// Port, device, id and description of each input descriptor.
    pub descriptors: Vec<(u32, u32, u32, String)>,
    /// The device types of each port.
    pub devices: Vec<Vec<u32>>,
    pub supports_no_game: bool,
    pub pixel_format: Option<u32>,

    // Set through the methods below.
    pub system_directory: Option<CString>,
    pub save_directory: Option<CString>,
    pub variables: BTreeMap<String, CString>,
    pub variables_changed: bool,
    pub environment_calls: usize,
}

thread_local! {
    /// Callbacks carry no context, so they find their host here.
    static SERVING: Cell<*mut Host> = const { Cell::new(ptr::null_mut()) };
}

impl Host {
    #[must_use]
    pub fn with_save_directory(mut self, path: &Path) -> Self {
        self.save_directory = Some(super::c_path(path));
        self
    }

    #[must_use]
    pub fn with_system_directory(mut self, path: &Path) -> Self {
        self.system_directory = Some(super::c_path(path));
        self
    }

    /// Changes a core option, as a player does in the frontend's menu.
    pub fn set_option(&mut self, key: &str, value: &str) {
        let value = CString::new(value).expect("a value without NUL");
        self.variables.insert(key.to_owned(), value);
        self.variables_changed = true;
    }

    /// How many lines of the log contain `text`.
    pub fn logged(&self, text: &str) -> usize {
        self.log
            .iter()
            .filter(|(_, line)| line.contains(text))
            .count()
    }

    /// How many on-screen messages contain `text`.
    pub fn shown(&self, text: &str) -> usize {
        self.messages
            .iter()
            .filter(|line| line.contains(text))
            .count()
    }

    pub(super) fn has_environment(&self) -> bool {
        self.environment_calls > 0
    }

    pub(super) fn begin_frame(&mut self) {
        self.sound.clear();
        self.pictures = 0;
        self.polls = 0;
    }

    pub(super) fn serve<T>(&mut self, call: impl FnOnce() -> T) -> T {
        let outer = SERVING.replace(self);
        let result = call();
        SERVING.set(outer);
        result
    }
}

pub(super) fn with_host<T>(work: impl FnOnce(&mut Host) -> T) -> T {
    // SAFETY: `serve` holds the only borrow of the host, and `work` never calls the core.
    work(unsafe { SERVING.get().as_mut() }.expect("a callback outside any call"))
}

/// Lets the test call the core from inside a callback; `command` is the environment's.
pub(super) fn reenter(command: Option<u32>) {
    if let Some(mut call) = with_host(|host| host.reenter.take()) {
        call(command);
        with_host(|host| host.reenter = Some(call));
    }
}

pub(super) unsafe extern "C" fn on_video(
    data: *const c_void,
    width: c_uint,
    height: c_uint,
    pitch: usize,
) {
    reenter(None);
    with_host(|host| {
        if data.is_null() {
            return;
        }
        host.pictures += 1;
        host.picture_size = (width, height);
        if host.discard_output {
            return;
        }
        host.picture.clear();
        for y in 0..height as usize {
            // SAFETY: the core passes `height` rows of `width` pixels, `pitch` bytes apart.
            unsafe { take_row(host, data.byte_add(y * pitch).cast_mut(), width as usize) };
        }
    });
}

/// `row` must be `width` pixels of the format that was set.
unsafe fn take_row(host: &mut Host, row: *mut c_void, width: usize) {
    if host.pixel_format == Some(sys::retro_pixel_format_RETRO_PIXEL_FORMAT_RGB565) {
        // SAFETY: the caller's promise.
        let row: &[u16] = unsafe { slice::from_raw_parts(row.cast(), width) };
        return host.picture.extend(row.iter().map(|&it| u32::from(it)));
    }
    // SAFETY: the caller's promise.
    let row: &mut [u32] = unsafe { slice::from_raw_parts_mut(row.cast(), width) };
    host.picture.extend_from_slice(row);
    if host.swaps_red_and_blue {
        row.iter_mut().for_each(|it| *it = it.swap_bytes() >> 8);
    }
}

pub(super) unsafe extern "C" fn on_batch(data: *const i16, frames: usize) -> usize {
    reenter(None);
    with_host(|host| {
        if !host.discard_output {
            // SAFETY: the core passes two samples for each frame.
            host.sound
                .extend_from_slice(unsafe { slice::from_raw_parts(data, frames * 2) });
        }
        host.audio_count.unwrap_or(frames)
    })
}

pub(super) extern "C" fn on_sample(left: i16, right: i16) {
    with_host(|host| host.sound.extend([left, right]));
}

pub(super) extern "C" fn on_poll() {
    reenter(None);
    with_host(|host| host.polls += 1);
}

pub(super) extern "C" fn on_input(port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16 {
    with_host(|host| {
        let pad = host.pads.get(port as usize).copied().unwrap_or(0);
        let (x, y) = host.sticks.get(port as usize).copied().unwrap_or_default();
        match (device, index, id) {
            (sys::RETRO_DEVICE_JOYPAD, _, sys::RETRO_DEVICE_ID_JOYPAD_MASK)
                if !host
                    .refused
                    .contains(&sys::RETRO_ENVIRONMENT_GET_INPUT_BITMASKS) =>
            {
                pad.cast_signed()
            }
            (sys::RETRO_DEVICE_JOYPAD, _, 0..16) => (pad >> id & 1).cast_signed(),
            (sys::RETRO_DEVICE_ANALOG, 0, sys::RETRO_DEVICE_ID_ANALOG_X) => x,
            (sys::RETRO_DEVICE_ANALOG, 0, sys::RETRO_DEVICE_ID_ANALOG_Y) => y,
            (sys::RETRO_DEVICE_KEYBOARD, ..) => host.keys.contains(&id).into(),
            (sys::RETRO_DEVICE_POINTER, 0, _) => host.pointer.map_or(0, |(x, y, is_down)| {
                let along =
                    |pixel: i32, side: i32| ((2 * pixel + 1) * 0x8000 / side - 0x8000) as i16;
                match id {
                    sys::RETRO_DEVICE_ID_POINTER_X => along(x, 320),
                    sys::RETRO_DEVICE_ID_POINTER_Y => along(y, 240),
                    _ => is_down.into(),
                }
            }),
            (sys::RETRO_DEVICE_MOUSE, _, sys::RETRO_DEVICE_ID_MOUSE_RIGHT) => {
                host.right_button.into()
            }
            _ => 0,
        }
    })
}
