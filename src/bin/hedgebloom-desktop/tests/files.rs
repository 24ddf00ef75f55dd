//! No score is lost, whatever is found in the data folder.

use std::time::{Duration, Instant};
use std::{fs, thread};

use hedgebloom::workshop::shell::preferences::BORDER;
use hedgebloom::workshop::shell::{Command, Page};
use hedgebloom::{Buttons, Place};

use super::frontend::{Core, Host};
use super::{Home, pad};
use crate::shell::Shell;

const SRAM: &str = "Hedgebloom.srm";
const RUN: &str = "Hedgebloom.resume";
const SETTINGS: &str = "desktop-settings.json";
const MAP: &str = "WWWWWWWWWWWWWWWWWWWWWWWW\nW----------P-----------W\nW-WWWWWWWWWWWWWWWWWWWW-W\nW----------------------W\nWWWWWWWWWWWWWWWWWWWWWWWW\n";

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "never: {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// Checks that a message with `words` is up, draws it and dismisses it.
fn dismiss(shell: &mut Shell, words: &str) {
    let Some(Page::Message { heading, text }) = shell.page() else {
        panic!("no message about {words}");
    };
    let heading = shell.words.say(heading);
    assert!(
        format!("{heading}: {text}").contains(words),
        "{heading}: {text}"
    );
    let page = shell.picture().to_vec();
    shell.tap(pad(Buttons::A));
    assert!(shell.picture() != page);
}

/// Leaves a score in SRAM and a second run under way, and gives that SRAM.
fn play_twice(home: &Home) -> Vec<u8> {
    let mut shell = home.start(None);
    shell.sow();
    shell.leave();
    shell.sow();
    drop(shell);
    home.read(SRAM)
}

#[test]
fn a_score_is_written_at_once_and_moves_to_the_core_and_back() {
    let home = Home::new();
    let mut shell = home.start(None);
    shell.sow();
    assert!(!home.file(SRAM).exists());
    shell.leave();
    eventually("SRAM is written", || {
        fs::read(home.file(SRAM)).is_ok_and(|file| file == shell.engine().sram())
    });

    let mut core = Core::boot(Host::default());
    core.set_sram(&home.read(SRAM));
    core.run();
    assert!(core.sram() == home.read(SRAM));
    let elsewhere = Home::new();
    elsewhere.put(SRAM, core.sram());
    let mut moved = elsewhere.start(None);
    moved.wait(1);
    assert!(
        moved.state() == core.save(),
        "both began with the same rankings"
    );
}

#[test]
fn a_run_is_resumed_paused_and_forgotten_once_it_ends() {
    let home = Home::new();
    let mut shell = home.start(None);
    shell.sow();
    let (before, state) = (shell.ram(), shell.state());
    drop(shell);
    let mut shell = home.start(None);
    assert!(shell.state() == state);
    shell.wait(100);
    assert_eq!(
        (shell.place(), shell.ram().score, shell.ram().at),
        (Place::Paused, before.score, before.at)
    );
    shell.leave();
    drop(shell);
    assert!(!home.file(RUN).exists());
}

#[test]
fn a_run_is_saved_as_it_goes_in_case_the_program_is_killed() {
    let home = Home::new();
    let mut shell = home.start(None);
    shell.confirm_until(Place::Play);
    let states: Vec<_> = (0..400).map(|_| (shell.wait(1), shell.state()).1).collect();
    eventually("a late state is saved", || {
        fs::read(home.file(RUN)).is_ok_and(|file| states[100..].contains(&file))
    });
}

#[test]
fn a_run_that_is_refused_is_set_aside_and_harms_no_score() {
    let home = Home::new();
    let sram = play_twice(&home);
    let mut run = home.read(RUN);
    run[5000] ^= 1;
    home.put(RUN, &run);
    let mut shell = home.start(None);
    dismiss(&mut shell, "Cannot resume: This state is damaged");
    assert_eq!(shell.place(), Place::Title);
    assert!(shell.engine().sram()[..] == sram);
    drop(shell);
    assert!(home.read(SRAM) == sram && home.read("Hedgebloom.resume.bak") == run);
}

#[test]
fn a_save_of_the_wrong_length_is_copied_before_it_is_replaced() {
    let home = Home::new();
    home.put(SRAM, "#RZIPv");
    assert!(play_twice(&home).len() > 6);
    assert_eq!(home.read("Hedgebloom.srm.bak"), b"#RZIPv");
}

#[test]
fn a_write_that_fails_leaves_the_old_save_whole_and_is_tried_again() {
    let home = Home::new();
    let old = play_twice(&home);
    fs::create_dir(home.file("Hedgebloom.srm.tmp")).unwrap();
    let mut shell = home.start(None);
    shell.wait(5);
    shell.leave();
    eventually("the player is told", || {
        shell.wait(1);
        shell
            .toast_text()
            .is_some_and(|text| text.starts_with("Cannot save"))
    });
    assert!(home.read(SRAM) == old && home.file(RUN).exists());
    fs::remove_dir(home.file("Hedgebloom.srm.tmp")).unwrap();
    let new = shell.engine().sram().to_vec();
    drop(shell);
    assert!(new != old && home.read(SRAM) == new && !home.file(RUN).exists());
}

#[test]
fn a_save_that_cannot_be_read_is_not_written_over() {
    let home = Home::new();
    fs::create_dir(home.file(SRAM)).unwrap();
    let mut shell = home.start(None);
    dismiss(&mut shell, "Hedgebloom.srm cannot be read");
    shell.sow();
    shell.leave();
    drop(shell);
    assert!(home.file(SRAM).is_dir() && !home.file("Hedgebloom.srm.tmp").exists());
}

#[test]
fn a_second_window_says_that_it_keeps_nothing_and_writes_nothing() {
    let home = Home::new();
    let _first = home.start(None);
    let mut second = home.start(None);
    dismiss(&mut second, "already open");
    second.sow();
    second.leave();
    second.obey(Command::Turn(BORDER));
    drop(second);
    assert!(!home.file(SRAM).exists() && !home.file(SETTINGS).exists());
}

#[test]
fn a_file_that_cannot_be_played_costs_nothing_of_the_run() {
    let home = Home::new();
    let mut shell = home.start(None);
    shell.sow();
    let score = shell.ram().score;
    let long_name = format!("{}.jsonc", "w".repeat(240));
    for (file, words) in [
        (home.put(&long_name, "{\n\"lives\": }"), ".jsonc:2:"),
        (home.file("absent.txt"), "absent.txt cannot be read"),
        (home.file(""), "not a plain file"),
    ] {
        shell.load(&file);
        dismiss(&mut shell, words);
        assert_eq!((shell.place(), shell.ram().score), (Place::Paused, score));
    }
}

#[test]
fn each_file_has_its_own_run_and_loading_one_again_keeps_it() {
    let home = Home::new();
    let map = home.put("my.lane.txt", MAP);
    let mut shell = home.start(None);
    shell.sow();
    let built_in = shell.state();
    shell.load(&map);
    assert!(home.read(RUN) == built_in);
    shell.sow();
    let on_map = shell.state();
    shell.load(&map);
    assert!(shell.state() == on_map && home.read("my.lane.resume") == on_map);
}

#[test]
fn unknown_settings_are_kept_and_a_broken_file_is_set_aside() {
    let home = Home::new();
    home.put(
        SETTINGS,
        r#"{"from_the_future": [1], "hedgebloom_border": "tartan"}"#,
    );
    home.start(None).obey(Command::Turn(BORDER));
    let stored: serde_json::Value = serde_json::from_slice(&home.read(SETTINGS)).unwrap();
    assert!(
        stored["from_the_future"][0] == 1 && stored[BORDER] == "black",
        "{stored}"
    );

    home.put(SETTINGS, "{oops");
    dismiss(&mut home.start(None), "line 1 column 2");
    assert_eq!(home.read("desktop-settings.json.bak"), b"{oops");
}
