//! What the things and the later tools tell a player.

use super::Game;
use crate::base::{Direction, Frames, Spot};
use crate::garden::{Cover, Ground, Tile, ToolKind};
use crate::video::Video;
use crate::world::Walker;
use crate::world::tools::{Activity, Tool};

/// Every part in one garden, whose tiles shrink as it is given a wider `margin`.
pub(super) fn all_parts(margin: usize) -> String {
    let rows = [
        "WWWWWWWWWWWWWWWWWWW",
        "W5--@--rrrd--OO--6W",
        "W-W-W>W-W-d-W-W-W-W",
        "W-%%-xx-F-P-R--a--W",
        "W-W-W-W-WBW-W-WAW-W",
        "W-==~~-+---7---&--W",
        "W-W-W-W-W-W-W-W-W-W",
        "W8-------1-------2W",
        "WWWWWWWWWWWWWWWWWWW",
    ];
    let map = rows.map(|row| format!("{row}{}\n", "_".repeat(margin)));
    format!("hedgebloom garden 1\nmap:\n{}", map.concat())
}

/// A game at each size of sprite, with its curtain up and its tools out.
fn games() -> impl Iterator<Item = Game> {
    [0, 10, 16].into_iter().map(|margin| {
        let mut game = Game::on_map(&all_parts(margin), 1);
        game.players = 0;
        game.state.run.attempt.waits.set(false);
        game.play(200);
        game
    })
}

fn assert_all_differ(game: &mut Game, count: u8, change: impl Fn(&mut Game, u8)) {
    let (mut video, mut seen) = (Video::new(), Vec::new());
    for number in 0..count {
        change(game, number);
        let picture = game.draw(&mut video).to_vec();
        let same = seen.iter().position(|other| *other == picture);
        assert_eq!(same, None, "number {number} looks like an earlier one");
        seen.push(picture);
    }
}

fn tool(game: &mut Game, kind: ToolKind) -> &mut Tool {
    let mut tools = game.state.world.tools.iter_mut();
    tools.find(|tool| tool.kind() == kind).unwrap()
}

#[test]
fn every_thing_and_every_state_that_changes_what_it_does_has_a_look_of_its_own() {
    let mut tiles: Vec<_> = ("-,_W@%&v<^>dlurOxFDLURaA+=~".chars())
        .map(|sign| Tile::from_sign(sign).unwrap())
        .collect();
    tiles.extend((1..8).map(|beats| Tile::bare(Ground::Stone, beats)));
    tiles.extend([Tile::bare(Ground::Frame, 1), Tile::bare(Ground::Arbour, 2)]);
    for mut game in games() {
        assert_all_differ(&mut game, tiles.len() as u8, |game, number| {
            let garden = &mut game.state.world.garden;
            garden.set(Spot::new(5, 7), tiles[usize::from(number)]);
        });
    }
}

#[test]
fn a_blower_shows_where_it_blows_and_that_it_is_about_to_turn() {
    let mut game = games().next().unwrap();
    assert_all_differ(&mut game, 8, |game, number| {
        let blower = tool(game, ToolKind::Blower);
        assert_eq!(blower.activity.get(), Activity::Blowing);
        blower.walker = Walker::at(blower.shed, Direction::ALL[usize::from(number / 2)]);
        blower.timer = Frames([100, 10][usize::from(number % 2)]);
    });
}

#[test]
fn long_grass_hides_which_way_a_tool_faces_and_not_which_way_a_gardener_does() {
    let (mut video, spot) = (Video::new(), Spot::new(2, 3));
    for mut game in games() {
        assert_eq!(game.state.world.garden.cover(spot), Cover::Grass);
        let [left, right] = [Direction::Left, Direction::Right].map(|way| {
            tool(&mut game, ToolKind::Rake).walker = Walker::at(spot, way);
            game.draw(&mut video).to_vec()
        });
        assert!(left == right);
        assert_all_differ(&mut game, 4, |game, way| {
            let walker = Walker::at(spot.offset(1, 0), Direction::ALL[usize::from(way)]);
            game.state.world.gardeners[0].walker = walker;
        });
    }
}

#[test]
fn a_bridge_hides_a_tool_that_passes_under_it_and_not_one_that_passes_over() {
    let (mut game, mut video) = (games().next().unwrap(), Video::new());
    let mut is_rust_seen = |way| {
        let [bright, rusty] = [false, true].map(|is_rusty| {
            game.state.world.rain = Frames(300);
            let rake = tool(&mut game, ToolKind::Rake);
            rake.walker = Walker::at(Spot::new(7, 5), way);
            rake.rusty.set(is_rusty);
            game.draw(&mut video).to_vec()
        });
        bright.iter().zip(rusty).filter(|(a, b)| *a != b).count() > 60
    };
    assert!(is_rust_seen(Direction::Right) && !is_rust_seen(Direction::Down));
}
