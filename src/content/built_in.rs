//! The config and gardens that are compiled in.

use super::config::{self, Config};
use super::problem::Warnings;
use super::{Content, Kind, map, text};
use crate::game::Drawings;

pub const CONFIG: &[u8] = include_bytes!("../../config.jsonc");

/// My garden's list. States refer to a garden by its position, so new ones go at the end.
pub const GARDENS: [&[u8]; 8] = [
    include_bytes!("../../assets/gardens/knot-garden.txt"),
    include_bytes!("../../assets/gardens/window-box.txt"),
    include_bytes!("../../assets/gardens/apple-orchard.txt"),
    include_bytes!("../../assets/gardens/snail-trail.txt"),
    include_bytes!("../../assets/gardens/painted-lady.txt"),
    include_bytes!("../../assets/gardens/kitchen-garden.txt"),
    include_bytes!("../../assets/gardens/molehills.txt"),
    include_bytes!("../../assets/gardens/great-park.txt"),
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
    let gardens = GARDENS.iter().map(|bytes| {
        map::read_text(&text::decode(bytes), &mut Warnings::default())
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
