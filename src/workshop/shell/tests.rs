//! The shell through its keys, pads and taps. The desktop game's tests have saving and rewinding.

use std::collections::BTreeSet;

use super::preferences::{CONFIRM_BUTTON, FIRST_PAD, Platform, Preferences};
use super::{ACTIONS, Command, Input, Page, Reading, Shell, Words};
use crate::game::modes::estate::ON_MAP;
use crate::video::{Language, Panels, has_glyph, take_misfits};
use crate::{Buttons, Engine, Folders, Key, Place, Pointer};

const SOUTH: u8 = 0;
const EAST: u8 = 1;
const NORTH: u8 = 3;

fn shell(json: &str) -> Shell {
    let engine = Engine::new(None, &Folders::default()).unwrap();
    let preferences = Preferences::from_json(Platform::Desktop, json.as_bytes()).unwrap();
    Shell::new(engine, preferences, "en".into(), |_| {})
}

fn pad(buttons: u32) -> [Reading; 1] {
    [Reading {
        buttons,
        ..Reading::default()
    }]
}

impl Shell {
    fn run(&mut self, buttons: u32, frames: usize) -> Input {
        let mut frame = || {
            let input = self.gather(&pad(buttons));
            self.tick(&input);
            input
        };
        (0..frames).map(|_| frame()).last().unwrap()
    }

    /// What it held.
    fn push(&mut self, button: u8) -> Input {
        let input = self.run(1 << button, 3);
        self.run(0, 2);
        input
    }

    fn strike(&mut self, name: &str) -> Input {
        self.press_key(1, name);
        let input = self.run(0, 2);
        self.release_key(1);
        self.run(0, 1);
        input
    }

    /// Until the controls page wants a key or a button for this action.
    fn ask_for(&mut self, action: &str) {
        let place = ACTIONS.iter().position(|it| it.name == action).unwrap();
        let keys = ["F1", "Up", "Enter"].into_iter();
        for name in keys.chain(vec!["Down"; place]).chain(["Enter"]) {
            self.strike(name);
        }
    }
}

#[test]
fn taps_of_keys_between_two_frames_all_arrive_in_order() {
    let mut shell = shell("{}");
    for (place, name) in [(1, "Z"), (2, "O"), (2, "O")] {
        assert!(shell.press_key(place, name));
        shell.release_key(place);
    }
    assert!(!shell.press_key(3, "Comma"));
    let frames = [(); 5].map(|()| {
        let keys = shell.gather(&[]).controls.keys;
        let held = ('a'..='z').filter(|&letter| keys.has(Key::Character(letter as u8)));
        held.collect::<String>()
    });
    assert_eq!(frames, ["z", "o", "", "o", ""]);
}

#[test]
fn a_rebound_key_is_remembered_and_loses_its_old_meaning() {
    let mut first = shell("{}");
    first.ask_for("left");
    first.strike("W");
    let mut shell = shell(&first.take_new_preferences().unwrap());
    let controls = shell.strike("W").controls;
    assert_eq!(controls.pads[0].buttons, Buttons::LEFT);
    assert!(controls.keys.is_empty());
    assert!(shell.strike("Left").controls.keys.has(Key::Left));

    shell.ask_for("settings");
    for name in ["Escape", "Down", "Enter", "F1"] {
        shell.strike(name);
    }
    assert!(shell.strike("W").controls.keys.has(Key::Character(b'w')));
    assert!(!shell.take_new_preferences().unwrap().contains("key_"));
}

#[test]
fn a_rebound_button_changes_places_with_the_one_that_had_it() {
    let mut first = shell("{}");
    first.ask_for("rewind");
    first.push(SOUTH);
    assert!(
        matches!(first.page(), Some(Page::Controls { left: 0, .. })),
        "it acted as B"
    );
    let mut shell = shell(&first.take_new_preferences().unwrap());
    assert!(shell.push(SOUTH).rewinds);
    assert_eq!(shell.push(4).controls.pads[0].buttons, Buttons::B);

    shell.ask_for("a");
    shell.run(0, 300);
    shell.push(NORTH);
    assert!(shell.page().is_none() && shell.take_new_preferences().is_none());
}

#[test]
fn stored_controls_cannot_lock_the_menus() {
    let mut shell =
        shell(r#"{"key_up": "Enter", "key_down": 7, "button_a": "99", "button_b": "17"}"#);
    assert!(shell.strike("Enter").controls.keys.has(Key::Enter));
    assert_eq!(shell.push(17).controls.pads[0].buttons, Buttons::B);
    assert_eq!(shell.push(EAST).controls.pads[0].buttons, Buttons::A);
}

#[test]
fn a_and_b_swap_once_they_are_let_go_and_the_first_pad_can_be_player_2() {
    let mut shell = shell("{}");
    shell.run(1 << EAST, 1);
    shell.obey(Command::Turn(CONFIRM_BUTTON));
    assert_eq!(shell.push(EAST).controls.pads[0].buttons, Buttons::A);
    shell.obey(Command::Turn(FIRST_PAD));
    assert_eq!(shell.push(EAST).controls.pads[1].buttons, Buttons::B);
}

#[test]
fn a_tap_chooses_an_item_turns_a_dial_and_presses_a_prompt() {
    let mut shell = shell("{}");
    let tap = |shell: &mut Shell, x, y| {
        shell.tap_at(x, y);
        shell.run(0, 30);
    };
    shell.run(0, 60);
    tap(&mut shell, 2, 2);
    assert_eq!(shell.game.engine.place(), Place::Title);
    shell.obey(Command::Settings);
    let border = |shell: &Shell| shell.preferences.value(super::BORDER);
    for (x, value) in [
        (60, "meadow"),
        (240, "black"),
        (178, "meadow"),
        (178, "plum"),
    ] {
        tap(&mut shell, x, 94);
        assert_eq!(border(&shell), value);
    }
    tap(&mut shell, 160, 232);
    assert!(shell.page().is_none());
}

#[test]
fn every_language_has_every_word_and_all_fit() {
    let keys = |words: &Words| {
        words
            .all()
            .map(|(group, name, _)| (group, name))
            .collect::<BTreeSet<_>>()
    };
    let (french, has_glyph) = (keys(&Words::new(Language::French)), has_glyph());
    assert!(keys(&Words::new(Language::English)).is_subset(&french));
    let mut panels = Panels::default();
    for language in Language::ALL {
        let words = Words::new(language);
        assert!(language == Language::English || keys(&words) == french);
        for (group, name, text) in words.all().filter(|word| word.0 != "page") {
            assert!(text.replace("{}", "").chars().all(&has_glyph), "{text}");
            let english = Words::new(Language::English).find(group, name);
            assert_eq!(
                text.contains("{}"),
                english.is_some_and(|it| it.contains("{}"))
            );
        }
        let headings = "cannot_play cannot_resume cannot_open not_kept settings_reset crashed";
        let message = |heading| Page::Message {
            heading,
            text: String::new(),
        };
        let mut preferences = Preferences::new(Platform::Desktop);
        let controls = [0, 1].map(|left| Page::Controls { cursor: 0, left });
        for page in headings.split(' ').map(message).chain(controls) {
            page.draw(&mut panels, &preferences, &words);
        }
        preferences.bindings.bind_button(0, 2, false);
        Page::Controls { cursor: 0, left: 0 }.draw(&mut panels, &preferences, &words);
        preferences
            .rows
            .push(Preferences::new(Platform::Browser).rows.remove(0));
        for cursor in 0..=preferences.rows.len() {
            let row = preferences.rows.get(cursor);
            let is_told = |key| {
                ["", "help"]
                    .iter()
                    .all(|part| french.contains(&(key, part)))
            };
            assert!(row.is_none_or(|row| is_told(row.key)), "row {cursor}");
            preferences.rows.iter_mut().for_each(|row| row.turn(1));
            Page::Settings { cursor }.draw(&mut panels, &preferences, &words);
        }
    }
    assert_eq!(take_misfits(), BTreeSet::new());
}

#[test]
fn a_replay_that_the_shell_pauses_stays_paused_and_can_be_left() {
    let file = crate::ContentFile {
        path: "walk.hedge".as_ref(),
        bytes: include_bytes!("../../../tests/check/seeds/walk.hedge"),
    };
    let mut game = super::game::Game::new(Engine::new(Some(file), &Folders::default()).unwrap());
    let mut controls = crate::Controls::default();
    game.step(&controls);
    game.pause();
    for _ in 0..9 {
        game.step(&controls);
        assert_eq!(game.engine.place(), Place::Paused);
    }
    controls.pads[0].buttons = Buttons::B;
    game.step(&controls);
    assert_eq!(game.engine.place(), Place::Title);
}

#[test]
fn a_tap_goes_to_a_garden_on_the_map_and_a_second_begins_it() {
    let mut shell = shell("{}");
    let mut tap = |(x, y)| {
        shell.tap_at(x, y);
        shell.run(0, 25);
        let ram = shell.game.engine.system_ram();
        (shell.game.engine.place(), ram[16])
    };
    // Play, the Estate, and as much of the story as there is.
    tap((160, 148));
    (0..20).find(|_| tap((200, 45)).1 == 1).unwrap();
    for place in [9, 1, 6] {
        assert_eq!(tap(ON_MAP[place]), (Place::Menu, place as u8 + 1));
    }
    assert_eq!(tap(ON_MAP[30]), (Place::Menu, 7), "it is not open yet");
    assert_eq!(tap(ON_MAP[6]), (Place::Play, 7));
}

#[test]
fn a_stroke_between_two_frames_keeps_both_its_ends() {
    let mut shell = shell("{}");
    let at = |x| Some(Pointer::new(x, 0, Buttons::A));
    for pointer in [at(1), at(2), at(3), None] {
        shell.point(pointer);
    }
    let seen = [(); 4].map(|()| shell.run(0, 1).controls.pointer);
    assert_eq!(seen, [at(1), at(3), None, None]);
}
