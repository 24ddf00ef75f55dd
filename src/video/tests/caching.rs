//! Whatever was drawn before, a picture depends only on its view.

use super::parts::all_parts;
use super::{Game, orchard};
use crate::base::dice::Dice;
use crate::base::{Buttons, Spot};
use crate::content;
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::options::Preference;
use crate::game::screens::Screen;
use crate::garden::{Cover, Garden, Ground, Tile};
use crate::video::{Border, ColourVision, PixelEffect, Video, WIDTH};

/// One of each kind of scene.
fn games() -> Vec<Game> {
    let skipped = |mode, gardens| {
        let mut game = Game::start(content::built_in(), mode, 1);
        game.skip_gardens(gardens);
        game
    };
    let mut games = vec![
        Game::tour(),
        skipped(Mode::Tour, 4),
        skipped(Mode::Tour, 9),
        skipped(Mode::Rivals, 0),
    ];
    games.extend(
        [2, 6, 10]
            .into_iter()
            .map(|harvest| skipped(Mode::Endless, harvest)),
    );
    let maps = [
        (83, 83, 1),
        (83, 83, 4),
        (51, 19, 3),
        (39, 31, 2),
        (39, 27, 1),
        (19, 15, 1),
        (15, 11, 2),
    ];
    games.extend(
        maps.into_iter()
            .map(|(width, height, players)| Game::on_map(&orchard(width, height), players)),
    );
    games.extend(
        [0, 20]
            .into_iter()
            .map(|margin| Game::on_map(&all_parts(margin), 2)),
    );
    games
}

fn assert_cached_equals_fresh(game: &Game, cached: &mut Video, fresh: &mut Video) {
    let (cached, fresh) = (game.draw(cached), game.draw_from_nothing(fresh));
    let difference = cached
        .iter()
        .zip(fresh)
        .position(|(cached, fresh)| cached != fresh);
    assert_eq!(
        difference.map(|at| (at % WIDTH, at / WIDTH)),
        None,
        "on frame {}",
        game.state.frame
    );
}

fn change_an_option(game: &mut Game, dice: &mut Dice) {
    let (look, options) = (&mut game.look, &mut game.state.keepsakes.options);
    match dice.below(6) {
        0 => {
            look.pixel_effect = [
                PixelEffect::None,
                PixelEffect::Scanlines,
                PixelEffect::LcdGrid,
            ][dice.below(3)];
        }
        1 => look.border = [Border::Meadow, Border::Black, Border::Sky][dice.below(3)],
        2 => look.colour_vision = [ColourVision::Standard, ColourVision::Tritanopia][dice.below(2)],
        3 => look.reduced_flashing ^= true,
        4 => options.set(Preference::WallShape, dice.below(5) as u8),
        _ => options.set(Preference::WallColour, dice.below(2) as u8),
    }
}

#[test]
fn the_cached_picture_equals_one_drawn_from_nothing_after_any_play_loads_and_options() {
    let (mut cached, mut fresh, mut dice) = (Video::new(), Video::new(), Dice::new(1));
    let mut saves: Vec<State> = Vec::new();
    for mut game in games() {
        for _ in 0..60 {
            saves.push(game.state);
            match dice.below(12) {
                0 => game.state = saves[saves.len() - 1 - dice.below(saves.len().min(8))],
                1 => {
                    let own = std::mem::replace(&mut game.state, saves[dice.below(saves.len())]);
                    assert_cached_equals_fresh(&game, &mut cached, &mut fresh);
                    game.state = own;
                }
                2 | 3 => change_an_option(&mut game, &mut dice),
                // As when the frontend turns the picture off.
                4 | 5 => game.play(dice.below(300)),
                6 => {
                    game.tap(0, Buttons::START);
                    assert_cached_equals_fresh(&game, &mut cached, &mut fresh);
                    game.tap(0, Buttons::START);
                }
                _ => {}
            }
            for _ in 0..dice.below(12) {
                game.play(1);
                game.draw(&mut cached);
            }
            assert_cached_equals_fresh(&game, &mut cached, &mut fresh);
        }
    }
}

#[test]
fn any_tile_may_turn_into_any_other_between_two_pictures() {
    let (mut cached, mut fresh, mut dice) = (Video::new(), Video::new(), Dice::new(2));
    let mut game = Game::tour();
    // Until the opening curtain has drawn back, it hides the tiles.
    game.play(300);
    for (round, (width, height)) in (0..).zip([
        (1, 1),
        (0, 9),
        (4, 3),
        (9, 7),
        (7, 20),
        (5, 22),
        (6, 24),
        (8, 27),
        (5, 31),
        (83, 3),
    ]) {
        game.state.world.garden = Garden::blank(width, height);
        for change in 0..50 {
            game.state
                .keepsakes
                .options
                .set(Preference::WallShape, (round + change / 10) % 5);
            for _ in 0..if change == 0 { 400 } else { 3 } {
                let spot = Spot::new(
                    dice.below(usize::from(width) + 1) as u8,
                    dice.below(height.into()) as u8,
                );
                let any = Tile::bare(dice.pick(&Ground::ALL).unwrap(), dice.below(4) as u8)
                    .under(dice.pick(&Cover::ALL).unwrap(), dice.below(4) as u8);
                game.state
                    .world
                    .garden
                    .set(spot, if dice.chance(35) { Tile::HEDGE } else { any });
            }
            assert_cached_equals_fresh(&game, &mut cached, &mut fresh);
        }
    }
}

#[test]
fn forged_states_are_drawn_without_a_panic_and_spoil_no_cache() {
    let (mut cached, mut fresh, mut dice) = (Video::new(), Video::new(), Dice::new(3));
    // All that moves lies before the garden's tiles.
    let moving_parts = std::mem::offset_of!(State, world.garden) + 4;
    for mut game in games() {
        game.play(400);
        let honest = game.state;
        for attempt in 0..120 {
            game.state = honest;
            for _ in 0..1 << dice.below(12) {
                let mut forged = game.state;
                let byte = [
                    0,
                    1,
                    2,
                    127,
                    128,
                    255,
                    dice.roll() as u8,
                    dice.below(40) as u8,
                ][dice.below(8)];
                let run = 1 << dice.below(3);
                bytemuck::bytes_of_mut(&mut forged)[dice.below(moving_parts) / run * run..][..run]
                    .fill(byte);
                if forged.is_sound() {
                    game.state = forged;
                }
            }
            game.state.menu.screen.set(Screen::Play);
            game.draw(&mut cached);
            if attempt % 6 == 0 {
                assert_cached_equals_fresh(&game, &mut cached, &mut fresh);
            }
        }
    }
}

#[test]
fn nothing_of_an_earlier_garden_shows_through_the_curtain() {
    let (mut cached, mut fresh, mut earlier) = (Video::new(), Video::new(), Game::tour());
    earlier.skip_gardens(9);
    earlier.play(20);
    for (width, height, players) in [(83, 83, 4), (39, 27, 1), (15, 11, 1)] {
        let mut game = Game::on_map(&orchard(width, height), players);
        for age in 0..15 {
            (game.state.world.time, game.state.run.attempt.waited) = (age, 0);
            assert_eq!(game.state.garden_age(), age);
            earlier.draw(&mut cached);
            assert_cached_equals_fresh(&game, &mut cached, &mut fresh);
        }
    }
}
