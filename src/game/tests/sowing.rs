use super::*;
use crate::garden::Growth;
use crate::world::butterfly::Butterfly;

const AVENUE: [&str; 3] = [
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "W-P-------------------------------------------          W",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
];

fn multiplier(trial: &Trial) -> u8 {
    trial.sorrel().streak.multiplier()
}

#[test]
fn soil_is_sown_and_scores_once_and_paving_not_at_all() {
    let mut trial = Trial::drawn(&["WWWWWWW", "W-P- -W", "WWWWWWW"]);
    trial.hold(Buttons::RIGHT, 30).hold(Buttons::LEFT, 30);
    assert_eq!(
        [3, 4, 5].map(|x| trial.tile(x, 1)),
        [Tile::flower(0), Tile::PAVING, Tile::flower(0)]
    );
    assert_eq!(
        (trial.state.world.score, trial.state.world.work_left),
        (20, 1)
    );
}

#[test]
fn a_garden_needs_its_bells_as_well_as_its_soil() {
    let mut trial = Trial::drawn(&["WWWWWW", "WCP-WW", "WWWWWW"]);
    assert_eq!(trial.hold(Buttons::RIGHT, 30).phase(), Phase::Playing);
    assert_eq!(trial.hold(Buttons::LEFT, 20).phase(), Phase::Ending);
}

#[test]
fn whole_seconds_left_are_a_bonus() {
    let mut trial = Trial::drawn_with(r#""level_max_time": 30"#, &["WWWW", "WP-W", "WWWW"]);
    trial.wait(120).hold(Buttons::RIGHT, 10);
    assert_eq!(trial.state.world.score, 10 + 27 * 20);
}

#[test]
fn every_ten_tiles_raise_the_multiplier_up_to_four() {
    let mut trial = Trial::drawn(&AVENUE);
    trial.hold(Buttons::RIGHT, 430);
    let expected = [[10; 10], [20; 10], [30; 10], [40; 10]].concat();
    assert_eq!(
        trial.points_for(CueKind::Sown),
        [expected, vec![40; 3]].concat()
    );
}

#[test]
fn every_four_flowers_trodden_lower_it_but_paving_costs_nothing() {
    let mut trial = Trial::drawn(&AVENUE);
    trial.hold(Buttons::RIGHT, 540).hold(Buttons::LEFT, 100);
    assert_eq!((trial.at(), multiplier(&trial)), ((45, 1), 4));
    assert_eq!(multiplier(trial.wait(20)), 4);
    assert_eq!(multiplier(trial.wait(10)), 3);
    assert_eq!(multiplier(trial.wait(40)), 2);
}

#[test]
fn sowing_forgives_the_flowers_trodden_so_far() {
    let mut trial = Trial::drawn(&AVENUE);
    trial.hold(Buttons::RIGHT, 100);
    for x in [13, 14, 15, 17, 18, 19] {
        trial
            .state
            .world
            .garden
            .set(Spot::new(x, 1), Tile::flower(0));
    }
    assert_eq!(multiplier(trial.wait(80)), 2);
}

#[test]
fn turning_back_and_forth_costs_nothing() {
    let mut trial = Trial::drawn(&AVENUE);
    trial.hold(Buttons::RIGHT, 120);
    for _ in 0..10 {
        trial.hold(Buttons::LEFT, 10).hold(Buttons::RIGHT, 10);
    }
    assert_eq!(multiplier(&trial), 2);
}

fn walk_round(ring: &str) -> Trial {
    let mut trial = Trial::drawn(&["WWWWWWWWW", "W-P----WW", ring, "WWW----WW", "WWWWWWWWW"]);
    trial
        .hold(Buttons::RIGHT, 40)
        .hold(Buttons::DOWN, 20)
        .hold(Buttons::LEFT, 30);
    trial
}

#[test]
fn a_ringed_hedge_blossoms_with_its_last_tile_and_gives_a_seed() {
    let mut trial = walk_round("WWW-WW-WW");
    assert_eq!(trial.tile(4, 2), Tile::hedge(Growth::Budding));
    trial.hold(Buttons::UP, 10);
    assert_eq!(
        [trial.tile(4, 2), trial.tile(5, 2)],
        [Tile::hedge(Growth::Blossom); 2]
    );
    assert_eq!(trial.points_for(CueKind::Blossom), [2 * 30]);
    assert_eq!(trial.sorrel().seeds, 1);
    assert_eq!(trial.tile(2, 2), Tile::HEDGE);
}

#[test]
fn a_hedge_with_paving_in_its_ring_never_blossoms() {
    let mut trial = walk_round("WWW-WW WW");
    trial.hold(Buttons::UP, 10);
    assert_eq!((trial.tile(4, 2), trial.sorrel().seeds), (Tile::HEDGE, 0));
}

#[test]
fn she_carries_three_seeds_at_most() {
    let mut trial = walk_round("WWW-WW-WW");
    trial.state.world.gardeners[0].seeds = 3;
    assert_eq!(trial.hold(Buttons::UP, 10).sorrel().seeds, 3);
}

#[test]
fn a_butterfly_comes_at_each_third_and_keeps_to_the_flowers() {
    let mut trial = Trial::drawn(&AVENUE);
    trial.input.pads[0] = Buttons::RIGHT;
    for sown in [15, 30] {
        trial.until_cue(CueKind::ButterflyAppeared);
        assert_eq!(
            trial.state.world.work_total - trial.state.world.work_left,
            sown
        );
    }
    let stayed = trial.until(|trial| {
        let butterfly = trial.state.world.butterfly;
        assert_eq!(
            trial.state.world.garden.tile(butterfly.walker.spot),
            Tile::flower(0)
        );
        !butterfly.is_about()
    });
    assert_eq!(stayed + 1, u32::from(Butterfly::STAYS.0));
    assert_eq!(
        (
            trial.cued(CueKind::ButterflyAppeared).len(),
            trial.state.run.album
        ),
        (2, 0)
    );
}

#[test]
fn a_caught_butterfly_scores_and_goes_in_the_album() {
    let mut trial = Trial::drawn(&AVENUE);
    trial.hold(Buttons::RIGHT, 150).hold(Buttons::LEFT, 1);
    let before = trial.state.world.score;
    trial.until_cue(CueKind::ButterflyCaught);
    assert_eq!(
        (trial.state.world.score - before, trial.state.run.album),
        (300, 1)
    );
}
