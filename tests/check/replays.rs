//! Replays as a friend might send them: edited, marked, damaged, newer or endless.

use serde_json::{Value, json};

use crate::{Folder, Outcome};

const LANE: &str = "hedgebloom replay 1
claimed score: 40
garden: Lane
map:
WWWWWWW
WP----W
WWWWWWW
moves:
60R
";

fn check(from: &str, to: &str, flags: &str) -> Outcome {
    assert!(LANE.contains(from));
    Folder::with(&[("a.hedge", &LANE.replace(from, to))]).check(&format!("{flags} a.hedge"))
}

fn played(from: &str, to: &str) -> Value {
    serde_json::from_str::<Value>(&check(from, to, "--json").out).unwrap()["replay"].take()
}

#[test]
fn an_edited_replay_is_played_as_written_and_held_to_its_claim() {
    for (from, to, score, holds) in [
        ("60R", "60R", 40, true),
        ("60R", "9L 70r", 40, true),
        ("60R", "20R", 20, false),
        ("score: 40", "score: 4000", 40, false),
        ("map:", "law points_per_soil: 11\nmap:", 44, false),
    ] {
        let replay = played(from, to);
        assert_eq!(
            (&replay["score"], &replay["claims"]["hold"]),
            (&json!(score), &json!(holds))
        );
        let said = check(from, to, "");
        assert_eq!(
            said.out.contains("does not reach what it claims"),
            !holds,
            "{said:?}"
        );
    }
}

#[test]
fn a_cheated_or_relaxed_replay_says_so() {
    let (cheat, relax) = (
        ("60R", "cheat=speed 60R"),
        ("map:", "law no_sundown: 1\nmap:"),
    );
    assert_eq!(played(cheat.0, cheat.1)["cheated"], true);
    assert!(check(cheat.0, cheat.1, "").out.contains("with cheats"));
    assert_eq!(played(relax.0, relax.1)["pace"], "relaxed");
    assert!(
        check(relax.0, relax.1, "")
            .out
            .contains("at the relaxed pace")
    );
}

#[test]
fn a_damaged_newer_or_endless_replay_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("60R", "6OR", "a.hedge:9:1"),
        ("WP----W", "WP--W", "this row has 5 tiles"),
        (
            &LANE[LANE.find("garden").unwrap()..],
            "",
            "empty or cut short",
        ),
        ("replay 1", "replay 2", "from a newer Hedgebloom"),
        ("map:", "edition: 9\nmap:", "from a newer Hedgebloom"),
        ("60R", "432001R", "two hours"),
        ("60R", "99999999999999999999R", "two hours"),
        ("60R", &"join=2 ".repeat(200_000), "larger than 1 MiB"),
    ] {
        let outcome = check(from, to, "");
        let said = format!("{}{}", outcome.out, outcome.err);
        assert!(
            outcome.status == Some(1) && said.contains(cause),
            "{cause}: {said:.300}"
        );
    }
}
