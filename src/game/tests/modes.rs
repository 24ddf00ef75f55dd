//! The Tour, Endless and its harvests, and the options that shape them.

use super::*;
use crate::bots::Skill;
use crate::game::hints::Hint;
use crate::game::options::{Lives, Pace};
use crate::garden::{Garden, Ground, Part};
use crate::world::{Cheat, HarvestKind, Season};

/// Each garden of a run as it begins, skipping on from one to the next.
fn gardens<T>(trial: &mut Trial, count: usize, read: impl Fn(&Trial) -> T) -> Vec<T> {
    let mut next = || {
        let value = read(trial);
        trial.cheat(Cheat::Skip);
        value
    };
    (0..count).map(|_| next()).collect()
}

fn ground(trial: &Trial) -> Garden {
    trial.state.world.garden
}

#[test]
fn the_tour_goes_through_four_seasons_with_ever_faster_tools_to_a_victory() {
    let mut trial = Trial::title("").playing(Mode::Tour);
    let visited = gardens(&mut trial, 10, |trial| {
        (
            trial.state.world.season.get(),
            trial.state.world.laws.tool_speed,
        )
    });
    assert!(visited.is_sorted_by(|earlier, later| earlier.1 < later.1));
    let mut seasons: Vec<_> = visited.iter().map(|garden| garden.0).collect();
    seasons.dedup();
    assert_eq!(seasons, Season::ALL);
    trial.until_screen(Screen::Victory);
}

#[test]
fn garden_one_comes_from_the_seed_and_the_rest_differ_from_run_to_run() {
    let run = |keys, wait| {
        let mut trial = Trial::title(keys);
        trial.wait(wait);
        gardens(&mut trial.playing(Mode::Tour), 2, ground)
    };
    let (first, second) = (run("", 1), run("", 2));
    assert!(first[0] == second[0] && first[1] != second[1]);
    assert!(run(r#""seed": 7"#, 1)[0] != first[0]);
    assert!(run(r#""seed": 0"#, 1)[0] != run(r#""seed": 0"#, 2)[0]);
}

#[test]
fn the_shipped_tour_brings_in_one_tool_at_a_time_with_a_hint() {
    let mut trial = Trial::load("blank.hedge", "\n").playing(Mode::Tour);
    let mut lessons = vec![];
    for tools in 1..=4 {
        assert_eq!(trial.state.world.tools().count(), tools);
        for _ in 0..600 {
            lessons.extend(trial.cheat(Cheat::Invincible).state.run.hints.showing());
        }
        trial.cheat(Cheat::Skip);
    }
    lessons.dedup();
    // Which things a garden has is left to chance.
    let is_by_chance = |hint: &Hint| {
        Part::things().any(|it| *hint == Hint::About(it) && it != Part::Ground(Ground::Basket))
    };
    assert!(lessons.iter().any(is_by_chance));
    lessons.retain(|hint| !is_by_chance(hint));
    assert_eq!(
        lessons,
        [
            Hint::Sow,
            Hint::About(Part::Tool(ToolKind::Mower)),
            Hint::About(Part::Ground(Ground::Basket)),
            Hint::About(Part::Tool(ToolKind::Rake)),
            Hint::Unscathed,
            Hint::About(Part::Tool(ToolKind::Barrow)),
            Hint::About(Part::Tool(ToolKind::Shears))
        ]
    );
}

#[test]
fn an_automatic_clock_is_ninety_seconds_or_twice_a_quick_route() {
    assert_eq!(
        Trial::title("").playing(Mode::Tour).state.world.laws.clock,
        90 * 60
    );
    let row = format!("WP{}W", "-".repeat(60));
    let walls = "W".repeat(row.len());
    assert_eq!(
        Trial::drawn_with(r#""player_speed": 1"#, &[&walls, &row, &walls])
            .state
            .world
            .laws
            .clock,
        120 * 60
    );
}

#[test]
fn the_lives_option_overrides_the_config() {
    for (lives, count) in Lives::ALL.into_iter().zip([7, 1, 2, 3, 4, 5, 1]) {
        let trial = Trial::title(r#""lives": 7"#).with_option(Preference::Lives, lives.index());
        assert_eq!(trial.playing(Mode::Tour).state.world.lives, count);
    }
}

#[test]
fn relaxed_slows_the_tools_and_brisk_hurries_everything() {
    let at = |pace: Pace| {
        let state = Trial::title("")
            .with_option(Preference::Pace, pace.index())
            .playing(Mode::Tour)
            .state;
        (
            state.world.gardener_speed().0,
            state.world.laws.tool_speed.0,
            state.world.laws.clock,
            state.world.laws.shower.0,
        )
    };
    assert_eq!(at(Pace::Normal), (384, 256, 5400, 420));
    assert_eq!(at(Pace::Relaxed), (384, 192, 5400, 420));
    assert_eq!(at(Pace::Brisk), (460, 307, 4500, 350));
}

#[test]
fn endless_has_no_clock_and_gets_faster_tools_and_shorter_showers() {
    let mut trial = Trial::title("").playing(Mode::Endless);
    let mut visited = gardens(&mut trial, 20, |trial| trial.state.world.laws);
    visited.retain(|laws| !laws.clock_ends_garden.get());
    assert!(visited.len() > 10 && visited.iter().all(|laws| laws.clock == 0));
    assert!(visited.is_sorted_by(
        |earlier, later| earlier.tool_speed < later.tool_speed && earlier.shower > later.shower
    ));
}

#[test]
fn endless_tools_gain_what_the_config_says() {
    for (keys, expected) in [
        (r#""tool_speed": 5"#, [320, 332, 345]),
        (
            r#""tool_speed": 5, "tool_speed_gain": 0.1"#,
            [320, 352, 384],
        ),
        (r#""ghost_speed": 5"#, [320; 3]),
    ] {
        let mut trial = Trial::title(keys).playing(Mode::Endless);
        let mut visited = gardens(&mut trial, 4, |trial| trial.state.world.laws);
        visited.retain(|laws| !laws.clock_ends_garden.get());
        let speeds: Vec<_> = visited.iter().map(|laws| laws.tool_speed.0).collect();
        assert_eq!(speeds, expected, "{keys}");
    }
}

#[test]
fn harvests_follow_gardens_two_five_and_eight_in_turn_and_have_no_tools() {
    let mut trial = Trial::title("").playing(Mode::Endless);
    let harvests = gardens(&mut trial, 15, |trial| {
        let kind = trial.state.world.harvest.kind.get()?;
        Some((
            trial.state.run.garden_number,
            kind,
            trial.state.world.tools().count(),
        ))
    });
    let [nuts, vegetables, berries] = HarvestKind::ALL;
    let harvests: Vec<_> = harvests.into_iter().flatten().collect();
    assert_eq!(
        harvests,
        [
            (2, nuts, 0),
            (5, vegetables, 0),
            (8, berries, 0),
            (11, nuts, 0)
        ]
    );
}

#[test]
fn an_endless_seed_gives_the_same_gardens_however_they_are_played() {
    let run = |seed: usize, frames| {
        let mut trial = Trial::title("").with_option(Preference::Seed, seed + 1);
        trial.wait(frames);
        let mut trial = trial.playing(Mode::Endless);
        trial.hold(Buttons::LEFT, frames).cheat(Cheat::Skip);
        gardens(&mut trial, 8, ground)
    };
    assert!(run(0, 1) == run(0, 170) && run(19, 5) == run(19, 90));
    assert!(
        run(0, 1)
            .iter()
            .zip(run(1, 1))
            .all(|(one, other)| *one != other)
    );
}

#[test]
fn endless_gives_a_life_at_ten_thousand_and_every_fifty_thousand_after_but_not_in_one_shot() {
    let lives = |setting: Lives| {
        let mut trial = Trial::title("")
            .with_option(Preference::Lives, setting.index())
            .playing(Mode::Endless);
        [9_999, 1, 49_999, 1, 100_000].map(|points| {
            trial.state.world.add_to_score(points);
            trial.state.world.lives
        })
    };
    assert_eq!(lives(Lives::One), [1, 2, 2, 3, 5]);
    assert_eq!(lives(Lives::OneShot), [1; 5]);
}

fn harvest(kind: HarvestKind, seed: usize) -> Trial {
    let mut trial = Trial::title("")
        .with_option(Preference::Seed, seed + 1)
        .playing(Mode::Endless);
    while trial.state.world.harvest.kind.get() != Some(kind) {
        trial.cheat(Cheat::Skip);
    }
    trial
}

#[test]
fn every_seeds_harvests_can_be_gathered_in_time() {
    for (kind, seed) in HarvestKind::ALL
        .into_iter()
        .flat_map(|kind| (0..20).map(move |seed| (kind, seed)))
    {
        let mut trial = harvest(kind, seed);
        let play = trial.let_bot_play(Skill::Expert).state.world;
        assert_eq!(play.work_left, 0, "{kind:?} of seed {seed}");
        assert_eq!(
            trial.state.world.score,
            u32::from(play.work_total) * 100 + 1000 + play.clock / 60 * 20
        );
    }
}

#[test]
fn a_missed_harvest_costs_no_life() {
    let mut trial = harvest(HarvestKind::NutGrove, 0);
    trial.until_cue(CueKind::HarvestMissed);
    assert_eq!(trial.cued(CueKind::Windfall).len(), 15);
    trial.until_cue(CueKind::Start);
    assert_eq!(
        (
            trial.state.world.lives,
            trial.state.run.garden_number,
            trial.state.world.score
        ),
        (3, 3, 0)
    );
}

#[test]
fn vegetables_are_gathered_only_in_order() {
    let mut trial = harvest(HarvestKind::VegetablePatch, 0);
    let (way, beside) = trial
        .state
        .world
        .garden
        .exits(
            trial.state.world.garden.start,
            crate::garden::Mover::Gardener,
        )
        .next()
        .unwrap();
    trial.state.world.garden.set(beside, Tile::crop(1));
    trial.hold(Buttons::toward(way), 8);
    assert_eq!(
        (
            trial.state.world.garden.tile(beside),
            trial.cued(CueKind::WrongCrop).len()
        ),
        (Tile::crop(1), 1)
    );
}
