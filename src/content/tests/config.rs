//! Each key's fallback, range, other name and warnings.

use super::{assert_says, config, only_warning};
use crate::content::Content;
use crate::garden::Emblem;

/// Writes the test of one numeric key. `$read` gives the resulting value in the key's own unit.
macro_rules! number_keys {
    ($($test:ident: $names:expr, $fallback:literal, $range:expr, $read:expr;)+) => {$(
        #[test]
        fn $test() {
            check_number_key(&$names, $fallback.into(), $range, $read);
        }
    )+};
}

number_keys! {
    lives_are_3_or_from_1_to_99: ["lives"], 3, [1.0, 99.0], |it| it.rules.terms.lives.into();
    seed_is_42_or_any_32_bit_number: ["seed"], 42, [0.0, u32::MAX.into()],
        |it| it.rules.levels[0].seed.into();
    level_max_time_is_automatic_or_from_5_to_3600: ["level_max_time"], 0, [5.0, 3600.0],
        |it| it.rules.levels[9].clock_seconds.into();
    width_is_19_or_from_7_to_41: ["width"], 19, [7.0, 41.0], |it| it.rules.levels[9].width.into();
    height_is_15_or_from_7_to_41: ["height"], 15, [7.0, 41.0], |it| it.rules.levels[9].height.into();
    tools_are_4_or_from_0_to_4: ["tools"], 4, [0.0, 4.0], |it| it.rules.levels[9].tools.into();
    points_per_soil_are_10_or_up_to_100000: ["points_per_soil", "points_per_pacgum"], 10, [0.0, 1e5],
        |it| it.rules.terms.points_per_soil.into();
    points_per_bell_are_50_or_up_to_100000: ["points_per_bell", "points_per_super_pacgum"], 50, [0.0, 1e5],
        |it| it.rules.terms.points_per_bell.into();
    points_per_tool_are_200_or_up_to_100000: ["points_per_tool", "points_per_ghost"], 200, [0.0, 1e5],
        |it| it.rules.terms.points_per_tool.into();
    rain_time_is_7_or_up_to_60: ["rain_time", "fright_time"], 7, [0.0, 60.0],
        |it| f64::from(it.rules.terms.rain.0) / 60.0;
    tool_respawn_delay_is_6_or_up_to_60: ["tool_respawn_delay", "ghost_respawn_delay"], 6, [0.0, 60.0],
        |it| f64::from(it.rules.terms.rebuild.0) / 60.0;
    player_speed_is_5_or_from_1_to_20: ["player_speed"], 5, [1.0, 20.0],
        |it| f64::from(it.rules.terms.gardener_speed.0) / 64.0;
    tool_speed_is_4_and_a_half_or_from_1_to_20: ["tool_speed", "ghost_speed"], 4.5, [1.0, 20.0],
        |it| f64::from(it.rules.levels[0].tool_speed.0) / 64.0;
    rain_speed_factor_is_three_fifths_or_from_a_fifth_to_1: ["rain_speed_factor", "frightened_speed_factor"],
        0.6, [0.2, 1.0], |it| f64::from(it.rules.terms.rusty_percent) / 100.0;
}

fn check_number_key(
    names: &[&str],
    fallback: f64,
    [least, most]: [f64; 2],
    read: fn(&Content) -> f64,
) {
    assert_eq!(read(&config("{}")).to_string(), fallback.to_string());
    for name in names
        .iter()
        .flat_map(|&name| [name.to_owned(), name.to_uppercase()])
    {
        for (written, expected, warns) in [
            (format!("{least}"), least, false),
            (format!("{most:.1}"), most, false),
            (format!("\"{most}\""), most, false),
            (format!("{}", least - 1.0), least, true),
            (format!("{}", most + 1.0), most, true),
            ("1e999".into(), most, true),
            ("\"many\"".into(), fallback, true),
            ("NaN".into(), fallback, true),
            ("true".into(), fallback, true),
            ("null".into(), fallback, false),
            ("[1]".into(), fallback, true),
        ] {
            let mut content = config(&format!("{{\"{name}\":\n{written}}}"));
            assert_eq!(
                read(&content).to_string(),
                expected.to_string(),
                "{name}: {written}"
            );
            content
                .warnings
                .retain(|it| !it.cause.contains("too short"));
            if warns {
                assert_says(
                    only_warning(&content),
                    (2, 1),
                    &[&name, written.trim_matches(['[', '1', ']'])],
                );
            } else {
                assert_eq!(content.warnings, []);
            }
        }
    }
}

#[test]
fn soil_is_42_and_zero_or_less_is_every_path() {
    for (text, soil, warnings) in [
        ("{}", 42, 0),
        (r#"{"soil": 100}"#, 100, 0),
        (r#"{"Pacgum": "7"}"#, 7, 0),
        (r#"{"soil": 0}"#, 0, 0),
        (r#"{"soil": -1}"#, 0, 0),
        (r#"{"soil": 65536}"#, u16::MAX, 0),
        (r#"{"soil": "lots"}"#, 42, 1),
    ] {
        let content = config(text);
        assert_eq!(
            (content.rules.levels[3].soil, content.warnings.len()),
            (soil, warnings),
            "{text}"
        );
    }
}

#[test]
fn times_and_speeds_keep_their_fractions() {
    let terms = config(r#"{"rain_time": 2.5, "player_speed": "6.25", "rain_speed_factor": .35}"#)
        .rules
        .terms;
    assert_eq!(
        (terms.rain.0, terms.gardener_speed.0, terms.rusty_percent),
        (150, 400, 35)
    );
}

#[test]
fn a_fraction_of_a_life_is_rounded_with_a_warning() {
    let content = config(r#"{"lives": 4.6}"#);
    assert_eq!(content.rules.terms.lives, 5);
    assert_says(only_warning(&content), (1, 11), &["lives", "whole"]);
}

#[test]
fn the_emblem_is_a_leaf_or_up_to_two_characters_or_none() {
    let text = |text| Emblem::from_text(text).unwrap();
    assert_eq!(config("{}").rules.emblem, Emblem::LEAF);
    for (written, emblem, warnings) in [
        ("\"42\"", text("42"), 0),
        ("42", text("42"), 0),
        ("\"h\"", text("H"), 0),
        ("\"\"", Emblem::NONE, 0),
        ("\"Leaf\"", Emblem::LEAF, 0),
        ("\"abc\"", Emblem::LEAF, 1),
        ("\"é\"", Emblem::LEAF, 1),
        ("[]", Emblem::LEAF, 1),
    ] {
        let content = config(&format!("{{\"emblem\": {written}}}"));
        assert_eq!(
            (content.rules.emblem, content.warnings.len()),
            (emblem, warnings),
            "{written}"
        );
    }
}

#[test]
fn only_the_last_part_of_the_score_files_path_counts() {
    assert_eq!(config("{}").highscore_filename, "highscores.json");
    for (written, name) in [
        ("best #1 é.json", "best #1 é.json"),
        ("../../up/best.json", "best.json"),
        ("/best.json", "best.json"),
        (r"C:\\Games\\best.json", "best.json"),
        ("%s%n.json", "%s%n.json"),
    ] {
        let content = config(&format!("{{\"highscore_filename\": \"{written}\"}}"));
        assert_eq!(
            (content.highscore_filename.as_str(), content.warnings.len()),
            (name, 0)
        );
    }
}

#[test]
fn a_score_file_name_that_is_no_ordinary_file_takes_the_fallback() {
    let long = format!("\"{}\"", "a".repeat(300));
    let names = [
        r#""""#,
        r#""..""#,
        r#""a/.""#,
        r#""a/""#,
        r#""C:x""#,
        r#""nul.json""#,
        r#""a\u0000b""#,
        "7",
        &long,
    ];
    for written in names {
        let content = config(&format!("{{\"highscore_filename\": {written}}}"));
        assert_eq!(content.highscore_filename, "highscores.json");
        assert_says(only_warning(&content), (1, 24), &["highscore_filename"]);
    }
}

#[test]
fn an_unknown_key_is_ignored_and_the_nearest_is_named() {
    for (written, nearest) in [
        ("heigth", "height"),
        ("LIFES", "lives"),
        ("playerSpeed", "player_speed"),
        ("rain-time", "rain_time"),
        // A slip in another name is answered with the key's own name.
        ("ghost_sped", "tool_speed"),
    ] {
        let content = config(&format!("{{\"{written}\": 9}}"));
        assert_eq!(content.rules, config("{}").rules);
        assert_says(
            only_warning(&content),
            (1, 2),
            &[written, &format!("\"{nearest}\"")],
        );
    }
}

#[test]
fn of_a_repeated_key_the_last_counts_under_any_name() {
    let content = config("{\"soil\": \"none\",\n\"PACGUM\": 8}");
    assert_eq!(content.rules.levels[0].soil, 8);
    assert_says(only_warning(&content), (2, 1), &["PACGUM", "last"]);
}

#[test]
fn comments_of_three_kinds_and_trailing_commas_are_passed_over() {
    let content = config(
        "# it's \"one\" {\n{ // two # /*\n/* \" three\n# */ \"lives\": 7# four\n, \"levels\": [{},], } # end",
    );
    assert_eq!((content.rules.terms.lives, content.warnings.len()), (7, 0));
}

#[test]
fn a_comment_mark_inside_a_string_is_text() {
    let content = config(r#"{"highscore_filename": "a\"/*//# b", "lives": 2}"#);
    assert_eq!(
        (
            content.highscore_filename.as_str(),
            content.rules.terms.lives
        ),
        ("# b", 2)
    );
}
