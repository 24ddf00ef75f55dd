//! Packs that are one text, and the names of a config's.

use super::{assert_refused, assert_says, config, only_warning};
use crate::content::{Content, Kind, Problem, built_in, hedge, load, load_draft, load_over};
use crate::game::Drawing;
use crate::game::header::Scenery;
use crate::world::Season;

const LANE: &str = "map:\nWWWWW\nWP--W\nWWWWW\n";

fn pack(text: &str) -> Content {
    let content = load("My walk.hedge", text.as_bytes()).unwrap();
    assert_eq!((content.kind, &content.warnings), (Kind::Pack, &vec![]));
    content
}

fn errors(text: &str) -> Vec<Problem> {
    let garden = |_: &str| Ok(format!("hedgebloom garden 1\n{LANE}").into_bytes());
    let loaded = load_over("pack.hedge", text.as_bytes(), &garden, built_in);
    loaded.map(|_| ()).unwrap_err()
}

#[test]
fn what_stands_above_the_first_garden_holds_for_each_that_does_not_say_otherwise() {
    let content = pack(&format!(
        "Hedgebloom Pack 1\nname: Walk\nname de: Gang\nauthor: Ada\nlook: winter\nclock: 40\n\
         Garden 1: Pond\nhint: Wet.\nswift: 9\n{LANE}\n\
         hedgebloom garden 1\nname: Bank\nauthor: Bo\nlook: summer\n{LANE}"
    ));
    let pack = &content.drawings.pack;
    assert_eq!(
        [pack.name_in("en"), pack.name_in("de"), &pack.author],
        ["Walk", "Gang", "Ada"]
    );
    let [pond, bank] = &pack.gardens[..] else {
        panic!("{} gardens", pack.gardens.len());
    };
    assert_eq!([pond.name_in("de"), pond.hint_in("en")], ["Pond", "Wet."]);
    assert_eq!([bank.name_in("de"), bank.hint_in("en")], ["Bank", ""]);
    let facts = |drawing: &Drawing| {
        let it = drawing.full_header();
        (it.author, it.scenery, it.clock_seconds, it.targets.swift)
    };
    assert_eq!(
        facts(pond),
        ("Ada".into(), Scenery::Season(Season::Winter), 40, 540)
    );
    assert_eq!(
        facts(bank),
        ("Bo".into(), Scenery::Season(Season::Summer), 40, 0)
    );
}

#[test]
fn gardens_files_that_are_joined_are_a_pack_of_the_same_gardens_in_any_encoding() {
    let towpath = pack(include_str!("../../../assets/gardens/towpath.hedge"))
        .drawings
        .pack;
    let file = |it: &Drawing| hedge::write(&it.name, &it.full_header(), &it.garden);
    let files: Vec<_> = towpath.gardens.iter().map(file).collect();
    let alone = |text: &String| {
        load("a.hedge", text.as_bytes())
            .unwrap()
            .drawings
            .map
            .unwrap()
    };
    let joined = load("My walk.hedge", files.join("\u{feff}").as_bytes()).unwrap();
    assert_eq!(
        (&*joined.drawings.pack.name, joined.rules.pack_size()),
        ("My walk", 3)
    );
    assert!(joined.drawings.pack.gardens == files.iter().map(alone).collect::<Vec<_>>());

    let windows = files.concat().replace('\n', "\r\n");
    let wide: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(load("My walk.txt", &wide).unwrap().drawings == joined.drawings);
    assert!(load_draft("slot.hedge", windows.as_bytes()).is_err());
}

#[test]
fn every_gardens_faults_are_told_with_its_number() {
    let errors = errors(&format!(
        "hedgebloom pack 1\nspeed: 99\ngarden: A\nmap:\nWP-W-W\ngarden: B\n{LANE}\
         garden: C\nlook: moon\nmap:\nWP-?W\ngarden: D\nmap:\n#P-#\ngarden: E\n"
    ));
    let expected = [
        ((2, 8), ["from 1 to 20", "number"]),
        ((5, 5), ["garden 1", "cannot be reached"]),
        ((12, 7), ["garden 3", "one of"]),
        ((14, 4), ["garden 3", "no map character"]),
        ((16, 1), ["garden 4", "a hedge is W"]),
        ((18, 1), ["garden 5", "cut short"]),
    ];
    assert_eq!(errors.len(), expected.len(), "{errors:#?}");
    for (error, (place, words)) in errors.iter().zip(expected) {
        assert_says(error, place, &words);
    }
}

#[test]
fn a_pack_that_is_empty_newer_or_too_long_is_refused() {
    let garden = format!("garden: A\n{LANE}");
    let of = |count| format!("hedgebloom pack 1\n{}", garden.repeat(count));
    assert_eq!(pack(&of(99)).rules.pack_size(), 99);
    assert_refused("a.hedge", &of(100), (497, 1), &["more than 99"]);
    assert_refused("a.hedge", &of(0), (1, 18), &["no gardens"]);
    assert_refused("a.hedge", &of(1).replace('1', "2"), (1, 17), &["newer"]);
    assert_refused("a.hedge", &(of(0) + LANE), (2, 1), &["in no garden"]);
}

#[test]
fn a_config_names_itself_and_its_drawn_levels() {
    let content = config(
        r#"{"name": "Walk", "author": "Ada", "levels": [
            {"name": "Pond", "walls": [[9, 3], [12, 6]]}, {"name": "Wild", "width": 9}]}"#,
    );
    let (pack, levels) = (&content.drawings.pack, &content.drawings.levels);
    assert_eq!(
        [&pack.name, &pack.author, &levels[0].name],
        ["Walk", "Ada", "Pond"]
    );
    assert_eq!(content.rules.pack_size(), 2);
    assert_says(only_warning(&content), (2, 68), &["generated"]);
    assert_eq!(config(r#"{"levels": 3}"#).rules.pack_size(), 0);
}

#[test]
fn a_config_that_lists_a_garden_with_a_header_is_told_how_to_make_a_pack() {
    let errors = errors(r#"{"levels": ["pond.hedge"]}"#);
    assert_says(&errors[0], (1, 1), &["level 1", "one after another"]);
}
