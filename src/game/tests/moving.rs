use super::*;

const CROSSING: [&str; 5] = [
    "WWWWWWWWWW", //
    "WWWW WWWWW",
    "WP      -W",
    "WWWW WWWWW",
    "WWWWWWWWWW",
];

#[test]
fn she_stands_until_told_and_then_keeps_walking() {
    let mut trial = Trial::drawn(&CROSSING);
    assert_eq!(trial.wait(30).at(), (1, 2));
    assert_eq!(trial.hold(Buttons::RIGHT, 1).wait(49).at(), (6, 2));
}

#[test]
fn a_hedge_stops_her_at_the_centre_of_her_tile() {
    let mut trial = Trial::drawn(&["WWWWWWW", "W-P   W", "WWWWWWW"]);
    trial.hold(Buttons::RIGHT, 60);
    assert_eq!(trial.sorrel().walker.position(), Spot::new(5, 1).centre());
    assert_eq!(trial.sorrel().condition.get(), Condition::Standing);
}

#[test]
fn turning_back_is_instant() {
    let mut trial = Trial::drawn(&CROSSING);
    let before = trial.hold(Buttons::RIGHT, 12).sorrel().walker.position();
    trial.wait(1).hold(Buttons::LEFT, 1);
    assert_eq!(trial.sorrel().walker.position(), before);
}

#[test]
fn a_turn_pressed_early_is_remembered() {
    let mut trial = Trial::drawn(&CROSSING);
    assert_eq!(
        trial
            .hold(Buttons::RIGHT, 5)
            .hold(Buttons::UP, 1)
            .wait(40)
            .at(),
        (4, 1)
    );
}

#[test]
fn a_turn_counts_three_frames_late_but_not_four() {
    for (speed, frames_to_crossing) in [(6, 30), (12, 15), (20, 9)] {
        for (late, row) in [(0, 3), (1, 3), (3, 3), (4, 2)] {
            let mut trial = Trial::drawn_with(&format!(r#""player_speed": {speed}"#), &CROSSING);
            trial
                .hold(Buttons::RIGHT, frames_to_crossing + late)
                .hold(Buttons::DOWN, 10);
            assert_eq!(
                trial.at().1,
                row,
                "{late} frames late at {speed} tiles a second"
            );
        }
    }
}

#[test]
fn a_press_turns_the_figure_on_the_next_frame_even_where_she_cannot_go() {
    let mut trial = Trial::drawn(&CROSSING);
    assert_eq!(trial.hold(Buttons::UP, 1).sorrel().facing(), Direction::Up);
    assert_eq!(
        trial.hold(Buttons::RIGHT, 1).sorrel().facing(),
        Direction::Right
    );
    assert!(trial.sorrel().walker.position().x > Spot::new(1, 2).centre().x);
    assert_eq!(
        trial.hold(Buttons::DOWN, 1).sorrel().facing(),
        Direction::Down
    );
    assert_eq!(trial.wait(15).sorrel().facing(), Direction::Right);
}

#[test]
fn a_diagonal_picks_the_open_way() {
    let mut trial = Trial::drawn(&CROSSING);
    assert_eq!(trial.hold(Buttons::UP | Buttons::RIGHT, 20).at(), (3, 2));
    assert_eq!(trial.hold(Buttons::UP | Buttons::RIGHT, 30).at(), (4, 1));
}

#[test]
fn a_diagonal_with_the_way_back_in_it_turns_her_back() {
    let mut trial = Trial::drawn(&CROSSING);
    trial
        .hold(Buttons::RIGHT, 13)
        .hold(Buttons::DOWN | Buttons::LEFT, 20);
    assert_eq!(trial.at(), (1, 2));
}

#[test]
fn a_thumb_that_rolls_off_the_diagonal_again_takes_no_turn() {
    let mut trial = Trial::drawn(&CROSSING);
    trial
        .hold(Buttons::RIGHT, 10)
        .hold(Buttons::RIGHT | Buttons::UP, 5)
        .hold(Buttons::RIGHT, 35);
    assert_eq!(trial.at(), (6, 2));
}

#[test]
fn she_pops_through_a_burrow_at_once() {
    let mut trial = Trial::drawn(&["WWWWWWWW", " PW-    ", "WWWWWWWW"]);
    assert_eq!(trial.hold(Buttons::LEFT, 10).at(), (0, 1));
    assert_eq!(trial.wait(1).at(), (7, 1));
    assert_eq!(trial.wait(10).at(), (6, 1));
}

#[test]
fn an_opening_with_no_partner_ends_at_the_edge() {
    let mut trial = Trial::drawn(&["WWWWW", " P -W", "WWWWW"]);
    assert_eq!(trial.hold(Buttons::LEFT, 40).at(), (0, 1));
}

#[test]
fn a_gate_stops_her_and_lets_a_tool_through() {
    let mut trial = Trial::drawn(&["WWWWWWWW", "W-P  T2W", "WWWWWWWW"]);
    assert_eq!(trial.hold(Buttons::RIGHT, 60).at(), (4, 1));
    trial.until_cue(CueKind::Caught);
}
