//! Which edition a file plays.

use super::*;
use crate::game::rules::Edition;
use crate::garden::Ground;

const NOOK: [&str; 4] = ["WWWWWWW", "WP----W", "WWBWWWW", "WWWWWWW"];

fn pack(keys: &str) -> Content {
    config(&format!(r#"{{{keys} "levels": [{{"map": {NOOK:?}}}]}}"#))
}

fn nook(garden: &Garden) -> Ground {
    garden.tile(Spot::new(2, 2)).ground()
}

#[test]
fn only_a_config_that_says_so_plays_the_second_edition() {
    let edition = |content: Content| content.rules.edition.get();
    assert_eq!(edition(crate::content::built_in()), Edition::Second);
    assert_eq!(edition(config(r#"{"Edition": "2"}"#)), Edition::Second);
    assert_eq!(edition(config(r#"{"lives": 3}"#)), Edition::First);
    let alley = "WWWWW\nWP--W\nWWWWW\n";
    let two_mazes = map(&[alley, alley].join("\n"));
    assert_eq!(two_mazes.rules.tour().len(), 2);
    assert_eq!(edition(two_mazes), Edition::First);
}

#[test]
fn an_edition_that_there_is_not_is_warned_of() {
    let content = config(r#"{"edition": 3}"#);
    assert_says(&content.warnings[0], (1, 13), &["from 1 to 2", "2 is used"]);
}

#[test]
fn b_is_a_basket_in_the_second_edition_and_paving_as_ever_in_the_first() {
    let second = pack(r#""edition": 2,"#);
    assert_eq!(nook(&second.drawings.levels[0].garden), Ground::Basket);
    assert_eq!(second.warnings, []);

    let first = pack("");
    assert_eq!(nook(&first.drawings.levels[0].garden), Ground::Paving);
    assert!(first.warnings[0].cause.contains("a basket needs"));
    assert_eq!(nook(&garden(&NOOK.join("\n"))), Ground::Paving);
}
