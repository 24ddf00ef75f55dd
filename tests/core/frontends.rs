//! Old, odd and awkward frontends.
#![allow(unsafe_code, reason = "some exports are called directly")]

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{mem, ptr, thread};

use crate::formats::full_sram;
use crate::frontend::button::RIGHT;
use crate::frontend::{Core, Host, Screen, library_path, sys};
use crate::player::{ALLEY, Chance, FIELD, MAZE, Saves, alley, maze, put};

/// A few seconds of play, as an ordinary frontend would see and hear them.
fn assert_plays_as_usual(core: &mut Core) {
    let mut usual = maze(Host {
        av_enable: Some(3),
        ..Host::default()
    });
    let [found, expected] = [core, &mut usual].map(|core| {
        core.start();
        core.wander(1, 240)
    });
    assert_eq!(found, expected);
}

#[test]
fn a_frontend_that_refuses_every_optional_call_plays_the_same() {
    let commands =
        (0..100).flat_map(|command| [command, command | sys::RETRO_ENVIRONMENT_EXPERIMENTAL]);
    let refused = commands
        .filter(|&command| command != sys::RETRO_ENVIRONMENT_SET_PIXEL_FORMAT)
        .collect();
    let mut core = maze(Host {
        refused,
        ..Host::default()
    });
    assert_plays_as_usual(&mut core);
    // With no logger and no way to show a message.
    assert!(!core.try_restore(b"rubbish"));
}

#[test]
fn a_frontend_that_sets_every_enable_bit_is_not_taken_for_a_second_instance() {
    let saves = Saves::new();
    let mut core = alley(Host {
        av_enable: Some(15),
        ..saves.host()
    });
    core.lose_after(4);
    assert_eq!((core.host.sound.len(), saves.files().len()), (1600, 2));
}

#[test]
fn an_empty_save_directory_is_none_and_not_the_working_directory() {
    let mut core = alley(Host::default().with_save_directory("".as_ref()));
    core.lose_after(4);
    assert_eq!(
        (core.host.logged("kept in"), core.host.logged("written")),
        (0, 0)
    );
}

#[test]
fn a_frontend_with_no_batch_callback_gets_single_samples() {
    let mut core = maze(Host::default());
    core.call(|api| (api.set_audio_sample_batch)(None));
    assert_plays_as_usual(&mut core);
}

#[test]
fn callbacks_may_be_set_late_and_set_again() {
    let mut core = Core::open(&library_path(), Host::default());
    core.set_environment();
    core.call(|api| (api.init)());
    assert!(core.load("maze.jsonc", MAZE));
    core.run();
    assert_eq!((core.ram().frame, core.host.pictures), (1, 0));
    core.reset();
    for _ in 0..2 {
        core.set_callbacks();
        core.set_environment();
    }
    assert_plays_as_usual(&mut core);
}

#[test]
fn unknown_ports_devices_and_memory_ids_do_no_harm() {
    let mut core = maze(Host::default());
    for port in [4, 15, u32::MAX] {
        core.plug(port, sys::RETRO_DEVICE_NONE);
    }
    for device in [
        sys::RETRO_DEVICE_LIGHTGUN,
        u32::MAX,
        sys::RETRO_DEVICE_JOYPAD | 8 << 8,
    ] {
        core.plug(0, device);
    }
    for id in [
        sys::RETRO_MEMORY_RTC,
        sys::RETRO_MEMORY_VIDEO_RAM,
        0x100,
        u32::MAX,
    ] {
        assert_eq!(
            core.call(|api| ((api.get_memory_data)(id), (api.get_memory_size)(id))),
            (ptr::null_mut(), 0)
        );
    }
    assert_plays_as_usual(&mut core);
}

#[test]
fn null_pointers_are_refused_and_a_blank_description_is_no_content() {
    let mut core = maze(Host::default());
    let size = core.state_size();
    // SAFETY: the core checks each for null; all zero describes no content.
    core.call(|api| unsafe {
        (api.get_system_info)(ptr::null_mut());
        (api.get_system_av_info)(ptr::null_mut());
        (api.cheat_set)(0, true, ptr::null());
        assert!(!(api.serialize)(ptr::null_mut(), size));
        assert!(!(api.unserialize)(ptr::null(), size));
        assert!(!(api.load_game_special)(1, ptr::null(), 0));
        assert!((api.load_game)(&mem::zeroed()));
    });
    assert!(core.save() == Core::boot(Host::default()).save());
}

#[test]
fn calls_in_any_order_leave_a_core_that_plays_the_same() {
    let mut core = Core::open(&library_path(), Host::default());
    let mut state = vec![0; core.state_size()];
    let mut chance = Chance(5);
    for _ in 0..1500 {
        match chance.below(24) {
            0 => core.set_environment(),
            1 => core.set_callbacks(),
            2 => core.call(|api| (api.init)()),
            3 => core.deinit(),
            4 => _ = core.load("maze.jsonc", MAZE),
            5 => _ = core.load("alley.jsonc", ALLEY),
            6 => assert!(!core.load("bad.json", "{")),
            7 => core.unload(),
            8 => core.reset(),
            9 => _ = core.save_into(&mut state),
            10 => _ = core.try_restore(&state),
            11 => core.set_cheats(&["life", "speed"][chance.below(3)..]),
            12 => core.plug(chance.below(6) as u32, chance.below(7) as u32),
            13 if !core.sram().is_empty() => core.set_sram(&full_sram("Ada", 500)),
            14 => core.host.savestate_context = i32::try_from(chance.below(5)).unwrap(),
            _ => core.hold(chance.buttons(), 2),
        }
    }
    assert_eq!(core.host.logged("went wrong"), 0);
    core.deinit();
    core.init();
    assert!(core.load("maze.jsonc", MAZE));
    assert_plays_as_usual(&mut core);
}

pub fn elsewhere<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let small = thread::Builder::new().stack_size(128 * 1024);
    thread::scope(|scope| small.spawn_scoped(scope, work).unwrap().join().unwrap())
}

#[test]
fn each_call_may_come_from_another_thread_with_musls_small_stack() {
    let saves = Saves::new();
    put(&saves.path().join("hedgebloom/config.jsonc"), ALLEY);
    put(&saves.score_file(), r#"[{"name": "Ada", "score": 1110}]"#);
    let mut core = elsewhere(|| Core::new(saves.host().with_system_directory(saves.path())));
    elsewhere(|| {
        assert!(core.load_nothing());
        core.restore(include_bytes!("../fixtures/v1/tour.state"));
        core.run();
        assert!(core.load("field.txt", FIELD));
        core.start();
        assert!(!core.load("bad.txt", "WWWWWW\nWP-W-W\nWWWWWW\n"));
        core.run();
        assert!(!core.load("deep.json", "[".repeat(9999)));
        assert!(!core.load("deep.json", r#"{"a":"#.repeat(9999)));
        assert!(core.load("alley.jsonc", ALLEY));
        core.lose_after(4);
        core.reset();
        // The how-to pages, and then the demo.
        core.choose(1);
        (0..20).for_each(|_| core.tap(RIGHT));
        core.reset();
        core.hold(0, 1000);
        // Endless, through all three kinds of harvest.
        assert!(core.load("maze.jsonc", MAZE));
        core.confirm_until(Screen::Menu);
        core.choose(1);
        for codes in [&["skip"][..], &[]].repeat(12) {
            core.set_cheats(codes);
            core.run();
        }
        assert_eq!((core.ram().mode, core.ram().garden), (1, 10));
    });
    assert!(elsewhere(|| core.load("maze.jsonc", MAZE)));
    let cold = elsewhere(|| core.save());
    elsewhere(|| core.start());
    elsewhere(|| core.reset());
    elsewhere(|| core.restore(&cold));
    elsewhere(|| assert_plays_as_usual(&mut core));
    elsewhere(|| drop(core));
}

#[test]
fn a_frontend_may_call_the_core_from_inside_its_callbacks() {
    let (done, finished) = mpsc::channel();
    // On a thread of its own, so that a deadlock fails the test instead of hanging it.
    thread::spawn(move || {
        let mut core = Core::new(Host::default());
        let (serialize, memory_size, size) =
            core.call(|api| (api.serialize, api.get_memory_size, (api.serialize_size)()));
        let saved = Arc::new(AtomicUsize::new(0));
        let count = Arc::clone(&saved);
        core.host.reenter = Some(Box::new(move |_| {
            memory_size(sys::RETRO_MEMORY_SAVE_RAM);
            // SAFETY: the buffer is `size` bytes long.
            let has_saved = unsafe { serialize(vec![0_u8; size].as_mut_ptr().cast(), size) };
            count.fetch_add(has_saved.into(), Ordering::Relaxed);
        }));
        assert!(core.load("odd.jsonc", r#"{"lifes": 3}"#));
        core.start();
        assert!(!core.try_restore(b"rubbish"));
        done.send((core.ram().screen, saved.load(Ordering::Relaxed) > 100))
            .unwrap();
    });
    assert_eq!(
        finished.recv_timeout(Duration::from_secs(120)),
        Ok((Screen::Play, true))
    );
}
