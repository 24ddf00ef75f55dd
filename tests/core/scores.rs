//! No score is lost, doubled or invented, whatever is loaded, rewound or rolled back.

use std::fs;

use crate::formats::{self, MY_GARDEN, TOUR, full_sram};
use crate::frontend::button::{RIGHT, START};
use crate::frontend::{Core, Host, Screen};
use crate::player::{ALLEY, Saves, alley};

#[test]
fn a_game_over_is_in_sram_on_its_first_frame_and_after_a_restart() {
    let mut core = alley(Host::default());
    let score = core.lose_after(4);
    assert_eq!((score, core.tour()), (40, vec![40]));

    let mut next = alley(Host::default());
    next.set_sram(&core.sram());
    next.lose_after(6);
    assert_eq!(next.tour(), [60, 40]);
}

#[test]
fn a_win_is_in_sram_on_its_first_frame() {
    let mut core = alley(Host::default());
    core.start();
    core.hold_until(RIGHT, |core| core.ram().screen == Screen::Victory);
    assert_eq!(core.tour(), [core.ram().score]);
    assert!(core.ram().score >= 300);
}

#[test]
fn a_map_has_records_and_no_ranking() {
    let saves = Saves::new();
    let mut core = Core::boot_with(saves.host(), "row.txt", "WWWWWW\nWP---W\nWWWWWW");
    core.start();
    core.hold_until(RIGHT, |core| core.ram().screen == Screen::Victory);
    assert_eq!((core.ranking(MY_GARDEN).len(), core.tour().len()), (0, 0));
    assert!(
        saves
            .files()
            .contains(&"hedgebloom/progress/records.bin".into())
    );
}

#[test]
fn giving_up_keeps_the_score() {
    let mut core = alley(Host::default());
    core.start();
    core.sow(4);
    core.tap(START);
    core.find(alley(Host::default()), |scout| {
        // Too soon for sundown, so only giving up can have ended the run.
        let state = scout.save();
        scout.hold(0, 100);
        let has_left = scout.ram().screen == Screen::Title;
        scout.restore(&state);
        has_left
    });
    core.wait_for(Screen::Title);
    assert_eq!(core.tour(), [40]);
}

#[test]
fn a_typed_name_is_kept_with_its_score_and_offered_next_time() {
    let mut core = alley(Host::default());
    core.lose_after(4);
    core.sign("zed");
    core.reset();
    core.lose_after(5);
    let names: Vec<_> = core
        .ranking(TOUR)
        .iter()
        .map(|score| score.name.to_lowercase())
        .collect();
    assert_eq!(names, ["zed", "zed"]);
}

#[test]
fn reset_keeps_sram() {
    let mut core = alley(Host::default());
    core.lose_after(4);
    let sram = core.sram();
    core.reset();
    assert!(core.sram() == sram);
    core.hold(0, 10);
    assert!(core.sram() == sram);
}

#[test]
fn an_old_state_loses_no_score_and_hides_none() {
    let mut core = alley(Host::default());
    core.run();
    core.open_rankings();
    let old = core.save();
    core.run();
    let empty = core.output();
    core.reset();
    core.lose_after(4);
    let sram = core.sram();

    core.restore(&old);
    core.run();
    assert_ne!(
        core.output().0,
        empty.0,
        "the ranking drawn is the old state's"
    );
    assert!(core.sram() == sram);
    core.return_to_title();
    core.lose_after(6);
    assert_eq!(core.tour(), [60, 40]);
}

#[test]
fn a_friends_state_brings_none_of_their_scores_or_options() {
    let mut friend = alley(Host::default());
    friend.set_sram(&formats::with_options(
        full_sram("Friend", 900),
        [0, 3, 1, 1, 5, 0],
    ));
    friend.start();

    let own = formats::with_options(full_sram("Ada", 500), [0, 1, 0, 0, 2, 0]);
    let mut core = alley(Host::default());
    core.set_sram(&own);
    core.run();
    core.restore(&friend.save());
    core.lose_after(4);
    assert_eq!(core.tour(), [500, 40]);
    assert_eq!(core.sram()[formats::OPTIONS], own[formats::OPTIONS]);
    assert_eq!(core.ranking(MY_GARDEN), formats::ranking(&own, MY_GARDEN));
}

#[test]
fn changing_one_option_in_an_old_state_keeps_the_newer_others() {
    let mut core = alley(Host::default());
    core.run();
    let old = core.save();
    let mut core = alley(Host::default());
    core.set_sram(&formats::with_options(vec![0; 8192], [0, 3, 1, 1, 5, 2]));
    core.restore(&old);
    core.open_options();
    core.tap(RIGHT);
    assert_eq!(core.sram()[formats::OPTIONS], [1, 3, 1, 1, 5, 2]);
}

#[test]
fn no_old_state_brings_back_a_cleared_score() {
    let mut core = alley(Host {
        av_enable: Some(0),
        ..Host::default()
    });
    core.start();
    core.sow(4);
    // From well before the score is recorded to the name entry after it.
    let mut states = Vec::new();
    while core.ram().screen != Screen::GameOver {
        states.push(core.save());
        core.hold(0, 40);
    }
    core.confirm_until(Screen::NameEntry);
    states.push(core.save());
    core.clear_tour();

    for state in states {
        core.restore(&state);
        core.sign("back");
        assert_eq!(core.tour(), [0; 0]);
    }
}

#[test]
fn rewinding_over_a_game_over_and_finishing_again_leaves_one_entry_the_best() {
    let mut core = alley(Host::default());
    core.start();
    let early = core.save();
    for (tiles, best) in [(4, 40), (4, 40), (7, 70), (2, 70)] {
        core.restore(&early);
        core.lose_after(tiles);
        assert_eq!(core.tour(), [best]);
    }
}

#[test]
fn two_runs_from_one_title_state_leave_two_entries() {
    let mut core = alley(Host::default());
    core.hold(0, 10);
    let title = core.save();
    for tiles in [4, 7] {
        core.restore(&title);
        core.hold(0, usize::from(tiles));
        core.lose_after(tiles);
    }
    assert_eq!(core.tour(), [70, 40]);
}

#[test]
fn a_run_that_ends_only_in_mispredicted_frames_leaves_no_entry() {
    let saves = Saves::new();
    let text = ALLEY.replace("\"level_max_time\": 5", "\"level_max_time\": 60");
    let mut core = Core::boot_with(saves.host(), "alley.jsonc", text);
    core.start();
    core.hold_until(RIGHT, |core| core.ram().soil == 1);
    let before = core.save();
    // The longest rollback that netplay makes.
    core.hold(RIGHT, 60);
    assert_eq!(core.ram().soil, 0, "the prediction was to win");
    core.restore(&before);
    core.hold(crate::frontend::button::LEFT, 200);
    assert_eq!((core.ram().screen, core.ram().soil), (Screen::Play, 1));
    assert_eq!(core.tour(), [0; 0]);
    assert!(!fs::exists(saves.score_file()).unwrap());
}
