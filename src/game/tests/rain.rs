use super::*;
use crate::world::Rumble;
use ToolKind::{Barrow, Rake};

const LANE: [&str; 3] = [
    "WWWWWWWWWWWWWWWWWWWWWW",
    "W-PC       C       24W",
    "WWWWWWWWWWWWWWWWWWWWWW",
];

/// The bell has just been rung, and she stands on it.
fn shower(keys: &str) -> Trial {
    let mut trial = Trial::drawn_with(
        keys,
        &[
            "WWWWWWWWWWWWWWWWW",
            "W-WWWWWWWWWWWWWWW",
            "WP             2W",
            "WCWWWWWWWWWWWWWWW",
            "WWWWWWWWWWWWWWWWW",
        ],
    );
    trial.put_tool(Rake, (8, 2), Direction::Left).input.pads[0] = Buttons::DOWN;
    trial.until_cue(CueKind::Bell);
    trial
}

#[test]
fn a_bell_rings_once_scores_and_rumbles() {
    let mut trial = shower("");
    assert_eq!(
        (trial.tile(1, 3), trial.state.world.score),
        (Tile::RUNG_BELL, 50)
    );
    assert_eq!(
        trial.events.last().unwrap().rumble,
        [Some(Rumble::Bell), None, None, None]
    );
    trial.hold(Buttons::UP, 8).hold(Buttons::DOWN, 20);
    assert_eq!(trial.cued(CueKind::Bell).len(), 1);
}

#[test]
fn rain_turns_a_tool_back_slows_it_and_sends_it_to_wait_outside_its_shed() {
    let mut trial = shower(r#""rain_speed_factor": 0.5"#);
    assert_eq!(trial.tool(Rake).walker.heading(), Direction::Right);
    trial.until(|trial| trial.tool_at(Rake) == (10, 2));
    assert_eq!(trial.until(|trial| trial.tool_at(Rake) == (11, 2)), 30);
    trial.until(|trial| trial.doing(Rake) == Activity::Waiting);
    assert_eq!(trial.tool_at(Rake), (14, 2));
}

#[test]
fn after_the_shower_the_tool_is_dangerous_again() {
    let mut trial = shower(r#""rain_time": 2"#);
    assert_eq!(trial.until_cue(CueKind::RainEnded), 120);
    assert!(!trial.tool(Rake).rusty.get());
    trial.until_cue(CueKind::Caught);
}

#[test]
fn each_further_tool_in_a_shower_adds_the_base_value_and_a_new_bell_starts_over() {
    for (second_tool, points) in [(6, [200, 400]), (10, [200, 200])] {
        let mut trial = Trial::drawn(&LANE);
        trial.put_tool(Rake, (5, 1), Direction::Left).put_tool(
            Barrow,
            (second_tool, 1),
            Direction::Left,
        );
        trial.hold(Buttons::RIGHT, 150);
        assert_eq!(
            (
                trial.points_for(CueKind::ToolBroken),
                trial.state.world.lives
            ),
            (points.to_vec(), 3)
        );
    }
}

#[test]
fn a_broken_tool_is_rebuilt_in_its_shed_after_a_rattle_and_is_not_rusty() {
    let mut trial = Trial::drawn_with(
        r#""tool_respawn_delay": 2"#,
        &["WWWWWWWWWWWW", "W-PC      2W", "WWWWWWWWWWWW"],
    );
    trial
        .put_tool(Rake, (4, 1), Direction::Left)
        .hold(Buttons::RIGHT, 1)
        .until_cue(CueKind::ToolBroken);
    trial
        .hold(Buttons::LEFT, 10)
        .hold(Buttons::RIGHT, 1)
        .hold(Buttons::LEFT, 1);
    trial.state.world.work_left += 1;
    let rattled = 12 + trial.until_cue(CueKind::ShedRattled);
    assert_eq!((rattled, trial.until_cue(CueKind::ToolLeftShed)), (59, 60));
    assert_eq!(
        (trial.tool_at(Rake), trial.tool(Rake).rusty.get()),
        ((10, 1), false)
    );
    assert!(!trial.state.world.rain.is_zero());
}

#[test]
fn a_rain_time_of_nothing_rusts_nothing() {
    let trial = shower(r#""rain_time": 0"#);
    assert!(!trial.tool(Rake).rusty.get());
}

#[test]
fn a_lone_map_has_its_own_terms() {
    let mut trial = Trial::load("lane.txt", &LANE.join("\n")).playing(Mode::MyGarden);
    trial
        .put_tool(Rake, (5, 1), Direction::Left)
        .put_tool(Barrow, (6, 1), Direction::Left);
    trial.hold(Buttons::RIGHT, 1).until_cue(CueKind::Bell);
    assert_eq!(
        (
            trial.state.world.rain.0,
            trial.state.world.laws.clock,
            trial.state.world.lives
        ),
        (900, 0, 3)
    );
    trial.wait(65);
    assert_eq!(
        (
            trial.points_for(CueKind::Bell)[0],
            trial.points_for(CueKind::ToolBroken)
        ),
        (200, vec![500, 500])
    );
}

#[test]
fn the_hint_about_rain_waits_for_a_shower_that_will_outlast_it() {
    use crate::game::hints::Hint;
    let is_hinted = |trial: &Trial| trial.state.run.hints.showing() == Some(Hint::Rain);
    let mut trial = Trial::drawn(&LANE);
    trial
        .cheat(crate::world::Cheat::Freeze)
        .hold(Buttons::RIGHT, 10);
    trial.state.world.work_left += 1;
    trial.hold(Buttons::LEFT, 1);
    assert!((0..1200).all(|_| !is_hinted(trial.wait(1))));
    trial.hold(Buttons::RIGHT, 1).until(is_hinted);
    assert_eq!(trial.cued(CueKind::Bell).len(), 2);
}
