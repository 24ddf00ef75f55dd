//! Saving and loading states.

use std::ffi::c_void;
use std::slice;

use super::frontend::Frontend;
use super::session::with_engine;
use super::{failure, memory, netplay};
use crate::engine::STATE_SIZE;

/// After a failed load there is no state. minarch would empty a slot's file before it found that out.
#[unsafe(no_mangle)]
pub extern "C" fn retro_serialize_size() -> usize {
    if failure::is_set() { 0 } else { STATE_SIZE }
}

/// # Safety
/// `data` must be null, or writable for `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_serialize(data: *mut c_void, size: usize) -> bool {
    if data.is_null() || size < STATE_SIZE {
        return false;
    }
    let (purpose, link) = netplay::ask(&Frontend::current());
    // SAFETY: the caller's promise. The buffer may be uninitialised, so it is cleared before
    // it is borrowed; that also covers any room beyond the state, which netplay compares too.
    let buffer = unsafe {
        data.cast::<u8>().write_bytes(0, size);
        &mut *data.cast::<[u8; STATE_SIZE]>()
    };
    let saved = with_engine(|engine| {
        memory::collect_sram(engine);
        engine.save_state_for(purpose, link, buffer);
        memory::publish(engine);
    });
    saved.is_some()
}

/// # Safety
/// `data` must be null, or readable for `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_unserialize(data: *const c_void, size: usize) -> bool {
    if data.is_null() {
        return false;
    }
    let (purpose, link) = netplay::ask(&Frontend::current());
    // SAFETY: the caller's promise.
    let bytes = unsafe { slice::from_raw_parts(data.cast(), size) };
    let loaded = with_engine(|engine| {
        memory::collect_sram(engine);
        let loaded = engine.load_state_for(purpose, link, bytes).is_ok();
        memory::publish(engine);
        loaded
    });
    loaded == Some(true)
}
