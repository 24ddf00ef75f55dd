//! A panic needs a planted bug, so these call the exports inside the crate.
//! `tests/core` tries everything else on the built library.

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_uint, c_void};
use std::process::Command;
use std::{env, ptr, slice};

use libretro_rs::sys;

use super::frame::retro_run;
use super::frontend::{
    retro_set_audio_sample_batch, retro_set_input_state, retro_set_video_refresh,
};
use super::lifecycle::{retro_deinit, retro_init, retro_load_game, retro_set_environment};
use super::memory::{retro_get_memory_data, retro_get_memory_size};
use crate::engine::trap::{self, Site};

const SCREEN: usize = 14;
const TITLE: u8 = 0;
const PLAY: u8 = 2;
const GAME_OVER: u8 = 4;

thread_local! {
    static MESSAGES: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    /// Pictures and sample frames.
    static OUTPUT: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
    static IS_CONFIRMING: Cell<bool> = const { Cell::new(false) };
}

unsafe extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    if command == sys::RETRO_ENVIRONMENT_SET_MESSAGE {
        // SAFETY: this command comes with a message.
        let text = unsafe { CStr::from_ptr((*data.cast::<sys::retro_message>()).msg) };
        MESSAGES.with_borrow_mut(|messages| messages.push(text.to_string_lossy().into_owned()));
    }
    command == sys::RETRO_ENVIRONMENT_SET_PIXEL_FORMAT
}

extern "C" fn video(_: *const c_void, _: c_uint, _: c_uint, _: usize) {
    OUTPUT.set((OUTPUT.get().0 + 1, OUTPUT.get().1));
}

extern "C" fn audio(_: *const i16, frames: usize) -> usize {
    OUTPUT.set((OUTPUT.get().0, OUTPUT.get().1 + frames));
    frames
}

extern "C" fn input(port: c_uint, device: c_uint, _: c_uint, id: c_uint) -> i16 {
    (IS_CONFIRMING.get()
        && (port, device, id) == (0, sys::RETRO_DEVICE_JOYPAD, sys::RETRO_DEVICE_ID_JOYPAD_A))
        .into()
}

fn memory(id: c_uint) -> Vec<u8> {
    // SAFETY: a game is loaded, so the region is there.
    unsafe { slice::from_raw_parts(retro_get_memory_data(id).cast(), retro_get_memory_size(id)) }
        .to_vec()
}

fn confirm_until(screen: u8) {
    let arrived = (0..3600).any(|frame| {
        IS_CONFIRMING.set(frame % 30 == 29);
        retro_run();
        memory(sys::RETRO_MEMORY_SYSTEM_RAM)[SCREEN] == screen
    });
    IS_CONFIRMING.set(false);
    assert!(arrived, "screen {screen} never came");
}

#[test]
fn a_panic_in_a_frame_gives_a_message_and_the_title_with_sram_intact() {
    retro_set_environment(Some(environment));
    retro_init();
    retro_set_video_refresh(Some(video));
    retro_set_audio_sample_batch(Some(audio));
    retro_set_input_state(Some(input));
    // A config of the first edition opens on the Tour, whose score reaches SRAM.
    let config = br#"{"lives": 3}"#;
    let game = sys::retro_game_info {
        path: c"tour.jsonc".as_ptr(),
        data: config.as_ptr().cast(),
        size: config.len(),
        meta: ptr::null(),
    };
    // SAFETY: the content outlasts the call, and the code is a string.
    unsafe {
        assert!(retro_load_game(&raw const game));
        super::cheats::retro_cheat_set(0, true, c"lose".as_ptr());
    }
    confirm_until(GAME_OVER);

    for site in [Site::Step, Site::Picture] {
        confirm_until(PLAY);
        let sram = memory(sys::RETRO_MEMORY_SAVE_RAM);
        assert!(sram.iter().any(|&byte| byte != 0));
        OUTPUT.take();
        trap::set(site);
        retro_run();
        assert_eq!(OUTPUT.take(), (1, 800), "{site:?}");
        assert_eq!(
            memory(sys::RETRO_MEMORY_SYSTEM_RAM)[SCREEN],
            TITLE,
            "{site:?}"
        );
        assert_eq!(
            MESSAGES.take(),
            ["Something went wrong, and your scores are safe: a planted bug"]
        );
        retro_run();
        assert!(memory(sys::RETRO_MEMORY_SAVE_RAM) == sram);
    }
    confirm_until(PLAY);
    retro_deinit();
}

#[test]
fn with_hedgebloom_debug_the_same_panic_stops_the_process() {
    let output = Command::new(env::current_exe().unwrap())
        .args(["--nocapture", "libretro::tests::a_panic_in_a_frame"])
        .env("HEDGEBLOOM_DEBUG", "1")
        .current_dir(env::temp_dir())
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        said.contains("a planted bug") && !said.contains("went wrong"),
        "{said}"
    );
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::process::ExitStatusExt::signal(&output.status),
        Some(libc::SIGABRT)
    );
}
