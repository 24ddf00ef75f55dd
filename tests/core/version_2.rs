//! Saves that version 2 made, which every later version must open. See `docs/saves.md`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::card_replays::checked;
use crate::estate::launch;
use crate::formats::{ESTATE_RECORDS, OPTIONS, RANKINGS, SECOND_TOUR, ranking};
use crate::frontend::button::{A, RIGHT, START};
use crate::frontend::{Core, Screen, sys};
use crate::player::{Saves, files_under, put};
use crate::trace::{self, follow};

/// Each state, and the content that it was saved on.
const STATES: [(&str, Option<&str>); 13] = [
    ("tour", None),
    ("endless", None),
    ("my-garden", None),
    ("together", None),
    ("rivals", None),
    ("estate", None),
    ("card", None),
    ("packet", None),
    ("shed", None),
    ("shed-test", None),
    ("pack", Some("pack.hedge")),
    ("watching", Some("replay.hedge")),
    ("race", Some("replay.hedge")),
];

fn fixture_path(name: &str) -> PathBuf {
    (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2")).join(name)
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(fixture_path(name)).expect(name)
}

/// As version 1's, and then the mode, the bouquet, and the Estate's gardens and rosettes.
fn seen(core: &mut Core) -> String {
    let (ram, bouquet) = (core.ram(), core.memory(sys::RETRO_MEMORY_SYSTEM_RAM)[28]);
    let (mode, (gardens, rosettes)) = (ram.mode, ram.estate);
    let first = trace::seen(core);
    format!("{first} / {mode} {bouquet} {gardens} {rosettes}")
}

fn boot(saves: &Saves, content: Option<&str>) -> Core {
    let mut core = match content {
        Some(name) => Core::boot_with(saves.host(), name, fixture(name)),
        None => Core::boot(saves.host()),
    };
    core.host.av_enable = Some(0);
    core
}

fn full_save_directory() -> Saves {
    let saves = Saves::new();
    for file in files_under(&fixture_path("saves")) {
        put(&saves.path().join(&file), fixture(&format!("saves/{file}")));
    }
    saves
}

#[track_caller]
fn assert_holds_all(core: &mut Core) {
    let (sram, full) = (core.sram(), fixture("full.srm"));
    for table in 0..RANKINGS {
        assert_eq!(ranking(&full, table).len(), 10);
        assert_eq!(ranking(&sram, table), ranking(&full, table), "{table}");
    }
    assert_eq!(sram[OPTIONS], full[OPTIONS]);
    assert_eq!(sram[ESTATE_RECORDS], full[ESTATE_RECORDS]);
    assert_eq!(core.ram().estate, (60, 180));
    assert_eq!(core.host.messages, [""; 0]);
}

#[test]
fn every_state_plays_on_as_its_trace_says_and_leaves_the_same_garden_in_the_shed() {
    for (name, content) in STATES {
        let saves = Saves::new();
        let mut core = boot(&saves, content);
        core.restore(&fixture(&format!("{name}.state")));
        follow(&mut core, name, &fixture(&format!("{name}.trace")), seen);
        if name == "shed" {
            let garden = fs::read(saves.files_in("shed").remove(0)).unwrap();
            assert!(garden == fixture("shed.hedge"));
        }
    }
}

#[test]
fn a_full_sram_opens_whole_and_stays_so_when_it_is_written_again() {
    let saves = Saves::new();
    let mut core = launch(saves.host(), &fixture("full.srm"));
    assert_holds_all(&mut core);

    core.start_built_in_tour();
    core.wander(1, 240);
    core.set_cheats(&["lose"]);
    core.wait_for(Screen::GameOver);
    assert!(core.ram().score < core.ranking(SECOND_TOUR)[9].points);
    drop(core);
    assert_holds_all(&mut launch(saves.host(), &[]));
}

#[test]
fn a_full_save_directory_opens_whole_with_no_sram() {
    let saves = full_save_directory();
    let mut core = launch(saves.host(), &[]);
    assert_holds_all(&mut core);

    core.host.av_enable = Some(1);
    core.enter_estate();
    core.hold(RIGHT, 70);
    assert_eq!(core.host.messages, [""; 0], "the ghost is whole");

    core.reset();
    core.begin_blank();
    let canvas = core.ram();
    core.tap(START);
    let test = core.ram();
    assert_eq!((test.screen, test.size), (Screen::Play, canvas.size));
    assert!(trace::seen(&mut core).contains(" 1:1,13"), "its Mower");
    drop(core);
    for file in files_under(&fixture_path("saves/hedgebloom/shed")) {
        let kept = fs::read(saves.path().join("hedgebloom/shed").join(&file)).unwrap();
        assert!(kept == fixture(&format!("saves/hedgebloom/shed/{file}")));
    }
}

#[test]
fn every_ghost_and_saved_replay_comes_to_what_it_claims_and_a_code_opens() {
    let saves = full_save_directory();
    let replays = [saves.files_in("ghosts"), saves.files_in("replays")];
    assert!(replays[0].len() > 60 && !replays[1].is_empty());
    for file in replays.concat() {
        assert_eq!(checked(&file)["claims"]["hold"], true, "{}", file.display());
    }
    let code = fs::read(saves.files_in("shed/codes").remove(0)).unwrap();
    let mut core = Core::boot_with(saves.host(), "code.hedge", code);
    (0..3).for_each(|_| core.tap(A));
    assert!(trace::seen(&mut core).contains(" 1:1,13"), "its Mower");
}
