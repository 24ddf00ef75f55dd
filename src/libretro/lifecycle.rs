//! Starting, loading, resetting and stopping.

use std::ffi::c_uint;
use std::slice;

use libretro_rs::sys;

use super::frontend::{self, Frontend};
use super::session::{self, with_engine};
use super::{echoes, failure, frame, input, memory, options};
use crate::engine::{ContentFile, Engine, Folders, Level, Message, PADS, read_content};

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
    Frontend::change(|frontend| frontend.devices = [sys::RETRO_DEVICE_JOYPAD; PADS]);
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
            frontend.say(&Message::shown(Level::Error, &reason));
            failure::set(Some(reason));
            return false;
        }
    };
    session::set_engine(Some(engine));
    with_engine(|engine| {
        if !frontend.has_message_queue {
            engine.draw_messages();
        }
        memory::publish(engine);
    });
    options::read(&frontend);
    input::describe(&frontend);
    true
}

/// # Safety
/// `game`'s path must be null or a string, and its data null or readable for its size.
unsafe fn open(frontend: &Frontend, game: Option<&sys::retro_game_info>) -> Result<Engine, String> {
    if frontend.format.is_none() {
        return Err(
            "Hedgebloom needs XRGB8888 or RGB565 pixels, and this frontend refuses both".to_owned(),
        );
    }
    // SAFETY: the caller's promise.
    let path = game.and_then(|game| unsafe { frontend::path(game.path) });
    let bytes = game
        .filter(|game| !game.data.is_null())
        // SAFETY: the caller's promise.
        .map(|game| unsafe { slice::from_raw_parts(game.data.cast::<u8>(), game.size) });
    let [system, save] = frontend.directories();
    let folders = Folders { system, save };
    // A description with neither a path nor data is how some frontends say "no content".
    let read = (path.as_deref().filter(|_| bytes.is_none()))
        .map(|path| read_content(path, &folders))
        .transpose()
        .map_err(|error| error.to_string())?;
    let path = path.unwrap_or_default();
    let content = (bytes.or(read.as_deref())).map(|bytes| ContentFile { path: &path, bytes });
    Engine::new(content, &folders).map_err(|error| error.to_string())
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
    _ = session::catch(|| session::set_engine(None));
    failure::set(None);
    echoes::forget();
    frame::set_motors(&Frontend::current(), Default::default());
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_reset() {
    with_engine(|engine| {
        memory::collect_sram(engine);
        engine.reset();
        memory::publish(engine);
    });
    // No frontend says when its language has changed.
    options::read(&Frontend::current());
}
