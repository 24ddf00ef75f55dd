//! Each thing, met by a gardener and by a tool. A lone `-` out of reach keeps a garden unfinished.

use super::{Plot, course};
use crate::base::{Buttons, Spot};
use crate::garden::{Cover, Part};
use crate::world::tools::{Activity, Intent};
use crate::world::{CueKind, Party, Role};

const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const NONE: Buttons = Buttons::NONE;

#[test]
fn a_pod_sows_ahead_as_far_as_the_hedge() {
    let mut plot = Plot::new(&["WWWWWWWWW", "WP@-,-W-W", "WW-WWWWWW", "WWWWWWWWW"]);
    assert_eq!(plot.world.work_total, 5);
    assert_eq!(plot.hold(RIGHT, 6).row(1), "W,**,*W-W");
    assert_eq!(
        (
            plot.sign(2, 2),
            plot.world.score,
            plot.stirs(Part::Cover(Cover::Pod))
        ),
        ('-', 30, 1)
    );
}

#[test]
fn a_wicket_that_shuts_her_in_swings_back_and_one_that_does_not_stays() {
    let mut plot = Plot::new(&["WWWWWW", "W-P>,W", "WWWWWW"]);
    plot.until(RIGHT, |it| it.sign(3, 1) == '<');
    plot.until(LEFT, |it| it.world.work_left == 0);

    let mut plot = Plot::new(&["WWWWWW", "W-,>PW", "WWWWWW"]);
    assert!((170..200).contains(&plot.until(LEFT, |it| it.at() == (3, 1))));
    let mut plot = Plot::new(&["WWWWWWW", "W-,>P-W", "WWWWWWW"]);
    assert_eq!(plot.wait(600).sign(3, 1), '>');
}

#[test]
fn a_rill_carries_her_at_double_speed_and_lets_her_out_at_the_side() {
    let rows = ["WWWWWWWWWWW", "WPrrrrrr,W-", "WWWWW,WWWWW", "WWWWWWWWWWW"];
    let mut plot = Plot::new(&rows);
    plot.until(RIGHT, |it| it.at() == (2, 1));
    assert_eq!(plot.until(LEFT, |it| it.at() == (8, 1)), 30);
    assert_eq!(plot.hold(LEFT, 60).at(), (8, 1));
    assert_eq!(Plot::new(&rows).hold(RIGHT, 8).hold(DOWN, 60).at(), (5, 2));
}

#[test]
fn a_tool_is_rusty_for_two_seconds_after_a_rill() {
    let mut plot = Plot::at_work(&[
        "WWWWWWWWWWWWWWWWWWW",
        "W2,rr,,,,,,,,,,,WP-",
        "WWWWWWWWWWWWWWWWWWW",
    ]);
    plot.until(NONE, |it| it.tool_at(0) == (5, 1));
    assert!(plot.tool(0).rusty.get());
    assert_eq!(plot.until(NONE, |it| it.tool(0).can_catch()), 120);
}

#[test]
fn a_tool_that_water_has_rusted_pays_only_once() {
    let mut plot = Plot::at_work(&["WWWWWWWW", "W2,rrPW-", "WWWWWWWW"]);
    plot.until(NONE, |it| it.cued(CueKind::ToolBroken).len() == 2);
    assert_eq!((plot.world.score, plot.catches()), (200, 0));
}

#[test]
fn a_stone_sinks_behind_her_and_rises_within_three_seconds() {
    let mut plot = Plot::new(&["WWWWWWW", "WPO,,W-", "WWWWWWW"]);
    plot.until(RIGHT, |it| it.at() == (3, 1));
    assert!((145..=180).contains(&plot.until(LEFT, |it| it.at() == (2, 1))));
}

#[test]
fn the_mower_sees_nobody_in_long_grass_or_behind_it() {
    for (row, revs) in [
        ("W1,,,,,,,PW-", 1),
        ("W1,,,,,,%PW-", 0),
        ("W1,,,,,,P%W-", 0),
    ] {
        let mut plot = Plot::new(&["WWWWWWWWWWWW", row, "WWWWWWWWWWWW"]);
        assert_eq!(
            plot.hold(RIGHT, 240).cued(CueKind::MowerRevved).len(),
            revs,
            "{row}"
        );
    }
}

#[test]
fn long_grass_takes_no_footprints_and_a_charge_cuts_it_to_soil() {
    let mut plot = Plot::at_work(&[
        "WWWWWWWWWWW",
        "W1,,,,P%%W-",
        "WWWWWW,WWWW",
        "WWWWWW%WWWW",
        "WWWWWWWWWWW",
    ]);
    plot.until(NONE, |it| it.tool_is(0, Activity::Revving));
    plot.until(DOWN, |it| it.tool_at(0) == (8, 1));
    assert_eq!(
        (plot.row(1).as_str(), plot.world.work_left),
        ("W1,,,,,--W-", 3)
    );
    let prints: Vec<_> = plot.world.trails[0]
        .footprints()
        .map(|it| it.spot)
        .collect();
    assert_eq!(prints, [Spot::new(6, 2)]);
}

#[test]
fn gravel_calls_the_tools_to_where_she_was() {
    let rows = [
        "WWWWWWWWWWWW",
        "W,,,,,,,,,,W",
        "W,WWWW,WWW,W",
        "W,WWWW2WWW,W",
        "W,WWWWWWWW,W",
        "W,xP,,,,,,,W",
        "WWWWWWWWWWW-",
    ];
    for (heard, side) in [(false, 7), (true, 5)] {
        let mut plot = Plot::new(&rows);
        plot.wait(130).hold(if heard { LEFT } else { NONE }, 8);
        plot.until(RIGHT, |it| it.tool_at(0).0 != 6);
        assert_eq!(
            (
                plot.tool_at(0),
                plot.tool(0).intent.get() == Intent::Heeding
            ),
            ((side, 1), heard)
        );
    }
}

#[test]
fn a_cold_frame_shelters_her_until_a_press_or_for_three_seconds() {
    let rows = ["WWWWWWWWW", "W2,,,FPW-", "WWWWWWWWW"];
    let mut plot = Plot::at_work(&rows);
    plot.until(LEFT, |it| !it.world.gardeners[0].held.is_zero());
    assert_eq!(
        plot.until(LEFT, |it| it.world.gardeners[0].is_exposed()),
        180
    );
    assert_eq!(plot.catches(), 0);

    let mut plot = Plot::new(&rows);
    assert_eq!(plot.hold(LEFT, 60).at(), (5, 1));
    assert_eq!(plot.wait(1).hold(LEFT, 10).at(), (4, 1));
}

#[test]
fn a_cold_frame_holds_a_tool_and_takes_only_one() {
    let mut plot = Plot::at_work(&["WWWWWWWWW", "W2,F,,PW-", "WWWWWWWWW"]);
    plot.until(NONE, |it| it.tool_is(0, Activity::Held));
    assert_eq!(plot.until(LEFT, |it| !it.tool_is(0, Activity::Held)), 180);
    assert_eq!((plot.at(), plot.catches()), ((4, 1), 0));
}

#[test]
fn a_sprinkler_turns_at_each_tread_and_its_jet_halves_her_speed() {
    let mut plot = Plot::new(&["WWWWWWWWWW", "WPU,,,,,W-", "WWWWWWWWWW"]);
    plot.until(RIGHT, |it| it.at() == (3, 1));
    assert_eq!(plot.sign(2, 1), 'R');
    assert_eq!(plot.until(RIGHT, |it| it.at() == (6, 1)), 60);
    assert_eq!(plot.until(RIGHT, |it| it.at() == (7, 1)), 10);
}

#[test]
fn a_blossom_swaps_the_arbours_and_an_occupied_one_waits() {
    let mut course = course(&[
        "WWWWWWWWW",
        "W---WaAW-",
        "W-W-WWWWW",
        "W---,a,WW",
        "WWPWWWWWW",
        "WWWWWWWWW",
    ]);
    course.starts = Some([(2, 4), (5, 3), (0, 0), (0, 0)].map(|(x, y)| Spot::new(x, y)));
    let mut plot = Plot::of(
        &course,
        &Party::new([Role::Player, Role::Player, Role::Absent, Role::Absent], 3),
    );
    for (way, frames) in [(UP, 10), (LEFT, 10), (UP, 20), (RIGHT, 20), (DOWN, 20)] {
        plot.hold(way, frames);
    }
    assert_eq!(
        [plot.sign(5, 1), plot.sign(6, 1), plot.sign(5, 3)],
        ['A', 'a', 'a']
    );
    plot.world.gardeners[1].walker.spot = Spot::new(6, 3);
    assert_eq!(plot.wait(24).sign(5, 3), 'A');
}

#[test]
fn an_arbour_that_shuts_her_in_opens() {
    let mut plot = Plot::new(&["WWWWWW", "WPAA-W", "WWWWWW"]);
    plot.until(RIGHT, |it| it.world.work_left == 0);
}

#[test]
fn nobody_turns_on_a_bridge_or_touches_across_it() {
    let rows = ["WWW2WWWW", "WWW,WWWW", "WP,+,,W-", "WWW,WWWW", "WWWWWWWW"];
    assert_eq!(Plot::new(&rows).hold(RIGHT, 5).hold(DOWN, 60).at(), (5, 2));
    let mut plot = Plot::at_work(&rows);
    plot.wait(10).hold(RIGHT, 20);
    assert_eq!((plot.at(), plot.tool_at(0)), ((3, 2), (3, 2)));
    assert_eq!(plot.hold(RIGHT, 30).catches(), 0);
}

#[test]
fn she_slides_over_ice_sowing_it_until_a_hedge_stops_her() {
    let mut plot = Plot::new(&["WWWWWWWW", "WP=~~=W-", "WWW,W,WW", "WWWWWWWW"]);
    plot.hold(RIGHT, 8).hold(LEFT, 4);
    assert_eq!(plot.hold(DOWN, 60).at(), (5, 2));
    assert_eq!(plot.row(1), "W,=**=W-");
}

#[test]
fn a_drift_holds_only_the_first_and_she_sows_its_soil() {
    let mut plot = Plot::new(&["WWWWWW", "WP&,W-", "WWWWWW"]);
    assert_eq!(plot.until(RIGHT, |it| it.at() == (3, 1)), 15 + 59);
    assert_eq!(
        (plot.sign(2, 1), plot.until(LEFT, |it| it.at() == (1, 1))),
        ('*', 10)
    );

    let mut plot = Plot::at_work(&["WWWWWWWWW", "W2,&,,,PW", "WWWWWWWWW"]);
    plot.until(NONE, |it| it.tool_is(0, Activity::Held));
    assert_eq!(plot.until(NONE, |it| it.sign(3, 1) == '-'), 60);
}

#[test]
fn the_cans_wave_sows_under_pods_and_drifts() {
    let mut course = course(&[
        "WWWWWWWWWWWWWWWWWWWWW",
        "W@&WWWWWWWWWWWWWWWWWW",
        "WP-----------------,W",
        "WWWWWWWWWWWWWWWWWWWWW",
    ]);
    course.laws = crate::world::Laws::SECOND_EDITION;
    let mut plot = Plot::of(&course, &Party::solo(3));
    plot.until(RIGHT, |it| it.world.is_can_out());
    plot.until(LEFT, |it| it.world.work_left == 0);
    assert!(plot.row(1).starts_with("W**W"));
}
