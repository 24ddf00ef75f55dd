//! One frame: input in; picture, sound and rumble out.

use std::ffi::{c_int, c_uint};
use std::sync::Mutex;
use std::{mem, ptr};

use libretro_rs::sys;

use super::frontend::Frontend;
use super::session::{self, lock, with_engine};
use super::{input, memory, options};
use crate::engine::{Engine, FRAME_SAMPLES, HEIGHT, Motors, PADS, WIDTH};

// The bits of `GET_AUDIO_VIDEO_ENABLE`.
const VIDEO: c_int = 1;
const AUDIO: c_int = 2;
/// "Hard disable audio", which marks run-ahead's second instance.
const SECOND_INSTANCE: c_int = 8;
/// libretro-py sets all four bits, and means that everything is on.
const EVERY_BIT: c_int = 15;

/// What the frontend was last told.
static MOTORS: Mutex<[Motors; PADS]> = Mutex::new([Motors::STILL; PADS]);

#[unsafe(no_mangle)]
pub extern "C" fn retro_run() {
    if session::is_loaded() {
        _ = session::catch(|| run(&Frontend::current()));
    }
}

fn run(frontend: &Frontend) {
    options::read_if_changed(frontend);
    let controls = input::poll(frontend);
    // SAFETY: the command takes an `int`.
    let enabled =
        unsafe { frontend.ask(sys::RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, VIDEO | AUDIO) };
    let enabled = enabled.unwrap_or(VIDEO | AUDIO);
    let is_second = enabled & SECOND_INSTANCE != 0 && enabled & EVERY_BIT != EVERY_BIT;

    let outcome = with_engine(|engine| {
        engine.set_second_instance(is_second);
        memory::collect_sram(engine);
        let outcome = engine.step(&controls);
        memory::publish(engine);
        outcome
    });
    let outcome = outcome.unwrap_or_default();

    show(frontend, enabled & VIDEO != 0);
    if enabled & AUDIO != 0 && !is_second {
        play(frontend);
    }
    // Frames that are neither seen nor heard are being replayed, and must not be felt.
    if enabled & (VIDEO | AUDIO) != 0 && !is_second {
        set_motors(frontend, outcome.rumble);
    }
    if outcome.quit {
        frontend.shut_down();
    }
}

/// After a panic the game is on its title screen, and the frontend is still owed its frame.
fn output<T>(make: impl Fn(&mut Engine) -> *const T) -> Option<*const T> {
    with_engine(&make).or_else(|| with_engine(&make))
}

fn show(frontend: &Frontend, is_enabled: bool) {
    let Some(video) = frontend.video else { return };
    let pixels = if is_enabled {
        output(|engine| engine.picture().as_ptr())
    } else {
        None
    };
    // Frontends count and pace frames in this callback, so it is called even with nothing new.
    if let Some(pixels) = pixels.or(frontend.can_dupe.then(ptr::null)) {
        // SAFETY: null repeats the last picture; otherwise the engine keeps the pixels until the next frame.
        unsafe {
            video(
                pixels.cast(),
                WIDTH as c_uint,
                HEIGHT as c_uint,
                WIDTH * size_of::<u32>(),
            );
        }
    }
}

fn play(frontend: &Frontend) {
    let Some(samples) = output(|engine| engine.sound().as_ptr()) else {
        return;
    };
    let mut sent = 0;
    while sent < FRAME_SAMPLES {
        // SAFETY: the engine keeps `FRAME_SAMPLES` pairs there until the next frame.
        let taken = unsafe {
            let next = samples.add(2 * sent);
            match (frontend.batch, frontend.sample) {
                (Some(batch), _) => batch(next, FRAME_SAMPLES - sent),
                (None, Some(sample)) => {
                    sample(*next, *next.add(1));
                    1
                }
                (None, None) => 0,
            }
        };
        // A frontend that takes nothing would keep us here for ever.
        if taken == 0 {
            return;
        }
        sent = sent.saturating_add(taken);
    }
}

pub fn set_motors(frontend: &Frontend, wanted: [Motors; PADS]) {
    let before = mem::replace(&mut *lock(&MOTORS), wanted);
    let Some(rumble) = frontend.rumble else {
        return;
    };
    for (port, (motors, before)) in (0..).zip(wanted.into_iter().zip(before)) {
        if motors != before {
            // SAFETY: the frontend gave this callback for the game that is loaded, or was until now.
            unsafe {
                rumble(
                    port,
                    sys::retro_rumble_effect_RETRO_RUMBLE_STRONG,
                    motors.strong,
                );
                rumble(
                    port,
                    sys::retro_rumble_effect_RETRO_RUMBLE_WEAK,
                    motors.weak,
                );
            }
        }
    }
}
