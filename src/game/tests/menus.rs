//! The screens, by pad.

use super::*;
use crate::game::events::Change;
use crate::game::rankings::{Entry, Table};
use crate::game::screens::how_to::Page;
use crate::world::Cheat;

/// In play, with some points.
pub fn scoring() -> Trial {
    let mut trial = Trial::drawn(&["WWWWWWW", "W-P-- W", "WWWWWWW"]);
    trial.hold(Buttons::RIGHT, 30);
    trial
}

pub fn game_over() -> Trial {
    let mut trial = scoring();
    trial.cheat(Cheat::Lose).until_screen(Screen::GameOver);
    trial
}

pub fn ranked(trial: &Trial) -> Vec<(&str, u32)> {
    trial.state.keepsakes.rankings[Table::Tour]
        .entries()
        .map(|entry| (entry.name.as_str(), entry.score))
        .collect()
}

#[test]
fn a_starts_the_contents_game_in_three_presses_or_fewer() {
    let mut trial = Trial::title("");
    trial.tap(Buttons::A).tap(Buttons::A);
    assert_eq!(
        (trial.state.screen(), trial.state.run.mode.get()),
        (Screen::Play, Mode::Tour)
    );
    let mut trial = Trial::load("row.txt", "WWWWW\nW-P-W\nWWWWW");
    trial.tap(Buttons::A).tap(Buttons::A).tap(Buttons::A);
    assert_eq!(
        (trial.state.run.mode.get(), trial.state.world.garden.width()),
        (Mode::MyGarden, 5)
    );
}

#[test]
fn an_idle_title_shows_a_bot_playing_which_records_nothing() {
    let mut trial = Trial::title(r#""lives": 1, "tool_speed": 20"#);
    for _ in 0..3 {
        trial.until_screen(Screen::Demo);
        assert!(trial.wait(120).state.world.score > 0);
        trial.until_screen(Screen::Title);
    }
    assert!(
        trial
            .events
            .iter()
            .all(|events| *events == crate::game::Events::default())
    );
    trial.until_screen(Screen::Demo);
    assert_eq!(trial.tap(Buttons::A).state.screen(), Screen::Modes);
}

#[test]
fn a_pause_stops_everything_until_it_is_resumed() {
    let mut trial = Trial::title("").playing(Mode::Tour);
    let stilled = |trial: &Trial| {
        let mut world = trial.state.world;
        world.cues = bytemuck::Zeroable::zeroed();
        (world, trial.state.run)
    };
    let before = stilled(trial.hold(Buttons::LEFT, 200));
    trial.tap(Buttons::START).wait(100).hold(Buttons::START, 1);
    assert_eq!(
        (trial.state.screen(), stilled(&trial)),
        (Screen::Play, before)
    );
}

#[test]
fn the_score_is_recorded_on_frame_seventy_of_an_ending_that_no_button_skips() {
    let mut trial = scoring();
    trial.hold(Buttons::LEFT, 1).until_cue(CueKind::Victory);
    for frame in 1..=90 {
        assert_eq!(trial.state.screen(), Screen::Play);
        trial.hold([Buttons::A, Buttons::START, Buttons::B][frame % 3], 1);
        assert_eq!(trial.changes().len(), usize::from(frame >= 70));
    }
    assert_eq!(
        (trial.state.screen(), ranked(&trial)),
        (Screen::Victory, vec![("Player", trial.state.world.score)])
    );
}

#[test]
fn restart_and_back_to_title_ask_first_and_record_the_score() {
    for (item, screen) in [(Item::Restart, Screen::Play), (Item::Leave, Screen::Title)] {
        let mut trial = scoring();
        let id = trial.state.run.id;
        trial.tap(Buttons::START).choose(item).tap(Buttons::A);
        assert_eq!(
            (trial.state.screen(), trial.item()),
            (Screen::Pause, item),
            "No is the default"
        );
        trial.tap(Buttons::A).choose(Item::Yes).wait(90);
        assert_eq!(
            (
                trial.state.screen(),
                trial.state.world.score,
                ranked(&trial)
            ),
            (screen, 0, vec![("Player", 20)])
        );
        assert_ne!(trial.state.run.id, id);
    }
}

#[test]
fn a_name_is_entered_on_the_grid_and_offered_next_time() {
    let mut trial = game_over();
    trial
        .choose(Item::GoOn)
        .tap(Buttons::RIGHT)
        .tap(Buttons::DOWN)
        .tap(Buttons::A);
    trial
        .tap(Buttons::RIGHT)
        .tap(Buttons::A)
        .tap(Buttons::A)
        .tap(Buttons::B)
        .tap(Buttons::START);
    assert_eq!(
        (trial.state.screen(), ranked(&trial)),
        (Screen::Rankings, vec![("AB", 20)])
    );
    trial
        .tap(Buttons::A)
        .cheat(Cheat::Lose)
        .until_screen(Screen::GameOver);
    assert_eq!(trial.choose(Item::Finish).state.menu.name.as_str(), "AB");
    assert_eq!(
        trial.tap(Buttons::A).tap(Buttons::A).state.screen(),
        Screen::Title
    );
}

#[test]
fn game_over_offers_to_go_on_from_that_garden_with_no_score() {
    let mut trial = Trial::title("").playing(Mode::Tour);
    trial
        .cheat(Cheat::Skip)
        .cheat(Cheat::Skip)
        .state
        .world
        .score = 500;
    trial.cheat(Cheat::Lose).until_screen(Screen::GameOver);
    let run = trial
        .choose(Item::GoOn)
        .tap(Buttons::A)
        .tap(Buttons::A)
        .state
        .run;
    assert_eq!(
        (
            trial.state.screen(),
            run.garden_number,
            trial.state.world.score,
            trial.state.world.lives
        ),
        (Screen::Play, 3, 0, 3)
    );
}

#[test]
fn each_mode_and_each_lives_setting_of_endless_has_its_own_ranking() {
    for (mode, lives, table) in [
        (Mode::Tour, 2, Table::Tour),
        (Mode::Endless, 0, Table::Endless),
        (Mode::Endless, 5, Table::EndlessFive),
        (Mode::Endless, 6, Table::EndlessOneShot),
    ] {
        let mut trial = Trial::title("")
            .with_option(Preference::Lives, lives)
            .with_option(Preference::Pace, 1)
            .playing(mode);
        trial.cheat(Cheat::Win).until_screen(Screen::Victory);
        let [Change::Scored(recorded_in, entry)] = trial.changes()[..] else {
            panic!("not one score")
        };
        assert_eq!((recorded_in, entry.pace.get().index()), (table, 1));
    }
}

#[test]
fn a_ranking_is_cleared_by_holding_select_and_confirming() {
    let mut trial = Trial::title("");
    for table in [Table::Tour, Table::MyGarden] {
        trial.state.keepsakes.rankings[table].record(Entry {
            id: 1,
            ..Entry::default()
        });
    }
    trial
        .choose(Item::Rankings)
        .tap(Buttons::RIGHT)
        .hold(Buttons::SELECT, 59)
        .wait(1);
    assert_eq!(trial.state.screen(), Screen::Rankings);
    assert_eq!(
        trial.hold(Buttons::SELECT, 60).tap(Buttons::A).changes(),
        []
    );
    assert_eq!(
        trial.hold(Buttons::SELECT, 60).choose(Item::Yes).changes(),
        [Change::Cleared(Table::MyGarden)]
    );
    assert_eq!(ranked(&trial).len(), 1);
}

#[test]
fn each_option_steps_through_its_values_and_reports_only_itself() {
    for setting in Preference::ALL {
        let mut trial = Trial::title("");
        trial
            .choose(Item::Options)
            .point_at(Item::Preference(setting))
            .tap(Buttons::LEFT)
            .tap(Buttons::RIGHT)
            .tap(Buttons::A);
        assert_eq!(
            trial.changes(),
            [setting.choices() - 1, 0, 1].map(|value| Change::Set(setting, value))
        );
    }
}

#[test]
fn a_held_direction_repeats_in_a_menu() {
    let mut trial = Trial::title("");
    trial
        .choose(Item::Options)
        .point_at(Item::Preference(Preference::Seed))
        .hold(Buttons::RIGHT, 60);
    assert_eq!(trial.state.keepsakes.options.get(Preference::Seed), 8);
}

#[test]
fn how_to_play_turns_through_every_page_and_back_to_the_title() {
    let mut trial = Trial::title("");
    trial.choose(Item::HowTo);
    for page in 0..Page::all(trial.state.edition()).count() {
        assert_eq!(
            (trial.state.screen(), usize::from(trial.state.menu.cursor)),
            (Screen::HowTo, page)
        );
        trial.tap(Buttons::A);
    }
    assert_eq!(
        (trial.state.screen(), trial.item()),
        (Screen::Title, Item::HowTo)
    );
}

#[test]
fn quit_is_asked_for_once_and_leaves_the_state_on_the_title() {
    let mut trial = Trial::title("");
    trial.choose(Item::Quit).choose(Item::Yes).wait(10);
    assert_eq!(
        (
            trial.events.iter().filter(|events| events.quit).count(),
            trial.state.screen()
        ),
        (1, Screen::Title)
    );
}
