//! The copy of SRAM: frontends that are killed before they save, and two on one save directory.

use std::{fs, thread};

use crate::formats::{OPTIONS, TOGETHER, TOUR, full_sram, newer_sram, with_options};
use crate::frontend::button::RIGHT;
use crate::frontend::{Core, Screen};
use crate::player::{Saves, put};

/// What a kill at this moment would leave in the save directory.
fn snapshot(saves: &Saves) -> Saves {
    let left = Saves::new();
    for file in saves.files() {
        put(
            &left.path().join(&file),
            fs::read(saves.path().join(&file)).unwrap(),
        );
    }
    left
}

fn restarted(saves: &Saves, sram: &[u8]) -> Core {
    let mut core = saves.launch(sram);
    core.run();
    core
}

#[test]
fn whichever_save_the_frontend_wrote_last_a_kill_loses_nothing() {
    let saves = Saves::new();
    let mut written = vec![Vec::new(), full_sram("Ada", 500)];
    let mut core = saves.launch(&written[1]);
    let deeds: [fn(&mut Core); 7] = [
        |core| _ = core.lose_after(4),
        |core| core.sign("bo"),
        |core| {
            core.return_to_title();
            core.start();
            core.join(1);
            core.lose_after(5);
        },
        |core| core.sign("cy"),
        |core| {
            core.reset();
            core.clear_tour();
        },
        |core| {
            core.return_to_title();
            core.open_options();
            core.tap(RIGHT);
            core.hold(0, 60);
        },
        |core| {
            core.return_to_title();
            core.lose_after(3);
        },
    ];
    for (deed, act) in deeds.into_iter().enumerate() {
        act(&mut core);
        assert!(written.last() != Some(&core.sram()), "deed {deed}");
        written.push(core.sram());
        for (age, stale) in written.iter().enumerate() {
            let found = restarted(&snapshot(&saves), stale).sram();
            assert!(found == core.sram(), "deed {deed}, save {age}");
        }
    }
    assert_eq!(core.tour(), [30]);
    assert_eq!(core.ranking(TOGETHER)[1].name, "cy");
}

#[test]
fn the_drafts_that_a_kill_leaves_are_never_read_and_go_at_the_next_write() {
    let saves = Saves::new();
    saves.launch(&[]).lose_after(4);
    let files = saves.files();
    for file in &files {
        put(&saves.path().join(format!("{file}.tmp")), r#"[{"score": 9"#);
    }
    let mut core = saves.launch(&[]);
    core.lose_after(3);
    assert_eq!((core.tour(), saves.files()), (vec![40, 30], files));
    assert_eq!(core.host.messages, [""; 0]);
}

#[test]
fn an_option_changed_in_the_last_moment_is_written_at_the_unload() {
    let saves = Saves::new();
    let mut core = restarted(&saves, &[]);
    core.open_options();
    core.tap(RIGHT);
    assert_eq!(saves.files(), [""; 0], "a held button would write often");
    core.unload();
    assert_eq!(restarted(&saves, &[]).sram()[OPTIONS.start], 1);
}

#[test]
fn a_save_that_the_copy_never_saw_keeps_its_names_options_and_clearings() {
    let (saves, elsewhere) = (Saves::new(), Saves::new());
    let mut core = saves.launch(&full_sram("Ada", 500));
    core.start();
    core.join(1);
    core.lose_after(4);

    // Carried to another machine, or played on while the folder could not be written.
    let mut away = elsewhere.launch(&with_options(core.sram(), [0, 3, 0, 0, 0, 0]));
    away.restore(&core.save());
    away.sign("bo");
    away.reset();
    away.clear_tour();
    core.return_to_title();
    core.lose_after(6);

    let mut back = restarted(&saves, &away.sram());
    assert_eq!(back.tour(), [60]);
    assert_eq!(back.ranking(TOGETHER)[1].name, "bo");
    assert_eq!(back.sram()[OPTIONS.start + 1], 3);
}

#[test]
fn two_frontends_on_one_save_directory_keep_each_others_scores_and_names() {
    let saves = Saves::new();
    let [mut first, mut second] = [(); 2].map(|()| restarted(&saves, &[]));
    second.hold(0, 7);
    first.lose_after(8);
    second.lose_after(3);
    first.sign("ada");
    second.sign("bo");
    for sram in [first.sram(), second.sram()] {
        let ranking = restarted(&snapshot(&saves), &sram).ranking(TOUR);
        let lines: Vec<_> = ranking.iter().map(|it| (&*it.name, it.points)).collect();
        assert_eq!(lines, [("ada", 80), ("bo", 30)]);
    }
    first.clear_tour();
    second.return_to_title();
    second.lose_after(5);
    assert_eq!(second.tour(), [50]);
}

#[test]
#[cfg(unix)]
fn frontends_that_score_at_the_same_instant_all_keep_their_scores() {
    let saves = Saves::new();
    let barrier = std::sync::Barrier::new(8);
    thread::scope(|scope| {
        for tiles in 1..=8 {
            let (saves, barrier) = (&saves, &barrier);
            scope.spawn(move || {
                let mut core = saves.launch(&[]);
                core.host.av_enable = Some(0);
                core.hold(0, tiles.into());
                core.start();
                core.sow(tiles);
                core.hold_until(0, |core| core.ram().lives == 0);
                while core.ram().screen != Screen::GameOver {
                    barrier.wait();
                    core.run();
                }
            });
        }
    });
    assert_eq!(restarted(&saves, &[]).tour().len(), 8);
}

#[test]
fn a_damaged_copy_costs_nothing_and_a_newer_one_is_left_as_it_is() {
    for (copy, is_left) in [(b"rubbish".repeat(300), false), (newer_sram(), true)] {
        let saves = Saves::new();
        put(&saves.copy(), &copy);
        let mut core = saves.launch(&full_sram("Ada", 500));
        core.lose_after(4);
        assert_eq!(core.tour(), [500, 40]);
        assert_eq!(fs::read(saves.copy()).unwrap() == copy, is_left);
        assert_eq!(core.host.shown("newer Hedgebloom"), usize::from(is_left));
    }
}
