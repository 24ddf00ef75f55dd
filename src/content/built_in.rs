//! The config and gardens that are compiled in.

use super::config::{self, Config};
use super::problem::Warnings;
use super::{Content, Kind, map, text};
use crate::assets::{Packed, packed};
use crate::game::Drawings;

pub const CONFIG: &[u8] = include_bytes!("../../config.jsonc");

/// My garden's list. States refer to a garden by its position, so new ones go at the end.
pub const GARDENS: [Packed; 8] = [
    packed!("gardens/knot-garden.txt"),
    packed!("gardens/window-box.txt"),
    packed!("gardens/apple-orchard.txt"),
    packed!("gardens/snail-trail.txt"),
    packed!("gardens/painted-lady.txt"),
    packed!("gardens/kitchen-garden.txt"),
    packed!("gardens/molehills.txt"),
    packed!("gardens/great-park.txt"),
];

/// The game that plays when there is no content.
pub fn built_in() -> Content {
    let config = config::read(&text::decode(CONFIG), &mut Warnings::default());
    Content {
        kind: Kind::Blank,
        ..with_gardens(config.expect("a test loads the shipped config"))
    }
}

/// A config's content, with the built-in gardens on offer.
pub fn with_gardens(config: Config) -> Content {
    let gardens = GARDENS.iter().map(|file| {
        map::read_text(
            &text::decode(file.text().as_bytes()),
            &mut Warnings::default(),
        )
        .expect("a test loads every shipped garden")
    });
    let drawings = Drawings {
        built_in: gardens.collect(),
        map: None,
        levels: config.drawn_levels,
    };
    let mut rules = config.rules;
    drawings.sign(&mut rules);
    Content {
        kind: Kind::Config,
        rules,
        drawings,
        highscore_filename: config.highscore_filename,
        warnings: Vec::new(),
    }
}
