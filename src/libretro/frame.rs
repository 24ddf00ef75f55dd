//! One frame: input in; picture, sound and rumble out.

use std::ffi::{c_int, c_uint};
use std::sync::Mutex;
use std::{mem, ptr};

use libretro_rs::sys;

use super::frontend::Frontend;
use super::session::{self, lock, with_engine};
use super::{echoes, failure, input, memory, netplay, options};
use crate::engine::{Engine, FRAME_SAMPLES, Format, HEIGHT, Link, Motors, PADS, WIDTH};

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
    let frontend = Frontend::current();
    let frame = if session::is_loaded() { run } else { idle };
    _ = session::catch(|| frame(&frontend));
}

/// Nothing is loaded. minarch reads its own MENU button only when it is asked for input.
fn idle(frontend: &Frontend) {
    static SILENCE: [i16; 2 * FRAME_SAMPLES] = [0; _];
    input::poll(frontend);
    if let Some(pixels) = failure::picture(frontend) {
        show(frontend, Some(pixels));
        // Some frontends keep time by the sound.
        play(frontend, SILENCE.as_ptr());
    }
}

fn run(frontend: &Frontend) {
    options::read_if_changed(frontend);
    let mut controls = input::poll(frontend);
    if with_engine(|engine| engine.takes_pointer()) == Some(true) {
        controls.pointer = input::pointer(frontend);
    }
    let (_, link) = netplay::ask(frontend);
    // SAFETY: the command takes an `int`.
    let enabled =
        unsafe { frontend.ask(sys::RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, VIDEO | AUDIO) };
    let enabled = enabled.unwrap_or(VIDEO | AUDIO);
    let is_second = enabled & SECOND_INSTANCE != 0 && enabled & EVERY_BIT != EVERY_BIT;

    let outcome = with_engine(|engine| {
        engine.set_second_instance(is_second);
        memory::collect_sram(engine);
        engine.follow_link(link);
        if !engine.is_in_netplay() {
            echoes::silence(&mut controls);
        } else if !matches!(link, Link::Index(_)) {
            input::drop_borrowed_sticks(frontend, &mut controls);
        }
        let outcome = engine.step(&controls);
        memory::publish(engine);
        outcome
    });
    let outcome = outcome.unwrap_or_default();

    let format = frontend.format.filter(|_| enabled & VIDEO != 0);
    let draw = |format| output(|engine| engine.lend_picture(format).as_mut_ptr().cast_const());
    show(frontend, format.and_then(draw));
    if enabled & AUDIO != 0
        && !is_second
        && let Some(samples) = output(|engine| engine.sound().as_ptr())
    {
        play(frontend, samples);
    }
    // Frames that are neither seen nor heard are being replayed, and must not be felt.
    if enabled & (VIDEO | AUDIO) != 0 && !is_second {
        set_motors(frontend, outcome.rumble);
    }
    if outcome.quit && !frontend.shut_down() {
        with_engine(Engine::note_refused_quit);
    }
}

/// After a panic the game is on its title screen, and the frontend is still owed its frame.
fn output<T>(make: impl Fn(&mut Engine) -> *const T) -> Option<*const T> {
    with_engine(&make).or_else(|| with_engine(&make))
}

fn show(frontend: &Frontend, pixels: Option<*const u8>) {
    let Some(video) = frontend.video else { return };
    let pixel_size = match frontend.format {
        Some(Format::Rgb565) => size_of::<u16>(),
        _ => size_of::<u32>(),
    };
    // Frontends count and pace frames in this callback, so it is called even with nothing new.
    if let Some(pixels) = pixels.or(frontend.can_dupe.then(ptr::null)) {
        // SAFETY: null repeats the last picture; otherwise the engine keeps the pixels until the next frame.
        unsafe {
            video(
                pixels.cast(),
                WIDTH as c_uint,
                HEIGHT as c_uint,
                WIDTH * pixel_size,
            );
        }
    }
}

/// One batch, whatever count comes back: NextUI takes every sample, and counts them after resampling.
fn play(frontend: &Frontend, samples: *const i16) {
    // SAFETY: there are `FRAME_SAMPLES` pairs there until the next frame.
    unsafe {
        if let Some(batch) = frontend.batch {
            batch(samples, FRAME_SAMPLES);
        } else if let Some(sample) = frontend.sample {
            for pair in 0..FRAME_SAMPLES {
                sample(*samples.add(2 * pair), *samples.add(2 * pair + 1));
            }
        }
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
