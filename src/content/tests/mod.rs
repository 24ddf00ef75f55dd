//! The loader's tests, and the helpers that they share.

mod codes;
mod config;
mod damaged;
mod editions;
mod estate;
mod foreign;
mod habits;
mod levels;
mod maps;
mod messages;
mod packs;
mod play;
mod saved;
mod shipped;
mod slips;
mod text_packs;
mod walls;

use super::{Content, Problem, load};
use crate::base::Spot;
use crate::garden::{Garden, Tile};

macro_rules! mazes {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../../tests/check/seeds/mazes/", $name)))),+]
    };
}

/// A file in each format.
const MAZES: [(&str, &str); 8] = mazes!(
    "blocks.lay",
    "masks.txt",
    "numbers.csv",
    "posts.txt",
    "slips.txt",
    "spreadsheet.csv",
    "tiled.tmj",
    "pasted.txt"
);

fn config(text: &str) -> Content {
    load("test.jsonc", text.as_bytes()).unwrap()
}

fn map(text: &str) -> Content {
    load("test.txt", text.as_bytes()).unwrap()
}

fn garden(text: &str) -> Garden {
    *map(text).drawings.map.unwrap().garden
}

/// Checks a message's line and column, and that its cause says each of `words`.
#[track_caller]
fn assert_says(problem: &Problem, place: (usize, usize), words: &[&str]) {
    assert_eq!((problem.line, problem.column), place, "{problem}");
    for word in words {
        assert!(problem.cause.contains(word), "no {word} in: {problem}");
    }
}

#[track_caller]
fn assert_refused(name: &str, text: &str, place: (usize, usize), words: &[&str]) {
    let problem = load(name, text.as_bytes()).map(|_| ()).unwrap_err();
    assert_eq!(problem.file, name);
    assert_says(&problem, place, words);
}

#[track_caller]
fn only_warning(content: &Content) -> &Problem {
    assert_eq!(content.warnings.len(), 1, "{:#?}", content.warnings);
    &content.warnings[0]
}

fn warned_lines(content: &Content) -> Vec<usize> {
    content.warnings.iter().map(|it| it.line).collect()
}

/// A garden's rows, with `_` for paving and `~` for outside.
fn rows(garden: &Garden) -> Vec<String> {
    let character = |spot| match garden.tile(spot) {
        _ if spot == garden.start => 'P',
        tile if tile.growth().is_some() => 'W',
        Tile::SOIL => '-',
        Tile::PAVING => '_',
        Tile::OUTSIDE => '~',
        Tile::BELL => 'C',
        Tile::GATE => 'T',
        tile if tile.tenant().is_some() => 'S',
        tile => panic!("no drawing holds {tile:?}"),
    };
    let row = |y| {
        (0..garden.width())
            .map(|x| character(Spot::new(x, y)))
            .collect()
    };
    (0..garden.height()).map(row).collect()
}
