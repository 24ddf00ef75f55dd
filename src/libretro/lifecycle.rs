//! Starting, loading, resetting and stopping.

use std::ffi::c_uint;
use std::slice;

use libretro_rs::sys;

use super::frontend::{self, Frontend};
use super::session::{self, with_engine};
use super::{frame, input, memory, options};
use crate::engine::{ContentFile, Engine, Folders, Level, Message, PADS};

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_environment(callback: sys::retro_environment_t) {
    Frontend::change(|frontend| frontend.environment = callback);
    let frontend = Frontend::current();
    // SAFETY: the command takes a `bool`.
    unsafe { frontend.tell(sys::RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &true) };
    _ = session::catch(|| {
        options::declare(&frontend);
        input::declare_devices(&frontend);
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_init() {
    _ = session::catch(session::stop_at_panics_if_debugging);
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_deinit() {
    retro_unload_game();
    Frontend::change(|frontend| frontend.plugged = [true; PADS]);
}

/// # Safety
/// `game` must be null, or describe a buffer that lasts until this returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_load_game(game: *const sys::retro_game_info) -> bool {
    retro_unload_game();
    let frontend = Frontend::discover();
    // SAFETY: the caller's promise.
    let engine = match session::catch(|| unsafe { open(&frontend, game.as_ref()) })
        .and_then(|opened| opened)
    {
        Ok(engine) => engine,
        Err(reason) => {
            frontend.say(&Message::shown(Level::Error, reason));
            return false;
        }
    };
    session::set_engine(Some(engine));
    with_engine(|engine| memory::publish(engine));
    options::read(&frontend);
    input::describe(&frontend);
    // SAFETY: the command takes a `bool`.
    unsafe { frontend.tell(sys::RETRO_ENVIRONMENT_SET_SUPPORT_ACHIEVEMENTS, &true) };
    true
}

/// # Safety
/// `game`'s path must be null or a string, and its data null or readable for its size.
unsafe fn open(frontend: &Frontend, game: Option<&sys::retro_game_info>) -> Result<Engine, String> {
    let format = sys::retro_pixel_format_RETRO_PIXEL_FORMAT_XRGB8888;
    // SAFETY: the command takes a `retro_pixel_format`.
    if !unsafe { frontend.tell(sys::RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format) } {
        return Err("Hedgebloom needs XRGB8888 pixels, which this frontend refuses".to_owned());
    }
    // SAFETY: the caller's promise.
    let path = game.and_then(|game| unsafe { frontend::path(game.path) });
    let bytes = game
        .filter(|game| !game.data.is_null())
        // SAFETY: the caller's promise.
        .map(|game| unsafe { slice::from_raw_parts(game.data.cast::<u8>(), game.size) });
    // Some frontends say "no content" with a blank description instead of null.
    let has_content = path.is_some() || bytes.is_some();
    let path = path.unwrap_or_default();
    let content = has_content.then(|| ContentFile {
        path: &path,
        bytes: bytes.unwrap_or_default(),
    });
    let [system, save] = frontend.directories();
    Engine::new(content, &Folders { system, save }).map_err(|error| error.to_string())
}

/// The core declares no subsystem, so there is nothing special to load.
#[unsafe(no_mangle)]
pub extern "C" fn retro_load_game_special(
    _kind: c_uint,
    _games: *const sys::retro_game_info,
    _count: usize,
) -> bool {
    false
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_unload_game() {
    session::set_engine(None);
    frame::set_motors(&Frontend::current(), Default::default());
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_reset() {
    with_engine(|engine| {
        engine.reset();
        memory::publish_system_ram(engine);
    });
    // No frontend says when its language has changed.
    options::read(&Frontend::current());
}
