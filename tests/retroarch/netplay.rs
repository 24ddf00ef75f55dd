//! Several RetroArch processes playing one game.

use std::net::TcpListener;

use crate::rig::{
    Button, Hand, Machine, Relay, RetroArch, Screen, assert_in_sync, compare, each_at_once,
    eventually, offline, open_room, open_room_tour,
};

/// A Tour that neither the clock nor the tools end while a test lasts.
pub const LONG_TOUR: &str =
    r#"{"lives": 99, "level_max_time": 3600, "soil": 0, "width": 15, "height": 11}"#;
pub const SHORT_TOUR: &str = r#"{"lives": 1, "level_max_time": 5, "soil": 0, "tools": 0}"#;

pub fn host(machine: &Machine, arguments: &[&str]) -> (RetroArch, u16) {
    let port = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port();
    let host = machine.start(&[&["--host", "--port", &port.to_string()], arguments].concat());
    host.wait_for_log("joined as player 1");
    (host, port)
}

fn connect(machine: &Machine, port: u16, arguments: &[&str]) -> RetroArch {
    machine.start(
        &[
            &["--connect", "127.0.0.1", "--port", &port.to_string()],
            arguments,
        ]
        .concat(),
    )
}

pub fn join(machine: &Machine, port: u16, arguments: &[&str]) -> RetroArch {
    let guest = connect(machine, port, arguments);
    // The one part of "You have joined as player 2 (ping: 9 ms)" that no language changes.
    guest.wait_for_log("(ping:");
    guest
}

/// Presses A until the guest's gardener stands in the garden.
pub fn step_in(guest: &RetroArch, gardeners: u8) {
    eventually("the guest's gardener", || {
        (guest.tap(Button::A).gardeners == gardeners).then_some(())
    });
}

/// Everybody runs about and plants brambles.
pub fn burst(players: &[&RetroArch], seed: u64, turns: u32) {
    each_at_once(players.iter().zip(0..), |(player, seat)| {
        let mut hand = Hand::new(seed * 4 + seat);
        for _ in 0..turns {
            player.hold(hand.direction(), 10);
        }
        player.tap(Button::A);
    });
}

/// System RAM has only player 1's place, so a guest has sown when soil goes while that stays.
fn guest_sows(host: &RetroArch, mut play: impl FnMut()) {
    eventually("the guest to sow", || {
        let (earlier, before) = (host.ram(), host.wait_frames(15));
        play();
        let after = host.ram();
        let host_rests = earlier.at == before.at && before.at == after.at;
        (host_rests && after.lives == earlier.lives && after.soil < before.soil).then_some(())
    });
}

/// A machine with another config, language and core options than any host here, and a score of its own.
fn foreign_machine() -> Machine {
    let machine = Machine::new().with_system_config(SHORT_TOUR);
    let alone = machine.start(&[]);
    alone.tap_a_until(Screen::Play);
    alone.lose_the_run(&mut Hand::new(9));
    alone.quit();
    machine
        .with_system_config(
            r#"{"lives": 7, "seed": 5, "player_speed": 9, "width": 9, "height": 9}"#,
        )
        .set("user_language", "2")
        .with_file(
            "options.cfg",
            "hedgebloom_pixel_effect = \"scanlines\"\nhedgebloom_music_volume = \"30\"\n",
        )
}

#[test]
fn unlike_machines_stay_in_sync_through_three_bursts_until_a_desync_is_forced() {
    offline(|| {
        let (ours, theirs) = (
            Machine::new().with_system_config(LONG_TOUR),
            foreign_machine(),
        );
        let (host, port) = host(&ours, &[]);
        let relay = Relay::start(port, 0..=0);
        let guest = join(&theirs, relay.port, &[]);
        let both = [&host, &guest];

        guest.tap(Button::A);
        host.tap_a_until(Screen::Play);
        let start = guest.wait_for("the host's garden", |ram| ram.screen == Screen::Play);
        assert_eq!(
            (start.gardeners, start.lives, start.size),
            (2, 99, (31, 23))
        );
        host.sow(&mut Hand::new(1), 1);
        let mut hand = Hand::new(2);
        guest_sows(&host, || _ = guest.hold(hand.direction(), 24));

        for seed in 0..3 {
            burst(&both, seed, 6);
            eprintln!("in sync on {} frames", assert_in_sync(&both));
        }

        relay.garble_one_input();
        let comparison = compare(&both);
        assert_eq!(comparison.differing, comparison.compared);
    });
}

#[test]
fn a_guest_can_watch_join_mid_garden_sit_through_a_reset_and_leave() {
    offline(|| {
        let map = ["room.txt"];
        let with_map = || Machine::new().with_file(map[0], open_room(41).join("\n"));
        let ours = with_map();
        let theirs = with_map()
            .with_system_config(r#"{"lives": 7, "player_speed": 9}"#)
            .set("netplay_start_as_spectator", "true");
        let hand = &mut Hand::new(1);
        let (host, port) = host(&ours, &map);
        host.tap_a_until(Screen::Play);
        host.sow(hand, 2);

        let guest = connect(&theirs, port, &map);
        let both = [&host, &guest];
        guest.wait_for("the host's garden", |ram| ram.screen == Screen::Play);
        burst(&both, 1, 3);
        assert_in_sync(&both);
        assert_eq!(
            host.ram().gardeners,
            1,
            "a spectator's buttons count for nothing"
        );

        guest.press("NETPLAY_GAME_WATCH");
        guest.wait_for_log("You have joined as player 2");
        step_in(&guest, 2);
        burst(&both, 2, 3);
        assert_in_sync(&both);

        host.press("RESET");
        each_at_once(both, |side| {
            side.wait_for("the title", |ram| ram.screen == Screen::Title)
        });
        host.tap_a_until(Screen::Play);
        guest.wait_for("the new run", |ram| ram.screen == Screen::Play);
        step_in(&guest, 2);
        burst(&both, 3, 3);
        assert_in_sync(&both);

        guest.quit();
        host.wait_for_log("has disconnected");
        host.sow(hand, 2);
    });
}

#[test]
fn a_run_that_ends_in_netplay_leaves_the_guests_own_rankings_as_they_were() {
    offline(|| {
        let (ours, theirs) = (
            Machine::new().with_system_config(SHORT_TOUR),
            foreign_machine(),
        );
        let keepsakes = || {
            [Machine::SRAM_FILE, Machine::SCORE_FILE, Machine::COPY_FILE]
                .map(|file| theirs.read(file))
        };
        // Its config has changed since its score was made, and one start marks that.
        theirs.start(&[]).quit();
        let before = keepsakes();
        let (host, port) = host(&ours, &[]);
        let guest = join(&theirs, port, &[]);

        // The host plays alone, so the score goes to the Tour's ranking, which has a file too.
        host.tap_a_until(Screen::Play);
        let score = host.lose_the_run(&mut Hand::new(1));
        assert_in_sync(&[&host, &guest]);
        guest.quit();
        host.quit();

        assert!(keepsakes() == before, "the guest's files changed");
        assert_eq!(
            ours.tour_scores()
                .iter()
                .map(|entry| entry.1)
                .collect::<Vec<_>>(),
            [score]
        );
        theirs.start(&[]).quit();
        assert!(
            keepsakes() == before,
            "the guest's files changed at the next start"
        );
    });
}

#[test]
fn a_guest_without_the_hosts_drawn_levels_is_told_to_load_the_same_file() {
    offline(|| {
        let ours = Machine::new().with_file("pack.jsonc", open_room_tour());
        let theirs = Machine::new();
        let (host, port) = host(&ours, &["pack.jsonc"]);
        host.tap_a_until(Screen::Play);
        let guest = join(&theirs, port, &[]);
        guest.wait_for_log("load the same file");
        assert_ne!(guest.ram().size, (41, 41));
        host.sow(&mut Hand::new(1), 2);
    });
}

#[test]
fn with_the_analog_device_the_stick_moves_host_and_guest() {
    offline(|| {
        let analog = ["--device=1:5", "--device=2:5"];
        let [ours, theirs] = [(); 2].map(|()| Machine::new().with_system_config(&open_room_tour()));
        let (host, port) = host(&ours, &analog);
        let guest = join(&theirs, port, &[]);
        let start = host.tap_a_until(Screen::Play).at;
        guest.wait_for("the host's garden", |ram| ram.screen == Screen::Play);
        step_in(&guest, 2);

        host.lean_stick(0, -30_000);
        guest.wait_for("the host's stick", |ram| ram.at == (start.0, 1));
        host.lean_stick(0, 0);
        guest_sows(&host, || {
            guest.lean_stick(30_000, 0);
            guest.wait_frames(40);
            guest.lean_stick(0, 0);
        });
        assert_in_sync(&[&host, &guest]);
    });
}

#[test]
fn with_only_port_1_on_analog_its_stick_steers_no_other_player() {
    offline(|| {
        let [ours, theirs] = [(); 2].map(|()| Machine::new().with_system_config(&open_room_tour()));
        let theirs = theirs.set("network_remote_enable_user_p2", "true");
        let (host, port) = host(&ours, &["--device=1:5"]);
        let mut guest = join(&theirs, port, &[]);
        // RetroArch reads the guest's first pad of the right kind, and its first is now Analog.
        guest.pad_user = 1;
        let start = host.tap_a_until(Screen::Play);
        guest.wait_for("the host's garden", |ram| ram.screen == Screen::Play);
        step_in(&guest, 2);
        guest_sows(&host, || _ = guest.hold(Button::Left, 24));
        // She stands at the left wall, in another column than the host.
        let before = eventually("the guest to stop", || {
            let (earlier, later) = (host.ram(), host.wait_frames(40));
            (earlier.soil == later.soil).then_some(later)
        });

        host.lean_stick(0, -30_000);
        let after = host.wait_for("the host's stick", |ram| ram.at == (start.at.0, 1));
        assert!(before.soil - after.soil <= u16::from(start.at.1));
        assert_in_sync(&[&host, &guest]);
    });
}
