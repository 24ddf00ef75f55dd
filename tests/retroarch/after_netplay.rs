//! What each side is left with when netplay is over.

use std::fs;

use crate::netplay::{LONG_TOUR, SHORT_TOUR, host, join, step_in};
use crate::rig::{Button, Hand, Machine, RetroArch, Screen, offline};

/// The guest's own game has one life and one gardener, and ends in the Tour's ranking.
fn assert_plays_its_own_game(machine: &Machine, guest: &RetroArch) -> u32 {
    assert_eq!(guest.ram().screen, Screen::Title);
    let start = guest.tap_a_until(Screen::Play);
    assert_eq!((start.lives, start.gardeners), (1, 1));
    let score = guest.lose_the_run(&mut Hand::new(3));
    assert!(machine.path(Machine::SCORE_FILE).exists());
    score
}

#[test]
fn when_the_host_quits_the_guest_has_its_own_game_again_and_keeps_its_score() {
    offline(|| {
        let [ours, theirs] =
            [LONG_TOUR, SHORT_TOUR].map(|it| Machine::new().with_system_config(it));
        let (host, port) = host(&ours, &[]);
        let guest = join(&theirs, port, &[]);
        host.tap_a_until(Screen::Play);
        guest.wait_for("the host's garden", |ram| ram.lives == 99);
        step_in(&guest, 2);
        host.quit();
        guest.wait_for_log("your own game");
        guest.press("RESET");
        guest.wait_frames(10);
        let score = assert_plays_its_own_game(&theirs, &guest);
        guest.quit();

        // The list is written again from whatever else has kept the score.
        fs::remove_file(theirs.path(Machine::SCORE_FILE)).unwrap();
        theirs.start(&[]).quit();
        assert_eq!(theirs.tour_scores(), [("Player".to_owned(), score)]);
    });
}

#[test]
fn with_automatic_states_both_sides_resume_a_game_of_their_own() {
    offline(|| {
        let blank = ["Hedgebloom.hedge"];
        let [ours, theirs] = [LONG_TOUR, SHORT_TOUR].map(|config| {
            Machine::new()
                .with_system_config(config)
                .with_file(blank[0], "\n")
                .set("savestate_auto_save", "true")
                .set("savestate_auto_load", "true")
        });
        let (host, port) = host(&ours, &blank);
        let guest = join(&theirs, port, &blank);
        host.wait_frames(60);
        guest.tap(Button::A);
        host.tap_a_until(Screen::Play);
        guest.wait_for("the host's garden", |ram| ram.gardeners == 2);
        guest.quit();
        host.quit();

        let alone = theirs.start(&blank);
        alone.wait_for_log("Hedgebloom.state.auto");
        alone.wait_frames(30);
        assert_plays_its_own_game(&theirs, &alone);
    });
}
