//! A file that is saved while it is being played.

use std::fs;

use hedgebloom::workshop::watch::LOOKS_EVERY;
use hedgebloom::{Buttons, Place};

use super::{Home, Shell, pad};

fn lane(soil: usize) -> String {
    let hedge = "W".repeat(soil + 3);
    format!("{hedge}\nWP{}W\n{hedge}\n", "-".repeat(soil))
}

fn pack(gardens: &[(&str, usize)]) -> String {
    let garden = |&(name, soil): &(&str, usize)| format!("garden: {name}\nmap:\n{}", lane(soil));
    let gardens: String = gardens.iter().map(garden).collect();
    format!("hedgebloom pack 1\n{gardens}")
}

impl Shell {
    /// The garden's number and its soil, once a save has had time to be noticed.
    fn settled(&mut self) -> (u8, u16) {
        self.wait(3 * LOOKS_EVERY as usize);
        (self.ram().garden, self.ram().soil)
    }
}

#[test]
fn a_saved_pack_is_played_at_the_same_garden_and_a_broken_one_changes_nothing() {
    let home = Home::new();
    let file = home.put("lanes.hedge", pack(&[("A", 3), ("B", 4)]));
    let mut shell = home.start(Some(&file));
    for button in [Buttons::A, Buttons::A, Buttons::DOWN, Buttons::A] {
        shell.tap(pad(button));
    }
    assert_eq!(shell.settled(), (2, 4));

    shell.has_focus = false;
    home.put("lanes.hedge", pack(&[("New", 2), ("A", 3), ("B", 9)]));
    assert_eq!(shell.settled(), (3, 9));
    assert!(shell.place() == Place::Play && shell.page().is_none());

    fs::remove_file(&file).unwrap();
    assert_eq!(shell.settled(), (3, 9));
    assert!(shell.page().is_none());
    home.put("lanes.hedge", pack(&[("B", 0)]));
    assert_eq!(shell.settled(), (3, 9));
    assert!(shell.page().is_some());

    home.put("lanes.hedge", pack(&[("A", 3), ("Renamed", 6)]));
    assert_eq!(shell.settled(), (2, 6));
    assert!(shell.page().is_none());
}

#[test]
fn a_tour_starts_its_garden_again_when_a_file_that_its_config_lists_is_saved() {
    let home = Home::new();
    home.put("one.txt", lane(1));
    home.put("two.txt", lane(4));
    let file = home.put("lanes.json", r#"{"levels": ["one.txt", "two.txt"]}"#);
    let mut shell = home.start(Some(&file));
    shell.confirm_until(Place::Play);
    shell.hold(pad(Buttons::RIGHT), 90);
    shell.wait(600);
    assert_eq!(shell.settled(), (2, 4));
    home.put("two.txt", lane(7));
    assert_eq!(shell.settled(), (2, 7));
    assert_eq!((shell.place(), shell.ram().mode), (Place::Paused, 0));
}

#[test]
fn a_save_waits_for_a_run_that_has_nothing_to_do_with_the_file() {
    let home = Home::new();
    let file = home.put("lane.txt", lane(3));
    let mut shell = home.start(Some(&file));
    for button in [Buttons::A, Buttons::UP, Buttons::A] {
        shell.tap(pad(button));
    }
    let (endless, _) = (shell.settled(), home.put("lane.txt", lane(5)));
    assert_eq!((shell.settled(), shell.ram().mode), (endless, 1));
    shell.leave();
    shell.settled();
    shell.confirm_until(Place::Play);
    assert_eq!(shell.settled(), (1, 5));
}

#[test]
fn a_file_that_was_broken_at_the_start_is_played_once_it_is_mended() {
    let home = Home::new();
    let mut shell = home.start(Some(&home.put("lane.txt", lane(0))));
    assert!(shell.page().is_some());
    home.put("lane.txt", lane(5));
    shell.settled();
    shell.confirm_until(Place::Play);
    assert_eq!(shell.settled(), (1, 5));
}
