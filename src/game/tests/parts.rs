//! Which modes have things and further tools.

use crate::content;
use crate::game::modes::Mode;
use crate::game::options::Preference;
use crate::game::{Keepsakes, State, screens};
use crate::garden::{Part, flaws};

fn parts(mode: Mode, garden: u16, seed: u64, is_first_edition: bool) -> Vec<Part> {
    let (content, mut keepsakes) = (content::built_in(), Keepsakes::default());
    keepsakes
        .options
        .set(Preference::Edition, is_first_edition.into());
    let mut state = Box::new(State::new(&content.rules));
    state.adopt(&keepsakes, seed);
    screens::start(&mut state, mode, garden, &content.drawings);
    assert_eq!(flaws(&state.world.garden).next(), None);
    state.world.garden.parts().collect()
}

#[test]
fn every_garden_of_the_second_editions_tour_brings_something_new() {
    for seed in 0..3 {
        let mut met = Vec::new();
        for garden in 1..=10 {
            let mut new = parts(Mode::Tour, garden, seed, false);
            new.retain(|part| !met.contains(part));
            assert!(!new.is_empty(), "garden {garden}");
            met.extend(new);
        }
        assert_eq!(met.iter().filter(|part| !part.is_basic()).count(), 16);
    }
}

#[test]
fn endless_and_rivals_mix_them_except_in_the_first_edition() {
    let further = |mode, garden, is_first| {
        let mut parts = parts(mode, garden, 1, is_first);
        parts.retain(|part| !part.is_basic());
        parts
    };
    assert_eq!(
        [1, 2, 8].map(|garden| further(Mode::Endless, garden, false).len()),
        [0, 1, 4]
    );
    assert_eq!(further(Mode::Rivals, 1, false).len(), 2);
    assert_ne!(
        further(Mode::Endless, 8, false),
        further(Mode::Endless, 9, false)
    );
    for mode in [Mode::Tour, Mode::Endless, Mode::Rivals] {
        assert_eq!(further(mode, 8, true), []);
    }
}
