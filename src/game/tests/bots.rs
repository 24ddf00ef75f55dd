//! Bots, and a monkey at the pads.

use super::*;
use crate::base::dice::Dice;
use crate::bots::{Bot, Skill};
use crate::game::screens::shed::Page;
use crate::game::screens::shed::toolbox::{self, Cell, Command};
use crate::game::{Input, screens, step};
use crate::world::{Cheat, Role};

#[test]
fn every_skill_clears_every_built_in_garden_when_nothing_can_catch_it() {
    let count = Trial::title("").drawings.built_in.len();
    assert!(count >= 6);
    for (drawing, skill) in
        (0..count as u8).flat_map(|drawing| Skill::ALL.map(|skill| (drawing, skill)))
    {
        let mut trial = Trial::title("");
        trial.state.menu.drawing = drawing;
        let mut trial = trial.playing(Mode::MyGarden);
        assert_eq!(
            trial
                .cheat(Cheat::Invincible)
                .let_bot_play(skill)
                .state
                .world
                .work_left,
            0
        );
    }
}

#[test]
fn the_skills_take_about_300_200_and_125_milliseconds_to_notice_a_tool() {
    const TRIES: u32 = 120;
    let row = format!("W  P{}2W", "-".repeat(40));
    let walls = "W".repeat(row.len());
    for (skill, frames) in [(Skill::Novice, 18), (Skill::Steady, 12), (Skill::Expert, 8)] {
        let notice = |wait| {
            let mut trial = Trial::drawn_with(r#""tool_speed": 1"#, &[&walls, &row, &walls]);
            trial.state.world.gardeners[0].role.set(Role::Bot);
            trial.state.run.bots[0] = Bot::new(skill, 0);
            let (x, y) = trial.wait(wait).at();
            trial.put_tool(ToolKind::Rake, (x + 4, y), Direction::Left);
            trial.until(|trial| trial.sorrel().walker.heading() == Direction::Left)
        };
        let mean = (0..TRIES).map(notice).sum::<u32>() / TRIES;
        assert!(mean.abs_diff(frames) <= 2, "{skill:?} took {mean} frames");
    }
}

fn monkey(dice: &mut Dice, input: &mut Input) {
    let buttons = [
        Buttons::UP,
        Buttons::DOWN,
        Buttons::LEFT,
        Buttons::RIGHT,
        Buttons::A,
        Buttons::B,
        Buttons::START,
        Buttons::SELECT,
    ];
    for pad in &mut input.pads {
        if dice.chance(10) {
            *pad = dice.pick(&buttons[..5]).unwrap();
        }
        if dice.below(300) == 0 {
            *pad |= dice.pick(&buttons).unwrap();
        }
    }
    if dice.below(100) == 0 {
        input.keys = bytemuck::cast(1_u64 << dice.below(64));
    }
    input.cheats = bytemuck::cast(if dice.below(2000) == 0 {
        1_u8 << dice.below(7)
    } else {
        0
    });
}

fn is_named(page: Page) -> bool {
    matches!(page, Page::Naming | Page::Signing)
}

/// B rubs out on the canvas, so the way out is in the toolbox's top row.
fn put_brush_down(trial: &mut Trial) -> &mut Trial {
    let chosen = |trial: &Trial| toolbox::chosen(&trial.state);
    trial.wait(1).tap(Buttons::SELECT);
    for _ in 0..20 {
        match chosen(trial) {
            Some(Cell::Command(Command::Done)) => break,
            Some(Cell::Command(_)) => trial.tap(Buttons::RIGHT),
            _ => trial.tap(Buttons::UP),
        };
    }
    trial.tap(Buttons::A)
}

/// Reaches the title from anywhere, with only player 1's pad.
fn leave(trial: &mut Trial) {
    for _ in 0..200 {
        let offered = screens::items(&trial.state);
        let of_a_try = [Item::ToMap, Item::ToPicker, Item::ToPackets];
        let way_out = [Item::Leave, Item::Finish, Item::NextRound]
            .into_iter()
            .chain(of_a_try)
            .find(|item| offered.contains(item));
        match (trial.state.screen(), way_out) {
            (Screen::Title, _) => return,
            (_, Some(item)) => trial.wait(1).choose(item),
            (Screen::Question, _) if trial.state.is_paused() => trial.wait(1).choose(Item::Yes),
            (Screen::Play | Screen::NameEntry, _) => trial.tap(Buttons::START),
            (Screen::Shed, _) if trial.state.bench.page.get() == Page::Canvas => {
                put_brush_down(trial)
            }
            (Screen::Shed, _) if is_named(trial.state.bench.page.get()) => {
                trial.tap(Buttons::START)
            }
            _ => trial.tap(Buttons::B),
        };
    }
    panic!("stuck on {:?}", trial.state.screen());
}

#[test]
fn a_million_random_frames_reach_every_screen_and_the_pad_alone_leaves_each() {
    let mut trial = Trial::title(r#""level_max_time": 20"#);
    let mut escapee = Trial::title("");
    let (mut dice, mut input) = (Dice::new(1), Input::default());
    let mut visits = [0; Screen::ALL.len()];
    for frame in 0..1_000_000 {
        monkey(&mut dice, &mut input);
        // Now and then it lets go for long enough to see the demo.
        let is_resting = frame % 50_000 < 1200;
        if frame % 50_000 == 0 {
            trial.state.restart();
        }
        let before = trial.state.screen();
        // Then it is let into each mode in turn, since it seldom confirms so far down the list.
        if frame % 50_000 == 1200 {
            trial.state.restart();
            let modes = screens::items(&trial.tap(Buttons::A).state);
            trial.choose(modes[frame / 50_000 % modes.len()]);
        }
        step(
            &mut trial.state,
            &if is_resting { Input::default() } else { input },
            &trial.drawings,
        );
        assert!(trial.state.is_sound());
        if trial.state.screen() != before {
            visits[trial.state.screen().index()] += 1;
            if visits[trial.state.screen().index()] <= 30 {
                *escapee.state = *trial.state;
                leave(&mut escapee);
            }
        }
    }
    assert!(visits.iter().all(|&count| count > 0), "{visits:?}");
}
