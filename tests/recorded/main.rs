//! Whole games, kept as replays and played by `hedgebloom-check`.
//!
//! A replay holds its own gardens and laws, so no change to a menu, the generator or the shipped
//! config outdates it. If one of a released edition fails, mend the game. A missing one is played
//! anew by the best bot when `HEDGEBLOOM_RECORD` is set.

mod packets;

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use hedgebloom::workshop::check::{self, Content};
use hedgebloom::workshop::courses::{self, Mode, Replay};
use serde_json::{Value, json};

/// The first of a bot's runs that comes through so many gardens.
fn record(content: &Content, mode: Mode, players: usize, gardens: usize) -> Replay {
    let runs = (0..50).map(|seed| courses::record(content, mode, players, seed, gardens).0);
    let mut whole = runs.filter(|run| run.legs.len() == gardens && run.tally().finished);
    whole.next().expect("the bot never got there")
}

/// The shipped game without its `edition`.
fn first_edition() -> Content {
    let config = include_str!("../../config.jsonc").replace("\"edition\": 2,", "");
    check::load("config.jsonc", config.as_bytes()).unwrap()
}

/// What the checker says of the replay of this name.
fn check(name: &str, record: impl FnOnce() -> Replay) -> Value {
    let path =
        PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(format!("tests/recorded/{name}.hedge"));
    if env::var_os("HEDGEBLOOM_RECORD").is_some() && !path.exists() {
        fs::write(&path, courses::write(&record())).unwrap();
    }
    let mut checker = Command::new(env!("CARGO_BIN_EXE_hedgebloom-check"));
    let output = checker.arg("--json").arg(path).output().unwrap();
    let mut report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.success() && report["ok"] == true, "{report}");
    // They are the last garden's alone, and `tests/solutions` holds them.
    report["replay"].as_object_mut().unwrap().remove("rosettes");
    report
}

fn result(score: u32, frames: u32, catches: u32, gardens_done: u32) -> Value {
    json!({"finished": true, "score": score, "frames": frames, "catches": catches,
        "gardens_done": gardens_done, "cheated": false})
}

#[test]
fn a_recorded_game_wins_the_whole_tour_without_cheats() {
    let report = check("tour", || record(&first_edition(), Mode::Tour, 1, 10));
    assert_eq!(report["replay"], result(126_140, 37_578, 0, 10));
    assert_eq!(
        report["gardens"][3]["tools"],
        json!(["mower", "rake", "barrow", "shears"])
    );
}

#[test]
fn a_recorded_game_wins_the_second_editions_tour() {
    let report = check("bouquets", || record(&check::built_in(), Mode::Tour, 1, 10));
    assert_eq!(report["replay"], result(557_637, 31_132, 1, 10));
}

#[test]
fn a_recorded_game_passes_all_three_harvest_rounds() {
    let report = check("harvests", || {
        record(&first_edition(), Mode::Endless, 1, 11)
    });
    assert_eq!(report["replay"], result(89_060, 36_235, 4, 11));
    let names = [2, 6, 10].map(|place| &report["gardens"][place]["name"]);
    assert_eq!(names, ["Harvest"; 3]);
}

#[test]
fn a_recorded_match_of_rivals_has_four_pads() {
    let report = check("rivals", || record(&check::built_in(), Mode::Rivals, 4, 2));
    assert_eq!(report["replay"], result(31_000, 5055, 3, 1));
}

#[test]
fn a_replay_of_any_mode_comes_to_the_score_that_the_game_did() {
    for (mode, players, gardens) in [
        (Mode::Tour, 3, 4),
        (Mode::Endless, 2, 4),
        (Mode::MyGarden, 1, 1),
        (Mode::Rivals, 4, 2),
    ] {
        for content in [first_edition(), check::built_in()] {
            let (replay, score) = courses::record(&content, mode, players, 7, gardens);
            let read = courses::load("a.hedge", courses::write(&replay).as_bytes());
            assert_eq!(read.unwrap().unwrap().tally().score, score, "{mode:?}");
            assert!(score > 1000);
        }
    }
}
