//! The replays that earn the Estate's 180 rosettes. `make prove` finds them anew.

mod bots;

use std::fs;
use std::path::{Path, PathBuf};

use hedgebloom::workshop::rating::Rosette;
use hedgebloom::workshop::solver::SHORTEST_HOLD;
use hedgebloom::workshop::{check, courses};

fn region_folders() -> Vec<PathBuf> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions");
    let paths = fs::read_dir(here)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut folders: Vec<_> = paths.filter(|path| path.is_dir()).collect();
    folders.sort();
    folders
}

/// The frames of each word but the last, which the garden's end cuts short.
fn holds(moves: &str) -> impl Iterator<Item = u32> {
    let words = moves.split_whitespace().rev().skip(1);
    words.map(|word| word.trim_end_matches(['U', 'D', 'L', 'R']).parse().unwrap())
}

#[test]
fn a_stored_replay_earns_each_rosette_with_no_quick_press() {
    let (folders, mut earned) = (region_folders(), 0);
    for (place, garden) in courses::of_estate(&check::built_in())
        .into_iter()
        .enumerate()
    {
        for rosette in Rosette::ALL {
            let path =
                folders[place / 10].join(format!("{:02}-{}.hedge", place % 10 + 1, rosette.key()));
            let (name, text) = (
                path.display().to_string(),
                fs::read_to_string(&path).unwrap(),
            );
            let mut replay = courses::load(&name, text.as_bytes()).unwrap().unwrap();
            // Its buttons must do for the garden as it is shipped, whatever the file has of it.
            replay.legs[0].course = garden.course.clone();
            let tally = replay.tally();
            assert!(
                tally.rosettes.has(rosette) && !tally.cheated,
                "{name}: {tally:?}"
            );
            assert_eq!(courses::write(&replay), text, "{name} is out of date");
            let (_, moves) = text.split_once("moves:").unwrap();
            assert!(holds(moves).all(|frames| frames >= SHORTEST_HOLD), "{name}");
            earned += 1;
        }
    }
    assert_eq!(earned, 180);
}
