//! The config and gardens that are compiled in.

use super::config::{self, Config};
use super::problem::Warnings;
use super::{Content, Document, Kind, estate, map, no_files, text};
use crate::assets::{Asset, asset};
use crate::game::Drawings;

pub const CONFIG: &[u8] = include_bytes!("../../config.jsonc");

/// My garden's list. States refer to a garden by its position, so new ones go at the end.
pub const GARDENS: [Asset; 8] = [
    asset!("gardens/knot-garden.txt"),
    asset!("gardens/window-box.txt"),
    asset!("gardens/apple-orchard.txt"),
    asset!("gardens/snail-trail.txt"),
    asset!("gardens/painted-lady.txt"),
    asset!("gardens/kitchen-garden.txt"),
    asset!("gardens/molehills.txt"),
    asset!("gardens/great-park.txt"),
];

/// The game that plays when there is no content.
pub fn built_in() -> Content {
    let text = text::decode(CONFIG);
    let document = Document::parse(&text).expect("a test parses the shipped config");
    let config = config::read(document.root(), &no_files, &mut Warnings::default());
    Content {
        kind: Kind::Blank,
        ..with_gardens(config.expect("a test loads the shipped config"))
    }
}

/// A config's content, with the built-in gardens on offer.
pub fn with_gardens(config: Config) -> Content {
    let gardens = GARDENS.iter().map(|file| {
        map::read_text(file.text, &mut Warnings::default())
            .expect("a test loads every shipped garden")
    });
    let drawings = Drawings {
        built_in: gardens.collect(),
        estate: estate::gardens(),
        map: None,
        pack: config.pack,
        shed: Vec::new(),
        levels: config.drawn_levels,
        replay: None,
    };
    let mut rules = config.rules;
    drawings.sign(&mut rules);
    let former = config.former_levels.map(|levels| Drawings {
        levels,
        ..drawings.clone()
    });
    Content {
        kind: Kind::Config,
        rules,
        drawings,
        former,
        highscore_path: config.highscore_path,
        highscore_filename: config.highscore_filename,
        warnings: Vec::new(),
    }
}
