use super::menus::{game_over, ranked, scoring};
use super::*;
use crate::game::events::Change;
use crate::game::rankings::Table;

const LAWN: [&str; 5] = ["WWWWWW", "WW WWW", "W P -W", "WW WWW", "WWWWWW"];

#[test]
fn arrows_wasd_and_ijkl_all_move() {
    let clusters = [
        [Key::Up, Key::Left, Key::Down, Key::Right],
        b"wasd".map(Key::Character),
        b"ijkl".map(Key::Character),
    ];
    for (key, spot) in clusters
        .into_iter()
        .flat_map(|keys| keys.into_iter().zip([(2, 1), (1, 2), (2, 3), (3, 2)]))
    {
        assert_eq!(Trial::drawn(&LAWN).key(key).wait(8).at(), spot, "{key:?}");
    }
}

#[test]
fn enter_and_space_confirm_and_p_and_escape_pause_and_resume() {
    let mut trial = Trial::title("");
    assert_eq!(
        trial.key(Key::Enter).key(Key::Space).state.screen(),
        Screen::Play
    );
    for key in [Key::Character(b'p'), Key::Escape] {
        assert_eq!(trial.key(key).state.screen(), Screen::Pause);
        assert_eq!(trial.key(key).state.screen(), Screen::Play);
    }
}

#[test]
fn a_key_and_a_button_that_go_down_together_are_one_press() {
    let mut trial = Trial::title("");
    trial.input.keys.set(Key::Enter, true);
    assert_eq!(trial.hold(Buttons::START, 5).state.screen(), Screen::Modes);
    let first = trial.state.menu.cursor;
    trial.input.keys.set(Key::Down, true);
    assert_eq!(trial.hold(Buttons::DOWN, 5).state.menu.cursor, first + 1);
}

#[test]
fn in_name_entry_the_letter_wins_over_the_button_that_it_is_bound_to() {
    let mut trial = game_over();
    trial.choose(Item::Finish).type_text("Wil ");
    for (letter, button) in [(b'x', Buttons::A), (b'z', Buttons::B)] {
        trial.input.keys.set(Key::Character(letter), true);
        trial
            .hold(button, 3)
            .input
            .keys
            .set(Key::Character(letter), false);
    }
    trial.type_text("q7").key(Key::Backspace).key(Key::Enter);
    assert_eq!(ranked(&trial), [("Wil xzq", 20)]);
}

#[test]
fn home_goes_to_the_title_but_asks_first_in_a_run() {
    assert_eq!(
        Trial::title("")
            .choose(Item::Options)
            .key(Key::Home)
            .state
            .screen(),
        Screen::Title
    );
    let mut trial = scoring();
    trial
        .key(Key::Home)
        .choose(Item::Yes)
        .until_screen(Screen::Title);
    assert_eq!(ranked(&trial), [("Player", 20)]);
}

#[test]
fn r_restarts_and_q_quits_from_the_pause_and_end_screens_and_the_score_is_kept() {
    for letter in ["r", "q"] {
        let mut paused = scoring();
        paused
            .type_text(letter)
            .tap(Buttons::START)
            .type_text(letter)
            .choose(Item::Yes)
            .wait(90);
        let mut ended = game_over();
        ended.type_text(letter);
        for trial in [paused, ended] {
            let expected = if letter == "r" {
                (Screen::Play, false)
            } else {
                (Screen::Title, true)
            };
            assert_eq!(
                (
                    trial.state.screen(),
                    trial.events.iter().any(|events| events.quit)
                ),
                expected
            );
            assert_eq!(
                (trial.state.world.score, ranked(&trial)),
                (0, vec![("Player", 20)])
            );
        }
    }
}

#[test]
fn shift_and_delete_clear_the_ranking_shown() {
    let mut trial = Trial::title("");
    assert_eq!(trial.choose(Item::Rankings).key(Key::Delete).changes(), []);
    trial.input.keys.set(Key::Shift, true);
    assert_eq!(
        trial.key(Key::Delete).changes(),
        [Change::Cleared(Table::Tour)]
    );
}

#[test]
fn under_the_cheat_panel_play_goes_on_but_ijkl_do_not_move() {
    let mut trial = Trial::drawn(&LAWN);
    assert_eq!(trial.type_text("cj").wait(10).at(), (2, 2));
    assert_eq!(trial.type_text("a").wait(10).at(), (1, 2));
    assert!(!trial.type_text("gc").state.run.cheat_panel.get());
}
