//! The Hose, the Roller, the Blower and the Dibber.

use super::Plot;
use crate::base::{Buttons, Direction, Frames, Spot};
use crate::garden::Growth;
use crate::world::tools::Activity;
use crate::world::{Cheat, CueKind};

const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const NONE: Buttons = Buttons::NONE;
const WALL: &str = "WWWWWWWWWWWWWWWWWWWW";

#[test]
fn the_hose_reaches_twelve_tiles_and_reels_in() {
    let mut plot = Plot::at_work(&[WALL, "W5,,,,,,,,,,,,P,,,W-", WALL]);
    plot.until(NONE, |it| it.tool_is(0, Activity::Reeling));
    assert_eq!(
        (plot.tool_at(0), plot.tool(0).length().count()),
        ((13, 1), 12)
    );
    plot.until(NONE, |it| it.tool_is(0, Activity::InShed));
    assert_eq!((plot.tool_at(0), plot.catches()), ((1, 1), 0));
    plot.until(LEFT, |it| it.catches() == 1);
}

#[test]
fn the_hoses_length_slows_her_and_does_not_catch() {
    let mut plot = Plot::at_work(&[
        WALL,
        "W5,,,,,,,,,,,,,,,,W-",
        "WWW,WWWWWWWWWWWWWWWW",
        "WWWPWWWWWWWWWWWWWWWW",
        WALL,
    ]);
    plot.world.brambles.add(Spot::new(3, 2), Frames(100));
    plot.until(NONE, |it| it.tool_at(0) == (7, 1));
    plot.until(Buttons::UP, |it| it.at() == (3, 1));
    plot.until(RIGHT, |it| it.at() == (4, 1));
    assert_eq!(
        (plot.until(RIGHT, |it| it.at() == (5, 1)), plot.catches()),
        (17, 0)
    );
}

#[test]
fn the_roller_keeps_the_hedge_on_its_left_and_spoils_its_blossom() {
    let mut plot = Plot::at_work(&[
        "WWWWWWWWW",
        "W6,---WPW",
        "WWW-W-W-W",
        "WWW---WWW",
        "WWWWWWWWW",
    ]);
    assert_eq!(
        plot.world.garden.tile(Spot::new(4, 2)).growth(),
        Some(Growth::Budding)
    );
    plot.world.brambles.add(Spot::new(4, 1), Frames(600));
    plot.until(NONE, |it| it.tool_at(0) == (5, 2));
    assert_eq!([plot.row(1), plot.row(2)], ["W6,,,,W,W", "WWW-W,W-W"]);
    assert_eq!(
        (
            plot.world.work_left,
            plot.world.work_total,
            plot.world.score
        ),
        (5, 5, 0)
    );
    assert_eq!(
        plot.world.garden.tile(Spot::new(4, 2)).growth(),
        Some(Growth::Plain)
    );
    assert_eq!(plot.world.brambles.iter().count(), 0);
}

#[test]
fn the_roller_breaks_tools_unless_it_is_rusty() {
    for (way, broken) in [(NONE, 1), (RIGHT, 0)] {
        let mut plot = Plot::at_work(&["WWWWWWWWWWWWWWW", "W6,,,,,,,2WPCW-", "WWWWWWWWWWWWWWW"]);
        assert_eq!(plot.hold(way, 200).cued(CueKind::ToolBroken).len(), broken);
    }
}

#[test]
fn the_blower_turns_clockwise_and_blows_her_four_tiles_off() {
    let mut plot = Plot::at_work(&["WWW,WWWWWWWW", "WW,7P,,,,,W-", "WWW,,WWWWWWW"]);
    for way in [Direction::Left, Direction::Up, Direction::Right] {
        let frames = plot.until(NONE, |it| it.tool(0).walker.heading() == way);
        assert!((119..=122).contains(&frames));
    }
    assert_eq!(plot.at(), (4, 1));
    assert_eq!(plot.until(NONE, |it| it.at() == (8, 1)), 18);
    assert!((0..90).all(|_| plot.hold(LEFT, 1).at().0 >= 7));
    assert_eq!(plot.hold(LEFT, 100).at(), (4, 1));
    assert_eq!(plot.catches(), 0);
}

#[test]
fn the_dibber_hops_a_tile_for_each_that_is_sown() {
    let mut plot = Plot::at_work(&[WALL, "W8,,,,,,,,P*-*--,,W-", WALL]);
    assert_eq!(plot.wait(60).tool_at(0), (1, 1));
    assert_eq!(plot.hold(RIGHT, 70).tool_at(0), (4, 1));
    plot.until(LEFT, |it| it.catches() == 1);
}

#[test]
fn the_dibber_dozes_when_nobody_sows_and_wakes_only_at_a_distance() {
    let mut plot = Plot::at_work(&[WALL, "W-,,-8,P,,,,,,,,,,W-", WALL]);
    assert!((180..185).contains(&plot.until(NONE, |it| it.tool_is(0, Activity::Dozing))));
    plot.until(LEFT, |it| it.at() == (2, 1));
    assert!(plot.tool_is(0, Activity::Dozing) && plot.catches() == 0);
    assert!(plot.hold(LEFT, 12).tool(0).can_catch());
}

#[test]
fn the_dibber_and_the_hoses_length_block_other_tools() {
    let mut plot = Plot::at_work(&["WWWWWWWWWW", "W2,,8,PW-W", "WWWWWWWWWW"]);
    assert!((0..170).all(|_| plot.wait(1).tool_at(0).0 < 4));

    let mut plot = Plot::at_work(&[
        WALL,
        "W5,,,,,,,,,,,,,,,PW-",
        "WWW,WWWWWWWWWWWWWWWW",
        "WWW,,,2WWWWWWWWWWWWW",
        WALL,
    ]);
    plot.world.cheats.set(Cheat::Invincible, true);
    assert!((0..200).all(|_| plot.wait(1).tool_at(0).1 > 1));
    plot.until(NONE, |it| it.tool_at(0).1 == 1);
}
