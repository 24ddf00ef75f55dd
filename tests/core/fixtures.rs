//! Saves that version 1 made, which every later version must open. See `docs/saves.md`.

use std::fs;
use std::path::Path;

use crate::formats::{OPTIONS, SECOND_TOUR, TABLES};
use crate::frontend::{Core, Host, Ram, Screen};

/// One player made the saves in turn, so each has the first few of these: table, name and score.
const ENTRIES: [(usize, &str, u32); 5] = [
    (0, "Ada", 3150),
    (7, "Bo", 2870),
    (8, "Cy 3", 3740),
    (1, "Dee", 5160),
    (2, "Eli and fy", 2020),
];

/// What most of the saves have in system RAM.
const USUAL: Ram = Ram {
    frame: 0,
    checksum: 0,
    score: 0,
    soil: 0,
    screen: Screen::Play,
    mode: 0,
    garden: 1,
    lives: 4,
    size: (23, 19),
    at: (0, 0),
    cheated: false,
    gardeners: 1,
    is_moving: true,
    estate: (0, 0),
};

pub fn fixture(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    fs::read(folder.join(name)).unwrap()
}

fn assert_holds(core: &mut Core, options: [u8; 6], entries: &[(usize, &str, u32)]) {
    assert_eq!(core.sram()[OPTIONS], options);
    for table in 0..TABLES {
        let ranking = core.ranking(table);
        let clean = ranking.iter().filter(|score| !score.cheated);
        let found: Vec<_> = clean
            .map(|score| (table, &*score.name, score.points))
            .collect();
        let expected: Vec<_> = entries.iter().copied().filter(|it| it.0 == table).collect();
        assert_eq!(found, expected);
    }
}

fn assert_opens_and_plays_on(name: &str, options: [u8; 6], entries: usize, ram: Ram) {
    let [state, sram] = ["state", "srm"].map(|ending| fixture(&format!("{name}.{ending}")));
    let entries = &ENTRIES[..entries];

    let mut core = Core::boot(Host::default());
    core.set_sram(&sram);
    core.restore(&state);
    assert_eq!(
        Ram {
            checksum: 0,
            ..core.ram()
        },
        ram
    );
    core.run();
    assert!(core.sram() == sram, "the load changed SRAM");
    assert_holds(&mut core, options, entries);

    let mut seed = 0;
    while core.ram().score == ram.score {
        assert!(seed < 30, "nothing more was scored: {:?}", core.ram());
        core.wander(seed, 60);
        seed += 1;
    }
    let later = core.ram();
    assert!(later.score > ram.score, "{later:?}");
    assert_eq!((later.screen, later.mode), (Screen::Play, ram.mode));
    assert_eq!(later.frame, ram.frame + 1 + 60 * seed as u32);
    assert!(core.host.sound.iter().any(|&sample| sample != 0));

    // A new entry makes the core write all of SRAM from what it understood of the old one.
    core.reset();
    core.start_built_in_tour();
    core.wander(1, 240);
    core.set_cheats(&["lose"]);
    core.wait_for(Screen::GameOver);
    assert_holds(&mut core, options, entries);
    let last_name = entries.last().unwrap().1;
    let newest = core.ranking(SECOND_TOUR).pop().unwrap();
    assert_eq!((&*newest.name, newest.cheated), (last_name, true));

    // The shipped config may change, and then the core says so.
    assert_eq!(core.host.messages.len(), core.host.shown("Config changed"));
}

#[test]
fn a_tour_from_version_1_opens_whole_and_plays_on() {
    let ram = Ram {
        frame: 6877,
        score: 1890,
        soil: 150,
        at: (5, 1),
        ..USUAL
    };
    assert_opens_and_plays_on("tour", [4, 1, 0, 0, 0, 0], 1, ram);
}

#[test]
fn an_endless_run_from_version_1_opens_whole_and_plays_on() {
    let ram = Ram {
        frame: 4176,
        score: 1980,
        soil: 140,
        mode: 1,
        at: (11, 3),
        ..USUAL
    };
    assert_opens_and_plays_on("endless", [4, 2, 1, 0, 0, 2], 2, ram);
}

#[test]
fn a_harvest_round_from_version_1_opens_whole_and_plays_on() {
    let ram = Ram {
        frame: 11_260,
        score: 18_980,
        soil: 16,
        mode: 1,
        garden: 2,
        lives: 6,
        at: (6, 9),
        ..USUAL
    };
    assert_opens_and_plays_on("harvest", [5, 3, 1, 1, 8, 0], 3, ram);
}

#[test]
fn a_built_in_garden_from_version_1_opens_whole_and_plays_on() {
    let ram = Ram {
        frame: 3626,
        score: 3280,
        soil: 144,
        mode: 2,
        lives: 2,
        size: (35, 23),
        at: (4, 7),
        ..USUAL
    };
    assert_opens_and_plays_on("my-garden", [2, 4, 1, 1, 8, 1], 4, ram);
}

#[test]
fn a_tour_together_from_version_1_opens_whole_and_plays_on() {
    let ram = Ram {
        frame: 10_441,
        score: 1630,
        soil: 116,
        lives: 3,
        at: (21, 11),
        gardeners: 2,
        ..USUAL
    };
    assert_opens_and_plays_on("together", [3, 1, 0, 1, 8, 1], 5, ram);
}

#[test]
fn a_round_of_rivals_from_version_1_opens_whole_and_plays_on() {
    let ram = Ram {
        frame: 962,
        score: 8500,
        soil: 113,
        mode: 3,
        size: (31, 23),
        at: (2, 13),
        gardeners: 4,
        ..USUAL
    };
    assert_opens_and_plays_on("rivals", [4, 2, 0, 0, 11, 2], 5, ram);
}
