//! What a player can make out in a garden.

use super::{Game, orchard};
use crate::base::Spot;
use crate::game::header::Header;
use crate::game::options::{Preference, WallShape};
use crate::garden::{Garden, Tile};
use crate::video::art::Action;
use crate::video::layer::{FIELD, Layout, minimap};
use crate::video::paint::{Bitmap, Ink};
use crate::video::stage::Stage;
use crate::video::{Video, WIDTH, preview};
use crate::world::Condition;

#[test]
fn tiles_are_as_large_as_fits_and_larger_gardens_scroll() {
    for (width, height, tile, scrolls) in [
        (1, 1, 36, false),
        (11, 4, 28, false),
        (16, 11, 20, false),
        (17, 11, 18, false),
        (19, 15, 14, false),
        (23, 15, 12, false),
        (23, 19, 11, false),
        (31, 23, 9, false),
        (34, 21, 9, false),
        (39, 31, 7, false),
        (45, 32, 7, false),
        (46, 5, 9, true),
        (5, 33, 9, true),
        (83, 83, 9, true),
    ] {
        let layout = Layout::of(&Garden::blank(width, height));
        assert_eq!(
            (layout.tile * layout.zoom, layout.scrolls()),
            (tile, scrolls),
            "{width}×{height}"
        );
    }
}

#[test]
fn paths_are_eleven_pixels_or_wider_between_any_walls_at_any_tile_size() {
    let mut video = Video::new();
    for rows in [17, 19, 22, 23, 27, 31] {
        let mut game = Game::on_map(&orchard(21, rows), 1);
        // What the curtain hides is not yet painted.
        game.state.world.time = 20;
        for shape in WallShape::ALL {
            game.state
                .keepsakes
                .options
                .set(Preference::WallShape, shape as u8);
            game.draw(&mut video);
            let (layer, layout) = (video.layer.bitmap(), Layout::of(&game.state.world.garden));
            let is_soil = |ink| {
                (0..3).any(|depth| {
                    [Ink::SOIL_DARK, Ink::SOIL, Ink::SOIL_LIGHT]
                        .map(|soil| soil.shadowed(depth))
                        .contains(&ink)
                })
            };
            for (spot, (dx, dy)) in [(Spot::new(3, 2), (1, 0)), (Spot::new(2, 3), (0, 1))] {
                let (x, y) = layout.middle(spot);
                let clear = |way: i32| {
                    (0..30)
                        .take_while(|n| is_soil(layer.get(x + dx * n * way, y + dy * n * way)))
                        .count()
                };
                let width = clear(1) + clear(-1) - 1;
                assert!(
                    (11..22).contains(&width),
                    "{shape:?} at {}: {width}",
                    layout.tile
                );
            }
        }
    }
}

/// Whether the gardener's sprite is on the screen with every pixel showing.
fn shows_whole(game: &Game, video: &mut Video, who: usize) -> bool {
    let pixels = game.draw(video).to_vec();
    let (gardener, size) = (
        &game.state.world.gardeners[who],
        Layout::of(&game.state.world.garden).size(),
    );
    let matches = |sprite: &Bitmap, (x, y): (i32, i32)| {
        let (left, top) = (x - sprite.width() / 2, y - 2 - sprite.height() / 2);
        (0..)
            .zip(sprite.inks())
            .filter(|&(_, &ink)| ink != Ink::CLEAR)
            .all(|(at, ink)| {
                let (x, y) = (left + at % sprite.width(), top + at / sprite.width());
                pixels[y as usize * WIDTH + x as usize] == video.colours[0][ink.index()]
            })
    };
    let actions = (0..4).map(|frame| Action::Walking(gardener.facing(), frame));
    let sprites: Vec<_> = actions
        .map(|action| video.atlas.bitmap(video.art.gardener(size, who, action)))
        .collect();
    let stage = Stage::new(&video.art, &game.state.world, game.look);
    let mut places = stage
        .locate(gardener.walker.position())
        .filter(|&(x, y)| FIELD.inset(10).contains(x, y));
    places.any(|place| sprites.iter().any(|sprite| matches(sprite, place)))
}

/// Plays on, without the pop-ups and banners that the screens lay over a garden.
fn play_quietly(game: &mut Game, frames: usize) {
    game.play(frames);
    game.state.world.cues = bytemuck::Zeroable::zeroed();
    game.state.run.hints = bytemuck::Zeroable::zeroed();
}

#[test]
fn no_flower_rain_pop_up_or_banner_hides_any_of_a_gardener() {
    let (mut game, mut video) = (Game::tour(), Video::new());
    game.play(300);
    let mut seen = 0;
    while game.state.world.work_left > 5 {
        game.play(13);
        game.state.run.hints = bytemuck::Zeroable::zeroed();
        let gardener = game.state.world.gardeners[0];
        if gardener.condition.get() == Condition::Walking
            && game.state.world.is_playing()
            && (1..17).contains(&gardener.walker.spot.y)
        {
            assert!(
                shows_whole(&game, &mut video, 0),
                "on frame {}",
                game.state.frame
            );
            seen += 1;
        }
    }
    assert!(seen > 100);
}

#[test]
fn each_player_of_a_scrolling_garden_has_a_pane_that_follows_her() {
    let mut video = Video::new();
    for players in 1..=4 {
        let mut game = Game::on_map(&orchard(83, 83), players);
        play_quietly(&mut game, 300);
        for (gardener, (x, y)) in
            game.state
                .world
                .gardeners
                .iter_mut()
                .zip([(71, 13), (13, 13), (13, 71), (71, 71)])
        {
            gardener.walker.spot = Spot::new(x, y);
        }
        assert!(
            (0..players).all(|who| shows_whole(&game, &mut video, who)),
            "{players} players"
        );
    }
}

#[test]
fn the_minimap_shows_one_bare_tile_anywhere_in_the_largest_garden() {
    let (mut game, mut video) = (Game::on_map(&orchard(83, 83), 1), Video::new());
    play_quietly(&mut game, 300);
    let soil: Vec<_> = game.state.world.garden.find(Tile::SOIL).collect();
    for spot in soil {
        game.state.world.garden.set(spot, Tile::flower(0));
    }
    let sown = game.draw(&mut video).to_vec();
    for bare in [
        Spot::new(1, 1),
        Spot::new(81, 2),
        Spot::new(2, 81),
        Spot::new(81, 81),
    ] {
        game.state.world.garden.set(bare, Tile::SOIL);
        let pixels = game.draw(&mut video).to_vec();
        let changed: Vec<_> = (0..pixels.len())
            .filter(|&at| pixels[at] != sown[at])
            .collect();
        let (x, y) = minimap::place(&game.state.world.garden, bare);
        // The minimap is 42 pixels wide, and stands 4 from the field's top right corner.
        assert_eq!(
            changed,
            [(FIELD.y + 4 + y) as usize * WIDTH + WIDTH - 46 + x as usize]
        );
        assert_eq!(pixels[changed[0]], video.colours[0][Ink::TAN.index()]);
        game.state.world.garden.set(bare, Tile::flower(0));
    }
}

#[test]
fn a_preview_shows_all_of_any_garden() {
    for (columns, rows, tile) in [(19, 15, 14), (83, 83, 9)] {
        let mut garden = Game::on_map(&orchard(columns, rows), 1).state.world.garden;
        let (width, height, before) = preview(&garden, Header::default().scenery);
        assert_eq!(
            (width, height, before.len()),
            (columns * tile + 12, rows * tile + 12, width * height)
        );
        garden.set(Spot::new(columns as u8 - 2, rows as u8 - 2), Tile::BELL);
        let changed = preview(&garden, Header::default().scenery)
            .2
            .iter()
            .zip(&before)
            .rposition(|(after, before)| after != before);
        assert_eq!(changed.map(|at| (at / width - 6) / tile), Some(rows - 2));
    }
}
