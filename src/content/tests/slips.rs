//! Slips of typing in our own maps.

use super::{MAZES, assert_refused, assert_says, config, garden, map, only_warning, rows};
use crate::content::load;

const POND: &str = "\
WWWWWWWWWWW
W1 T-----CW
WWWW-WWW--W
W----   --W
W-WW-WWW-WW
WC------PWW
WWWWWWWWWWW
";
const PLAZA: &str = "W----   --W";

#[test]
fn comments_blank_lines_and_rules_change_nothing() {
    let legend = [
        "W = wall",
        "P = start",
        "- = soil",
        "C = bell",
        "T = gate",
        "1 = mower",
        "by Ada",
    ];
    let beside = POND
        .lines()
        .zip(legend)
        .map(|(row, note)| [row, "   ", note, "\n"].concat());
    for text in [
        POND.replace(PLAZA, "W----   --W  // the plaza"),
        POND.replace(PLAZA, "W----   --W # top"),
        POND.replace("PWW", "PWW <- P"),
        POND.replace(PLAZA, "; the plaza\nW----   --W"),
        POND.replace(PLAZA, "\nW----   --W"),
        format!("{POND}// P is the start"),
        format!("Pond\n----\n{POND}"),
        format!("Pond\n\n{}", POND.replace('\n', "\n\n")),
        beside.collect(),
    ] {
        let content = map(&text);
        assert_eq!(content.warnings, [], "{text}");
        assert_eq!(
            *content.drawings.map.unwrap().garden,
            garden(POND),
            "{text}"
        );
    }
}

#[test]
fn words_straight_under_a_map_are_passed_over_with_a_warning() {
    let content = map(&format!("{POND}P is the player"));
    assert_says(only_warning(&content), (8, 1), &["ignored"]);
    assert_eq!(*content.drawings.map.unwrap().garden, garden(POND));
}

#[test]
fn a_row_that_opens_the_outer_hedge_is_named() {
    for (row, column, word) in [
        ("W----   --", 10, "short"),
        ("W---   --W", 11, "short"),
        ("----   --W", 1, "short"),
        (" W----   --W", 1, "shifted"),
    ] {
        assert_says(
            only_warning(&map(&POND.replace(PLAZA, row))),
            (4, column),
            &["row 4", word],
        );
    }
}

#[test]
fn a_shifted_row_that_cuts_off_soil_is_named_as_the_cause() {
    let ours = "WWWWWWWWW\nWP--W---W\n W-W-W-W-W\nW-W---W-W\nWWWWWWWWW";
    assert_refused("a.txt", ours, (2, 6), &["row 3 is shifted"]);
}

#[test]
fn an_indented_row_of_a_foreign_maze_is_read_in_line() {
    for text in [
        "#######\n#oP..G#\n#.###.#\n#.....#\n#######",
        "+--+--+\n|P    |\n+--+  +\n|     |\n+--+--+",
    ] {
        for (row, indent) in [(0, " "), (1, "\t"), (2, "    "), (4, "  ")] {
            let mut lines: Vec<_> = text.lines().map(String::from).collect();
            lines[row].insert_str(0, indent);
            let content = map(&lines.join("\n"));
            let warning = content
                .warnings
                .iter()
                .find(|it| it.cause.contains("shifted"));
            assert_says(warning.unwrap(), (row + 1, 1), &["read in line"]);
            assert_eq!(*content.drawings.map.unwrap().garden, garden(text));
        }
    }
}

#[test]
fn full_width_characters_are_read_as_the_usual_ones_or_named() {
    let widened = |it| match it {
        '\n' => it,
        ' ' => '\u{3000}',
        _ => char::from_u32(u32::from(it) + 0xfee0).unwrap(),
    };
    for (name, text) in MAZES[..3].iter().chain(&[("a.txt", POND)]) {
        let wide: String = text.chars().map(widened).collect();
        let drawings = |text: &str| load(name, text.as_bytes()).unwrap().drawings;
        assert_eq!(drawings(&wide), drawings(text), "{wide}");
    }
    assert_eq!(garden(&POND.replace('P', "Ｐ")), garden(POND));
    assert_eq!(
        config(r#"{"lives": "５", "emblem": "Ｌｅａｆ"}"#),
        config(r#"{"lives": 5, "emblem": "leaf"}"#)
    );
    assert_refused(
        "a.json",
        r#"{"lives": ５}"#,
        (1, 11),
        &["full-width", "write 5"],
    );
    assert_refused(
        "a.json",
        r#"{"lives"：5}"#,
        (1, 9),
        &["full-width", "write :"],
    );
}

#[test]
fn a_spreadsheets_error_is_named_in_whichever_cell_it_stands() {
    for (text, place, error) in [
        ("#DIV/0!,1,1,1\n1,0,0,1\n1,1,1,1", (1, 1), "#DIV/0!"),
        ("W;W;W;W\nW;P;#NAME?;W\nW;W;W;W", (2, 5), "#NAME?"),
        ("#\t#\t#\n#\t#N/A\t#\n#\t#\t#", (2, 3), "#N/A"),
        ("W,W,W,W\nW,P,Err:510,W\nW,W,W,W", (2, 5), "Err:510"),
    ] {
        assert_refused("a.csv", text, place, &[error, "spreadsheet"]);
    }
    assert_eq!(garden(&format!("#HELLO!;;;\n{POND}")), garden(POND));
}

#[test]
fn a_map_with_no_walls_is_said_to_be_an_open_field() {
    assert_says(
        only_warning(&map("-----\n--P--\n-----")),
        (1, 1),
        &["no walls"],
    );
}

#[test]
fn long_dashes_and_dots_are_spelt_out_again_or_named_as_the_cause() {
    for text in [
        POND.replace("---", "—").replace("--", "–"),
        POND.replace("--", "—"),
        POND.replace('-', ".").replace("...", "…"),
    ] {
        let content = map(&text);
        assert_says(only_warning(&content), (2, 5), &["an editor", "long ones"]);
        assert_eq!(*content.drawings.map.unwrap().garden, garden(POND));
    }
    assert_refused(
        "a.txt",
        "WWWWWWWWWW\nWP—W-W\nWWWWWWWWWW",
        (2, 3),
        &["an editor", "long ones"],
    );
}

#[test]
fn plots_that_burrows_join_keep_the_blank_line_between_them() {
    let garden = garden("WW-WW\nWP--W\nWWWWW\n\nWWWWW\nW---W\nWW-WW");
    assert_eq!(rows(&garden)[2..5], ["WWWWW", "~~~~~", "WWWWW"]);
}
