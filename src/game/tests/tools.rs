//! How each tool chooses its way, and how each is beaten.

use super::*;
use crate::world::Cheat;
use ToolKind::{Barrow, Mower, Rake, Shears};

const AVENUE: [&str; 5] = [
    "WWWWWWWWWWWWWWW", //
    "WWWWWWWWWW-WWWW",
    "WWWWWWWWWW WWWW",
    "W1        P   W",
    "WWWWWWWWWWWWWWW",
];

#[test]
fn the_mower_revs_for_half_a_second_and_charges_at_double_speed() {
    let mut trial = Trial::drawn(&AVENUE);
    trial
        .put_tool(Mower, (2, 3), Direction::Right)
        .until_cue(CueKind::MowerRevved);
    assert_eq!(trial.until_cue(CueKind::MowerCharged), 30);
    assert_eq!(trial.tool_at(Mower), (2, 3));
    assert_eq!(trial.wait(30).tool_at(Mower), (6, 3));
}

#[test]
fn the_mower_overshoots_a_gardener_who_steps_aside() {
    let mut trial = Trial::drawn(&AVENUE);
    trial
        .put_tool(Mower, (6, 3), Direction::Right)
        .until_cue(CueKind::MowerCharged);
    trial.state.world.work_left += 1;
    trial.hold(Buttons::UP, 1).until_cue(CueKind::MowerBumped);
    assert_eq!(
        (trial.tool_at(Mower), trial.state.world.lives),
        ((13, 3), 3)
    );
}

#[test]
fn the_mower_sees_neither_through_a_hedge_nor_behind_itself() {
    let mut trial = Trial::drawn(&["WWWWWWWWWWWW", "W1     W P-W", "WWWWWWWWWWWW"]);
    assert!(trial.wait(600).cued(CueKind::MowerRevved).is_empty());
    let mut trial = Trial::drawn(&AVENUE);
    assert!(
        trial
            .put_tool(Mower, (8, 3), Direction::Left)
            .wait(90)
            .cued(CueKind::MowerRevved)
            .is_empty()
    );
}

/// From (4, 1) she can reach (2, 3) the short way, by the left, or the long way round.
const LOOP: [&str; 6] = [
    "WWWW2WWWWW", //
    "WW  P    W",
    "WW WWWWW W",
    "W-       W",
    "WWWWWWWWWW",
    "WWWWWWWWWW",
];

fn walk_the_long_way(trial: &mut Trial) {
    trial.state.world.work_left += 1;
    trial
        .cheat(Cheat::Freeze)
        .hold(Buttons::RIGHT, 40)
        .hold(Buttons::DOWN, 20)
        .hold(Buttons::LEFT, 80);
    trial.input.cheats.set(Cheat::Freeze, false);
}

#[test]
fn the_rake_follows_footprints_even_the_long_way_round() {
    let mut trial = Trial::drawn(&LOOP);
    walk_the_long_way(&mut trial);
    trial.put_tool(Rake, (4, 1), Direction::Down).wait(30);
    assert_eq!(
        (trial.tool_at(Rake), trial.tool(Rake).intent.get()),
        ((6, 1), Intent::Tracking)
    );
}

#[test]
fn once_the_footprints_have_faded_the_rake_heads_for_the_gardener() {
    let mut trial = Trial::drawn(&LOOP);
    walk_the_long_way(&mut trial);
    trial
        .cheat(Cheat::Freeze)
        .wait(8 * 60 - 120)
        .input
        .cheats
        .set(Cheat::Freeze, false);
    trial.put_tool(Rake, (4, 1), Direction::Down).wait(30);
    assert_eq!(
        (trial.tool_at(Rake), trial.tool(Rake).intent.get()),
        ((2, 1), Intent::Chasing)
    );
}

#[test]
fn a_shower_washes_the_trail_away() {
    let mut trial = Trial::drawn(&["WWWWWWWWWWW", "W-P   C   W", "WWWWWWWWWWW"]);
    assert_eq!(
        trial.hold(Buttons::RIGHT, 30).state.world.trails[0]
            .footprints()
            .count(),
        3
    );
    assert_eq!(trial.wait(40).state.world.trails[0].footprints().count(), 0);
}

#[test]
fn the_rake_is_lost_where_the_trail_goes_down_a_burrow() {
    let mut trial = Trial::drawn(&["WWWWWWWWWWWWWWWW", "   P 2W-        ", "WWWWWWWWWWWWWWWW"]);
    trial
        .hold(Buttons::LEFT, 35)
        .put_tool(Rake, (3, 1), Direction::Left)
        .state
        .world
        .work_left += 1;
    trial.until(|trial| trial.tool(Rake).intent.get() == Intent::Lost);
    assert_eq!(trial.tool_at(Rake), (0, 1));
}

fn barrow_between(row: &str) -> Trial {
    let walls = "W".repeat(row.len());
    let (mut shed, mut start) = (walls.clone(), walls.clone());
    shed.replace_range(10..=10, "4");
    start.replace_range(10..=10, "P");
    let mut trial = Trial::drawn(&[&walls, &shed, row, &start, &walls]);
    trial
        .cheat(Cheat::Invincible)
        .put_tool(Barrow, (10, 2), Direction::Down)
        .wait(15);
    trial
}

#[test]
fn the_barrow_drives_through_the_largest_bare_patch() {
    let trial = barrow_between("W-------    ------  W");
    assert_eq!(
        (trial.tool_at(Barrow), trial.tool(Barrow).target),
        ((9, 2), Spot::new(1, 2))
    );
    let trial = barrow_between("W------     ------- W");
    assert_eq!(
        (trial.tool_at(Barrow), trial.tool(Barrow).target),
        ((11, 2), Spot::new(18, 2))
    );
}

#[test]
fn the_barrow_roams_when_only_small_patches_are_left() {
    let trial = barrow_between("W-----      -----   W");
    assert_eq!(trial.tool(Barrow).intent.get(), Intent::Roaming);
}

#[test]
fn the_barrow_loops_round_to_its_patch_again() {
    let mut trial = Trial::drawn(&[
        "WWWWWWWWWWWWWWW",
        "W-------      W",
        "W WWWWW WWWWW W",
        "W            4W",
        "WWWWWWWPWWWWWWW",
        "WWWWWWWWWWWWWWW",
    ]);
    trial
        .cheat(Cheat::Invincible)
        .until(|trial| trial.tool_at(Barrow) == (4, 1));
    for _ in 0..3 {
        trial.until(|trial| trial.tool_at(Barrow).1 == 3);
        assert!(trial.until(|trial| trial.tool_at(Barrow) == (4, 1)) < 5 * 60);
    }
}

const LADDER: [&str; 5] = [
    "WWWWWWWWWWWWWWWWWWWWW", //
    "WP                 -W",
    "WWWWW WWWWW WWWWW WWW",
    "WWWWW              3W",
    "WWWWWWWWWWWWWWWWWWWWW",
];

#[test]
fn the_shears_race_to_the_first_junction_that_they_can_reach_before_her() {
    let mut trial = Trial::drawn(&LADDER);
    trial
        .hold(Buttons::RIGHT, 1)
        .put_tool(Shears, (11, 3), Direction::Left)
        .wait(15);
    assert_eq!(
        (trial.tool(Shears).intent.get(), trial.tool(Shears).target),
        (Intent::Aiming, Spot::new(11, 1))
    );
    assert_eq!(trial.tool_at(Shears), (11, 2));
}

#[test]
fn from_the_junction_the_shears_come_at_her() {
    let mut trial = Trial::drawn(&LADDER);
    trial
        .hold(Buttons::RIGHT, 1)
        .put_tool(Shears, (11, 3), Direction::Left)
        .until_cue(CueKind::Caught);
    assert_eq!(trial.tool(Shears).walker.heading(), Direction::Left);
    assert!(trial.tool_at(Shears).0 < 11);
}

#[test]
fn with_no_junction_to_win_the_shears_follow_her() {
    let mut trial = Trial::drawn(&LADDER);
    trial
        .cheat(Cheat::Freeze)
        .hold(Buttons::RIGHT, 140)
        .input
        .cheats
        .set(Cheat::Freeze, false);
    trial.put_tool(Shears, (11, 3), Direction::Right).wait(2);
    assert_eq!(trial.tool(Shears).intent.get(), Intent::Chasing);
}

#[test]
fn in_a_garden_of_loops_no_tool_turns_back_or_stands_guard() {
    let mut trial = Trial::title(r#""level_max_time": 600"#).playing(Mode::Tour);
    trial.cheat(Cheat::Invincible).wait(240);
    let mut still = [0; 4];
    for _ in 0..6000 {
        let before = trial.state.world.tools;
        trial.wait(1);
        for (kind, tool) in trial.state.world.tools() {
            let was = before[kind.index()].walker;
            let is_in_shed = trial.state.world.garden.tile(was.spot).tenant().is_some();
            assert!(
                tool.walker.heading() != was.heading().opposite() || is_in_shed,
                "{kind:?} turned back"
            );
            still[kind.index()] = if tool.walker == was {
                still[kind.index()] + 1
            } else {
                0
            };
            assert!(still[kind.index()] < 150, "{kind:?} stands guard");
        }
    }
}
