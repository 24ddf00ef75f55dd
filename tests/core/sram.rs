//! SRAM that is blank, short, damaged or from the future.

use std::fs;

use crate::formats::{self, TABLES, full_sram, newer_sram, table_block, with_options};
use crate::frontend::{Host, sys};
use crate::player::{ALLEY, Saves, alley, put};

#[test]
fn sram_is_8_kib_at_one_address_from_load_to_unload() {
    let mut core = alley(Host::default());
    let region = core.memory(sys::RETRO_MEMORY_SAVE_RAM).as_ptr_range();
    assert_eq!(core.sram().len(), 8192);
    let state = core.save();
    core.lose_after(3);
    core.restore(&state);
    core.reset();
    core.run();
    assert_eq!(
        core.memory(sys::RETRO_MEMORY_SAVE_RAM).as_ptr_range(),
        region
    );
}

#[test]
fn one_contents_sram_never_reaches_the_next() {
    let mut core = alley(Host::default());
    core.lose_after(3);
    core.unload();
    assert!(core.load_nothing());
    assert!(core.sram().iter().all(|&byte| byte == 0));
}

#[test]
fn sram_of_all_zeros_or_all_ones_is_a_new_save() {
    for fill in [0x00, 0xff] {
        let mut core = alley(Host::default());
        core.set_sram(&[fill; 8192]);
        core.run();
        assert!(core.sram() == [fill; 8192], "only an event may change SRAM");
        let score = core.lose_after(3);
        assert_eq!(core.tour(), [score]);
        assert_eq!(core.host.messages, [""; 0]);
    }
}

/// Opens each of `saves` with a score file to merge, so that the core writes back all that it read.
fn rewritten(saves: impl Iterator<Item = Vec<u8>>, mut check: impl FnMut(&[u8], &[u8])) {
    let folder = tempfile::TempDir::new().unwrap();
    put(
        &folder.path().join("highscores.json"),
        r#"[{"name": "New", "score": 1}]"#,
    );
    let mut core = alley(Host {
        av_enable: Some(0),
        ..Host::default()
    });
    for save in saves {
        assert!(core.load(folder.path().join("alley.jsonc"), ALLEY));
        core.set_sram(&save);
        core.run();
        check(&save, &core.sram());
    }
}

/// Every table of `whole` that `opened` held intact must be in `written`, and no other.
fn assert_intact_tables_kept(whole: &[u8], opened: &[u8], written: &[u8]) {
    for table in 0..TABLES {
        let is_intact = opened.get(table_block(table)) == Some(&whole[table_block(table)]);
        let expected = if is_intact {
            formats::ranking(whole, table)
        } else {
            Vec::new()
        };
        let mut found = formats::ranking(written, table);
        assert_eq!(
            found.pop_if(|score| score.name == "New").is_some(),
            table == 0
        );
        assert_eq!(found, expected, "table {table}");
    }
    let are_options_intact = opened.get(24..56) == Some(&whole[24..56]);
    assert_eq!(
        written[formats::OPTIONS] == whole[formats::OPTIONS],
        are_options_intact
    );
}

#[test]
fn damage_to_sram_costs_only_the_block_that_it_hits() {
    let whole = with_options(full_sram("Ada", 500), [2, 1, 1, 1, 3, 2]);
    // Every byte of the header, and some of each other block. A unit test tries all 8,192.
    let damaged = (0..24).chain((24..4600).step_by(109)).map(|at| {
        let mut save = whole.clone();
        save[at] ^= 0x02;
        save
    });
    rewritten(damaged, |opened, written| {
        assert_intact_tables_kept(&whole, opened, written);
    });
}

#[test]
fn short_sram_keeps_every_table_that_it_holds_whole() {
    let whole = with_options(full_sram("Ada", 500), [2, 1, 1, 1, 3, 2]);
    let short = [0, 1, 30, 56, 383, 384, 2048, 3336].map(|length| whole[..length].to_vec());
    rewritten(short.into_iter(), |opened, written| {
        assert_intact_tables_kept(&whole, opened, written);
    });
}

#[test]
fn a_damaged_tour_table_comes_back_from_the_score_file() {
    let saves = Saves::new();
    let mut core = saves.launch(&full_sram("Ada", 500));
    core.lose_after(3);
    let whole = core.sram();
    let mut damaged = whole.clone();
    damaged[table_block(formats::TOUR)][9] ^= 1;

    let mut core = saves.launch(&damaged);
    core.run();
    assert_eq!(core.tour().len(), 2);
    assert!(core.sram() == whole);
    assert_eq!(core.host.shown("damaged"), 1);
}

#[test]
fn sram_from_a_newer_version_is_left_untouched_and_so_is_its_score_file() {
    let saves = Saves::new();
    let list = r#"[{"name": "Future", "score": 7000, "weather": "hail"}]"#;
    put(&saves.score_file(), list);
    let mut core = saves.launch(&newer_sram());
    core.lose_after(3);
    assert!(core.sram() == newer_sram());
    assert_eq!(fs::read_to_string(saves.score_file()).unwrap(), list);
    assert_eq!(core.host.shown("newer Hedgebloom"), 1);
}

#[test]
fn the_options_in_sram_shape_the_game() {
    let mut core = alley(Host::default());
    core.set_sram(&with_options(vec![0; 8192], [4, 0, 0, 0, 0, 0]));
    core.start();
    assert_eq!(core.ram().lives, 4);
}
