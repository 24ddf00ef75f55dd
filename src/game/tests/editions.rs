//! Which edition is played, and where it is ranked. `world/tests` has the second's rules.

use super::*;
use crate::bots::Skill;
use crate::game::events::Change;
use crate::game::options::Pace;
use crate::game::rankings::{Entry, Table};
use crate::game::rules::Edition;
use crate::world::Cheat;

const SECOND: &str = r#""edition": 2"#;

fn ranked_in(mut trial: Trial) -> (u8, Table) {
    let edition = trial.state.world.laws.edition;
    trial.cheat(Cheat::Lose).until_screen(Screen::GameOver);
    match trial.changes()[..] {
        [Change::Scored(table, _)] => (edition, table),
        ref changes => panic!("{changes:?}"),
    }
}

#[test]
fn the_config_chooses_the_edition_the_option_can_choose_the_first_and_each_has_its_rankings() {
    let (plain, second) = (|| Trial::title(""), || Trial::title(SECOND));
    let opted = || second().with_option(Preference::Edition, 1);
    let together = |mut trial: Trial, mode| {
        trial.tap_on(1, Buttons::A);
        trial.playing(mode)
    };
    for (trial, expected) in [
        (plain().playing(Mode::Tour), (1, Table::Tour)),
        (second().playing(Mode::Tour), (2, Table::SecondTour)),
        (opted().playing(Mode::Tour), (1, Table::Tour)),
        (opted().playing(Mode::Endless), (1, Table::Endless)),
        (
            second()
                .with_option(Preference::Lives, 6)
                .playing(Mode::Endless),
            (2, Table::SecondEndlessOneShot),
        ),
        (
            together(second(), Mode::Endless),
            (2, Table::SecondTogether),
        ),
    ] {
        assert_eq!(ranked_in(trial), expected);
    }
    for mode in [Mode::Rivals, Mode::MyGarden] {
        assert_eq!(second().playing(mode).state.world.laws.edition, 1);
    }
    assert_eq!(
        crate::content::built_in().rules.edition.get(),
        Edition::Second
    );
}

#[test]
fn the_first_edition_is_the_same_game_by_option_as_by_config() {
    let mut by_config = Trial::title("").playing(Mode::Tour);
    let mut by_option = Trial::title(SECOND)
        .with_option(Preference::Edition, 1)
        .playing(Mode::Tour);
    by_config.let_bot_play(Skill::Steady);
    assert!(by_option.let_bot_play(Skill::Steady).state.world == by_config.state.world);
}

#[test]
fn the_rankings_open_on_this_edition_with_the_others_scores_a_press_away() {
    let mut trial = Trial::title(SECOND);
    let entry = Entry {
        id: 1,
        ..Entry::default()
    };
    trial.state.keepsakes.rankings[Table::Tour].record(entry);
    let opened = |trial: &mut Trial| trial.choose(Item::Rankings).state.menu.table.get();
    assert_eq!(opened(&mut trial), Table::Tour, "she has only these");
    trial.tap(Buttons::B).state.keepsakes.rankings[Table::SecondTour].record(entry);
    assert_eq!(opened(&mut trial), Table::SecondTour);
    trial.state.keepsakes.rankings[Table::MyGarden].record(entry);
    let next = [(); 4].map(|()| trial.tap(Buttons::RIGHT).state.menu.table.get());
    assert_eq!(
        next,
        [
            Table::Tour,
            Table::MyGarden,
            Table::SecondTogether,
            Table::SecondEndless
        ]
    );
    let before = [(); 5].map(|()| trial.tap(Buttons::LEFT).state.menu.table.get());
    assert_eq!(
        before[3..],
        [Table::SecondTour, Table::SecondEndlessOneShot]
    );
}

#[test]
fn at_the_relaxed_pace_no_tool_outruns_her_whatever_she_carries() {
    let fastest = |pace: Pace| {
        let trial = Trial::title(&format!(r#"{SECOND}, "tool_speed": 6"#));
        let mut trial = trial
            .with_option(Preference::Pace, pace.index())
            .playing(Mode::Tour);
        let world = &mut trial.state.world;
        world.gardeners[0].bouquet = 150;
        world.tool_speed().cmp(&world.gardener_speed())
    };
    assert!(fastest(Pace::Normal).is_gt() && fastest(Pace::Relaxed).is_eq());
}

#[test]
fn endless_has_later_extra_lives_and_harvests_with_no_basket() {
    let mut trial = Trial::title(SECOND).playing(Mode::Endless);
    let lives = [49_999, 1, 199_999, 1].map(|points| {
        trial.state.world.add_to_score(points);
        trial.state.world.lives
    });
    assert_eq!(lives, [3, 4, 4, 5]);
    let world = &trial.cheat(Cheat::Skip).cheat(Cheat::Skip).state.world;
    assert!(world.is_harvest() && !world.has_bouquets() && world.garden.parts().count() == 0);
}

#[test]
fn every_bot_banks_at_its_size_and_takes_the_can() {
    for (skill, size) in [
        (Skill::Novice, 75),
        (Skill::Steady, 100),
        (Skill::Expert, 125),
    ] {
        let keys = format!(r#"{SECOND}, "width": 13, "height": 9, "tools": 0"#);
        let mut trial = Trial::title(&keys).playing(Mode::Tour);
        let first = trial.let_bot_play(skill).cued(CueKind::Banked)[0].detail;
        assert!(
            (size..=150).contains(&first) && first < size + 45,
            "{skill:?}: {first}"
        );
        assert_eq!(trial.cued(CueKind::Watered).len(), 1, "{skill:?}");
    }
}
