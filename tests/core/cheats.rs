//! The frontend's cheat list.

use crate::formats::TOUR;
use crate::frontend::button::{RIGHT, START};
use crate::frontend::{Core, Host, Screen};
use crate::player::{alley, maze};

/// A ring of path with the Rake on it: a gardener who stands still is soon caught.
pub const HUNTED: &str = "WWWWWWWWW\nWP------W\nW-WWWWW-W\nW------2W\nWWWWWWWWW\n";

fn playing(mut core: Core, codes: &[&str]) -> Core {
    core.host.av_enable = Some(0);
    core.start();
    core.set_cheats(codes);
    core
}

#[test]
fn invincible_and_freeze_hold_while_they_are_on() {
    for code in ["invincible", "freeze"] {
        let mut core = playing(
            Core::boot_with(Host::default(), "hunted.txt", HUNTED),
            &[code],
        );
        core.hold(0, 1500);
        assert_eq!((core.ram().lives, core.ram().cheated), (3, true), "{code}");
        core.set_cheats(&[]);
        core.hold_until(0, |core| core.ram().lives == 2);
    }
}

#[test]
fn speed_gets_there_sooner() {
    let [plain, fast] = [&[][..], &["speed"]].map(|codes| {
        let mut core = playing(alley(Host::default()), codes);
        core.hold_until(RIGHT, |core| core.ram().soil == 0);
        core.ram().frame
    });
    assert!(fast + 20 < plain, "{fast} and {plain}");
}

#[test]
fn skip_acts_once() {
    let mut core = playing(maze(Host::default()), &["skip", "invincible"]);
    core.hold(0, 1200);
    assert_eq!(core.ram().garden, 2);
}

#[test]
fn win_and_lose_end_the_run_and_mark_it() {
    for (code, screen) in [("win", Screen::Victory), ("lose", Screen::GameOver)] {
        let mut core = playing(alley(Host::default()), &[]);
        core.sow(2);
        core.set_cheats(&[code]);
        core.hold(0, 100);
        assert_eq!(core.ram().screen, screen);
        assert!(core.ranking(TOUR)[0].cheated);
    }
}

#[test]
fn a_code_acts_once_each_time_it_is_turned_on_however_often_the_list_is_sent() {
    let mut core = playing(maze(Host::default()), &[]);
    for (codes, lives) in [
        (&["life"][..], 4),
        (&["life"], 4),
        (&["freeze", "life"], 4),
        (&["freeze"], 4),
        (&["life"], 5),
    ] {
        core.set_cheats(codes);
        core.hold(0, 3);
        assert_eq!(core.ram().lives, lives);
    }
    // Some frontends turn a code off by its place, and never clear the list.
    for enabled in [false, true] {
        core.set_cheat(0, enabled, "life");
        core.run();
    }
    assert_eq!(core.ram().lives, 6);
}

#[test]
fn lives_stop_at_a_limit_instead_of_wrapping() {
    let mut core = playing(maze(Host::default()), &[]);
    let mut lives = core.ram().lives;
    for codes in [&["freeze", "life"][..], &["freeze"]].repeat(300) {
        core.set_cheats(codes);
        core.run();
        assert!(core.ram().lives >= lives);
        lives = core.ram().lives;
    }
    assert!(lives >= 99, "{lives}");
}

#[test]
fn a_code_waits_for_play_unless_it_is_turned_off_first() {
    let mut core = maze(Host::default());
    core.set_cheats(&["life", "lose"]);
    core.hold(0, 5);
    core.set_cheats(&["life"]);
    core.start();
    core.hold(0, 120);
    assert_eq!((core.ram().screen, core.ram().lives), (Screen::Play, 4));

    core.tap(START);
    core.set_cheats(&["win"]);
    core.hold(0, 120);
    core.tap(START);
    core.wait_for(Screen::Victory);
}

#[test]
fn loading_a_state_does_not_give_a_code_again() {
    let mut core = playing(maze(Host::default()), &["life"]);
    let before = core.save();
    core.run();
    core.restore(&before);
    core.run();
    assert_eq!((core.ram().lives, core.ram().cheated), (3, false));
}

#[test]
fn a_code_that_is_left_on_acts_once_however_often_the_run_is_resumed() {
    let mut core = playing(maze(Host::default()), &["life"]);
    core.run();
    for resume in 0..4 {
        let state = core.save();
        core = maze(Host::default());
        core.set_cheats(&["life"]);
        // A frontend may run a few frames before it loads its automatic state.
        core.hold(0, resume % 2 * 3);
        core.restore(&state);
        core.hold(0, 5);
        assert_eq!(core.ram().lives, 4, "resume {resume}");
    }
    for codes in [&[][..], &["life"]] {
        core.set_cheats(codes);
        core.run();
    }
    assert_eq!(core.ram().lives, 5);
}

#[test]
fn codes_may_be_joined_in_any_case_and_an_unknown_one_is_named() {
    let mut core = playing(maze(Host::default()), &[" LIFE+Noclip "]);
    core.run();
    assert_eq!(core.ram().lives, 4);
    assert_eq!(core.host.shown("\"Noclip\""), 1);
}

#[test]
fn the_cheat_file_lists_seven_codes_that_the_core_knows() {
    let file = include_str!("../../info/Hedgebloom.cht");
    let mut codes: Vec<_> = file
        .lines()
        .filter_map(|line| Some(line.split_once("_code = ")?.1.trim_matches('"')))
        .collect();
    for code in &codes {
        let mut core = playing(alley(Host::default()), &[code]);
        core.run();
        assert!(
            core.ram().cheated && core.host.messages.is_empty(),
            "{code}"
        );
    }
    codes.sort_unstable();
    codes.dedup();
    assert_eq!((codes.len(), file.lines().next()), (7, Some("cheats = 7")));
}
