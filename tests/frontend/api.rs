//! The 25 exports of a libretro core.

use std::ffi::{c_char, c_uint, c_void};
use std::fs;
use std::path::Path;

use libloading::Library;
use libretro_rs::sys;
use tempfile::TempDir;

macro_rules! exports {
    ($($name:ident: $signature:ty,)*) => {
        /// A private copy of a core, with each export under its name less `retro_`.
        pub struct Api {
            $(pub $name: $signature,)*
            _library: Library,
            _folder: TempDir,
        }

        impl Api {
            fn bind(library: Library, folder: TempDir) -> Self {
                Self {
                    // SAFETY: the signatures are libretro.h's, and the library is kept with them.
                    $($name: *unsafe { library.get(concat!("retro_", stringify!($name))) }
                        .expect(concat!("the export retro_", stringify!($name))),)*
                    _library: library,
                    _folder: folder,
                }
            }
        }
    };
}

exports! {
    set_environment: extern "C" fn(sys::retro_environment_t),
    set_video_refresh: extern "C" fn(sys::retro_video_refresh_t),
    set_audio_sample: extern "C" fn(sys::retro_audio_sample_t),
    set_audio_sample_batch: extern "C" fn(sys::retro_audio_sample_batch_t),
    set_input_poll: extern "C" fn(sys::retro_input_poll_t),
    set_input_state: extern "C" fn(sys::retro_input_state_t),
    init: extern "C" fn(),
    deinit: extern "C" fn(),
    api_version: extern "C" fn() -> c_uint,
    get_system_info: unsafe extern "C" fn(*mut sys::retro_system_info),
    get_system_av_info: unsafe extern "C" fn(*mut sys::retro_system_av_info),
    set_controller_port_device: extern "C" fn(c_uint, c_uint),
    reset: extern "C" fn(),
    run: extern "C" fn(),
    serialize_size: extern "C" fn() -> usize,
    serialize: unsafe extern "C" fn(*mut c_void, usize) -> bool,
    unserialize: unsafe extern "C" fn(*const c_void, usize) -> bool,
    cheat_reset: extern "C" fn(),
    cheat_set: unsafe extern "C" fn(c_uint, bool, *const c_char),
    load_game: unsafe extern "C" fn(*const sys::retro_game_info) -> bool,
    load_game_special: unsafe extern "C" fn(c_uint, *const sys::retro_game_info, usize) -> bool,
    unload_game: extern "C" fn(),
    get_region: extern "C" fn() -> c_uint,
    get_memory_data: extern "C" fn(c_uint) -> *mut c_void,
    get_memory_size: extern "C" fn(c_uint) -> usize,
}

impl Api {
    /// The loader shares one set of globals per file, so each instance opens its own copy.
    pub(super) fn open(path: &Path) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let copy = folder.path().join(path.file_name().expect("a file name"));
        fs::copy(path, &copy).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        // SAFETY: a libretro core does nothing until it is called.
        let library = unsafe { Library::new(&copy) }.expect("a shared library");
        Self::bind(library, folder)
    }
}
