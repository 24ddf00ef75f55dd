//! Netplay over a poor connection. `make netplay-soak` runs each test for five minutes.

use std::env;

use crate::netplay::{LONG_TOUR, burst, host, join, step_in};
use crate::rig::{
    Button, Hand, Machine, Relay, RetroArch, Screen, assert_in_sync, eventually, offline,
};

fn seconds_to_play() -> u32 {
    env::var("HEDGEBLOOM_NETPLAY_SECONDS").map_or(10, |seconds| seconds.parse().unwrap())
}

fn join_slowly(machine: &Machine, port: u16, arguments: &[&str]) -> RetroArch {
    join(machine, Relay::start(port, 80..=150).port, arguments)
}

/// Bursts of play, each followed by a comparison, until `seconds` of the game have passed.
fn soak(what: &str, players: &[&RetroArch], seconds: u32) {
    let (start, mut compared) = (players[0].ram().frame, 0);
    for round in 1.. {
        burst(players, round, (seconds * 2).clamp(3, 40));
        compared += assert_in_sync(players);
        let frames = players[0].ram().frame - start;
        if frames >= seconds * 60 {
            return eprintln!("{what}: {frames} frames, {compared} compared, none differs");
        }
    }
}

#[test]
fn three_players_stay_in_sync_with_a_late_join() {
    offline(|| {
        let ours = Machine::new().with_system_config(LONG_TOUR);
        let (host, port) = host(&ours, &[]);
        host.tap_a_until(Screen::Play);
        let (theirs, mut guests) = ([(); 2].map(|()| Machine::new()), Vec::new());
        for (machine, thirds) in theirs.iter().zip(1..) {
            let guest = join_slowly(machine, port, &[]);
            guest.wait_for("the host's garden", |ram| ram.screen == Screen::Play);
            step_in(&guest, guests.len() as u8 + 2);
            guests.push(guest);
            let players: Vec<_> = [&host].into_iter().chain(&guests).collect();
            soak("The Tour", &players, seconds_to_play() * thirds / 3);
        }
        let end = host.ram();
        assert!(end.gardeners == 3 && end.score > 0, "{end:?}");
    });
}

#[test]
fn two_players_stay_in_sync_among_all_the_things_and_tools() {
    offline(|| {
        let garden = ["all-parts.hedge"];
        let [ours, theirs] =
            [(); 2].map(|()| Machine::new().with_file(garden[0], include_str!("all-parts.hedge")));
        let (host, port) = host(&ours, &garden);
        let guest = join_slowly(&theirs, port, &garden);
        let start = host.tap_a_until(Screen::Play);
        assert_eq!(start.size, (21, 13));
        guest.wait_for("the host's garden", |ram| ram.screen == Screen::Play);
        step_in(&guest, 2);
        host.sow(&mut Hand::new(1), 1);
        soak("All the parts", &[&host, &guest], seconds_to_play());
    });
}

#[test]
fn two_players_stay_in_sync_in_the_estate_rivals_a_seed_packet_and_the_potting_shed() {
    /// The name, how far up the list it is from the Estate, and the mode in system RAM.
    const MODES: [(&str, usize, u8); 4] = [
        ("The Estate", 0, 4),
        ("The Potting Shed", 1, 6),
        ("A seed packet", 2, 5),
        ("Rivals", 3, 3),
    ];
    offline(|| {
        let [ours, theirs] = [(); 2].map(|()| Machine::new());
        let (host, port) = host(&ours, &[]);
        let guest = join_slowly(&theirs, port, &[]);
        for (name, ups, mode) in MODES {
            host.press("RESET");
            host.wait_for("the title", |ram| ram.screen == Screen::Title);
            guest.wait_for("the title", |ram| ram.screen == Screen::Title);
            host.tap_a_until(Screen::Menu);
            (0..ups).for_each(|_| _ = host.tap(Button::Up));
            // The Shed's canvas is no garden in play, but it too has soil.
            let start = eventually(name, || {
                Some(host.tap(Button::A)).filter(|ram| ram.soil > 0)
            });
            assert_eq!(start.mode, mode, "{name}");
            guest.wait_for(name, |ram| ram.mode == mode && ram.soil > 0);
            guest.tap(Button::A);
            soak(name, &[&host, &guest], seconds_to_play() / 4);
            assert_eq!(guest.ram().mode, mode, "{name}");
        }
    });
}

#[test]
fn two_players_stay_in_sync_watching_a_replay_and_racing_it() {
    const RACE: u8 = 7;
    offline(|| {
        let (file, replay) = (
            ["sent.hedge"],
            include_str!("../solutions/4-glasshouse/10-swift.hedge"),
        );
        let [ours, theirs] = [(); 2].map(|()| Machine::new().with_file(file[0], replay));
        let (host, port) = host(&ours, &file);
        let guest = join_slowly(&theirs, port, &file);
        guest.wait_for("the replay", |ram| ram.mode == RACE && ram.score > 0);
        assert_in_sync(&[&host, &guest]);
        // The first burst ends with A, which begins the race.
        soak("A race", &[&host, &guest], seconds_to_play());
        assert_eq!(guest.ram().mode, RACE);
    });
}
