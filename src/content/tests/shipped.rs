//! The config, gardens and pack that ship with the game.

use std::fs;

use crate::content::built_in::{CONFIG, GARDENS};
use crate::content::config::keys::{Key, NAMES};
use crate::content::{built_in, load, text};
use crate::game::Drawing;
use crate::garden::{Cover, Distances, Growth, Mover, Tile, ToolKind};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/gardens");

#[test]
fn the_shipped_config_sets_every_key_by_its_own_name_and_has_no_warning() {
    let content = load("config.jsonc", CONFIG).unwrap();
    assert_eq!(content.warnings, []);
    assert_eq!(content.rules, built_in().rules);
    let text = text::decode(CONFIG);
    for (_, names) in NAMES.iter().filter(|(key, _)| {
        ![
            Key::Map,
            Key::Walls,
            Key::MapFilename,
            Key::Name,
            Key::Author,
        ]
        .contains(key)
    }) {
        assert!(
            text.contains(&format!("\"{}\":", names[0])),
            "{} is not set",
            names[0]
        );
        assert!(
            !names[1..]
                .iter()
                .any(|other| text.contains(&format!("\"{other}\"")))
        );
    }
}

#[test]
fn every_shipped_file_loads_without_a_warning_and_every_map_is_built_in() {
    let (mut maps, mut packs) = (0, 0);
    for entry in fs::read_dir(FOLDER).unwrap() {
        let path = entry.unwrap().path();
        let content = load(path.to_str().unwrap(), &fs::read(&path).unwrap()).unwrap();
        assert_eq!(content.warnings, []);
        if let Some(map) = &content.drawings.map {
            assert!(
                content.drawings.built_in.contains(map),
                "{} is not built in",
                map.name
            );
            maps += 1;
        } else {
            packs += usize::from(content.rules.pack_size() > 0);
        }
    }
    assert_eq!((maps, packs), (GARDENS.len(), 2));
}

#[test]
fn the_built_in_gardens_keep_the_order_that_saved_states_know_them_by() {
    let names: Vec<_> = built_in()
        .drawings
        .built_in
        .into_iter()
        .map(|it| it.name)
        .collect();
    let expected = [
        "Knot Garden",
        "Window Box",
        "Apple Orchard",
        "Snail Trail",
        "Painted Lady",
        "Kitchen Garden",
        "Molehills",
        "The Great Park",
    ];
    assert_eq!(names, expected);
}

#[test]
fn every_built_in_garden_has_rings_bells_no_dead_end_and_a_fair_start() {
    for Drawing { name, garden, .. } in built_in().drawings.built_in {
        assert!(
            garden.find(Tile::hedge(Growth::Budding)).count() > 0 && garden.count(Cover::Bell) >= 2,
            "{name}"
        );
        for soil in garden.find(Tile::SOIL) {
            assert!(
                garden.exits(soil, Mover::Gardener).count() > 1,
                "{name} ends at {soil:?}"
            );
        }
        let distances = Distances::from(&garden, garden.start, Mover::Tool);
        let sheds = ToolKind::FIRST_FOUR
            .into_iter()
            .filter_map(|tool| garden.shed(tool));
        assert!(
            sheds.map(|shed| distances.to(shed)).min().flatten() >= Some(10),
            "{name}"
        );
    }
}

#[test]
fn only_the_great_park_needs_more_than_a_screen_at_9_pixels_a_tile() {
    let mut large = built_in().drawings.built_in;
    large.retain(|it| it.garden.width() > 35 || it.garden.height() > 24);
    assert_eq!(
        large.iter().map(|it| &it.name).collect::<Vec<_>>(),
        ["The Great Park"]
    );
}

#[test]
fn the_format_reference_lists_every_name_of_every_key() {
    let reference = include_str!("../../../docs/formats.md");
    for name in NAMES.iter().flat_map(|(_, names)| *names) {
        assert!(reference.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn the_tutorials_garden_loads_and_its_mistake_gives_the_message_shown() {
    let tutorial = include_str!("../../../docs/draw-a-garden.md");
    let pond = tutorial
        .split("```")
        .nth(1)
        .unwrap()
        .trim_start_matches("text\n");
    let content = load("lily-pond.txt", pond.as_bytes()).unwrap();
    assert_eq!(content.warnings, []);
    assert_eq!(content.drawings.map.unwrap().name, "Lily Pond");

    let mistaken = pond
        .replace("WWWW-WWW-", "WWWW-W-W-")
        .replace("W1 T----", "W1 T--W-");
    let problem = load("lily-pond.txt", mistaken.as_bytes())
        .map(|_| ())
        .unwrap_err();
    let message = format!(
        "{}:{}: error: {}",
        problem.line, problem.column, problem.cause
    );
    assert!(tutorial.contains(&message), "{message}");
}
