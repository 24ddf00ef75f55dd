//! The parts of the Rust API that the C edge does not use. `tests/core` tries the rest.

mod card;
mod mishaps;

use super::*;

fn press(engine: &mut Engine, buttons: Buttons) -> Place {
    let mut controls = Controls::default();
    controls.pads[0].buttons = buttons;
    engine.step(&controls);
    for _ in 0..100 {
        engine.step(&Controls::default());
    }
    engine.place()
}

fn built_in() -> Engine {
    Engine::new(None, &Folders::default()).unwrap()
}

#[test]
fn the_place_follows_the_player_through_a_run() {
    let mut engine = built_in();
    assert_eq!(engine.place(), Place::Title);
    assert_eq!(press(&mut engine, Buttons::A), Place::Menu);
    let places = [Buttons::DOWN, Buttons::A, Buttons::START, Buttons::START]
        .map(|buttons| press(&mut engine, buttons));
    assert_eq!(
        places,
        [Place::Menu, Place::Play, Place::Paused, Place::Play]
    );
    engine.set_cheat(0, "lose");
    let places = [Buttons::NONE, Buttons::A, Buttons::A].map(|buttons| press(&mut engine, buttons));
    assert_eq!(places, [Place::Aftermath; 3]);
    assert_eq!(press(&mut engine, Buttons::A), Place::Title);
    assert!((0..30).any(|_| press(&mut engine, Buttons::NONE) == Place::Demo));
}

#[test]
fn sram_may_be_given_short_or_long() {
    for (length, kept) in [(0, 0), (100, 100), (SRAM_SIZE + 100, SRAM_SIZE)] {
        let mut engine = built_in();
        engine.set_sram(&vec![7; length]);
        assert_eq!(
            engine
                .sram()
                .iter()
                .map(|&byte| usize::from(byte))
                .sum::<usize>(),
            7 * kept
        );
    }
}

#[test]
fn every_choice_can_be_set_and_read_back_and_nothing_else_can() {
    let mut settings = Settings::default();
    for setting in Setting::ALL {
        for choice in setting.choices() {
            assert!(settings.set(setting.key(), choice.value()));
            assert!(!settings.set(setting.key(), "other"));
            assert_eq!(
                settings.get(setting.key()).map(Choice::label),
                Some(choice.label())
            );
        }
    }
    assert!(!settings.set("other", "none") && settings.get("other").is_none());
}

#[test]
fn a_locale_names_the_automatic_language() {
    use crate::video::Language::{Czech, English, German};
    let mut settings = Settings::default();
    for (tag, language) in [
        ("de_AT.UTF-8", German),
        ("C", English),
        ("CS-cz", Czech),
        ("auto", English),
    ] {
        settings.set_system_language(tag);
        assert_eq!(settings.presentation().look.language, language, "{tag}");
    }
}
