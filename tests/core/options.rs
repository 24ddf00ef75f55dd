//! Core options, the frontend's language, and rumble.

use std::collections::HashSet;

use crate::cheats::HUNTED;
use crate::frontend::button::{A, RIGHT};
use crate::frontend::{Core, Host, sys};
use crate::player::{alley, maze};

const LANGUAGES: [(u32, &str); 6] = [
    (0, "en"),
    (2, "fr"),
    (3, "es"),
    (4, "de"),
    (27, "cs"),
    (5, "it"),
];
const STILL: [u16; 2] = [0, 0];

#[test]
fn all_three_interfaces_offer_the_options_that_the_manual_lists() {
    let offered = |version| {
        let mut options = Core::new(Host {
            options_version: Some(version),
            ..Host::default()
        })
        .host
        .options
        .clone();
        // The oldest interface has to put the default first.
        for option in &mut options {
            option.values.sort();
        }
        options
    };
    let newest = offered(2);
    assert_eq!(newest.len(), 9);
    assert!(offered(1) == newest && offered(0) == newest && offered(3) == newest);
    for option in newest {
        let manual = include_str!("../../docs/options.md");
        let row = manual
            .lines()
            .find(|line| line.starts_with(&format!("| `{}`", option.key)))
            .expect(&option.key);
        assert!(row.contains(&format!("**`{}`**", option.default)), "{row}");
        assert!(
            option
                .values
                .iter()
                .all(|value| row.contains(&format!("`{value}`")) || value.parse::<u8>().is_ok()),
            "{row}"
        );
    }
}

#[test]
fn each_value_shows_on_the_next_frame_and_changes_no_byte_of_the_state() {
    let mut core = alley(Host::default());
    core.start();
    core.hold_until(RIGHT, |core| core.ram().soil == 20);
    let before = core.save();
    core.run();
    let (after, sram, plain) = (core.save(), core.sram(), core.output());

    for option in core.host.options.clone() {
        // The others do not show on just any frame, and have tests of their own.
        let always_shows = !["flashing", "ghost", "rumble", "language"]
            .iter()
            .any(|word| option.key.ends_with(word));
        for value in option.values.iter().chain([&option.default]) {
            core.host.set_option(&option.key, value);
            core.restore(&before);
            core.run();
            assert!(
                core.save() == after && core.sram() == sram,
                "{} {value}",
                option.key
            );
            if always_shows {
                assert_eq!(
                    core.output() == plain,
                    *value == option.default,
                    "{} {value}",
                    option.key
                );
            }
        }
    }
}

#[test]
fn reduced_flashing_changes_the_picture_of_a_catch_and_not_its_sound() {
    let [plain, reduced] = ["disabled", "enabled"].map(|value| {
        let mut core = Core::boot_with(Host::default(), "hunted.txt", HUNTED);
        core.host.set_option("hedgebloom_reduced_flashing", value);
        core.start();
        core.hold_until(0, |core| core.host.motors[0] != STILL);
        core.wander(1, 240)
            .into_iter()
            .unzip::<_, _, Vec<_>, Vec<_>>()
    });
    assert_ne!(plain.0, reduced.0);
    assert_eq!(plain.1, reduced.1);
}

#[test]
fn both_volumes_off_is_silence_and_an_unknown_value_is_the_default() {
    let play = |value| {
        let mut host = Host::default();
        host.set_option("hedgebloom_music_volume", value);
        host.set_option("hedgebloom_effects_volume", value);
        // Options set before the load come with no notice of change.
        host.variables_changed = false;
        let mut core = maze(host);
        core.start();
        core.wander(1, 300);
        core.host.sound.clone()
    };
    assert_eq!(play("0"), [0; 1600]);
    assert_ne!(play("100"), [0; 1600]);
    assert_eq!(play("loud"), play("100"));
}

#[test]
fn the_language_follows_the_frontend_unless_one_is_chosen() {
    let title = |language, chosen| {
        let mut core = maze(Host {
            language,
            ..Host::default()
        });
        core.host.set_option("hedgebloom_language", chosen);
        core.hold(0, 120);
        core.output().0
    };
    let titles = LANGUAGES.map(|(language, _)| title(language, "auto"));
    assert_eq!(HashSet::from(titles).len(), 6);
    assert_eq!(
        LANGUAGES.map(|(_, code)| title(sys::retro_language_RETRO_LANGUAGE_GERMAN, code)),
        titles
    );
    assert_eq!(
        title(sys::retro_language_RETRO_LANGUAGE_JAPANESE, "auto"),
        titles[0]
    );
}

/// A game in which the second player rings a bell, up to the frame on which any pad shakes.
pub fn ringing(host: Host) -> (Core, bool) {
    let mut core = Core::boot_with(host, "bell.txt", "WWWWWWWWW\nW--P--C-W\nWWWWWWWWW");
    core.start();
    core.save();
    core.join(1);
    core.host.pads[1] = RIGHT;
    let has_shaken = (0..400).any(|_| {
        core.run();
        core.host.motors != [STILL; 4]
    });
    assert!(core.ram().score >= 200, "the bell was not rung");
    (core, has_shaken)
}

#[test]
fn a_bell_shakes_only_the_ringers_pad_and_not_for_long() {
    let (mut core, _) = ringing(Host::default());
    assert_eq!(
        core.host.motors.map(|motors| motors != STILL),
        [false, true, false, false]
    );
    core.hold(0, 30);
    assert_eq!(core.host.motors, [STILL; 4]);
}

#[test]
fn rumble_can_be_turned_off_and_stops_with_a_reset_or_an_unload() {
    let mut host = Host::default();
    host.set_option("hedgebloom_rumble", "disabled");
    assert!(!ringing(host).1);

    let reset = |core: &mut Core| {
        core.reset();
        core.hold(A, 1);
    };
    for stop in [reset, Core::unload] {
        let (mut core, has_shaken) = ringing(Host::default());
        stop(&mut core);
        assert!(has_shaken && core.host.motors == [STILL; 4]);
    }
}
