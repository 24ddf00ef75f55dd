//! What changes once the core has seen netplay.

use std::fs;

use crate::formats::{TOGETHER, full_sram, with_options};
use crate::frontend::button::RIGHT;
use crate::frontend::{Core, Host, Screen, sys};
use crate::options::ringing;
use crate::player::{Saves, alley, maze};

const NETPLAY: i32 = 3;

fn in_netplay(host: Host) -> Host {
    Host {
        savestate_context: NETPLAY,
        ..host
    }
}

/// As RetroArch joins: the guest has run a few frames, then gets the host's SRAM and its state.
fn connect(host: &mut Core, guest: &mut Core) -> bool {
    guest.hold(0, 3);
    guest.set_sram(&host.sram());
    guest.run();
    guest.try_restore(&host.save())
}

fn both(host: &mut Core, guest: &mut Core, play: impl Fn(&mut Core)) {
    play(host);
    play(guest);
    assert!(host.save() == guest.save(), "they are out of sync");
}

#[test]
fn a_guest_with_its_own_config_sram_and_options_stays_in_sync_through_a_reset() {
    let mut host = maze(in_netplay(Host::default()));
    host.set_sram(&with_options(full_sram("Host", 900), [5, 2, 1, 1, 0, 1]));
    host.start();
    let mut guest = alley(in_netplay(Host {
        language: 2,
        ..Host::default()
    }));
    guest.set_sram(&with_options(full_sram("Guest", 100), [1, 0, 0, 0, 3, 2]));
    guest.host.set_option("hedgebloom_pixel_effect", "lcd");
    assert!(connect(&mut host, &mut guest));

    both(&mut host, &mut guest, |core| {
        core.join(1);
        core.wander(1, 300);
    });
    // RetroArch resets each side at whatever frame it has reached.
    guest.wander(3, 4);
    both(&mut host, &mut guest, |core| {
        core.reset();
        assert_eq!(core.ram().screen, Screen::Title);
        core.start();
        core.wander(2, 100);
    });
    assert_eq!((guest.ram().lives, guest.ram().size), (5, (19, 15)));
    assert_eq!(guest.host.messages, [""; 0]);
}

#[test]
fn a_guest_sees_the_hosts_rankings_and_keeps_its_own_sram_and_score_file() {
    let (host_saves, guest_saves) = (Saves::new(), Saves::new());
    let mut host = host_saves.launch(&full_sram("Host", 900));
    let own = full_sram("Guest", 100);
    let mut guest = guest_saves.launch(&own);
    for core in [&mut host, &mut guest] {
        core.run();
        core.host.savestate_context = NETPLAY;
    }
    let own_file = fs::read(guest_saves.score_file()).unwrap();
    assert!(connect(&mut host, &mut guest));

    both(&mut host, &mut guest, |core| {
        core.lose_after(4);
        core.sign("host");
    });
    assert_eq!(host.output(), guest.output());
    both(&mut host, &mut guest, |core| {
        core.reset();
        core.start();
        core.join(1);
        core.lose_after(4);
    });
    assert_eq!(
        (host.tour(), host.ranking(TOGETHER).len()),
        (vec![900, 40], 2)
    );
    assert!(guest.sram() == own);
    assert_eq!(fs::read(guest_saves.score_file()).unwrap(), own_file);
    assert!(
        fs::read_to_string(host_saves.score_file())
            .unwrap()
            .contains("\"score\": 40")
    );
}

#[test]
fn a_guest_writes_no_score_file_even_when_nothing_tells_it_from_a_host() {
    let saves = Saves::new();
    let mut guest = alley(in_netplay(saves.host()));
    assert!(connect(&mut alley(in_netplay(Host::default())), &mut guest));
    guest.lose_after(4);
    assert_eq!(saves.files(), [""; 0]);
}

#[test]
fn a_hosts_scores_stay_out_of_the_score_file_where_the_frontend_does_not_announce_netplay() {
    let saves = Saves::new();
    let mut host = alley(Host::default());
    host.set_sram(&full_sram("Host", 900));
    let mut guest = alley(saves.host());
    assert!(connect(&mut host, &mut guest));
    guest.lose_after(4);
    assert_eq!(saves.files(), [""; 0]);
}

#[test]
fn a_guest_without_the_hosts_drawn_levels_is_told_for_as_long_as_it_stays() {
    let mut host = alley(in_netplay(Host::default()));
    host.start();
    let [mut guest, mut alone] = [(); 2].map(|()| maze(in_netplay(Host::default())));
    assert!(!connect(&mut host, &mut guest));
    assert!(!guest.try_restore(&host.save()));
    assert_eq!(guest.host.shown("load the same file"), 1);

    let own = guest.save();
    for core in [&mut guest, &mut alone] {
        core.restore(&own);
        core.hold(0, 400);
    }
    assert!(guest.save() == alone.save());
    assert_ne!(guest.output().0, alone.output().0);
}

#[test]
fn the_frontends_cheats_are_ignored_with_one_message() {
    let mut core = maze(in_netplay(Host::default()));
    core.start();
    core.save();
    core.set_cheats(&["life", "speed"]);
    core.hold(RIGHT, 400);
    assert!(!core.ram().cheated);
    assert_eq!(core.host.shown("cheats are ignored"), 1);
}

#[test]
fn quit_is_ignored_with_a_message() {
    let mut core = alley(in_netplay(Host::default()));
    core.save();
    core.quit();
    assert_eq!(
        (core.host.shutdowns, core.host.shown("Quit is ignored")),
        (0, 1)
    );
}

#[test]
fn a_mispredicted_quit_leaves_no_mark_on_the_picture() {
    let [mut straight, mut mistaken] = [(); 2].map(|()| alley(in_netplay(Host::default())));
    straight.run();
    let confirmed = straight.save();
    mistaken.restore(&confirmed);
    mistaken.quit();
    mistaken.restore(&confirmed);
    for _ in 0..100 {
        for core in [&mut straight, &mut mistaken] {
            core.hold(0, 1);
        }
        assert!(straight.host.picture == mistaken.host.picture);
    }
}

#[test]
fn no_pad_shakes_for_another_machines_player() {
    assert!(!ringing(in_netplay(Host::default())).1);
}

#[test]
fn a_state_from_before_the_first_frame_keeps_unlike_machines_in_sync() {
    let [mut host, mut guest] = [("Host", 900), ("Guest", 100)].map(|(name, points)| {
        let mut core = maze(in_netplay(Host::default()));
        core.set_sram(&full_sram(name, points));
        core
    });
    let start = host.save();
    assert!(connect(&mut host, &mut guest));
    both(&mut host, &mut guest, |core| {
        core.restore(&start);
        core.start();
    });
}

#[test]
fn only_a_port_that_is_set_to_analog_has_a_stick() {
    let steered = |sticks, pads| {
        let mut core = maze(in_netplay(Host::default()));
        core.plug(1, sys::RETRO_DEVICE_ANALOG);
        core.save();
        (core.host.sticks, core.host.pads) = (sticks, pads);
        core.run();
        core.save()
    };
    // RetroArch answers for every port with the one stick that there is.
    assert!(steered([(32767, 0); 4], [0; 4]) == steered([(0, 0); 4], [0, RIGHT, 0, 0]));
}
