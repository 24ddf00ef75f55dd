//! The shapes that score lists come in.

use super::score_list::{ScoreList, parse};
use crate::game::RulesMark;

fn list(text: &str) -> Result<ScoreList, String> {
    parse(text, RulesMark::default(), RulesMark::default())
}

fn entries(text: &str) -> String {
    let list = list(text).unwrap_or_else(|cause| panic!("{text}: {cause}"));
    let entries = list
        .ranking
        .entries()
        .map(|it| format!("{} {}", it.name.as_str(), it.score));
    entries.collect::<Vec<_>>().join(", ")
}

#[test]
fn a_list_of_any_shape_gives_its_entries() {
    for text in [
        r#"[{"player_name": "Ada", "score": 900}, {"playerName": "Bo", "points": "40"}]"#,
        r#"[{"name_player": "Ada", "Score": 900}, {"player": {"name": "Bo"}, "score": 40}]"#,
        r#"{"version": 2, "best": 900, "data": {"highscores": [{"name": "Ada", "score": 900}, {"name": "Bo", "score": 40}]}}"#,
        r#"[{"board": "one", "scores": [{"username": "Ada", "score": 900, "id": 1}]},
            {"name": "two", "scores": [{"username": "Bo", "score": 40, "id": 1}]}, {"scores": []}]"#,
        r#"{"1": {"name": "Ada", "score": 900}, "2": {"name": "Bo", "score": 40}}"#,
        r#"{"Ada": {"score": 900, "level": 3}, "Bo": {"score": 40}}"#,
        r#"{"best": {"Ada": 900, "Bo": 40}, "version": 1}"#,
        r#"{"Ada": [900], "Bo": [40]}"#,
        r#"[{"Ada": 900}, {"Bo": 40}]"#,
        r#"[[1, "Ada", 900], [2, "Bo", 40]]"#,
        r#"[[40, "Bo", 120], [900, "Ada", 95]]"#,
        r#"{"Ada": [{"score": 900, "level": 2}], "Bo": [{"score": 40}]}"#,
        r#"{"high_score": 900, "max_entries": 10, "scores": {"Ada": 900, "Bo": 40}}"#,
        r#"{"player": "Bo", "best": 900, "highscores": [["Ada", 900], {"name": "Bo", "score": 40}]}"#,
        r#"[{"name": "Ada", "score": 900, "scores": [100, 800]}, {"name": "Bo", "score": 40, "scores": {"1": 40}}]"#,
        r#"{"names": ["Ada", "Bo"], "scores": [900, 40]}"#,
        r#"[{"nom": "Ada", "level": 3, "value": 900}, {"nom": "Bo", "level": 1, "value": 40}]"#,
        r#"[["Ada", 900, "2020-01-02"], [40, "Bo"]]"#,
        r#"[{"name": "Ada", "scores": [900]}, {"name": "Bo", "scores": [40]}]"#,
    ] {
        assert_eq!(entries(text), "Ada 900, Bo 40", "{text}");
        assert_eq!(list(text).unwrap().skipped, 0, "{text}");
    }
    assert_eq!(entries(r#"{"Name": "Ada", "Score": 900}"#), "Ada 900");
    assert!(list(r#"[{"name": "Ada", "level": 3, "coins": 900}]"#).is_err());
    for empty in ["[]", "{}", r#"{"highscores": []}"#] {
        assert_eq!(entries(empty), "");
    }
}

#[test]
fn no_score_is_lost_to_a_name_a_rank_or_an_id_that_looks_like_something_else() {
    for (text, expected) in [
        (r#"{"Nick": 500, "Ada": 900}"#, "Ada 900, Nick 500"),
        (r#"[{"Ada": 900}, {"Player": 30}]"#, "Ada 900, Player 30"),
        (r#"{"Ghost": 500, "Max": 300}"#, "Ghost 500, Max 300"),
        (r#"[[1, "Ada", 900], [2, "Bo", 0]]"#, "Ada 900, Bo 0"),
        (r#"{"Easy": [{"score": 3}]}"#, "Player 3"),
        (
            r#"{"Data": [{"score": 3}, {"name": "Bo", "score": 2}]}"#,
            "Player 3, Bo 2",
        ),
        (r#"[[80, "Ada", 1], [0, "Bo", 1]]"#, "Ada 80, Bo 0"),
        (
            r#"{"name": "Ada", "score": 900, "records": {"Fastest": 31}}"#,
            "Ada 900",
        ),
        (
            r#"{"player1": 900, "player2": 300}"#,
            "player1 900, player2 300",
        ),
        (
            r#"{"names": [null, "Bo"], "scores": [9, 3]}"#,
            "Player 9, Bo 3",
        ),
        (
            r#"{"a": [{"id": 1, "name": "Bo", "score": 9}], "b": [{"id": 1, "name": "Bo", "score": 3}]}"#,
            "Bo 9, Bo 3",
        ),
    ] {
        assert_eq!(entries(text), expected, "{text}");
    }
}

#[test]
fn a_missing_or_null_name_is_player_and_keeps_its_score() {
    let text = r#"{"easy": [{"score": 3}, {"name": null, "score": 2}, [null, 1], {"score": 3}]}"#;
    assert_eq!(entries(text), "Player 3, Player 3, Player 2, Player 1");
}

#[test]
fn letters_are_spelt_out_and_words_stay_apart() {
    let text = r#"[["Ada\u00a0Lee", 9], ["Łucja", 8], ["Śucja", 8], ["Groß", 7], ["Ann-Bo", 6], ["Ян_2 🌼", 5], ["e\u0301", 4]]"#;
    assert_eq!(
        entries(text),
        "Ada Lee 9, Lucja 8, Sucja 8, Gross 7, Ann Bo 6, Ian 2 5, e 4"
    );
}

#[test]
fn a_config_or_a_row_of_numbers_is_no_list() {
    for text in [
        r#"{"lives": 3, "width": 9}"#,
        "[1, 2, 3]",
        r#"{"title": "Mine"}"#,
    ] {
        assert!(list(text).is_err(), "{text}");
    }
    assert_eq!(list(r#"{"Ada": 900, "Bo": null}"#).unwrap().skipped, 1);
}
