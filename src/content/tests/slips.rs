//! Slips of typing in our own maps.

use super::{assert_refused, assert_says, garden, map, only_warning, rows};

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
    for text in [ours.to_owned(), ours.replace('W', "#").replace('-', ".")] {
        let problem = crate::content::load("a.txt", text.as_bytes())
            .map(|_| ())
            .unwrap_err();
        assert!(problem.cause.contains("row 3 is shifted"), "{problem}");
    }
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
