//! Together and Rivals.

use super::*;
use crate::bots::Skill;
use crate::game::events::Change;
use crate::game::modes::rivals;
use crate::game::rankings::Table;
use crate::garden::Growth;
use crate::world::{Cheat, Role, sowing};

const LANE: [&str; 3] = [
    "WWWWWWWWWWWWWWWWWW",
    "W-  --P--       2W",
    "WWWWWWWWWWWWWWWWWW",
];
const LAWN: [&str; 3] = ["WWWWWWWWWWWWWW", "W-  --P--    W", "WWWWWWWWWWWWWW"];

fn pair(rows: &[&str]) -> Trial {
    let mut trial = Trial::drawn(rows);
    trial.tap_on(1, Buttons::START);
    trial
}

fn roles(trial: &Trial) -> [Role; 4] {
    trial
        .state
        .world
        .gardeners
        .map(|gardener| gardener.role.get())
}

#[test]
fn players_join_before_a_run_with_a_or_start_and_leave_with_b() {
    let mut trial = Trial::title("");
    trial
        .tap_on(1, Buttons::A)
        .tap_on(2, Buttons::START)
        .tap_on(3, Buttons::A)
        .tap_on(2, Buttons::B);
    assert_eq!(trial.state.screen(), Screen::Title);
    trial
        .choose(Item::Play)
        .choose(Item::Together)
        .choose(Item::Mode(Mode::Endless));
    assert_eq!(
        roles(&trial),
        [Role::Player, Role::Player, Role::Absent, Role::Player]
    );
}

#[test]
fn each_gardener_sows_her_own_flower_for_one_team_score() {
    let mut trial = pair(&LAWN);
    assert_eq!(trial.state.screen(), Screen::Play, "joining is no pause");
    trial.input.pads[1] = Buttons::RIGHT;
    trial.hold(Buttons::LEFT, 10).input.pads[0] = Buttons::RIGHT;
    trial.wait(50);
    assert_eq!(
        [5, 7, 8].map(|x| trial.tile(x, 1)),
        [Tile::flower(0), Tile::flower(1), Tile::flower(1)]
    );
    assert_eq!(
        (
            trial.sorrel().score,
            trial.state.world.gardeners[1].score,
            trial.state.world.score
        ),
        (10, 20, 30)
    );
    trial.cheat(Cheat::Lose).until_screen(Screen::GameOver);
    assert!(
        matches!(trial.changes()[..], [Change::Scored(Table::Together, entry)] if entry.score == 30)
    );
}

#[test]
fn in_company_only_the_one_caught_goes_back_and_lives_are_shared() {
    let mut trial = pair(&LANE);
    trial
        .wait(190)
        .hold_on(1, Buttons::RIGHT, 1)
        .until_cue(CueKind::Caught);
    assert_eq!(
        (trial.state.world.lives, trial.phase()),
        (2, Phase::Playing)
    );
    assert_eq!(
        trial
            .events
            .last()
            .unwrap()
            .rumble
            .map(|rumble| rumble.is_some()),
        [false, true, false, false]
    );
    trial
        .cheat(Cheat::Freeze)
        .until(|trial| trial.state.world.gardeners[1].is_active());
    let tansy = trial.state.world.gardeners[1];
    assert_eq!(
        (tansy.walker.spot, tansy.is_exposed()),
        (Spot::new(6, 1), false)
    );
    assert!(trial.tool(ToolKind::Rake).is_out());
}

#[test]
fn an_idle_gardener_naps_safely_and_wakes_at_a_press() {
    let mut trial = pair(&LANE);
    trial.cheat(Cheat::Freeze);
    assert_eq!(
        trial.until(|trial| trial.state.world.gardeners[1].condition.get() == Condition::Napping),
        598
    );
    trial.input.cheats.set(Cheat::Freeze, false);
    assert_eq!(trial.wait(900).state.world.lives, 3);
    assert_eq!(
        trial.hold_on(1, Buttons::LEFT, 1).state.world.gardeners[1]
            .condition
            .get(),
        Condition::Walking
    );
}

#[test]
fn a_lone_gardener_never_naps() {
    assert_eq!(
        Trial::drawn(&LAWN).wait(900).sorrel().condition.get(),
        Condition::Standing
    );
}

#[test]
fn anyone_pauses_and_resumes_but_only_player_one_works_the_pause_menu() {
    let mut trial = pair(&LAWN);
    trial
        .tap_on(1, Buttons::START)
        .tap_on(1, Buttons::DOWN)
        .tap_on(1, Buttons::A);
    assert_eq!(
        (trial.state.screen(), trial.item()),
        (Screen::Pause, Item::Resume)
    );
    assert_eq!(
        trial
            .choose(Item::Leave)
            .tap_on(1, Buttons::START)
            .state
            .screen(),
        Screen::Play
    );
}

#[test]
fn an_absent_player_one_holds_nobody_up_after_a_game_over() {
    let mut trial = pair(&LAWN);
    trial.cheat(Cheat::Lose).until_screen(Screen::GameOver);
    trial
        .tap_on(1, Buttons::DOWN)
        .tap_on(1, Buttons::A)
        .tap_on(1, Buttons::A)
        .tap_on(1, Buttons::A);
    assert_eq!(
        (trial.state.screen(), trial.state.world.present().count()),
        (Screen::Play, 2)
    );
}

fn rivals() -> Trial {
    Trial::title("").playing(Mode::Rivals)
}

/// Rivals on a drawn garden, where the others are players who do nothing.
fn rivals_on(rows: &[&str]) -> Trial {
    let mut trial = pair(rows);
    trial.state.run.mode.set(Mode::Rivals);
    trial.state.world.laws = rivals::laws(trial.state.world.laws);
    trial
}

#[test]
fn bots_fill_the_empty_places_and_a_player_takes_one_over() {
    let mut trial = Trial::title("");
    trial
        .choose(Item::Play)
        .choose(Item::Mode(Mode::Rivals))
        .point_at(Item::Places)
        .tap(Buttons::LEFT)
        .choose(Item::Begin);
    assert_eq!(
        roles(&trial),
        [Role::Player, Role::Bot, Role::Bot, Role::Absent]
    );
    let flowers = trial.wait(300).state.world.gardeners[2].flowers;
    assert!(flowers > 5);
    trial.tap_on(2, Buttons::A);
    assert_eq!(
        (
            roles(&trial)[2],
            trial.state.world.gardeners[2].flowers >= flowers
        ),
        (Role::Player, true)
    );
}

#[test]
fn walking_on_a_rivals_flower_leaves_it_but_closing_its_ring_takes_it() {
    let mut trial = rivals_on(&["WWWWWWWW", "W-P---WW", "WWW-W-WW", "WWW---WW", "WWWWWWWW"]);
    trial
        .hold_on(1, Buttons::RIGHT, 30)
        .hold_on(1, Buttons::DOWN, 20)
        .hold(Buttons::RIGHT, 10);
    assert_eq!(trial.tile(3, 1), Tile::flower(1));
    trial.hold(Buttons::DOWN, 20).hold(Buttons::RIGHT, 10);
    assert_eq!(
        trial.state.world.gardeners.map(|gardener| gardener.flowers),
        [8, 0, 0, 0]
    );
    assert_eq!(trial.state.world.garden.find(Tile::flower(0)).count(), 8);
    assert_eq!(trial.tile(4, 2).claimant(), Some(0));
    sowing::mow(&mut trial.state.world, Spot::new(5, 1));
    assert_eq!(trial.tile(4, 2), Tile::hedge(Growth::Budding));
}

#[test]
fn the_mowers_charge_cuts_flowers_only_in_rivals_where_a_catch_costs_no_life() {
    let rows = ["WWWWWWWWWWWWWW", "W-  P---    1W", "WWWWWWWWWWWWWW"];
    for (mut trial, tile, lives) in [
        (rivals_on(&rows), Tile::SOIL, 3),
        (pair(&rows), Tile::flower(0), 2),
    ] {
        trial
            .hold(Buttons::RIGHT, 30)
            .hold(Buttons::LEFT, 30)
            .state
            .world
            .gardeners[1]
            .safe
            .0 = 999;
        trial.state.world.work_left += 1;
        trial
            .put_tool(ToolKind::Mower, (10, 1), Direction::Left)
            .until_cue(CueKind::Caught);
        assert_eq!((trial.tile(6, 1), trial.state.world.lives), (tile, lives));
    }
}

#[test]
fn starts_rotate_from_round_to_round() {
    let mut trial = rivals();
    trial.state.run.contest.five_rounds.set(true);
    let mut starts = vec![];
    for _ in 0..4 {
        assert!(!starts.contains(&trial.at()));
        starts.push(trial.at());
        trial.cheat(Cheat::Skip).state.run.contest.wins = [0; 4];
        trial.choose(Item::NextRound);
    }
}

#[test]
fn a_match_ends_with_a_winner_and_offers_a_rematch() {
    let mut trial = rivals();
    loop {
        trial
            .let_bot_play(Skill::Expert)
            .until_screen(Screen::RoundResult);
        if trial.state.run.is_match_over() {
            break;
        }
        trial.choose(Item::NextRound);
    }
    assert!(
        (2..=3).contains(&trial.state.run.garden_number)
            && (0..4).any(|who| trial.state.run.leads_match(&trial.state.world, who))
    );
    trial.choose(Item::Rematch);
    assert_eq!(
        (trial.state.screen(), trial.state.run.contest.wins),
        (Screen::Play, [0; 4])
    );
    assert_eq!(trial.changes(), []);
}

#[test]
fn lots_decide_who_sows_a_tile_that_two_reach_together() {
    let sown_by_player_1 = (0..200).filter(|&wait| {
        let mut trial = rivals_on(&LAWN);
        trial.wait(wait).input.pads[1] = Buttons::RIGHT;
        trial.hold(Buttons::RIGHT, 10).tile(7, 1) == Tile::flower(0)
    });
    assert!((80..=120).contains(&sown_by_player_1.count()));
}

#[test]
fn peers_that_reset_a_few_frames_apart_agree() {
    let mut trial = pair(&LAWN);
    let mut early = trial.state.clone();
    early.restart();
    trial.hold(Buttons::LEFT, 3).state.restart();
    assert!(early == trial.state);
    assert_eq!(
        (early.screen(), early.rules),
        (Screen::Title, trial.state.rules)
    );
}

#[test]
fn a_player_who_walks_away_costs_one_life_at_most() {
    let mut trial = pair(&LANE);
    trial.state.world.lives = 9;
    trial.state.world.gardeners[0].safe.0 = u16::MAX;
    assert_eq!(trial.wait(3600).state.world.lives, 8);
}

#[test]
fn only_player_one_restarts_or_leaves_after_a_run_unless_she_is_away() {
    for (item, next) in [
        (Item::Finish, Screen::NameEntry),
        (Item::Restart, Screen::Play),
    ] {
        for (idle, screen) in [(0, Screen::GameOver), (600, next)] {
            let mut trial = pair(&LAWN);
            trial
                .wait(idle)
                .cheat(Cheat::Lose)
                .until_screen(Screen::GameOver);
            assert_eq!(
                trial.point_at(item).tap_on(1, Buttons::A).state.screen(),
                screen
            );
        }
    }
}

#[test]
fn a_forced_victory_or_game_over_settles_the_match() {
    for (cheat, wins, leads) in [
        (Cheat::Win, [0, 1, 0, 0], true),
        (Cheat::Lose, [1, 0, 0, 0], false),
    ] {
        let mut trial = rivals();
        trial.state.run.contest.wins = wins;
        trial.cheat(cheat).until_screen(Screen::RoundResult);
        let leaders: Vec<_> = (0..4)
            .filter(|&who| trial.state.run.leads_match(&trial.state.world, who))
            .collect();
        assert_eq!(
            (
                leaders.len(),
                leaders[0] == 0,
                trial.state.run.is_match_over()
            ),
            (1, leads, true)
        );
    }
}
