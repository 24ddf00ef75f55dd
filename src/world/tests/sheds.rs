//! Up to twelve tools, in any mix.

use super::*;
use crate::garden::ToolKind::{Barrow, Mower, Rake, Shears};
use crate::world::Finish;

const TWELVE: [&str; 5] = [
    "WWWWWWWWWWWWWWWWWWWWWWWWW",
    "W2W1W1W4W1W3W1W2W1W1W1W1W",
    "W,,,,,,,,,,,,,,,,,,,,,,,W",
    "W,WWWWWWWWWWWWWWWWWWWWW,W",
    "WPC,,,,,,,,,,,,,,,,,,,-,W",
];

#[test]
fn twelve_tools_each_come_out_of_their_own_shed() {
    let mut plot = Plot::new(&TWELVE);
    let kinds: Vec<_> = plot.world.tools().map(|(kind, _)| kind).collect();
    assert_eq!(kinds[..8], [Mower; 8]);
    assert_eq!(kinds[8..], [Rake, Rake, Barrow, Shears]);
    let left = plot.wait(181).cued(CueKind::ToolLeftShed);
    let columns: Vec<_> = left.iter().map(|cue| cue.spot.x).collect();
    assert_eq!(columns, [3, 5, 9, 13, 17, 19, 21, 23, 1, 15, 7, 11]);
}

#[test]
fn a_broken_tool_goes_back_to_its_own_shed_and_its_twin_works_on() {
    let mut plot = Plot::new(&["WWWWWWWWWWWWW", "W2,,,,PC,,,2W", "WWWWWWWWWW-WW"]);
    plot.wait(185).hold(Buttons::RIGHT, 40);
    let out: Vec<_> = plot.world.tools().map(|(_, it)| it.is_out()).collect();
    assert_eq!(out, [true, false]);
    let rattled = plot
        .hold(Buttons::LEFT, 1)
        .hold(Buttons::UP, 310)
        .cued(CueKind::ShedRattled);
    assert_eq!(rattled[2].spot, Spot::new(11, 1));
}

#[test]
fn a_report_tells_of_each_catch_and_of_the_last_life() {
    let mut plot = Plot::new(&TWELVE);
    plot.wait(2000);
    let catches: u8 = plot.reports.iter().map(|report| report.catches).sum();
    let finishes: Vec<_> = plot
        .reports
        .iter()
        .filter_map(|report| report.finish)
        .collect();
    assert_eq!((catches, &finishes[..]), (3, &[Finish::Lost][..]));
}
