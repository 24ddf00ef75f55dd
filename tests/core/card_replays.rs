//! Watching and saving a try from its results card.

use std::path::Path;
use std::process::Command;
use std::{fs, thread};

use serde_json::Value;

use crate::estate::launch;
use crate::frontend::button::{A, B, DOWN, LEFT, RIGHT, SELECT, START, UP};
use crate::frontend::{Core, Host, Screen};
use crate::player::{Saves, put};

const LANE: &str = "Lane\nWWWWWWWWWWWWWWW\nWP------------W\nWWWWWWWWWWWWWWW\n";
const SECOND_INSTANCE: i32 = 8;

/// What the checker finds in a replay.
pub fn checked(file: &Path) -> Value {
    let mut checker = Command::new(env!("CARGO_BIN_EXE_hedgebloom-check"));
    let output = checker.arg("--json").arg(file).output().unwrap();
    let mut report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["ok"], true, "{report}");
    report["replay"].take()
}

fn in_lane(host: Host) -> Core {
    let mut core = Core::boot_with(host, "lane.txt", LANE);
    core.host.av_enable.get_or_insert(0);
    core.start();
    core
}

impl Core {
    /// Holds Right until the results card, and puts its cursor so many lines from the bottom.
    fn finish_and_point(&mut self, lines: usize) {
        self.hold_until(RIGHT, |core| core.ram().screen == Screen::Victory);
        self.hold(0, 1);
        (0..lines).for_each(|_| self.tap(UP));
    }
}

#[test]
fn an_estate_try_is_watched_paused_hurried_and_left_and_earns_nothing_twice() {
    let saves = Saves::new();
    let mut core = launch(saves.host(), &[]);
    core.enter_estate();
    core.solve("swift");
    let (end, sram, files) = (core.ram(), core.sram(), saves.files());
    [UP, UP, UP].into_iter().for_each(|button| core.tap(button));
    let card = core.save();
    let frames = [0, RIGHT].map(|buttons| {
        core.restore(&card);
        core.tap(A);
        assert!(core.is_replaying() && core.ram().score < end.score);
        core.watch(buttons)
    });
    assert_eq!(frames[1], frames[0].div_ceil(4));

    core.tap(A);
    core.hold(0, 60);
    core.tap(START);
    let paused = core.ram();
    core.hold(0, 60);
    assert_eq!((core.ram().at, core.ram().is_moving), (paused.at, false));
    core.tap(B);
    assert!(core.watch(0) < 30);
    let back = core.ram();
    assert_eq!(
        (back.screen, back.score, back.estate),
        (end.screen, end.score, end.estate)
    );
    assert!(core.sram() == sram && saves.files() == files);

    [DOWN, A, A].into_iter().for_each(|button| core.tap(button));
    let [file] = &saves.files_in("replays")[..] else {
        panic!("{:?}", saves.files());
    };
    let replay = checked(file);
    assert!(
        replay["score"] == end.score && replay["rosettes"][0] == "swift",
        "{replay}"
    );
}

#[test]
fn two_friends_race_by_sending_a_file_each_way() {
    let (hers, his) = (Saves::new(), Saves::new());
    let mut core = in_lane(hers.host());
    core.hold(LEFT, 120);
    core.finish_and_point(2);
    core.tap(A);
    let sent = hers.files_in("replays").remove(0);

    let mut core = Core::boot_with(his.host(), "sent.hedge", fs::read(&sent).unwrap());
    core.host.av_enable = Some(0);
    core.hold(0, 30);
    core.tap(A);
    core.hold(0, 200);
    core.finish_and_point(2);
    core.tap(A);
    let answer = his.files_in("replays").remove(0);
    let frames = [&sent, &answer].map(|file| checked(file)["frames"].as_u64().unwrap());
    // Her plain map began a frame before she pressed anything, and his race waited for him.
    assert_eq!(frames[0] - frames[1], 121);
    assert_eq!(his.files().len(), 1);

    core.tap(B);
    assert_eq!(core.ram().screen, Screen::Title);
    core.start();
    assert!(core.is_replaying());
}

#[test]
fn a_try_that_was_too_long_or_skipped_has_no_replay() {
    let wiggle = |core: &mut Core| (0..1300).for_each(|_| core.tap(LEFT));
    let skip = |core: &mut Core| core.set_cheats(&["skip"]);
    for spoil in [wiggle, skip] {
        let saves = Saves::new();
        let mut core = in_lane(saves.host());
        spoil(&mut core);
        core.finish_and_point(2);
        core.set_cheats(&[]);
        // Try again is all that the card has above the way back.
        core.tap(A);
        assert_eq!((core.ram().screen, core.ram().soil), (Screen::Play, 12));
        assert!(!core.is_replaying());
        assert!(saves.files_in("ghosts").is_empty() && saves.files_in("replays").is_empty());
    }
}

#[test]
fn a_saved_replay_replaces_no_other_file_and_a_failure_is_told() {
    let saves = Saves::new();
    let mut core = in_lane(saves.host());
    core.finish_and_point(2);
    core.tap(A);
    let file = saves.files_in("replays").remove(0);
    fs::write(&file, "mine").unwrap();
    core.tap(A);
    assert_eq!(saves.files_in("replays").len(), 2);
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine");

    let folder = file.parent().unwrap();
    fs::remove_dir_all(folder).unwrap();
    put(folder, "in the way");
    core.tap(A);
    assert_eq!(core.host.logged("A replay cannot be written"), 1);
}

#[test]
fn netplay_saves_no_replay_for_a_press_that_it_takes_back() {
    let saves = Saves::new();
    let mut core = in_lane(saves.host());
    core.finish_and_point(2);
    let play = |core: &mut Core, buttons, frames| {
        core.host.pads[0] = buttons;
        (0..frames).for_each(|_| core.run_in_netplay());
    };
    let before = core.for_netplay(Core::save);
    play(&mut core, A, 50);
    core.for_netplay(|core| core.restore(&before));
    play(&mut core, 0, 100);
    assert!(saves.files_in("replays").is_empty());
    play(&mut core, A, 70);
    assert_eq!(saves.files_in("replays").len(), 1);
}

#[test]
fn run_aheads_second_instance_says_that_a_replay_is_saved_and_writes_nothing() {
    let saves = Saves::new();
    let mut first = in_lane(Host::default());
    first.finish_and_point(2);
    let picture_after = |state: &[u8]| {
        let mut second = Core::boot_with(saves.host(), "lane.txt", LANE);
        second.host.av_enable = Some(SECOND_INSTANCE | 1);
        second.restore(state);
        second.hold(0, 2);
        second.host.picture[20 * 320..30 * 320].to_vec()
    };
    let before = first.save();
    let [idle, pressed] = [0, A].map(|buttons| {
        first.restore(&before);
        first.hold(buttons, 1);
        picture_after(&first.save())
    });
    assert!(idle != pressed && saves.files().is_empty());
}

#[test]
fn a_packet_is_played_saved_watched_and_raced_on_a_small_stack() {
    let saves = Saves::new();
    let play = || {
        let mut core = Core::boot_with(saves.host(), "a.hedge", "packet 3");
        core.hold(0, 2);
        core.host.av_enable = Some(0);
        while core.ram().screen == Screen::Play {
            core.hold(LEFT, 60);
        }
        core.host.av_enable = None;
        [UP, UP, A, UP, A, B]
            .into_iter()
            .for_each(|button| core.tap(button));
        core.watch(0);
        [SELECT, START]
            .into_iter()
            .for_each(|button| core.tap(button));
        core.choose(3);
        assert_eq!((core.ram().screen, core.ram().mode), (Screen::Menu, 5));
        let saved = fs::read(saves.files_in("replays").remove(0)).unwrap();
        assert!(core.load("sent.hedge", saved));
        [0, A, LEFT].into_iter().for_each(|button| core.tap(button));
        assert!(core.ram().is_moving && !core.is_replaying());
    };
    let small = thread::Builder::new().stack_size(128 * 1024);
    thread::scope(|scope| small.spawn_scoped(scope, play).unwrap().join().unwrap());
}
