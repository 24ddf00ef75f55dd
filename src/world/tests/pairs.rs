//! Parts that do something together.

use super::Plot;
use crate::base::{Buttons, Frames, Spot};
use crate::world::CueKind;
use crate::world::tools::Activity;

const DOWN: Buttons = Buttons::DOWN;
const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const NONE: Buttons = Buttons::NONE;

#[test]
fn a_baited_mower_bursts_a_pod_for_her() {
    let mut plot = Plot::at_work(&[
        "WWWWWWWWWWWW",
        "W1,,@--P--W-",
        "WWWWWWW,WWWW",
        "WWWWWWWWWWWW",
    ]);
    plot.until(NONE, |it| it.tool_is(0, Activity::Revving));
    plot.until(DOWN, |it| it.tool_at(0) == (4, 1));
    assert_eq!(
        (plot.row(1).as_str(), plot.world.gardeners[0].flowers),
        ("W1,,***,**W-", 5)
    );
}

#[test]
fn a_stone_strands_the_rake() {
    let mut plot = Plot::at_work(&["WWWWWWWWWW", "W2,,PO,,W-", "WWWWWWWWWW"]);
    assert!((0..160).all(|_| plot.hold(RIGHT, 1).tool_at(0).0 < 5));
    plot.until(RIGHT, |it| it.catches() == 1);
}

#[test]
fn gravel_lures_a_tool_onto_ice_that_breaks_it() {
    let rows = [
        "WWWWWWWWWW",
        "W===,,,,,W",
        "WxWW,WWW,W",
        "WPWW2WWW,W",
        "W,WWWWWW,W",
        "W,,,,,,,,W",
        "WWWWWWWWW-",
    ];
    let mut plot = Plot::new(&rows);
    plot.wait(120).hold(Buttons::UP, 8).hold(DOWN, 30);
    plot.until(RIGHT, |it| it.tool_is(0, Activity::Broken));
    assert_eq!((plot.tool_at(0), plot.world.score), ((1, 1), 0));
}

#[test]
fn a_bramble_on_ice_breaks_a_tool_too() {
    let mut plot = Plot::at_work(&["WWWWWWWWWW", "W2,===,PW-", "WWWWWWWWWW"]);
    plot.world.brambles.add(Spot::new(5, 1), Frames(600));
    plot.until(NONE, |it| it.tool_is(0, Activity::Broken));
    assert_eq!(plot.tool_at(0), (4, 1));
}

#[test]
fn a_pod_brings_the_dibber_a_hop_for_every_tile() {
    let mut plot = Plot::at_work(&[
        "WWWWWWWWWWWWWWWWW",
        "W8,,,,,,,,P@---W-",
        "WWWWWWWWWWWWWWWWW",
    ]);
    assert_eq!(plot.hold(RIGHT, 100).tool_at(0), (5, 1));
}

#[test]
fn the_hose_passes_under_a_bridge_without_slowing_her_on_it() {
    let mut rows = ["WWW,WWWW"; 16];
    rows[..3].copy_from_slice(&["WWWWWWWW", "WWW5WWWW", "WP,+,,W-"]);
    rows[15] = "WWWWWWWW";
    let mut plot = Plot::at_work(&rows);
    plot.until(NONE, |it| it.tool_at(0) == (3, 5));
    assert_eq!(plot.until(RIGHT, |it| it.at() == (5, 2)), 35);
}

#[test]
fn a_tool_held_in_a_cold_frame_is_rusted_by_the_sprinkler() {
    let mut plot = Plot::at_work(&["WWWWWWWWW", "W2,F,DPW-", "WWWWWWWWW"]);
    plot.until(NONE, |it| it.tool_is(0, Activity::Held));
    assert!(!plot.tool(0).rusty.get());
    plot.until(LEFT, |it| !it.cued(CueKind::ToolBroken).is_empty());
    assert_eq!((plot.world.score, plot.catches()), (200, 0));
}

#[test]
fn an_arbour_changes_the_rollers_round() {
    for (arbour, next) in [("WWW,WWW", (3, 1)), ("WWWAWWW", (4, 2))] {
        let arbour = arbour.replace(',', "a");
        let mut plot = Plot::at_work(&["WWWWWWW", &arbour, "W6,,,WP", "WWWWWW-"]);
        plot.until(NONE, |it| it.tool_at(0) == (3, 2));
        plot.until(NONE, |it| it.tool_at(0) != (3, 2));
        assert_eq!(plot.tool_at(0), next);
    }
}
