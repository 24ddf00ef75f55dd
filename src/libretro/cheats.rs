//! The frontend's cheat list.

use std::ffi::{c_char, c_uint};

use super::frontend;
use super::session::with_engine;
use crate::engine::Engine;

#[unsafe(no_mangle)]
pub extern "C" fn retro_cheat_reset() {
    with_engine(Engine::clear_cheats);
}

/// # Safety
/// `code` must be null or a string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_cheat_set(index: c_uint, enabled: bool, code: *const c_char) {
    // SAFETY: the caller's promise.
    let code = unsafe { frontend::string(code) }
        .filter(|_| enabled)
        .unwrap_or_default();
    with_engine(|engine| engine.set_cheat(index, &code.to_string_lossy()));
}
