//! What each side is left with when netplay is over.

use std::fs;

use serde_json::json;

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
fn with_automatic_states_each_side_goes_on_alone() {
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

        let alone = ours.start(&blank);
        alone.wait_for("the resumed run", |ram| ram.gardeners == 2);
        // Pause, and Restart.
        for button in [
            Button::Start,
            Button::Down,
            Button::A,
            Button::Left,
            Button::A,
        ] {
            alone.tap(button);
            alone.wait_frames(20);
        }
        alone.wait_for("a run for one", |ram| ram.gardeners == 1);
    });
}

#[test]
fn once_hosting_stops_the_host_plays_alone_and_can_quit() {
    offline(|| {
        let [ours, theirs] = [(); 2].map(|()| Machine::new().with_system_config(SHORT_TOUR));
        // Or else it would go back to its own menu.
        let ours = ours.set("load_dummy_on_core_shutdown", "false");
        let (host, port) = host(&ours, &[]);
        let guest = join(&theirs, port, &[]);
        guest.wait_frames(30);
        guest.tap(Button::A);
        guest.wait_frames(30);
        guest.quit();
        host.wait_for_log("has disconnected");
        host.press("NETPLAY_HOST_TOGGLE");
        host.wait_frames(60);

        assert_plays_its_own_game(&ours, &host);
        for button in [Button::Up, Button::A] {
            host.tap(button);
            host.wait_frames(20);
        }
        host.set_button(Button::A, true);
        assert!(host.wait_for_exit().success());
    });
}

#[test]
fn a_guest_who_disconnects_in_a_tools_way_costs_no_life() {
    offline(|| {
        // The Rake comes to the start within ten seconds, and the two gardeners stand there.
        let ring = [
            "WWWWWWWWW",
            "WP------W",
            "W-WWWWW-W",
            "W------2W",
            "WWWWWWWWW",
        ];
        let config = json!({"lives": 99, "level_max_time": 3600, "levels": [{"map": ring}]});
        let [ours, theirs] =
            [(); 2].map(|()| Machine::new().with_system_config(&config.to_string()));
        let (host, port) = host(&ours, &[]);
        let guest = join(&theirs, port, &[]);
        host.tap_a_until(Screen::Play);
        guest.wait_for("the host's garden", |ram| ram.screen == Screen::Play);
        step_in(&guest, 2);
        // By now both nap. The guest wakes, and is gone.
        host.wait_frames(660);
        guest.tap(Button::Up);
        drop(guest);
        host.wait_for_log("has disconnected");
        let before = host.ram();
        assert_eq!(host.wait_frames(660).lives, before.lives);
    });
}
