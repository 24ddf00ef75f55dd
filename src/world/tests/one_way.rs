//! One-way paths, in movement and in search, and cover on ground that is not paving.

use super::*;
use crate::garden::{Cover, Distances, Ground, Mover};

const RING: [&str; 5] = ["WWWWWWW", "WP,>,-W", "W,WWW,W", "W,,,,,W", "WWWWWWW"];

#[test]
fn a_wicket_lets_one_through_the_way_it_faces_and_then_faces_the_other() {
    let rows = ["WWWWWWWW", "W-P>,,,W", "WWWWWWWW"];
    let mut plot = Plot::new(&rows);
    assert_eq!(plot.hold(Buttons::RIGHT, 60).at(), (6, 1));
    assert_eq!(
        (plot.sign(3, 1), plot.cued(CueKind::Stirred).len()),
        ('<', 1)
    );
    assert_eq!(plot.hold(Buttons::LEFT, 40).at(), (2, 1));
    assert_eq!(plot.sign(3, 1), '>');

    let mut against = Plot::new(&["WWWWWWWW", "W-P<,,,W", "WWWWWWWW"]);
    assert_eq!(against.hold(Buttons::RIGHT, 60).at(), (2, 1));
}

#[test]
fn nobody_backs_out_of_a_one_way_tile() {
    for frames in 5..15 {
        let mut plot = Plot::new(&RING);
        assert_eq!(plot.hold(Buttons::RIGHT, 10 + frames).at(), (3, 1));
        let mut been = (0..12).map(|_| plot.hold(Buttons::LEFT, 1).at());
        let first_other = been.find(|&at| at != (3, 1));
        assert_ne!(first_other, Some((2, 1)), "after {frames} frames");
    }
}

#[test]
fn search_follows_one_way_paths_in_both_directions() {
    let (garden, left, right) = (course(&RING).garden, Spot::new(2, 1), Spot::new(4, 1));
    let from = |spot| Distances::from(&garden, spot, Mover::Tool);
    let to = |spot| Distances::toward(&garden, spot, Mover::Tool);
    assert_eq!(
        (from(left).to(right), from(right).to(left)),
        (Some(2), Some(10))
    );
    assert_eq!(
        (to(right).to(left), to(left).to(right)),
        (Some(2), Some(10))
    );
}

#[test]
fn a_tool_takes_the_way_that_is_open_to_it() {
    // Going left is the shorter way to her, where the wicket lets it.
    let frames_to_catch = |top| {
        let rows = [
            "WWWWWWWWWWW",
            top,
            "W,WWWWW,W,W",
            "W,WWWWW2W,W",
            "W,WWWWWWW,W",
            "W,,,,,,,,-W",
            "WWWWWWWWWWW",
        ];
        let mut plot = Plot::new(&rows);
        (1..900).find(|_| !plot.wait(1).world.is_playing()).unwrap()
    };
    let (short, long) = (
        frames_to_catch("WP,<,,,,,,W"),
        frames_to_catch("WP,>,,,,,,W"),
    );
    assert_eq!((long - short) / 15, 12, "{short} and {long}");
}

#[test]
fn soil_may_lie_on_any_ground_which_stays_as_it_is() {
    let (mut course, wicket) = (course(&RING), Spot::new(3, 1));
    course.garden.lay(wicket, Cover::Soil, 0);
    let mut plot = Plot::of(&course, &Party::solo(3));
    assert_eq!(plot.world.work_total, 2);
    let tile = plot.hold(Buttons::RIGHT, 30).world.garden.tile(wicket);
    assert_eq!(
        (tile.ground(), tile.cover()),
        (Ground::Wicket, Cover::Flower)
    );
    assert_eq!(plot.reports.iter().map(|it| it.points).sum::<u32>(), 10);
}
