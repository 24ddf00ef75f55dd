//! The facts about the core that never change.

use std::ffi::c_uint;

use libretro_rs::sys;

use crate::engine::{FRAME_RATE, HEIGHT, SAMPLE_RATE, WIDTH};

#[unsafe(no_mangle)]
pub extern "C" fn retro_api_version() -> c_uint {
    sys::RETRO_API_VERSION
}

/// # Safety
/// `info` must be null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_get_system_info(info: *mut sys::retro_system_info) {
    let facts = sys::retro_system_info {
        library_name: c"Hedgebloom".as_ptr(),
        library_version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
        valid_extensions: c"hedge|jsonc|json|txt|lay|csv|tsv|tmj|tmx".as_ptr(),
        need_fullpath: false,
        block_extract: false,
    };
    if !info.is_null() {
        // SAFETY: the caller's promise.
        unsafe { info.write(facts) }
    }
}

/// # Safety
/// `info` must be null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_get_system_av_info(info: *mut sys::retro_system_av_info) {
    let facts = sys::retro_system_av_info {
        geometry: sys::retro_game_geometry {
            base_width: WIDTH as c_uint,
            base_height: HEIGHT as c_uint,
            max_width: WIDTH as c_uint,
            max_height: HEIGHT as c_uint,
            aspect_ratio: 4.0 / 3.0,
        },
        timing: sys::retro_system_timing {
            fps: FRAME_RATE.into(),
            sample_rate: SAMPLE_RATE.into(),
        },
    };
    if !info.is_null() {
        // SAFETY: the caller's promise.
        unsafe { info.write(facts) }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_get_region() -> c_uint {
    sys::RETRO_REGION_NTSC
}
