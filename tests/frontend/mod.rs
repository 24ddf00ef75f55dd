//! A small libretro frontend that loads the built library through its C exports.
//!
//! Every [`Core`] is a private copy of the library with globals of its own, so a test can
//! run several side by side. `HEDGEBLOOM_CORE` names a library to use instead of Cargo's.
#![allow(unsafe_code, reason = "a frontend calls C")]
#![allow(
    dead_code,
    unused_imports,
    reason = "each program that includes this uses a part"
)]

mod api;
mod environment;
mod habits;
mod host;
mod ram;
pub mod solution;
mod solving;

use std::ffi::CString;
use std::path::{Path, PathBuf};
use std::{env, ptr, slice};

pub use api::Api;
pub use host::{Host, Level, OfferedOption, button};
pub use libretro_rs::sys;
pub use ram::{Ram, Screen};

/// The library under test: `HEDGEBLOOM_CORE`, or the one that Cargo built with this program.
pub fn library_path() -> PathBuf {
    if let Some(path) = env::var_os("HEDGEBLOOM_CORE") {
        return path.into();
    }
    let name = format!(
        "{}hedgebloom{}",
        env::consts::DLL_PREFIX,
        env::consts::DLL_SUFFIX
    );
    let program = env::current_exe().expect("the path of this program");
    program
        .ancestors()
        .skip(1)
        .take(2)
        .flat_map(|folder| [folder.join("deps").join(&name), folder.join(&name)])
        .find(|path| path.is_file())
        .unwrap_or_else(|| panic!("{name} is not beside {}", program.display()))
}

/// One instance of a core, and the frontend around it.
pub struct Core {
    /// What the frontend offers and what it has received.
    pub host: Host,
    api: Api,
}

impl Core {
    /// Opens a copy of `library` and calls nothing in it.
    pub fn open(library: &Path, host: Host) -> Self {
        Self {
            host,
            api: Api::open(library),
        }
    }

    /// The library under test, initialised, with nothing loaded.
    pub fn new(host: Host) -> Self {
        let mut core = Self::open(&library_path(), host);
        core.init();
        core
    }

    /// The library under test with the built-in game loaded, before its first frame.
    pub fn boot(host: Host) -> Self {
        let mut core = Self::new(host);
        assert!(core.load_nothing(), "the load failed: {:?}", core.host.log);
        core
    }

    /// The library under test with a file loaded, before its first frame.
    pub fn boot_with(host: Host, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Self {
        let mut core = Self::new(host);
        assert!(
            core.load(path, bytes),
            "the load failed: {:?}",
            core.host.log
        );
        core
    }

    /// Calls exports directly, with this instance's host answering the callbacks.
    pub fn call<T>(&mut self, exports: impl FnOnce(&Api) -> T) -> T {
        self.host.serve(|| exports(&self.api))
    }

    /// Sets every callback and calls `retro_init`.
    pub fn init(&mut self) {
        self.set_environment();
        self.call(|api| (api.init)());
        self.set_callbacks();
    }

    pub fn set_environment(&mut self) {
        self.call(|api| (api.set_environment)(Some(environment::answer)));
    }

    /// Sets the five callbacks for picture, sound and input.
    pub fn set_callbacks(&mut self) {
        self.call(|api| {
            (api.set_video_refresh)(Some(host::on_video));
            (api.set_audio_sample)(Some(host::on_sample));
            (api.set_audio_sample_batch)(Some(host::on_batch));
            (api.set_input_poll)(Some(host::on_poll));
            (api.set_input_state)(Some(host::on_input));
        });
    }

    pub fn deinit(&mut self) {
        self.call(|api| (api.deinit)());
    }

    pub fn load_nothing(&mut self) -> bool {
        // SAFETY: null means no content.
        self.call(|api| unsafe { (api.load_game)(ptr::null()) })
    }

    /// Loads content from a buffer that is spoiled and freed as soon as the call returns.
    pub fn load(&mut self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> bool {
        let path = c_path(path.as_ref());
        let mut buffer = bytes.as_ref().to_vec();
        let game = sys::retro_game_info {
            path: path.as_ptr(),
            data: buffer.as_ptr().cast(),
            size: buffer.len(),
            meta: ptr::null(),
        };
        // SAFETY: the path and the buffer outlive the call.
        let loaded = self.call(|api| unsafe { (api.load_game)(&raw const game) });
        buffer.fill(0xdd);
        std::hint::black_box(buffer);
        loaded
    }

    pub fn unload(&mut self) {
        self.call(|api| (api.unload_game)());
    }

    pub fn reset(&mut self) {
        self.call(|api| (api.reset)());
    }

    pub fn plug(&mut self, port: u32, device: u32) {
        self.call(|api| (api.set_controller_port_device)(port, device));
    }

    /// Runs one frame with the host's pads, sticks and keys as they are.
    pub fn run(&mut self) {
        if let Some(tape) = &mut self.host.tape {
            tape.push(self.host.pads);
        }
        self.host.begin_frame();
        self.call(|api| (api.run)());
    }

    /// Saves or loads as RetroArch's netplay does, which says so only meanwhile.
    pub fn for_netplay<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.host.savestate_context, 3);
        let result = work(self);
        self.host.savestate_context = before;
        result
    }

    /// A frame of RetroArch's netplay, which saves a state before each.
    pub fn run_in_netplay(&mut self) {
        self.for_netplay(Self::save);
        self.run();
    }

    /// Runs `frames` frames with `buttons` down on the first pad, and then lets go of them.
    pub fn hold(&mut self, buttons: u16, frames: usize) {
        self.host.pads[0] = buttons;
        for _ in 0..frames {
            self.run();
        }
        self.host.pads[0] = 0;
    }

    /// One frame with `buttons` down on the first pad, and one with them up.
    pub fn tap(&mut self, buttons: u16) {
        self.hold(buttons, 1);
        self.hold(0, 1);
    }

    /// Taps A twice a second until system RAM shows `screen`.
    pub fn confirm_until(&mut self, screen: Screen) {
        for frame in 0..3600 {
            if self.ram().screen == screen {
                return;
            }
            self.hold(if frame % 30 == 29 { button::A } else { 0 }, 1);
        }
        panic!("{screen:?} never came: {:?}", self.ram());
    }

    /// Sends the list of enabled cheats as RetroArch does: a reset, then each code.
    pub fn set_cheats(&mut self, codes: &[&str]) {
        self.call(|api| (api.cheat_reset)());
        for (index, code) in (0..).zip(codes) {
            self.set_cheat(index, true, code);
        }
    }

    pub fn set_cheat(&mut self, index: u32, enabled: bool, code: &str) {
        let code = CString::new(code).expect("a code without NUL");
        // SAFETY: the string outlives the call.
        self.call(|api| unsafe { (api.cheat_set)(index, enabled, code.as_ptr()) });
    }

    pub fn state_size(&mut self) -> usize {
        self.call(|api| (api.serialize_size)())
    }

    pub fn save_into(&mut self, buffer: &mut [u8]) -> bool {
        // SAFETY: the buffer is writable for its length.
        self.call(|api| unsafe { (api.serialize)(buffer.as_mut_ptr().cast(), buffer.len()) })
    }

    pub fn save(&mut self) -> Vec<u8> {
        let mut state = vec![0xa5; self.state_size()];
        assert!(self.save_into(&mut state), "the core saved no state");
        state
    }

    pub fn try_restore(&mut self, state: &[u8]) -> bool {
        // SAFETY: the buffer is readable for its length.
        self.call(|api| unsafe { (api.unserialize)(state.as_ptr().cast(), state.len()) })
    }

    pub fn restore(&mut self, state: &[u8]) {
        assert!(
            self.try_restore(state),
            "the state was refused: {:?}",
            self.host.log.last()
        );
    }

    /// One of the core's memory regions; empty when it has none.
    pub fn memory(&mut self, id: u32) -> &mut [u8] {
        let (data, size) = self.call(|api| ((api.get_memory_data)(id), (api.get_memory_size)(id)));
        if data.is_null() {
            return &mut [];
        }
        // SAFETY: the region is the frontend's until the next call, which this borrow forbids.
        unsafe { slice::from_raw_parts_mut(data.cast(), size) }
    }

    pub fn sram(&mut self) -> Vec<u8> {
        self.memory(sys::RETRO_MEMORY_SAVE_RAM).to_vec()
    }

    /// Copies a save file in. A short one overwrites only the start.
    pub fn set_sram(&mut self, file: &[u8]) {
        self.memory(sys::RETRO_MEMORY_SAVE_RAM)[..file.len()].copy_from_slice(file);
    }

    pub fn ram(&mut self) -> Ram {
        Ram::read(self.memory(sys::RETRO_MEMORY_SYSTEM_RAM))
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        if self.host.has_environment() {
            self.unload();
            self.deinit();
        }
    }
}

fn c_path(path: &Path) -> CString {
    CString::new(path.as_os_str().as_encoded_bytes()).expect("a path without NUL")
}
