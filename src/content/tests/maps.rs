//! Each character and rule of a text map.

use super::{assert_refused, assert_says, config, garden, map, only_warning, rows, warned_lines};
use crate::base::{Direction, Spot};
use crate::content::{Kind, load, load_over, no_files};
use crate::garden::{Cover, Growth, Mover, Tile, ToolKind};

#[test]
fn each_character_is_its_tile_in_either_case() {
    for text in ["W-. CPTDW", "w-. cptdw"] {
        assert_eq!(rows(&garden(text)), ["W--_CPTTW"]);
    }
}

#[test]
fn the_digits_are_the_sheds_of_mower_rake_shears_and_barrow() {
    let garden = garden("P1234-");
    let tools = [
        ToolKind::Mower,
        ToolKind::Rake,
        ToolKind::Shears,
        ToolKind::Barrow,
    ];
    assert_eq!(tools.map(|tool| garden.shed(tool).unwrap().x), [1, 2, 3, 4]);
    assert_eq!(super::garden("P-2").shed(ToolKind::Mower), None);
}

#[test]
fn no_sign_of_a_garden_with_a_header_means_anything_in_a_map_without_one() {
    for sign in ('!'..='~').filter(|sign| !"WwPpCcTtDd-.1234".contains(*sign)) {
        let text = format!("WWWWWWW\nWP-{sign}--W\nW-----W\nWWWWWWW");
        assert_eq!(rows(&garden(&text))[1], "WP-_--W", "{sign}");
    }
}

#[test]
fn a_map_has_any_number_of_bells() {
    assert_eq!(garden("P-").count(Cover::Bell), 0);
    assert_eq!(garden("P-CCCCCCCCC").count(Cover::Bell), 9);
}

#[test]
fn several_sheds_share_a_room_behind_a_gate_that_only_tools_pass() {
    let content = map("WWWWWWWWW\nWP-T 1 2W\nWWWWWWWWW");
    assert_eq!(content.warnings, []);
    let garden = content.drawings.map.unwrap().garden;
    assert_eq!(rows(&garden)[1], "WP-T_S_SW");
    let through = |mover| garden.neighbour(Spot::new(2, 1), Direction::Right, mover);
    assert_eq!(
        (through(Mover::Tool), through(Mover::Gardener)),
        (Some(Spot::new(3, 1)), None)
    );
}

#[test]
fn a_space_that_nobody_reaches_is_outside_and_short_rows_end_in_nothing() {
    let garden = garden("  WWWW\nWWW -WWW\nW WP-\nWWWWWWWW");
    assert_eq!(
        rows(&garden),
        ["~~WWWW~~", "WWW_-WWW", "W~WP-~~~", "WWWWWWWW"]
    );
}

#[test]
fn a_row_or_column_with_path_at_both_ends_has_burrows_whatever_lies_between() {
    let garden = garden("WW-WWW\n-P-W--\nWWWWWW\nWW-WWW");
    assert_eq!(
        garden.burrow(Spot::new(0, 1), Direction::Left),
        Some(Spot::new(5, 1))
    );
    assert_eq!(
        garden.burrow(Spot::new(2, 0), Direction::Up),
        Some(Spot::new(2, 3))
    );
    assert_eq!(garden.count(Cover::Soil), 6);
}

#[test]
fn any_other_opening_ends_at_the_edge() {
    for text in ["WWWWW\n-P--W\nWWWWW", "WWWWW\n-P--\nWWWWW"] {
        assert_eq!(garden(text).burrow(Spot::new(0, 1), Direction::Left), None);
    }
    let unreached = garden("WWWWWW\n WP-W \nWWWWWW");
    assert_eq!(unreached.burrow(Spot::new(0, 1), Direction::Left), None);
}

#[test]
fn a_paved_burrow_survives_an_editor_that_trims_spaces() {
    let written = garden("WWWWWWW\n  -P-  \nWWWWWWW");
    assert_eq!(rows(&written)[1], "__-P-__");
    assert_eq!(garden("WWWWWWW\n  -P-\nWWWWWWW"), written);
}

#[test]
fn a_hedge_with_soil_all_round_has_buds() {
    let garden = garden("WWWWWWWW\nW-----PW\nW-W-W-CW\nW----C-W\nWWWWWWWW");
    assert_eq!(
        garden
            .find(Tile::hedge(Growth::Budding))
            .collect::<Vec<_>>(),
        [Spot::new(2, 2)]
    );
}

#[test]
fn a_first_line_that_is_no_row_is_the_name() {
    let body = "WWWWWWWW\nWP----CW\nWWWWWWWW\n";
    for title in [
        "Côté cour",
        "Wow",
        "--- Maze ---",
        "1",
        "DC",
        "[draft] Pond",
        "{pond}",
        "# Pond",
        "\"Pond\"",
        "WWW\n",
    ] {
        for name in ["a.txt", "a.hedge"] {
            let content = load(name, format!("{title}\n{body}").as_bytes()).unwrap();
            assert_eq!(content.warnings, []);
            let drawing = content.drawings.map.unwrap();
            assert_eq!(
                (drawing.name.as_str(), *drawing.garden),
                (title.trim(), garden(body))
            );
        }
    }
}

#[test]
fn a_first_line_that_is_a_row_stays_one() {
    for (text, first) in [
        ("W     W\nW-P---W", "W_____W"),
        ("P C1\n----", "P_CS"),
        ("C  1\n-P--", "C__S"),
        ("WWxWWW\nW-P--W", "WW_WWW"),
        ("PC-\n\n", "PC-"),
    ] {
        assert_eq!(rows(&garden(text))[0], first);
    }
}

#[test]
fn a_map_without_a_title_takes_its_files_name() {
    for (file, name) in [
        ("maps/Old pond.TXT", "Old pond"),
        ("a.ZIP#pond #2.hedge", "pond #2"),
        ("", ""),
    ] {
        assert_eq!(load(file, b"P-").unwrap().drawings.map.unwrap().name, name);
    }
}

#[test]
fn notes_above_and_below_a_map_are_passed_over_with_a_warning() {
    let content = map("Pond\nsecond draft\n\nWWWW\nWP-W\nWWWW\n\nP is the start\n1 is a shed\n");
    assert_eq!(warned_lines(&content), [2, 8]);
    assert_eq!(
        rows(&content.drawings.map.unwrap().garden),
        ["WWWW", "WP-W", "WWWW"]
    );
}

#[test]
fn any_other_character_is_paving_with_a_warning_that_gives_its_place() {
    let content = map("Pond\nWWWWWW\nWP-é-W\nWWWWWW");
    assert_says(only_warning(&content), (3, 4), &["'é'", "row 2, column 4"]);
    assert_eq!(rows(&content.drawings.map.unwrap().garden)[1], "WP-_-W");
}

#[test]
fn a_tool_that_is_walled_in_is_only_a_warning() {
    let content = map("WWWWWWW\nWP-W3 W\nWWWWWWW");
    assert_says(only_warning(&content), (2, 5), &["Shears", "walled in"]);
    assert_eq!(rows(&content.drawings.map.unwrap().garden)[1], "WP-WS_W");
}

#[test]
fn a_map_that_cannot_be_played_is_refused_with_its_row_and_column() {
    for (row, place, words) in [
        ("W----W", (2, 1), ["no start", "P"]),
        ("WP--pW", (3, 5), ["row 2, column 2", "row 2, column 5"]),
        ("WP-22W", (3, 5), ["only one 2", "row 2, column 4"]),
        ("W P CW", (3, 3), ["nothing to sow", "-"]),
        ("WP-W-W", (3, 5), ["soil", "row 2, column 5"]),
        ("WP-WCW", (3, 5), ["bell", "row 2, column 5"]),
        ("WP-T-W", (3, 5), ["gate", "row 2, column 5"]),
    ] {
        assert_refused(
            "pond.txt",
            &format!("Pond\nWWWWWW\n{row}\nWWWWWW"),
            place,
            &words,
        );
    }
}

#[test]
fn a_map_is_at_most_83_by_83() {
    let field = |width: usize, height| {
        let text = format!("{}\n", "-".repeat(width)).repeat(height);
        text.replacen('-', "P", 1)
    };
    assert_eq!(
        garden(&(field(83, 83) + "\n\n")).count(Cover::Soil),
        83 * 83 - 1
    );
    assert_refused("wide.txt", &field(84, 2), (1, 84), &["84", "83"]);
    assert_refused("tall.txt", &field(2, 84), (84, 1), &["83 rows"]);
}

#[test]
fn a_lone_map_or_a_blank_file_goes_on_top_of_another_config() {
    let base = || {
        config(r#"{"lives": 8, "highscore_filename": "best.json", "levels": [{"map": ["P--"]}]}"#)
    };
    let lone = load_over("lane.txt", b"P-", &no_files, base).unwrap();
    assert_eq!(
        (lone.kind, lone.rules.terms.lives, lone.rules.has_map()),
        (Kind::Map, 8, true)
    );
    assert_eq!(
        (lone.highscore_filename.as_str(), &lone.drawings.levels),
        ("best.json", &base().drawings.levels)
    );

    let blank = load_over("start.hedge", b"\n", &no_files, base).unwrap();
    assert_eq!((blank.kind, blank.rules), (Kind::Blank, base().rules));
    assert_eq!(
        load_over("own.json", b"{}", &no_files, base)
            .unwrap()
            .rules
            .terms
            .lives,
        3
    );
}
