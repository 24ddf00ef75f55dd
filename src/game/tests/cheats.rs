use super::*;
use crate::game::events::Change;
use crate::game::screens::Screen;
use crate::world::Cheat;

/// Each way of asking for a cheat: the frontend's list, the pause menu and the keyboard.
fn cheated(cheat: Cheat) -> [Trial; 3] {
    let lane = [
        "WWWWWWWWWWWWWWWWWW",
        "W-P             2W",
        "WWWWWWWWWWWWWWWWWW",
    ];
    let levels = format!(r#""levels": [{{"map": {lane:?}}}, {{"width": 7, "height": 7}}]"#);
    let [mut listed, mut chosen, mut typed] =
        [(); 3].map(|()| Trial::title(&levels).playing(Mode::Tour));
    listed.cheat(cheat);
    chosen
        .tap(Buttons::START)
        .choose(Item::Cheats)
        .choose(Item::Cheat(cheat));
    if chosen.state.is_paused() {
        chosen.tap(Buttons::B).tap(Buttons::B);
    }
    typed.type_text("c").key(Key::Character(cheat.letter()));
    [listed, chosen, typed]
}

#[test]
fn invincible_lets_tools_pass_through() {
    for mut trial in cheated(Cheat::Invincible) {
        trial.until(|trial| trial.tool_at(ToolKind::Rake) == (1, 1));
        assert_eq!(trial.state.world.lives, 3);
    }
}

#[test]
fn h_wins_too_but_only_while_the_panel_is_open() {
    let mut trial = Trial::title(r#""levels": 1"#).playing(Mode::Tour);
    assert!(!trial.type_text("h").state.run.cheated.get());
    trial
        .type_text("ch")
        .until(|trial| trial.state.screen() == Screen::Victory);
}

#[test]
fn freeze_holds_the_tools_still() {
    for mut trial in cheated(Cheat::Freeze) {
        trial.put_tool(ToolKind::Rake, (9, 1), Direction::Left);
        assert_eq!(trial.wait(200).tool_at(ToolKind::Rake), (9, 1));
    }
}

#[test]
fn the_speed_boost_is_half_as_fast_again() {
    for mut trial in cheated(Cheat::Speed) {
        assert_eq!(trial.hold(Buttons::RIGHT, 60).at(), (11, 1));
    }
}

#[test]
fn skip_and_life_act_once() {
    assert_eq!(
        cheated(Cheat::Skip).map(|mut trial| trial.wait(5).state.run.garden_number),
        [2; 3]
    );
    assert_eq!(
        cheated(Cheat::Life).map(|mut trial| trial.wait(5).state.world.lives),
        [4; 3]
    );
}

#[test]
fn win_and_lose_end_the_run_and_it_is_marked() {
    for (cheat, screen) in [
        (Cheat::Win, Screen::Victory),
        (Cheat::Lose, Screen::GameOver),
    ] {
        for mut trial in cheated(cheat) {
            trial.until_screen(screen);
            assert!(
                matches!(trial.changes()[..], [Change::Scored(_, entry)] if entry.cheated.get())
            );
        }
    }
}

#[test]
fn a_run_stays_marked_after_its_cheat_is_turned_off() {
    let [mut trial, ..] = cheated(Cheat::Speed);
    trial.input.cheats.set(Cheat::Speed, false);
    assert_eq!(
        (
            trial.hold(Buttons::RIGHT, 60).at(),
            trial.state.run.cheated.get()
        ),
        ((8, 1), true)
    );
}

#[test]
fn opening_the_panel_is_no_cheat_and_its_letters_need_it_open() {
    let mut trial = Trial::title("").playing(Mode::Tour);
    assert!(!trial.type_text("gbnvoc").state.run.cheated.get());
}
