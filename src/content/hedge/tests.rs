use super::write;
use crate::base::{Speed, Spot};
use crate::content::{self, Content, Problem};
use crate::game::Drawing;
use crate::game::header::{Header, Scenery};
use crate::game::rules::Edition;
use crate::garden::{Part, Parts, Tile, hedges};
use crate::world::tests::random;
use crate::world::{Region, Targets};

const POND: &str = "hedgebloom garden 1\nname: Pond\nname de: Teich\nauthor: Ada\nhint: Mind: it sinks\n\
    edition: 1\nlook: water meadow\nclock: 90\nspeed: 6\ntool speed: 3.5\nswift: 12.5\nbountiful: 900\n\
    map:\nWWWWWW\nWP-O1W\nWWWWWW\n";

fn load(text: &str) -> Result<Content, Vec<Problem>> {
    content::load_over(
        "a.hedge",
        text.as_bytes(),
        &content::no_files,
        content::built_in,
    )
}

fn drawing(text: &str) -> Drawing {
    load(text).unwrap().drawings.map.unwrap()
}

/// Each error's line, column and cause.
fn errors(text: &str) -> Vec<(usize, usize, String)> {
    let errors = load(text).map(|_| ()).unwrap_err().into_iter();
    errors.map(|it| (it.line, it.column, it.cause)).collect()
}

#[test]
fn every_key_of_the_header_is_read() {
    let pond = drawing(POND);
    let expected = Header {
        author: "Ada".into(),
        hint: "Mind: it sinks".into(),
        names: [("de".into(), "Teich".into())].into(),
        edition: Edition::First,
        scenery: Scenery::Region(Region::Meadow),
        clock_seconds: 90,
        gardener_speed: Speed(384),
        tool_speed: Speed(224),
        targets: Targets {
            swift: 750,
            bountiful: 900,
        },
        ..Header::default()
    };
    assert_eq!(pond.header, Some(expected));
    assert_eq!(
        [pond.name_in("de"), pond.name_in("fr"), pond.hint_in("de")],
        ["Teich", "Pond", "Mind: it sinks"]
    );
}

#[test]
fn it_reads_the_same_as_people_type_and_save_it() {
    let indented: String = POND
        .lines()
        .flat_map(|line| ["    ", line, "  \r\n\r\n"])
        .collect();
    let quoted = |marks| -> String { POND.lines().flat_map(|line| [marks, line, "\n"]).collect() };
    for typed in [
        indented,
        format!("\u{feff}# Mine\n{POND}# The end"),
        format!("```\n{POND}```"),
        POND.replace("hedgebloom garden 1", "Hedgebloom Garden"),
        POND.replace("tool speed: 3.5", "Tool_Speed : 3,5")
            .replace("90\n", "90 s\n"),
        POND.replace("WP-O1W", "wp.O1w"),
        POND.replace("WWWWWW", "W W W W W W")
            .replace("WP-O1W", "W P - O 1 W"),
        POND.replace("O1W", "O1W  # note: it sinks"),
        POND.replace("O1W", "O1W // lane"),
        POND.replace("O1W", "O1W  <- old road"),
        format!("{POND}\nDrawn by Ada\n// The end"),
        format!("Hello!\nHere is my garden.\n\n{POND}"),
        quoted("> "),
        format!("Ada wrote:\n{}\nThanks!", quoted("> > ")),
        format!("{}\n{POND}-- \nAda", "[Forwarded] From: Ada\n".repeat(9)),
        format!("Try this!\n```\n{POND}```\nHave fun"),
        format!("```{}```", POND.trim_end()),
        format!("{POND}\nCheers,\nBob"),
        format!("{POND}\nP = start"),
        POND.replace("90\n", "90 # a while\n"),
    ] {
        assert_eq!(drawing(&typed), drawing(POND), "{typed}");
    }
}

#[test]
fn a_slip_that_changes_the_garden_is_warned_of_on_its_line() {
    const RING: &str = "hedgebloom garden 1\nmap:\nWWWWWW\nW----W\nW-WW-W\nWP---W\nWWWWWW";
    assert_eq!(load(RING).unwrap().warnings, []);
    for (from, to, line, cause) in [
        ("WP---W", "WP---", 6, "row 4 is short"),
        ("W----W", " W----W", 4, "row 2 is shifted"),
        ("W-WW-W", "#-WW-W", 5, "it is a comment"),
        ("W", "-", 3, "open field"),
        ("map:", "clock: 1\nspeed: 1\nmap:", 4, "too short"),
        ("hedgebloom", "hedgeblom", 2, "begin the file with"),
        (
            "map:",
            "look: winter\nLook: spring\nmap:",
            3,
            "more than once",
        ),
        (
            "P---W\nWWWWWW",
            "P---W\nWWWWWW\n\nBob",
            9,
            "no part of the map",
        ),
        (
            "P---W\nWWWWWW",
            "P---W\nWWWWWW\n\nclock: 60\ngarden: Two\nmap:\nP-",
            9,
            "the garden before it",
        ),
    ] {
        let warnings = load(&RING.replace(from, to)).unwrap().warnings;
        let is_told = |it: &Problem| it.line == line && it.cause.contains(cause);
        assert!(warnings.iter().any(is_told), "{to}: {warnings:?}");
    }
}

#[test]
fn a_slip_that_would_lose_a_row_or_a_name_is_refused_on_its_line() {
    for (text, line, cause) in [
        (POND.replace("map:\n", "map: "), 13, "not beside it"),
        (
            POND.replace("O1W\nWWWWWW", "O1W\nWWWWWW the bottom hedge"),
            16,
            "no map character",
        ),
        (
            format!("{POND}hedgebloom pack 1\nname: Other\n{POND}"),
            17,
            "one pack",
        ),
        (
            POND.replace("WP-O1W", "WP-W-W\nWWW-W"),
            15,
            "row 3 is short",
        ),
    ] {
        let (at, _, said) = &errors(&text)[0];
        assert!(*at == line && said.contains(cause), "{text}\n{at}: {said}");
    }
}

#[test]
fn a_blank_line_under_a_hedge_with_a_gap_does_not_end_the_map() {
    let text = "hedgebloom garden 1\nmap:\nWWWWW\nWP--W\nWW WW\n\n-----\nWWWWW";
    assert_eq!(drawing(text).garden.height(), 5);
}

#[test]
fn a_heading_with_no_number_is_not_taken_for_a_greeting() {
    let pack = load(&format!("Hedgebloom pack\nname: Ponds\n{POND}")).unwrap();
    assert_eq!(pack.drawings.pack.name, "Ponds");
}

#[test]
fn gardens_in_fences_of_their_own_are_a_pack() {
    let second = POND.replace("hedgebloom garden 1", "Garden 2:");
    let text = format!("See gardens/*\n```\n{POND}```\nAnd two:\n```\n{second}```");
    assert_eq!(
        load(&text).unwrap().drawings.pack.gardens,
        [drawing(POND), drawing(POND)]
    );
}

#[test]
fn a_line_of_dashes_may_part_a_packs_gardens() {
    let gardens = |text: &str| load(text).unwrap().drawings.pack.gardens;
    let parted = gardens(&format!("{POND}\n--------\n\n{POND}====\n"));
    assert_eq!(parted, [drawing(POND), drawing(POND)]);
}

#[test]
fn records_follow_what_shapes_play_and_nothing_else() {
    let identity = |from, to| drawing(&POND.replace(from, to)).identity();
    for (from, to) in [("Pond", "Pool"), ("water meadow", "winter"), ("12.5", "11")] {
        assert_eq!(identity(from, to), drawing(POND).identity());
    }
    for (from, to) in [
        ("3.5", "4"),
        ("-O1", "-x1"),
        ("edition: 1", ""),
        ("clock: 90", ""),
    ] {
        assert_ne!(identity(from, to), drawing(POND).identity());
    }
}

#[test]
fn any_garden_survives_being_written() {
    let header = drawing(POND).header.unwrap();
    for seed in 0..20 {
        let mut garden = random::garden(seed);
        hedges::mark_buds(&mut garden);
        let read = drawing(&write("A\nB", &header, &garden));
        assert_eq!(
            (read.name.as_str(), read.header.as_ref(), read.garden),
            ("A B", Some(&header), garden)
        );
    }
}

#[test]
fn each_fault_is_named_at_its_place() {
    let map = |rows: &str| format!("hedgebloom garden 1\nmap:\n{rows}");
    for (text, line, column, cause) in [
        (
            map("WWWWW\nWP-W-\nWWWWW"),
            4,
            5,
            "row 2, column 5 cannot be reached",
        ),
        (
            map("WWWWWW\nWP-r,W\nWWWWWW"),
            4,
            4,
            "(and 1 more) there is no way back",
        ),
        (map("WWW-WW\nWP===W\nWWWWWW"), 3, 4, "cannot be reached"),
        (map("WWWWW\nWP+,W\nWW-WW\nWWWWW"), 5, 3, "cannot be reached"),
        (map("WP-1111111111112W"), 3, 16, "at most 12 tools"),
        (map("WP,W"), 3, 2, "nothing to sow"),
        (map("W--W"), 2, 1, "no start"),
        (map("WP-PW"), 3, 4, "only one P"),
        (map("WP–W"), 3, 3, "your editor"),
        (map(&"W".repeat(84)), 3, 1, "at most 83"),
        (POND.replace("garden 1", "garden 2"), 1, 19, "newer"),
        (
            POND.replace("speed: 6", "speed: fast"),
            9,
            8,
            "from 1 to 20",
        ),
        (POND.replace("water meadow", "moor"), 7, 7, "one of: spring"),
        (POND.replace("map:\n", ""), 13, 1, "under a line `map:`"),
    ] {
        let errors = errors(&text);
        assert_eq!(
            (errors.len(), errors[0].0, errors[0].1),
            (1, line, column),
            "{text}\n{errors:?}"
        );
        assert!(errors[0].2.contains(cause), "{errors:?}");
    }
    assert_eq!(errors(&map("WWWWWWWW\nWP-r,W-W\nWWWWWWWW")).len(), 2);
}

#[test]
fn what_is_only_shut_for_a_time_is_no_fault() {
    assert!(load("hedgebloom garden 1\nmap:\nWWWWWWWW\nWP<AO>-W\nWWWWWWWW").is_ok());
}

#[test]
fn a_map_without_a_header_has_no_new_part() {
    let plain = drawing(
        "Hedgebloom Garden\n\nWWWWWWWWWWWWWWWWWWWWWWWWW\nWP--------------@>O%&58-W\nWWWWWWWWWWWWWWWWWWWWWWWWW",
    );
    assert_eq!((plain.header, plain.garden.parts().count()), (None, 0));
    assert_eq!(plain.garden.tile(Spot::new(16, 1)), Tile::PAVING);
}

#[test]
fn a_config_chooses_the_parts_of_the_second_edition_only() {
    let of = |config: &str| content::load("config.json", config.as_bytes()).unwrap();
    let keys = |parts: Parts| parts.iter().map(Part::key).collect::<Vec<_>>();
    let chosen = of(
        r#"{"edition": 2, "parts": "Seed pods, HOSE", "levels": [{}, {"parts": ["ice", "lava"]}]}"#,
    );
    assert_eq!(keys(chosen.rules.parts), ["hose", "pod"]);
    assert_eq!(
        keys(chosen.example_garden(0).parts().collect()),
        ["hose", "pod"]
    );
    assert_eq!(keys(chosen.example_garden(1).parts().collect()), ["ice"]);
    assert!(
        matches!(&chosen.warnings[..], [it] if it.cause.contains("called lava; there are: hose, roller"))
    );

    let first = of(r#"{"parts": "all"}"#);
    assert_eq!((first.rules.parts, first.warnings.len()), (Parts::NONE, 1));
}
