//! What is loaded reaches play.

use super::{config, map};
use crate::base::Buttons;
use crate::base::dice::Dice;
use crate::base::units::TILE;
use crate::bots::{Bot, Skill};
use crate::content::{Content, built_in, load};
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::run::Outcome;
use crate::game::screens::Screen;
use crate::garden::{Growth, Tile};
use crate::workshop::fuzz::{begin_play, check_garden, play_at_random, press};
use crate::world::tools::Activity;

/// Holding right sows one tile, rings the bell once the Rake is out, and then bumps the Rake.
const LANE: &str = "W-P-                      C                   2W";

/// Every frame of twenty seconds of holding right.
fn walk(content: &Content) -> Vec<State> {
    let mut state = begin_play(content);
    let frames = (0..1200).map(|_| {
        press(&mut state, Buttons::RIGHT, content);
        state
    });
    frames.collect()
}

fn lane(keys: &str) -> Vec<State> {
    walk(&config(&format!(
        "{{{keys}, \"levels\": [{{\"map\": [\"{LANE}\"]}}]}}"
    )))
}

fn first_garden(keys: &str) -> State {
    begin_play(&config(&format!("{{{keys}}}")))
}

fn frames_where(frames: &[State], holds: fn(&State) -> bool) -> usize {
    frames.iter().filter(|state| holds(state)).count()
}

fn rake(state: &State) -> &crate::world::tools::Tool {
    &state.world.tools[0]
}

/// The Rake's greatest speed in tiles a second, dry or rusty.
fn rake_speed(frames: &[State], rusty: bool) -> i32 {
    let pairs = frames
        .iter()
        .zip(&frames[1..])
        .map(|(before, after)| [before, after].map(rake));
    let at_work = pairs.filter(|pair| pair.iter().all(|it| it.is_out() && it.rusty.get() == rusty));
    let steps = at_work.map(|[before, after]| {
        before
            .walker
            .position()
            .distance_to(after.walker.position())
    });
    (steps.max().unwrap() * 60 + TILE / 2) / TILE
}

#[test]
fn the_points_keys_set_what_is_scored() {
    let frames = lane(r#""points_per_soil": 3, "points_per_bell": 40, "points_per_tool": 700"#);
    assert_eq!(frames[1199].world.score, 743);
}

#[test]
fn rain_time_is_how_long_a_shower_lasts() {
    let showers = ["5", "9.5"].map(|seconds| {
        frames_where(&lane(&format!("\"rain_time\": {seconds}")), |it| {
            !it.world.rain.is_zero()
        })
    });
    assert_eq!(showers, [300, 570]);
}

#[test]
fn tool_respawn_delay_is_how_long_a_tool_stays_broken() {
    let broken = [2, 3].map(|seconds| {
        let content = config(&format!(
            "{{\"tool_respawn_delay\": {seconds}, \"levels\": [{{\"map\": [\"{}\"]}}]}}",
            LANE.replace("2W", "2          W")
        ));
        frames_where(&walk(&content), |it| {
            rake(it).activity.get() == Activity::Broken
        })
    });
    assert_eq!(broken[1] - broken[0], 60);
}

#[test]
fn player_speed_is_tiles_a_second() {
    let columns = [2, 10].map(|speed| {
        lane(&format!("\"player_speed\": {speed}"))[59]
            .world
            .gardeners[0]
            .walker
            .spot
            .x
    });
    assert_eq!(columns, [2 + 2, 2 + 10]);
}

#[test]
fn tool_speed_and_rain_speed_factor_set_a_tools_pace() {
    let slow = lane(r#""tool_speed": 2, "rain_speed_factor": 1"#);
    let fast = lane(r#""tool_speed": 6, "rain_speed_factor": 0.5"#);
    assert_eq!(
        [&slow, &fast].map(|it| (rake_speed(it, false), rake_speed(it, true))),
        [(2, 2), (6, 3)]
    );
}

#[test]
fn level_max_time_and_lives_settle_when_an_idle_run_ends() {
    let content = config(r#"{"lives": 2, "level_max_time": 5, "levels": [{"map": ["W-PW"]}]}"#);
    let frames = walk(&content);
    assert_eq!([298, 300].map(|frame| frames[frame].world.lives), [2, 1]);
    assert_eq!(frames[1199].screen(), Screen::GameOver);
}

#[test]
fn the_automatic_clock_is_90_seconds_or_twice_a_quick_route() {
    assert_eq!(first_garden("").world.laws.clock, 90 * 60);
    let content = config(r#"{"soil": 0}"#);
    let state = begin_play(&content);
    let (clock, quick) = (
        state.world.laws.clock / 60,
        content.quick_seconds(&state.world.garden),
    );
    assert!(
        clock > 90 && clock.abs_diff(2 * quick) <= 1,
        "{clock} s for a route of {quick} s"
    );
}

#[test]
fn width_height_soil_and_tools_shape_the_garden() {
    let play = first_garden(r#""width": 9, "height": 12, "soil": 55, "tools": 2"#).world;
    let garden = play.garden;
    assert_eq!(
        (
            garden.width(),
            garden.height(),
            play.work_left,
            play.tools().count()
        ),
        (19, 25, 55, 2)
    );
}

#[test]
fn seed_settles_the_first_garden() {
    let gardens = [7, 7, 8].map(|seed| first_garden(&format!("\"seed\": {seed}")).world.garden);
    assert!(gardens[0] == gardens[1] && gardens[0] != gardens[2]);
}

#[test]
fn emblem_is_the_topiary() {
    let topiary = |emblem: &str| {
        let garden = first_garden(&format!("\"emblem\": \"{emblem}\""))
            .world
            .garden;
        let raised = Growth::ALL.map(|growth| garden.find(Tile::topiary(growth)));
        raised.into_iter().flatten().collect::<Vec<_>>()
    };
    let [leaf, number, reversed] = ["leaf", "42", "24"].map(topiary);
    assert!(
        !leaf.is_empty() && leaf != number && number != reversed && number.len() == reversed.len()
    );
    assert_eq!(topiary(""), []);
}

#[test]
fn levels_are_played_in_order_and_the_last_ends_the_tour() {
    let frames = walk(&config(
        r#"{"levels": [{"map": ["WP-W"]}, {"map": ["WP---W"]}]}"#,
    ));
    let mut widths: Vec<_> = frames
        .iter()
        .map(|state| state.world.garden.width())
        .collect();
    widths.dedup();
    assert_eq!(
        (widths, frames[1199].screen()),
        (vec![4, 6], Screen::Victory)
    );
}

#[test]
fn a_lone_map_plays_as_my_garden_by_its_own_terms() {
    let frames = walk(&map(LANE));
    let (first, last) = (&frames[0], &frames[1199]);
    assert_eq!(
        (
            first.run.mode.get(),
            first.world.lives,
            first.world.laws.clock
        ),
        (Mode::MyGarden, 3, 0)
    );
    assert_eq!(
        frames_where(&frames, |it| !it.world.rain.is_zero()),
        15 * 60
    );
    assert_eq!(last.world.score, 10 + 200 + 500);
}

#[test]
fn a_bot_can_win_every_built_in_garden() {
    for drawing in built_in().drawings.built_in {
        let mut content = config(r#"{"player_speed": 6, "tool_speed": 4}"#);
        let name = content.drawings.map.insert(drawing).name.clone();
        content.drawings.sign(&mut content.rules);
        let wins = |seed| {
            let (mut state, mut bot) = (begin_play(&content), Bot::new(Skill::Expert, seed));
            (0..36_000).any(|_| {
                let buttons = bot.play(&state.world, 0);
                press(&mut state, buttons, &content);
                state.screen() != Screen::Play
            }) && state.run.outcome.get() == Outcome::Won
        };
        assert!((0..5).any(wins), "{name}");
    }
}

/// A map of any size and any mix of tiles, mended as its errors ask until it is accepted.
fn random_map(dice: &mut Dice) -> Content {
    let most = dice.pick(&[2, 6, 20, 83]).unwrap();
    let (width, height) = (2 + dice.below(most - 1), 1 + dice.below(most));
    let mix = dice
        .pick(&["W--", "WW---  CT", "W    -", "---C", "WW--T"])
        .unwrap()
        .as_bytes();
    let mut rows = vec![Vec::new(); height];
    for row in &mut rows {
        row.resize_with(width, || dice.pick(mix).unwrap());
    }
    for mark in *b"1234P" {
        rows[dice.below(height)][dice.below(width)] = mark;
    }
    loop {
        match load(
            "random.txt",
            &[b"Title\n\n".to_vec(), rows.join(&b'\n')].concat(),
        ) {
            Ok(content) => return content,
            Err(problem) if problem.cause.contains("cannot reach") => {
                rows[problem.line - 3][problem.column - 1] = b'W';
            }
            Err(_) => return random_map(dice),
        }
    }
}

#[test]
fn any_accepted_map_can_be_played_for_10_000_frames() {
    let mut dice = Dice::new(3);
    for _ in 0..60 {
        let content = random_map(&mut dice);
        check_garden(&content.drawings.map.as_ref().unwrap().garden);
        play_at_random(&content, 10_000, &mut dice);
    }
}
