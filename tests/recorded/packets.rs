//! A released seed packet never changes: not its gardens, and not how they play.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use hedgebloom::workshop::check;
use hedgebloom::workshop::courses::{self, Mode};
use xxhash_rust::xxh3::xxh3_64;

/// The ends of the range, small numbers, and dates.
fn pinned() -> impl Iterator<Item = u32> {
    let dates = (0..60).map(|it| 20_270_001 + it / 12 * 10_000 + (it % 12 + 1) * 100 + it % 28);
    (0..39).chain(dates).chain([99_999_999])
}

#[test]
fn a_hundred_packets_are_as_they_were_released() {
    let (mut lines, mut hashes) = (String::new(), BTreeSet::new());
    for number in pinned() {
        let packet = courses::of_packet(number);
        let hash = xxh3_64(courses::write(&packet).as_bytes());
        writeln!(lines, "{number} {hash:016x}").unwrap();
        for leg in &packet.legs {
            let garden = &leg.course.garden;
            hashes.insert(xxh3_64(garden.to_string().as_bytes()));
            assert!(garden.parts().any(|part| !part.is_basic()), "{}", leg.name);
        }
    }
    assert_eq!(hashes.len(), 300);
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recorded/packets.txt");
    if env::var_os("HEDGEBLOOM_RECORD").is_some() && !path.exists() {
        fs::write(&path, &lines).unwrap();
    }
    let released = fs::read_to_string(path).unwrap();
    assert_eq!(released.lines().count(), 100);
    for (now, then) in lines.lines().zip(released.lines()) {
        assert_eq!(now, then);
    }
}

/// The hashes are of text that names the edition; this pins what the edition's laws do.
#[test]
fn a_recorded_packet_comes_to_what_it_did() {
    let report = super::check("packet", || {
        let (mut replay, score) = courses::record(&check::built_in(), Mode::Packet, 1, 7, 3);
        replay.claims.score = Some(score);
        replay.claims.frames = Some(replay.tally().frames);
        replay
    });
    let replay = &report["replay"];
    assert!(
        replay["finished"] == true && replay["claims"]["hold"] == true,
        "{replay}"
    );
}

#[test]
fn no_config_changes_a_packet() {
    let config = r#"{"lives": 1, "player_speed": 9, "points_per_soil": 1, "tools": 0}"#;
    let content = check::load("config.jsonc", config.as_bytes()).unwrap();
    let (played, _) = courses::record(&content, Mode::Packet, 1, 11, 3);
    let courses = |replay: courses::Replay| replay.legs.into_iter().map(|leg| leg.course);
    assert!(courses(played).eq(courses(courses::of_packet(11))));
}
