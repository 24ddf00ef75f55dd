//! How the Estate treats a beginner. `make balance` has the whole table.

use hedgebloom::workshop::balance::Skill;
use hedgebloom::workshop::rating::{Attempts, can_be_avoided};
use hedgebloom::workshop::{check, courses};

/// The first two gardens of each region.
const TAUGHT: [[&str; 2]; 6] = [
    ["pod", "wicket"],
    ["rill", "stone"],
    ["grass", "gravel"],
    ["frame", "sprinkler"],
    ["arbour", "bridge"],
    ["ice", "drift"],
];

#[test]
fn a_teaching_garden_cannot_be_finished_without_its_thing() {
    let gardens = courses::of_estate(&check::built_in());
    for (region, things) in gardens.chunks(10).zip(TAUGHT) {
        for (garden, key) in region.iter().zip(things) {
            let thing = garden.course.garden.parts().find(|it| it.key() == key);
            assert!(!can_be_avoided(&garden.course, thing.unwrap()), "{key}");
        }
    }
}

#[test]
fn the_novice_finishes_every_garden_within_three_minutes() {
    for garden in courses::of_estate(&check::built_in()) {
        let tries = Attempts::by_bot(&garden.course, Skill::Novice, 0..2);
        assert_eq!(tries.finished().count(), 2, "{}", garden.name);
    }
}
