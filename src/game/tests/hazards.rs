//! Being caught, sundown, sheds, winding and brambles.

use super::*;
use crate::game::options::Pace;
use crate::world::Walker;
use ToolKind::{Barrow, Rake};

const LANE: [&str; 3] = ["WWWWWWWWWWWWWWWW", "W-   P--      2W", "WWWWWWWWWWWWWWWW"];
/// The Barrow and the Rake circle on their own.
const PADDOCK: [&str; 5] = [
    "WWWWWWWWWW",
    "WP-W4    W",
    "WWWW WWW W",
    "WWWW    2W",
    "WWWWWWWWWW",
];

#[test]
fn being_caught_costs_a_life_and_the_streak_but_no_flowers() {
    let mut trial = Trial::drawn(&LANE);
    trial
        .hold(Buttons::RIGHT, 20)
        .hold(Buttons::LEFT, 1)
        .hold(Buttons::RIGHT, 1);
    trial
        .put_tool(Rake, (12, 1), Direction::Left)
        .until_cue(CueKind::Caught);
    assert_eq!(
        (trial.state.world.lives, trial.sorrel().streak.sown),
        (2, 0)
    );
    trial.until_cue(CueKind::Start);
    assert_eq!((trial.at(), trial.tool_at(Rake)), ((5, 1), (14, 1)));
    assert_eq!(
        (trial.tile(7, 1), trial.doing(Rake)),
        (Tile::flower(0), Activity::InShed)
    );
}

#[test]
fn the_last_life_ends_the_run() {
    let mut trial = Trial::drawn_with(r#""lives": 1"#, &LANE);
    trial.until_cue(CueKind::Caught);
    assert_eq!(trial.until_screen(Screen::GameOver), 90);
}

#[test]
fn a_gardener_and_a_tool_never_swap_places_at_any_speed() {
    for (her_speed, its_speed) in [(1, 20), (20, 1), (20, 20), (13, 17), (6, 4)] {
        for head_start in 0..8 {
            let speeds = format!(r#""player_speed": {her_speed}, "tool_speed": {its_speed}"#);
            let mut trial = Trial::drawn_with(
                &speeds,
                &[
                    "WWWWWWWWWWWWWWWWWWW",
                    "WP              -1W",
                    "WWWWWWWWWWWWWWWWWWW",
                ],
            );
            trial.put_tool(ToolKind::Mower, (12, 1), Direction::Left);
            trial.state.world.tools[0].activity.set(Activity::Charging);
            trial.wait(head_start).input.pads[0] = Buttons::RIGHT;
            trial.until(|trial| trial.phase() != Phase::Playing);
            assert_eq!(trial.phase(), Phase::Caught, "{speeds}");
        }
    }
}

#[test]
fn nor_do_they_swap_through_a_burrow() {
    for head_start in 0..100 {
        let mut trial = Trial::drawn(&["WWWWWWWWWW", "  PW-2    ", "WWWWWWWWWW"]);
        trial
            .put_tool(Rake, (8, 1), Direction::Right)
            .wait(head_start)
            .input
            .pads[0] = Buttons::LEFT;
        trial.until(|trial| trial.phase() != Phase::Playing);
        assert_eq!(trial.phase(), Phase::Caught);
    }
}

#[test]
fn a_tool_is_slow_to_squeeze_through_a_burrow() {
    let mut trial = Trial::drawn(&["WWWWWWWWWW", "  PW-2    ", "WWWWWWWWWW"]);
    trial.put_tool(Rake, (9, 1), Direction::Right);
    assert_eq!(trial.until(|trial| trial.tool_at(Rake) == (0, 1)), 71);
}

#[test]
fn tools_pass_each_other() {
    let mut trial = Trial::drawn(&PADDOCK);
    trial
        .put_tool(Barrow, (5, 1), Direction::Right)
        .put_tool(Rake, (7, 1), Direction::Left)
        .wait(30);
    assert_eq!(
        (trial.tool_at(Barrow), trial.tool_at(Rake)),
        ((7, 1), (5, 1))
    );
}

#[test]
fn sundown_costs_exactly_one_life_and_resets_the_clock() {
    let mut trial = Trial::drawn_with(r#""level_max_time": 5"#, &PADDOCK);
    assert_eq!(trial.until_cue(CueKind::Sundown), 300);
    trial.until_cue(CueKind::Start);
    assert_eq!((trial.state.world.lives, trial.state.world.clock), (2, 300));
}

#[test]
fn the_relaxed_pace_has_no_sundown() {
    let trial = Trial::drawn_with(r#""level_max_time": 5"#, &PADDOCK);
    let mut trial = trial
        .with_option(Preference::Pace, Pace::Relaxed.index())
        .playing(Mode::Tour);
    assert_eq!(
        (trial.wait(900).state.world.lives, trial.phase()),
        (3, Phase::Playing)
    );
}

#[test]
fn tools_stay_in_their_sheds_for_three_seconds_at_every_start() {
    let mut trial = Trial::drawn_with(r#""tool_speed": 20"#, &["WWWWW", "W-P2W", "WWWWW"]);
    for _ in 0..2 {
        assert_eq!(trial.until_cue(CueKind::ShedRattled), 121);
        assert_eq!(trial.until_cue(CueKind::ToolLeftShed), 60);
        trial.until_cue(CueKind::Start);
    }
}

#[test]
fn a_tool_never_comes_out_on_top_of_a_gardener() {
    let mut trial = Trial::drawn(&LANE);
    trial.hold(Buttons::RIGHT, 400);
    assert_eq!(
        (trial.at(), trial.doing(Rake), trial.state.world.lives),
        ((14, 1), Activity::InShed, 3)
    );
    assert_eq!(trial.hold(Buttons::LEFT, 12).doing(Rake), Activity::Working);
}

#[test]
fn each_tool_stops_a_second_to_wind_on_its_own_rhythm() {
    let mut periods = vec![];
    for (kind, shed) in ToolKind::FIRST_FOUR.into_iter().zip(["1", "2", "4", "3"]) {
        let row = format!("WP-W{shed}    W");
        let mut trial =
            Trial::drawn(&["WWWWWWWWWW", &row, "WWWW WWW W", "WWWW     W", "WWWWWWWWWW"]);
        trial.until_cue(CueKind::ToolWinding);
        let stopped_at = trial.tool(kind).walker;
        assert_eq!(
            trial.until(|trial| trial.tool(kind).walker != stopped_at),
            61
        );
        periods.push(trial.until_cue(CueKind::ToolWinding));
    }
    assert!(
        periods
            .iter()
            .all(|frames| (7 * 60..=11 * 60).contains(frames)),
        "{periods:?}"
    );
    periods.sort_unstable();
    periods.dedup();
    assert_eq!(periods.len(), 4);
}

#[test]
fn a_winding_tool_still_catches() {
    let mut trial = Trial::drawn(&LANE);
    trial
        .put_tool(Rake, (8, 1), Direction::Left)
        .tool_mut(Rake)
        .until_winding
        .0 = 1;
    trial.hold(Buttons::RIGHT, 30);
    assert_eq!(
        (trial.doing(Rake), trial.phase()),
        (Activity::Winding, Phase::Caught)
    );
}

fn with_seeds(rows: &[&str]) -> Trial {
    let mut trial = Trial::drawn(rows);
    trial.state.world.gardeners[0].seeds = 2;
    trial
}

#[test]
fn a_or_b_plants_a_bramble_behind_her_for_three_seconds() {
    for button in [Buttons::A, Buttons::B] {
        let mut trial = with_seeds(&["WWWWWWWW", "W-P    W", "WWWWWWWW"]);
        trial.hold(Buttons::RIGHT, 20).hold(button, 1);
        assert!(trial.state.world.brambles.grow_at(Spot::new(3, 1)));
        assert_eq!(
            (
                trial.until_cue(CueKind::BrambleWilted),
                trial.sorrel().seeds
            ),
            (180, 1)
        );
    }
}

#[test]
fn with_no_seed_nothing_is_planted() {
    let mut trial = Trial::drawn(&LANE);
    assert_eq!(trial.tap(Buttons::A).state.world.brambles.iter().count(), 0);
}

#[test]
fn she_passes_a_bramble_and_a_tool_turns_back_at_it() {
    let mut trial = with_seeds(&LANE);
    trial
        .hold(Buttons::LEFT, 20)
        .hold(Buttons::A, 1)
        .put_tool(Rake, (7, 1), Direction::Left);
    trial
        .hold(Buttons::RIGHT, 1)
        .hold(Buttons::LEFT, 1)
        .hold(Buttons::RIGHT, 10);
    assert_eq!(trial.at(), (4, 1));
    trial
        .hold(Buttons::LEFT, 12)
        .hold(Buttons::RIGHT, 1)
        .hold(Buttons::LEFT, 1)
        .until_cue(CueKind::ToolBalked);
    assert_eq!(
        (trial.tool_at(Rake), trial.tool(Rake).walker.heading()),
        ((5, 1), Direction::Right)
    );
}

#[test]
fn a_penned_tool_waits_until_a_bramble_wilts() {
    let mut trial = Trial::drawn(&LANE);
    for x in [9, 11] {
        trial
            .state
            .world
            .brambles
            .add(Spot::new(x, 1), crate::base::Frames(50));
    }
    trial.put_tool(Rake, (10, 1), Direction::Left).wait(49);
    assert_eq!(
        (trial.doing(Rake), trial.tool(Rake).walker),
        (
            Activity::Penned,
            Walker::at(Spot::new(10, 1), Direction::Left)
        )
    );
    assert_eq!(trial.wait(16).tool_at(Rake), (9, 1));
}

#[test]
fn a_tool_leaves_a_bramble_planted_under_it() {
    let mut trial = Trial::drawn(&LANE);
    trial
        .state
        .world
        .brambles
        .add(Spot::new(10, 1), crate::base::Frames(180));
    assert_eq!(
        trial
            .put_tool(Rake, (10, 1), Direction::Left)
            .wait(15)
            .tool_at(Rake),
        (9, 1)
    );
}
