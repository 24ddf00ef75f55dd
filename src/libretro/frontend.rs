//! The frontend's callbacks, and the environment calls that several exports share.

use std::ffi::{CStr, CString, c_char, c_uint, c_void};
use std::io::{self, Write};
use std::path::PathBuf;
use std::ptr;
use std::sync::Mutex;

use libretro_rs::sys;

use super::session::lock;
use crate::engine::{Format, Level, Message, PADS};

/// Five seconds.
const MESSAGE_FRAMES: c_uint = 300;

/// Best first.
const FORMATS: [(Format, sys::retro_pixel_format); 2] = [
    (
        Format::Xrgb8888,
        sys::retro_pixel_format_RETRO_PIXEL_FORMAT_XRGB8888,
    ),
    (
        Format::Rgb565,
        sys::retro_pixel_format_RETRO_PIXEL_FORMAT_RGB565,
    ),
];

static FRONTEND: Mutex<Frontend> = Mutex::new(Frontend {
    environment: None,
    video: None,
    sample: None,
    batch: None,
    poll: None,
    input: None,
    log: None,
    rumble: None,
    has_bitmasks: false,
    can_dupe: false,
    has_message_queue: false,
    may_have_index: true,
    format: None,
    devices: [sys::RETRO_DEVICE_JOYPAD; PADS],
});

/// What the frontend has handed over. Any part of it may be missing.
#[derive(Clone, Copy)]
pub struct Frontend {
    pub environment: sys::retro_environment_t,
    pub video: sys::retro_video_refresh_t,
    pub sample: sys::retro_audio_sample_t,
    pub batch: sys::retro_audio_sample_batch_t,
    pub poll: sys::retro_input_poll_t,
    pub input: sys::retro_input_state_t,
    log: sys::retro_log_printf_t,
    pub rumble: sys::retro_set_rumble_state_t,
    pub has_bitmasks: bool,
    pub can_dupe: bool,
    /// Whether it surely shows messages. Some say yes to one, and only log it.
    pub has_message_queue: bool,
    pub may_have_index: bool,
    /// The pixels that it has agreed to.
    pub format: Option<Format>,
    /// The kind of device on each port.
    pub devices: [c_uint; PADS],
}

impl Frontend {
    /// A copy, so that no lock is held while a callback runs.
    pub fn current() -> Self {
        *lock(&FRONTEND)
    }

    pub fn change(change: impl FnOnce(&mut Self)) {
        change(&mut lock(&FRONTEND));
    }

    /// Asks for the optional interfaces, and remembers those that are on offer.
    pub fn discover() -> Self {
        let asked = Self::current();
        let no_log = sys::retro_log_callback { log: None };
        let no_rumble = sys::retro_rumble_interface {
            set_rumble_state: None,
        };
        // SAFETY: each command goes with the type that libretro.h gives it.
        let (log, rumble, bitmasks, can_dupe, messages) = unsafe {
            (
                asked.ask(sys::RETRO_ENVIRONMENT_GET_LOG_INTERFACE, no_log),
                asked.ask(sys::RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE, no_rumble),
                // Most frontends answer this one by their return value alone.
                asked.ask(sys::RETRO_ENVIRONMENT_GET_INPUT_BITMASKS, true),
                asked.ask(sys::RETRO_ENVIRONMENT_GET_CAN_DUPE, false),
                asked.ask::<c_uint>(sys::RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION, 0),
            )
        };
        let (format, _) = FORMATS
            .into_iter()
            // SAFETY: the command takes a `retro_pixel_format`.
            .find(|(_, id)| unsafe { asked.tell(sys::RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, id) })
            .unzip();
        Self::change(|frontend| {
            (frontend.format, frontend.may_have_index) = (format, true);
            frontend.has_message_queue = messages >= Some(1);
            frontend.log = log.and_then(|interface| interface.log);
            frontend.rumble = rumble.and_then(|interface| interface.set_rumble_state);
            frontend.has_bitmasks = bitmasks == Some(true);
            frontend.can_dupe = can_dupe == Some(true);
        });
        Self::current()
    }

    /// # Safety
    /// `data` must be what libretro.h says that `command` takes.
    unsafe fn call(&self, command: c_uint, data: *mut c_void) -> bool {
        // SAFETY: the caller's promise.
        self.environment
            .is_some_and(|environment| unsafe { environment(command, data) })
    }

    /// Has the frontend fill in `value`; `None` if it refuses.
    ///
    /// # Safety
    /// `command` must take a pointer to a `T`.
    pub unsafe fn ask<T>(&self, command: c_uint, mut value: T) -> Option<T> {
        // SAFETY: the caller's promise.
        unsafe { self.call(command, (&raw mut value).cast()) }.then_some(value)
    }

    /// Hands `value` to the frontend; false if it refuses.
    ///
    /// # Safety
    /// `command` must take a constant pointer to a `T`, or to the first item of that slice.
    pub unsafe fn tell<T: ?Sized>(&self, command: c_uint, value: &T) -> bool {
        // SAFETY: the caller's promise.
        unsafe { self.call(command, ptr::from_ref(value).cast_mut().cast()) }
    }

    /// False if the frontend cannot.
    pub fn shut_down(&self) -> bool {
        // SAFETY: this command takes nothing.
        unsafe { self.call(sys::RETRO_ENVIRONMENT_SHUTDOWN, ptr::null_mut()) }
    }

    /// The system directory and the save directory.
    pub fn directories(&self) -> [Option<PathBuf>; 2] {
        [
            sys::RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY,
            sys::RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY,
        ]
        // SAFETY: both commands give a string or null.
        .map(|command| unsafe { path(self.ask(command, ptr::null())?) })
    }

    /// Logs `message`, and shows it too if it is meant for the screen.
    pub fn say(&self, message: &Message) {
        let text = CString::new(message.text()).unwrap_or_default();
        let level = match message.level() {
            Level::Info => sys::retro_log_level_RETRO_LOG_INFO,
            Level::Warning => sys::retro_log_level_RETRO_LOG_WARN,
            Level::Error => sys::retro_log_level_RETRO_LOG_ERROR,
        };
        match self.log {
            // SAFETY: the format takes one string. The text may come from a file, so it is never the format.
            Some(log) => unsafe { log(level, c"[Hedgebloom] %s\n".as_ptr(), text.as_ptr()) },
            None => _ = writeln!(io::stderr(), "[Hedgebloom] {}", message.text()),
        }
        if message.is_for_screen() {
            let shown = sys::retro_message {
                msg: text.as_ptr(),
                frames: MESSAGE_FRAMES,
            };
            // SAFETY: the command takes a `retro_message`.
            unsafe { self.tell(sys::RETRO_ENVIRONMENT_SET_MESSAGE, &shown) };
        }
    }
}

/// # Safety
/// `text` must be null, or a string that lasts for `'a`.
pub unsafe fn string<'a>(text: *const c_char) -> Option<&'a CStr> {
    // SAFETY: the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })
}

/// An empty path is no path: it would mean the working directory.
///
/// # Safety
/// `text` must be null or a string.
pub unsafe fn path(text: *const c_char) -> Option<PathBuf> {
    // SAFETY: the caller's promise.
    let text = unsafe { string(text) }.filter(|text| !text.is_empty())?;
    #[cfg(unix)]
    let text = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(text.to_bytes());
    #[cfg(not(unix))]
    let text = text.to_string_lossy().into_owned();
    Some(text.into())
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_video_refresh(callback: sys::retro_video_refresh_t) {
    Frontend::change(|frontend| frontend.video = callback);
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_audio_sample(callback: sys::retro_audio_sample_t) {
    Frontend::change(|frontend| frontend.sample = callback);
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_audio_sample_batch(callback: sys::retro_audio_sample_batch_t) {
    Frontend::change(|frontend| frontend.batch = callback);
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_input_poll(callback: sys::retro_input_poll_t) {
    Frontend::change(|frontend| frontend.poll = callback);
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_input_state(callback: sys::retro_input_state_t) {
    Frontend::change(|frontend| frontend.input = callback);
}
