//! The bouquet, the basket, scent, the can, and what rain and sundown mean for them.

use super::*;
use crate::garden::{Cover, Growth};
use crate::world::tools::Activity;
use crate::world::{Finish, Phase, Role, Rumble};

fn second(rows: &[&str], amend: impl FnOnce(&mut Laws)) -> Course {
    let first = course(rows);
    let mut laws = Laws {
        gardener_speed: first.laws.gardener_speed,
        tool_speed: first.laws.tool_speed,
        // In a lane she could not miss it.
        points_per_butterfly: 0,
        ..Laws::SECOND_EDITION
    };
    amend(&mut laws);
    Course { laws, ..first }
}

fn plot(rows: &[&str]) -> Plot {
    Plot::of(&second(rows, |_| {}), &Party::solo(3))
}

impl Plot {
    fn bouquet(&self) -> u8 {
        self.world.gardeners[0].bouquet
    }

    fn points_for(&self, kind: CueKind) -> Vec<u32> {
        self.cued(kind).iter().map(|cue| cue.points).collect()
    }

    fn finish(&self) -> Option<Finish> {
        self.reports.iter().find_map(|report| report.finish)
    }
}

/// Twenty tiles of soil.
const LANE: [&str; 3] = [
    "WWWWWWWWWWWWWWWWWWWWWWWWW",
    "WB,P--------------------W",
    "WWWWWWWWWWWWWWWWWWWWWWWWW",
];

#[test]
fn each_tile_sown_adds_a_flower_and_the_basket_pays_their_square() {
    let mut plot = plot(&LANE);
    assert_eq!(plot.hold(Buttons::RIGHT, 120).bouquet(), 12);
    assert_eq!(plot.world.score, 12 * 10, "there is no streak");
    assert_eq!(
        plot.hold(Buttons::LEFT, 130).bouquet(),
        12,
        "the start is no basket here"
    );
    assert_eq!(
        (plot.hold(Buttons::LEFT, 10).bouquet(), plot.world.score),
        (0, 120 + 144)
    );
    assert!(
        plot.reports
            .iter()
            .any(|it| it.rumble[0] == Some(Rumble::Banked(12)))
    );
    plot.hold(Buttons::RIGHT, 10).hold(Buttons::LEFT, 20);
    assert_eq!(plot.points_for(CueKind::Banked), [144]);
}

#[test]
fn a_bouquet_holds_150_and_in_a_map_with_no_basket_the_start_is_one() {
    let mut plot = plot(&["WWWWWWWWWWW", "WP--------W", "WWWWWWWWWWW"]);
    plot.world.gardeners[0].bouquet = 148;
    assert_eq!(plot.hold(Buttons::RIGHT, 40).bouquet(), 150);
    assert_eq!(
        plot.hold(Buttons::LEFT, 40).points_for(CueKind::Banked),
        [22_500]
    );
}

#[test]
fn the_last_tile_banks_and_ends_the_garden_with_a_bell_unrung_and_pays_double_unscathed() {
    let mut plot = plot(&["WWWWWWWWW", "WCB,P---W", "WWWWWWWWW"]);
    assert_eq!(plot.hold(Buttons::RIGHT, 30).finish(), Some(Finish::Done));
    assert_eq!((plot.world.bonus, plot.world.score), (9, 30 + 9 + 9));
}

#[test]
fn the_can_comes_at_85_percent_and_its_wave_sows_the_rest_for_no_pay() {
    let mut plot = plot(&LANE);
    assert!(!plot.hold(Buttons::RIGHT, 160).world.is_can_out());
    assert!(plot.hold(Buttons::RIGHT, 10).world.is_can_out());
    assert_eq!(plot.world.garden.cover(Spot::new(1, 1)), Cover::Can);
    plot.hold(Buttons::LEFT, 190);
    assert_eq!(
        (plot.world.phase.get(), plot.world.work_left),
        (Phase::Watering, 3)
    );
    let left: Vec<_> = (0..80).map(|_| plot.wait(1).world.work_left).collect();
    assert!(
        left.contains(&2) && left.contains(&1),
        "it comes as a wave: {left:?}"
    );
    assert_eq!(
        (plot.finish(), plot.world.work_left),
        (Some(Finish::Done), 0)
    );
    assert_eq!(plot.world.score, 170 + 2 * 17 * 17);
    let rumbles: Vec<_> = plot.reports.iter().filter_map(|it| it.rumble[0]).collect();
    assert_eq!(rumbles, [Rumble::Watered, Rumble::Unscathed]);
}

#[test]
fn the_wave_opens_blossom_but_pays_neither_points_nor_a_seed_for_it() {
    let rows = [
        "WWWWWWWWW",
        "WB-P,---W",
        "WWWWW-W-W",
        "WWWWW---W",
        "WWWWWWWWW",
    ];
    let mut plot = Plot::of(
        &second(&rows, |laws| laws.can_at_percent = 10),
        &Party::solo(3),
    );
    let hedge = plot
        .hold(Buttons::LEFT, 110)
        .world
        .garden
        .tile(Spot::new(6, 2));
    assert_eq!(
        (hedge.growth(), plot.world.gardeners[0].seeds),
        (Some(Growth::Blossom), 0)
    );
    assert_eq!(plot.world.score, 10 + 2);
}

const CHASE: [&str; 3] = [
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "W--B-P,,,,,,,,,,,,,,,,,,,,,,,,,,2W",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
];

/// How far the tool goes in a second, in 20ths of a tile, with these bouquets about.
fn stride(course: &Course, bouquets: [u8; 2], prepare: fn(&mut World)) -> i32 {
    let party = Party::new([Role::Player, Role::Player, Role::Absent, Role::Absent], 3);
    let mut plot = Plot::of(course, &party);
    plot.wait(200);
    [
        plot.world.gardeners[0].bouquet,
        plot.world.gardeners[1].bouquet,
    ] = bouquets;
    prepare(&mut plot.world);
    let from = plot.world.tools[0].walker.position();
    let gone = from.distance_to(plot.wait(60).world.tools[0].walker.position());
    (gone + 96) / 192
}

#[test]
fn tools_start_at_70_percent_and_gain_22_for_each_25_flowers_of_the_largest_bouquet() {
    let course = second(&CHASE, |_| {});
    let bouquets = [[0, 0], [24, 24], [25, 0], [10, 99], [150, 150]];
    let strides = bouquets.map(|bouquets| stride(&course, bouquets, |_| {}));
    assert_eq!(strides, [56, 56, 73, 109, 162]);
}

#[test]
fn charges_and_rusty_tools_keep_their_speeds_and_a_law_keeps_any_from_outrunning_her() {
    let course = second(&CHASE, |_| {});
    let charge = |world: &mut World| world.tools[0].activity.set(Activity::Charging);
    for bouquet in [0, 150] {
        assert_eq!(stride(&course, [bouquet; 2], charge), 160);
        let rust = |world: &mut World| {
            world.tools[0].rusty.set(true);
            world.tools[0].porch = Spot::new(6, 1);
        };
        assert_eq!(stride(&course, [bouquet; 2], rust), 48);
    }
    let gentle = second(&CHASE, |laws| laws.no_tool_outruns.set(true));
    assert_eq!(
        [|_: &mut World| {}, charge].map(|it| stride(&gentle, [150; 2], it)),
        [120; 2]
    );
}

#[test]
fn a_catch_drops_the_bouquet_and_the_garden_then_pays_once() {
    let mut plot = plot(&["WWWWWWWWW", "W--BP-,2W", "WWWWWWWWW"]);
    plot.hold(Buttons::RIGHT, 10).hold(Buttons::LEFT, 1);
    plot.world.gardeners[0].wish.set(None);
    while plot.world.is_playing() {
        plot.wait(1);
    }
    assert_eq!(
        (plot.bouquet(), plot.cued(CueKind::BouquetDropped)[0].detail),
        (0, 1)
    );
    assert_eq!(
        plot.wait(75).hold(Buttons::LEFT, 30).finish(),
        Some(Finish::Done)
    );
    assert_eq!((plot.world.bonus, plot.world.score), (0, 30 + 4));
}

#[test]
fn sundown_drops_the_bouquet_and_ends_the_time_bonus_and_the_doubling() {
    let course = second(&["WWWWWWWW", "W--BP-WW", "WWWWWWWW"], |laws| {
        laws.clock = 600
    });
    let mut plot = Plot::of(&course, &Party::solo(3));
    assert_eq!(plot.hold(Buttons::RIGHT, 599).bouquet(), 1);
    assert_eq!((plot.wait(1).bouquet(), plot.world.lives), (0, 2));
    assert_eq!(
        plot.wait(100).hold(Buttons::LEFT, 30).finish(),
        Some(Finish::Done)
    );
    assert_eq!((plot.world.bonus, plot.world.score), (0, 30 + 4));
}

#[test]
fn a_broken_tool_pays_ten_a_flower_or_200_times_its_place_and_adds_a_second_of_rain() {
    for (bouquet, paid) in [(5, [200, 400]), (70, [700, 1400])] {
        let mut plot = plot(&[
            "WWWWWWWWWWWWW",
            "W-BPC,,,,,,,W",
            "WWWWWWWW2W2WW",
            "WWWWWWWWWWWWW",
        ]);
        plot.wait(200).world.gardeners[0].bouquet = bouquet;
        plot.hold(Buttons::RIGHT, 5);
        let shower = plot.world.rain.0;
        assert_eq!(
            plot.hold(Buttons::RIGHT, 80)
                .points_for(CueKind::ToolBroken),
            paid
        );
        assert_eq!(plot.world.rain.0, shower - 80 + 120);
    }
}

#[test]
fn in_company_each_has_her_own_bouquet_and_the_can_banks_them_all() {
    let party = Party::new([Role::Player, Role::Player, Role::Absent, Role::Absent], 3);
    let mut plot = Plot::of(&second(&LANE, |_| {}), &party);
    plot.world.gardeners[1].bouquet = 30;
    plot.hold(Buttons::RIGHT, 30).hold(Buttons::LEFT, 60);
    assert_eq!(plot.points_for(CueKind::Banked), [9]);
    plot.hold(Buttons::RIGHT, 190).hold(Buttons::LEFT, 200);
    assert_eq!(plot.points_for(CueKind::Banked), [9, 14 * 14, 900]);
}
