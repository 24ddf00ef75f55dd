//! The two memory regions that the frontend reads, and in SRAM's case writes, between calls.

use std::cell::UnsafeCell;
use std::ffi::{c_uint, c_void};
use std::ptr;

use libretro_rs::sys;

use super::session;
use crate::bytes;
use crate::engine::{Engine, SRAM_SIZE, SYSTEM_RAM_SIZE};

/// Bytes shared with the frontend. They are static, so their address never changes and a
/// pointer kept past the unload still points at something.
#[repr(align(16))]
struct Region<const SIZE: usize>(UnsafeCell<[u8; SIZE]>);

// SAFETY: the core touches a region only under the engine's lock, and libretro lets the
// frontend touch it only while the core is not running.
unsafe impl<const SIZE: usize> Sync for Region<SIZE> {}

static SRAM: Region<SRAM_SIZE> = Region(UnsafeCell::new([0; SRAM_SIZE]));
static SYSTEM_RAM: Region<SYSTEM_RAM_SIZE> = Region(UnsafeCell::new([0; SYSTEM_RAM_SIZE]));

/// Gives the engine whatever the frontend has put in SRAM.
pub fn collect_sram(engine: &mut Engine) {
    // SAFETY: holding the engine proves that nobody else is using the region.
    engine.set_sram(unsafe { &*SRAM.0.get() });
}

/// Brings both regions up to date.
pub fn publish(engine: &Engine) {
    // SAFETY: as in `collect_sram`.
    let shared = unsafe { &mut *SRAM.0.get() };
    // A frontend's autosave thread may be reading, so leave it alone unless it changed.
    if !bytes::same(shared, engine.sram()) {
        *shared = *engine.sram();
    }
    publish_system_ram(engine);
}

pub fn publish_system_ram(engine: &Engine) {
    // SAFETY: as in `collect_sram`.
    unsafe { SYSTEM_RAM.0.get().write(engine.system_ram()) }
}

fn region(id: c_uint) -> (*mut c_void, usize) {
    match id {
        sys::RETRO_MEMORY_SAVE_RAM if session::is_loaded() => (SRAM.0.get().cast(), SRAM_SIZE),
        sys::RETRO_MEMORY_SYSTEM_RAM if session::is_loaded() => {
            (SYSTEM_RAM.0.get().cast(), SYSTEM_RAM_SIZE)
        }
        _ => (ptr::null_mut(), 0),
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_get_memory_data(id: c_uint) -> *mut c_void {
    region(id).0
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_get_memory_size(id: c_uint) -> usize {
    region(id).1
}
