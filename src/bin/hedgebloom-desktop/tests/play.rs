//! Playing, pausing, rewinding and the settings page.

use std::collections::BTreeSet;

use hedgebloom::workshop::shell::preferences::{BORDER, PIXEL_EFFECT, Row};
use hedgebloom::workshop::shell::{Command, Input};
use hedgebloom::{Buttons, Key, Keys, Place, Setting};

use super::frontend::{Core, Host, Screen, button, sys};
use super::{Dice, Home, key, pad};
use crate::shell::Shell;

const REWIND: fn() -> Input = || Input {
    rewinds: true,
    ..Input::default()
};

#[test]
fn the_same_buttons_give_the_same_bytes_here_and_through_the_c_exports() {
    let buttons = [
        (Buttons::UP, button::UP),
        (Buttons::DOWN, button::DOWN),
        (Buttons::LEFT, button::LEFT),
        (Buttons::RIGHT, button::RIGHT),
        (Buttons::A, button::A),
    ];
    let keys = [
        (Key::Space, sys::retro_key_RETROK_SPACE),
        (Key::Character(b'w'), b'w'.into()),
    ];
    let (home, mut dice) = (Home::new(), Dice::new(5));
    let (mut shell, mut core) = (home.start(None), Core::boot(Host::default()));
    let (mut input, mut screens) = (Input::default(), BTreeSet::new());
    for frame in 0..60_000 {
        if frame >= 6000 && screens.contains(&Screen::NameEntry) {
            break;
        }
        if frame % 12 == 0 {
            for who in 0..4 {
                // The first presses start a Tour.
                let (here, there) = buttons[match frame {
                    24 => 1,
                    ..60 => 4,
                    _ => dice.below(5) as usize,
                }];
                let is_down = frame >= 60 || frame % 24 == 0;
                (input.controls.pads[who].buttons, core.host.pads[who]) = if is_down {
                    (here, there)
                } else {
                    (Buttons::NONE, 0)
                };
            }
        }
        // The core takes a key that goes down with a button for the frontend's bind of it.
        if frame % 12 == 6 {
            input.controls.keys = Keys::default();
            core.host.keys.clear();
            if let Some(&(here, there)) = keys.get(dice.below(12) as usize).filter(|_| frame >= 60)
            {
                input.controls.keys.set(here, true);
                core.host.keys.push(there);
            }
        }
        shell.tick(&input);
        core.run();
        assert!(
            shell.state() == core.save(),
            "the states part at frame {frame}"
        );
        assert!(
            shell.track.samples[..] == core.host.sound,
            "the sounds part at frame {frame}"
        );
        screens.insert(core.ram().screen);
    }
    assert!(
        screens.contains(&Screen::Play) && screens.contains(&Screen::GameOver),
        "{screens:?}"
    );
    drop(shell);
    assert!(home.read("Hedgebloom.srm") == core.sram());
}

#[test]
fn losing_focus_pauses_and_mutes_and_no_button_gets_through() {
    let home = Home::new();
    let mut shell = home.start(None);
    shell.sow();
    shell.has_focus = false;
    shell.tap(pad(Buttons::A));
    shell.tap(pad(Buttons::START));
    assert_eq!(shell.place(), Place::Paused);
    assert!(shell.track.samples.iter().all(|&sample| sample == 0));
    shell.has_focus = true;
    shell.wait(5);
    assert_eq!(shell.place(), Place::Paused);
    shell.tap(pad(Buttons::A));
    assert_eq!(shell.place(), Place::Play);
}

#[test]
fn escape_quits_from_the_title_and_from_nowhere_else() {
    let home = Home::new();
    let mut shell = home.start(None);
    let quits = |shell: &mut Shell| {
        let has_quit = (0..5).any(|_| shell.tick(&key(Key::Escape)).quit);
        shell.wait(1);
        has_quit
    };
    shell.obey(Command::Settings);
    assert!(!quits(&mut shell) && shell.page().is_none());
    shell.tap(pad(Buttons::A));
    assert!(!quits(&mut shell) && shell.place() == Place::Title);
    shell.wait(1000);
    assert_eq!(shell.place(), Place::Demo);
    assert!(!quits(&mut shell) && shell.place() == Place::Title);
    assert!(quits(&mut shell));
}

#[test]
fn rewinding_retraces_each_frame_with_its_sound_backwards() {
    let home = Home::new();
    let mut shell = home.start(None);
    shell.sow();
    let mut past = Vec::new();
    for _ in 0..30 {
        past.push((shell.state(), shell.track.samples.to_vec()));
        shell.tick(&pad(Buttons::LEFT));
    }
    for (state, sound) in past.iter().rev() {
        shell.tick(&REWIND());
        assert!(shell.state() == *state);
        assert!(shell.track.samples.chunks(2).rev().eq(sound.chunks(2)));
    }
    shell.hold(REWIND(), 1000);
    assert_eq!(shell.place(), Place::Play);
    assert!(shell.ram().frame < 60 && shell.track.samples.iter().all(|&sample| sample == 0));
}

#[test]
fn rewinding_goes_back_thirty_seconds_and_not_past_the_title() {
    let home = Home::new();
    let mut shell = home.start(None);
    shell.confirm_until(Place::Play);
    // The cheat panel, and invincibility.
    shell.tap(key(Key::Character(b'C')));
    shell.tap(key(Key::Character(b'I')));
    shell.wait(2000);
    let (end, place) = (shell.ram().frame, shell.place());
    shell.hold(REWIND(), 2000);
    assert_eq!((place, end - shell.ram().frame), (Place::Play, 1800));
    shell.wait(10);
    shell.leave();
    shell.hold(REWIND(), 10);
    assert_eq!(shell.place(), Place::Title);
}

#[test]
fn any_pad_can_change_every_setting_and_all_are_remembered() {
    let home = Home::new();
    let mut shell = home.start(None);
    let values = |shell: &Shell| {
        shell
            .preferences
            .rows
            .iter()
            .map(Row::value)
            .collect::<Vec<_>>()
    };
    let before = values(&shell);
    assert!(
        Setting::ALL
            .iter()
            .all(|setting| !shell.preferences.value(setting.key()).is_empty())
    );
    shell.sow();
    shell.obey(Command::Settings);
    let (mut right, mut down) = (Input::default(), Input::default());
    right.controls.pads[2].buttons = Buttons::RIGHT;
    down.controls.pads[3].stick = [0, 30_000];
    for _ in &before {
        shell.tap(right);
        shell.tap(down);
    }
    let after = values(&shell);
    assert!(
        before
            .iter()
            .zip(&after)
            .all(|(before, after)| before != after),
        "{after:?}"
    );
    shell.tap(pad(Buttons::B));
    assert!(shell.page().is_none());
    assert_eq!(
        shell.place(),
        Place::Paused,
        "the B that closed the page resumed the game"
    );
    drop(shell);
    assert_eq!(values(&home.start(None)), after);
}

#[test]
fn the_border_reaches_the_picture_and_the_pixel_effect_waits_for_the_scaler() {
    let picture_with = |setting: Option<&'static str>| {
        let home = Home::new();
        let mut shell = home.start(None);
        if let Some(key) = setting {
            shell.obey(Command::Turn(key));
        }
        shell.sow();
        shell.wait(200);
        (shell.surround, shell.picture().to_vec())
    };
    let (plain, bordered) = (picture_with(None), picture_with(Some(BORDER)));
    assert!(bordered.0 != plain.0 && bordered.1 != plain.1);
    assert!(picture_with(Some(PIXEL_EFFECT)) == plain);
}
