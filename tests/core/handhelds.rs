//! minarch, NextUI and LibretroDroid: other pixels, no messages, and no way out but their own menu.
#![allow(unsafe_code, reason = "one export is called directly")]

use std::ffi::CString;
use std::path::Path;
use std::{fs, ptr};

use crate::frontend::button::START;
use crate::frontend::{Core, Host, Screen, sys};
use crate::player::{ALLEY, Chance, MAZE, Saves, alley, maze, put};

const TYPO: &str = "WWWWWW\nWP-W-W\nWWWWWW\n";

/// The most levels of RGB565 by which a channel differs between the two pictures.
fn difference(rgb565: &[u32], xrgb8888: &[u32]) -> u32 {
    assert_eq!((rgb565.len(), xrgb8888.len()), (320 * 240, 320 * 240));
    let of_pixel = |(&narrow, &wide): (&u32, &u32)| {
        let red = (narrow >> 11).abs_diff(wide >> 19 & 31);
        let green = (narrow >> 5 & 63).abs_diff(wide >> 10 & 63);
        red.max(green).max((narrow & 31).abs_diff(wide >> 3 & 31))
    };
    rgb565.iter().zip(xrgb8888).map(of_pixel).max().unwrap()
}

#[test]
fn minarch_gets_the_same_picture_in_rgb565_and_the_same_sound() {
    for effect in ["none", "scanlines", "lcd"] {
        let mut pair = [Host::default().minarch(), Host::default()].map(maze);
        let mut chance = Chance(4);
        for core in &mut pair {
            core.host.set_option("hedgebloom_pixel_effect", effect);
            core.start();
        }
        for turn in 0..150 {
            let buttons = if turn == 120 { START } else { chance.buttons() };
            pair.iter_mut().for_each(|core| core.hold(buttons, 4));
            let [narrow, wide] = &pair;
            let levels = difference(&narrow.host.picture, &wide.host.picture);
            assert!(levels <= 2, "{effect}, turn {turn}: {levels}");
            assert!(narrow.host.sound == wide.host.sound);
        }
    }
}

#[test]
fn a_frontend_that_takes_neither_kind_of_pixel_gets_a_clean_failed_load() {
    let mut core = Core::new(Host {
        refused: vec![sys::RETRO_ENVIRONMENT_SET_PIXEL_FORMAT],
        ..Host::default()
    });
    assert!(!core.load_nothing());
    assert_eq!(core.host.shown("XRGB8888 or RGB565"), 1);
    core.run();
    assert_eq!((core.host.pictures, core.sram().len()), (0, 0));
}

#[test]
fn a_frontend_that_runs_on_after_a_failed_load_is_polled_and_shown_that_error() {
    for habits in [Host::minarch, Host::nextui, Host::libretrodroid] {
        let mut core = Core::new(habits(Host::default()));
        core.run();
        assert_eq!(core.host.polls, 1, "with nothing ever loaded");

        let pictures = ["one.txt", "two.txt", "one.txt"].map(|name| {
            assert!(!core.load(name, TYPO));
            core.hold(0, 2);
            assert_eq!((core.host.polls, core.host.pictures), (1, 1));
            assert!(core.host.sound == [0; 1600]);
            // Either would have minarch write over the player's file.
            assert_eq!((core.state_size(), core.sram().len()), (0, 0));
            core.output().0
        });
        assert!(pictures[0] != pictures[1] && pictures[0] == pictures[2]);
        assert!(core.load("alley.jsonc", ALLEY));
        core.start();
    }
}

/// For how many of the next 900 frames the pictures differ.
fn frames_apart([one, other]: &mut [Core; 2]) -> usize {
    let mut differs = |_: &usize| {
        one.run();
        other.run();
        one.host.picture != other.host.picture
    };
    (0..900).filter(&mut differs).count()
}

#[test]
fn where_messages_may_not_be_shown_the_picture_has_each_for_five_seconds() {
    let hosts = || [Host::default().nextui(), Host::default()];
    let mut pair = hosts().map(maze);
    assert_eq!(frames_apart(&mut pair), 0);
    pair.iter_mut()
        .for_each(|core| assert!(!core.try_restore(b"rubbish")));
    assert_eq!(frames_apart(&mut pair), 299);
    pair.iter_mut()
        .for_each(|core| core.set_cheats(&["noclip"]));
    assert_eq!(frames_apart(&mut pair), 299);

    // Two at the start, which a resumed state must not hide.
    let odd = MAZE.replacen('{', r#"{"lifes": 3,"#, 1);
    let state = pair[0].save();
    let mut pair = hosts().map(|host| Core::boot_with(host, "odd.jsonc", &odd));
    for core in &mut pair {
        core.set_sram(&[7; 100]);
        core.restore(&state);
    }
    assert_eq!(frames_apart(&mut pair), 599);
}

#[test]
fn where_the_frontend_cannot_quit_the_picture_says_how_to_leave() {
    let mut stuck = Host::default();
    stuck.refused.push(sys::RETRO_ENVIRONMENT_SHUTDOWN);
    let mut pair = [stuck, Host::default()].map(alley);
    pair.iter_mut().for_each(Core::quit);
    assert!((200..300).contains(&frames_apart(&mut pair)));
    assert_eq!(pair[0].ram().screen, Screen::Title);
}

#[test]
fn nextui_gets_each_sample_once() {
    let [odd, usual] = [Host::default().nextui(), Host::default()].map(|host| {
        let mut core = maze(host);
        core.start();
        (core.wander(1, 120), core.host.sound.len())
    });
    assert_eq!((&odd, odd.1), (&usual, 1600));
}

#[test]
fn a_frontend_that_swaps_red_and_blue_in_our_pixels_is_still_given_true_ones() {
    for swaps_from in [0, 77] {
        let mut pair = [Host::default().libretrodroid(), Host::default()].map(maze);
        let mut chance = Chance(2);
        for frame in 0..400 {
            pair[0].host.swaps_red_and_blue = frame >= swaps_from;
            let buttons = if frame % 9 == 0 { chance.buttons() } else { 0 };
            pair.iter_mut().for_each(|core| core.hold(buttons, 1));
            assert!(pair[0].host.picture == pair[1].host.picture, "{frame}");
        }
    }
}

fn load_path_alone(core: &mut Core, path: &Path) -> bool {
    let path = CString::new(path.as_os_str().as_encoded_bytes()).unwrap();
    let game = sys::retro_game_info {
        path: path.as_ptr(),
        data: ptr::null(),
        size: 0,
        meta: ptr::null(),
    };
    // SAFETY: the path outlives the call.
    core.call(|api| unsafe { (api.load_game)(&raw const game) })
}

#[test]
fn a_path_that_comes_with_no_data_is_read_or_else_named_in_an_error() {
    let saves = Saves::new();
    let path = saves.path().join("games/alley.jsonc");
    let mut core = Core::new(saves.host());
    assert!(!load_path_alone(&mut core, &path));
    assert_eq!(core.host.shown("alley.jsonc cannot be read"), 1);
    let written = fs::read_to_string(saves.path().join("hedgebloom/last-error.txt")).unwrap();
    assert!(written.contains("no such file"), "{written}");
    assert!(!load_path_alone(&mut core, saves.path()));

    put(&path, ALLEY);
    assert!(load_path_alone(&mut core, &path));
    assert!(core.save() == alley(Host::default()).save());
}

#[test]
fn no_achievements_are_declared() {
    let (sender, calls) = std::sync::mpsc::channel();
    let core = Core::boot(Host {
        reenter: Some(Box::new(move |call| _ = sender.send(call))),
        ..Host::default()
    });
    drop(core);
    let calls: Vec<_> = calls.try_iter().flatten().collect();
    assert!(calls.contains(&sys::RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS));
    assert!(!calls.contains(&sys::RETRO_ENVIRONMENT_SET_SUPPORT_ACHIEVEMENTS));
}
