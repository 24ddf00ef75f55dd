//! What a file is taken for, and what is said of one that cannot be used.

use super::{assert_refused, assert_says, config, map, only_warning, warned_lines};
use crate::content::problem::MOST_WARNINGS;
use crate::content::{Kind, MOST_BYTES, built_in, load};

#[test]
fn a_file_is_told_by_its_text_under_any_extension_in_any_case() {
    for name in [
        "a.hedge",
        "a.HEDGE",
        "a.json",
        "a.JsonC",
        "a.txt",
        "a.jsonc.TXT",
        "a.zip#b.txt",
        "a",
    ] {
        let kind = |text: &str| load(name, text.as_bytes()).unwrap().kind;
        assert_eq!(
            kind("# tuned\n/*\n-----\n*/ {\n\"lives\": 4}"),
            Kind::Config,
            "{name}"
        );
        assert_eq!(kind("Pond\nWWWW\nWP-W\nWWWW"), Kind::Map, "{name}");
        assert_eq!(kind("{ /*\n-----\n*/ }"), Kind::Config, "{name}");
        assert_eq!(kind("P--"), Kind::Map, "{name}");
    }
}

#[test]
fn an_empty_or_blank_file_is_the_built_in_game() {
    for name in ["a.hedge", "a.json", "a.txt"] {
        for bytes in [
            &b""[..],
            b"\n",
            b" \t\r\n\r\n",
            b"\xef\xbb\xbf",
            b"\xff\xfe\n\0",
        ] {
            assert_eq!(load(name, bytes).unwrap(), built_in());
        }
    }
}

#[test]
fn a_config_of_nothing_but_comments_is_the_built_in_game_with_a_warning() {
    let content = config("// {\"lives\": 1}");
    assert_eq!(content.rules, built_in().rules);
    assert_says(only_warning(&content), (1, 1), &["only comments"]);
}

#[test]
fn a_config_that_cannot_be_parsed_is_refused_where_the_slip_is() {
    for (text, place, cause) in [
        (
            "{\"lives\": 3 # three\n \"seed\": 1}",
            (1, 12),
            "comma is missing",
        ),
        ("{\"lives\": 3,,}", (1, 13), "comma too many"),
        ("{\"lives\" 3}", (1, 9), "colon is missing"),
        ("{\"lives\" = 3}", (1, 10), "in place of ="),
        ("{\"lives\": }", (1, 11), "value is missing"),
        ("{lives: 3}", (1, 2), "\"lives\""),
        ("{\"emblem\": leaf}", (1, 12), "\"leaf\""),
        ("{'lives': 3}", (1, 2), "double quote"),
        ("{“lives”: 3}", (1, 2), "double quote"),
        ("{\"rain_time\": 4,5}", (1, 17), "4.5"),
        ("{\"rain_time\": 4s}", (1, 16), "no unit"),
        ("{\"seed\": 007}", (1, 10), "start with 0"),
        ("{\"seed\": -}", (1, 10), "not complete"),
        ("{\"lives: 3,\n\"seed\": 1}", (1, 2), "closing quote"),
        ("{\"é\": \"C:\\Games\"}", (1, 10), "backslash"),
        ("{\n\"levels\": [{}\n", (2, 11), "never closed with ]"),
        ("{\"levels\": [{}}", (1, 15), "] is missing"),
        ("{} /* end", (1, 4), "never closed with */"),
        ("{}\n{}", (2, 1), "only comments may follow"),
        ("\"lives\": 3", (1, 1), "{ is missing"),
        ("[{\"width\": 9}]", (1, 1), "\"levels\""),
        ("7", (1, 1), "between { and }"),
    ] {
        assert_refused("tuned.jsonc", text, place, &[cause]);
    }
}

#[test]
fn a_score_list_is_told_where_it_belongs() {
    for name in ["highscores.json", "best.hedge", "best.txt"] {
        for text in [
            "[]",
            "[\n {\"name\": \"Ada\", \"score\": 1110}\n]",
            r#"{"best": {"Ada": 9}}"#,
        ] {
            assert_refused(name, text, (1, 1), &["score list", "beside your config"]);
        }
    }
}

#[test]
fn a_config_of_unknown_keys_is_not_taken_for_a_score_list() {
    for text in [
        r#"{"points": 10}"#,
        r#"{"fps": 60}"#,
        r#"{"highscore_file": "h.json", "fps": 60, "max_time": 90}"#,
        r#"{"scores": {"ghost": 200, "pacgum": 10}}"#,
    ] {
        assert_eq!(config(text).kind, Kind::Config);
    }
    let fruits = br#"{"fruits": [{"name": "plum", "points": 100}]}"#;
    assert_eq!(load("config.json", fruits).unwrap().kind, Kind::Config);
}

#[test]
fn a_file_that_is_not_plain_text_is_named_for_what_it_is() {
    for (text, cause) in [("PK\x03\x04", "zip"), ("{\\rtf1 WP-W}", "rich text")] {
        assert_refused("pond.txt", text, (1, 1), &[cause]);
    }
    assert_refused("pond.txt", "GIF89a\0\0;", (1, 7), &["not a text file"]);
}

#[test]
fn another_wall_character_among_our_own_is_told_to_be_w() {
    let content = map("WWWWWW\nWP.#.W\nWWWWWW");
    assert_says(only_warning(&content), (2, 4), &["a wall is W"]);
}

#[test]
fn a_message_is_one_line_of_printable_text_that_quotes_the_file() {
    let content = load("a\n%s.json", "{\t\"é%n\u{1b}[2J\u{202e}\": 1}".as_bytes()).unwrap();
    let warning = only_warning(&content);
    assert!(
        warning
            .to_string()
            .starts_with("a?%s.json:1:3: \"é%n?[2J?\" is not a key"),
        "{warning}"
    );
    assert_eq!(
        (warning.before.as_str(), warning.after.as_str()),
        ("{ ", "\"é%n?[2J?\": 1}")
    );
}

#[test]
fn only_part_of_a_very_long_line_is_quoted() {
    let blanks = " ".repeat(5000);
    let content = config(&format!("{{{blanks}\"{}\": 1}}", "x".repeat(5000)));
    let warning = only_warning(&content);
    assert_eq!(warning.column, 5002);
    assert!(warning.before.len() + warning.after.len() + warning.cause.len() < 400);
}

#[test]
fn warnings_come_in_the_order_of_the_file_and_are_not_endless() {
    let content = config("{\"lives\": 0,\n\"colour\": 1,\n\"highscore_filename\": 1}");
    assert_eq!(warned_lines(&content), [1, 2, 3]);

    let content = config(&format!(
        "{{{}}}",
        "\"colour\": 1,".repeat(MOST_WARNINGS + 7)
    ));
    assert_eq!(content.warnings.len(), MOST_WARNINGS + 1);
    assert!(content.warnings[MOST_WARNINGS].cause.starts_with("7 more"));
}

#[test]
fn the_limits_are_1_mib_32_brackets_and_99_levels() {
    let padded = |size| format!("{{\"lives\":9}}{}", " ".repeat(size - 11));
    assert_eq!(config(&padded(MOST_BYTES)).rules.terms.lives, 9);
    assert_refused("a.json", &padded(MOST_BYTES + 1), (1, 1), &["1 MiB"]);

    let nested = |depth: usize| {
        format!(
            "{{\"a\":{}{}}}",
            "[".repeat(depth - 1),
            "]".repeat(depth - 1)
        )
    };
    assert_eq!(config(&nested(32)).warnings.len(), 1);
    assert_refused("a.json", &nested(33), (1, 37), &["32"]);

    let levels = format!("{{\"levels\": [\n{}]}}", "{},\n".repeat(100));
    assert_refused("a.json", &levels, (101, 1), &["99 levels"]);
}
