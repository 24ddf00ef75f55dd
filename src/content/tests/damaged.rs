//! A short seeded run of the fuzz targets, on damaged copies of their seeds.

use crate::base::dice::Dice;
use crate::workshop::fuzz;

const ROUNDS: usize = 1500;
const SCRAPS: [&str; 20] = [
    "\n", "\r", "\t", " ", "\u{a0}", "\u{2003}", "é", "\"", "\\", "\\u00e9", "[", "}", ",", "/*",
    "#", "-", "P", "W", "15", "```",
];

fn damaged(seed: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    for _ in 0..=dice.below(4) {
        let start = dice.below(bytes.len() + 1);
        let part = start..bytes.len().min(start + dice.below(3));
        let replacement = match dice.below(4) {
            0 => vec![dice.roll() as u8],
            1 => bytes[part.clone()].repeat(dice.below(90)),
            _ => dice.pick(&SCRAPS).unwrap().into(),
        };
        bytes.splice(part, replacement);
    }
    bytes
}

fn survives(seed: &[u8], target: fn(&[u8])) {
    survives_for(ROUNDS, seed, target);
}

fn survives_for(rounds: usize, seed: &[u8], target: fn(&[u8])) {
    let mut dice = Dice::new(5);
    for _ in 0..rounds {
        let bytes = damaged(seed, &mut dice);
        let outcome = std::panic::catch_unwind(|| target(&bytes));
        assert!(outcome.is_ok(), "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_damaged_config_is_refused_with_a_sound_message_or_plays() {
    survives(
        include_bytes!("../../../tests/check/seeds/small-pack.jsonc"),
        fuzz::config,
    );
}

#[test]
fn a_damaged_map_is_refused_with_a_sound_message_or_plays() {
    survives(
        include_bytes!("../../../tests/check/seeds/lane.txt"),
        fuzz::map,
    );
}

#[test]
fn a_damaged_pack_is_refused_with_sound_messages_or_plays() {
    let seed = include_str!("../../../assets/gardens/towpath.hedge");
    let (_heading, seed) = seed.split_once('\n').unwrap();
    survives_for(ROUNDS / 15, seed.as_bytes(), fuzz::pack);
}

#[test]
fn a_damaged_replay_is_refused_with_a_sound_message_or_is_watched_and_raced() {
    let seed = include_bytes!("../../../tests/check/seeds/walk.hedge");
    assert!(crate::content::load("walk.hedge", seed).is_ok());
    survives_for(ROUNDS / 2, seed, fuzz::replay);
}

#[test]
fn a_damaged_maze_of_any_format_is_refused_with_a_sound_message_or_plays() {
    for (_, text) in super::MAZES {
        survives_for(ROUNDS / 6, text.as_bytes(), fuzz::map);
    }
}

#[test]
fn a_damaged_score_list_is_refused_or_survives_being_written() {
    survives(
        include_bytes!("../../../tests/check/seeds/scores.json"),
        fuzz::score_file,
    );
    survives(
        include_bytes!("../../../tests/check/seeds/grouped-scores.json"),
        fuzz::score_file,
    );
}
