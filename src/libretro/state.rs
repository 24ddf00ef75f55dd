//! Saving and loading states.

use std::ffi::{c_int, c_uint, c_void};
use std::slice;

use libretro_rs::sys;

use super::frontend::Frontend;
use super::memory;
use super::session::with_engine;
use crate::engine::{Purpose, STATE_SIZE};

/// Newer than the bindings.
const GET_SAVESTATE_CONTEXT: c_uint = 0x48 | sys::RETRO_ENVIRONMENT_EXPERIMENTAL;

/// Why the frontend is saving or loading. It can be asked only while it does.
fn purpose() -> Purpose {
    // SAFETY: the command takes an `int`.
    match unsafe { Frontend::current().ask::<c_int>(GET_SAVESTATE_CONTEXT, 0) } {
        Some(1) => Purpose::RunAhead,
        Some(2) => Purpose::SecondInstance,
        Some(3) => Purpose::Netplay,
        _ => Purpose::Player,
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_serialize_size() -> usize {
    STATE_SIZE
}

/// # Safety
/// `data` must be null, or writable for `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_serialize(data: *mut c_void, size: usize) -> bool {
    if data.is_null() || size < STATE_SIZE {
        return false;
    }
    let purpose = purpose();
    // SAFETY: the caller's promise. The buffer may be uninitialised, so it is cleared before
    // it is borrowed; that also covers any room beyond the state, which netplay compares too.
    let buffer = unsafe {
        data.cast::<u8>().write_bytes(0, size);
        &mut *data.cast::<[u8; STATE_SIZE]>()
    };
    with_engine(|engine| engine.save_state_for(purpose, buffer)).is_some()
}

/// # Safety
/// `data` must be null, or readable for `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_unserialize(data: *const c_void, size: usize) -> bool {
    if data.is_null() {
        return false;
    }
    let purpose = purpose();
    // SAFETY: the caller's promise.
    let bytes = unsafe { slice::from_raw_parts(data.cast(), size) };
    let loaded = with_engine(|engine| {
        let loaded = engine.load_state_for(purpose, bytes).is_ok();
        memory::publish_system_ram(engine);
        loaded
    });
    loaded == Some(true)
}
