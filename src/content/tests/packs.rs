//! Packs of files and of several maps in one text, and the looser ways to write a config.

use super::{assert_refused, assert_says, config, garden, map, only_warning};
use crate::content::{Content, Kind, MOST_BYTES, Problem, built_in, load_over};

const ONE: &str = "WWWWW\nWP--W\nWWWWW\n";
const TWO: &str = "WWWWWW\nW---PW\nWWWWWW\n";

fn with_files(pack: &str) -> Result<Content, Vec<Problem>> {
    let files = |path: &str| {
        Ok(match path {
            "one.txt" => ONE.into(),
            "both.txt" => format!("First\n{ONE}Second\n{TWO}").into(),
            "maps/masks.txt" => "# seed=7\n953\nC56\n".into(),
            "grid.json" => "[[1,1,1,1,1],[1,0,0,0,1],[1,1,1,1,1]]".into(),
            "bad.txt" => "Pond\nWWWWWW\nWP-W-W\nWWWWWW".into(),
            "padded.txt" => [ONE.into(), " ".repeat(MOST_BYTES / 2)].concat().into(),
            _ => return Err("it is not there".into()),
        })
    };
    load_over("pack.json", pack.as_bytes(), &files, built_in)
}

/// Each level's name and width in tiles.
fn tour(content: &Content) -> Vec<(&str, u8)> {
    let level = |number| match content.drawings.of_level(&content.rules, number) {
        Some(drawing) => (drawing.name.as_str(), drawing.garden.width()),
        None => ("generated", 0),
    };
    (1..=content.rules.level_count.into()).map(level).collect()
}

#[test]
fn a_pack_lists_files_of_any_format() {
    let pack = r#"{"levels": ["one.txt", {}, {"map": "both.txt", "tool_speed": 2},
        {"map_filename": "maps/masks.txt", "tools": 1}, "grid.json"]}"#;
    let content = with_files(pack).unwrap();
    let levels = [
        ("one", 5),
        ("generated", 0),
        ("First", 5),
        ("Second", 6),
        ("masks", 7),
        ("grid", 5),
    ];
    assert_eq!(tour(&content), levels);
    assert_eq!(content.rules.levels[3].tool_speed.0, 128);
    assert_eq!(content.drawings.levels[3].garden.tools().len(), 1);
    assert_eq!(content.warnings[0].file, "maps/masks.txt");
}

#[test]
fn each_level_has_its_own_error_in_its_own_file() {
    let errors = with_files(r#"{"levels": [{"map": ["W--W"]}, "one.txt", "bad.txt", "gone.txt"]}"#)
        .unwrap_err();
    let [first, second, third] = &errors[..] else {
        panic!("{errors:#?}")
    };
    assert_says(first, (1, 23), &["level 1", "no start"]);
    assert_says(second, (3, 5), &["level 3", "cannot reach"]);
    assert_says(third, (1, 54), &["level 4", "gone.txt", "not there"]);
    assert_eq!((&*second.file, &*second.before), ("bad.txt", "WP-W"));
}

#[test]
fn a_level_that_is_too_large_is_told_before_any_other_is_walked_through() {
    let causes = |last: &str| {
        let pack = format!(r#"{{"levels": ["bad.txt", {{"walls": [[9, 3], [9, 6]]}}, {last}]}}"#);
        let errors = with_files(&pack).unwrap_err().into_iter();
        errors
            .map(|it| it.cause[..7].to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(causes(r#"{"map": []}"#), ["level 1", "level 2", "level 3"]);
    let (wide, tall) = ("W".repeat(84), r#""0","#.repeat(42));
    assert_eq!(causes(&format!(r#"{{"map": ["{wide}"]}}"#)), ["level 3"]);
    assert_eq!(causes(&format!(r#"{{"walls": [{tall}]}}"#)), ["level 3"]);
}

#[test]
fn a_config_that_names_a_file_which_is_missing_loads_as_it_used_to() {
    for text in [
        r#"{"levels": [{"map_filename": "gone.txt"}]}"#,
        r#"{"map": "gone.txt"}"#,
    ] {
        let content = with_files(text).unwrap();
        assert!(only_warning(&content).cause.contains("gone.txt"));
        assert_eq!(tour(&content), [("generated", 0); 10]);
    }
}

#[test]
fn a_packs_files_have_one_limit_between_them() {
    assert!(with_files(r#"{"levels": ["padded.txt"]}"#).is_ok());
    let errors = with_files(r#"{"levels": ["padded.txt", "padded.txt"]}"#).unwrap_err();
    assert_says(&errors[0], (1, 27), &["1 MiB in all"]);
}

#[test]
fn several_maps_in_one_text_are_the_tour() {
    let hashes = |text: &str| text.replace('W', "#").replace('-', ".");
    for (text, names) in [
        (format!("One\n\n{ONE}\nTwo\n\n{TWO}"), ["One", "Two"]),
        (
            format!("Level 1\n{ONE}Level 2\n{TWO}"),
            ["Level 1", "Level 2"],
        ),
        (format!("{ONE}\n{TWO}"), ["", ""]),
        (format!("{ONE}-----\n{TWO}"), ["", ""]),
        (hashes(&format!("; 1\n{ONE}; 2\n{TWO}")), ["", ""]),
    ] {
        let content = map(&text);
        assert_eq!(
            (content.kind, content.rules.has_map()),
            (Kind::Mazes, false)
        );
        assert_eq!(tour(&content), [(names[0], 5), (names[1], 6)], "{text}");
        assert_eq!(*content.drawings.levels[1].garden, garden(TWO));
    }
    assert_refused(
        "a.txt",
        &format!("{ONE}\n").repeat(100),
        (396, 1),
        &["99 levels"],
    );
}

#[test]
fn a_top_level_map_is_the_one_level() {
    for rows in [
        r#"["WWWWW", "WP--W", "WWWWW"]"#,
        r#""WWWWW\nWP--W\nWWWWW""#,
        r#""one.txt""#,
    ] {
        let content = with_files(&format!(r#"{{"lives": 2, "width": 9, "map": {rows}}}"#)).unwrap();
        assert_eq!(
            (content.rules.level_count, content.rules.terms.lives),
            (1, 2)
        );
        assert_eq!(*content.drawings.levels[0].garden, garden(ONE));
        assert_eq!(content.warnings, []);
    }
    for other in [r#""classic""#, "[20, 15]", r#"{"width": 9}"#] {
        let content = config(&format!(r#"{{"map": {other}}}"#));
        assert_says(only_warning(&content), (1, 9), &["ignored"]);
    }
}

#[test]
fn levels_may_be_one_object_or_an_object_of_them() {
    let same = |text, list| assert_eq!(config(text), config(list));
    same(
        r#"{"level": {"width": 9, "height": 9}}"#,
        r#"{"levels": [{"width": 9, "height": 9}]}"#,
    );
    same(
        r#"{"levels": {"1": {"width": 9}, "2": {"tools": 1}}}"#,
        r#"{"levels": [{"width": 9}, {"tools": 1}]}"#,
    );
}

#[test]
fn null_is_an_absent_key_and_triple_quotes_are_a_comment() {
    let plain = config(r#"{"lives": 4, "levels": [{"width": 9}]}"#);
    for text in [
        r#"{"lives": 4, "lives": null, "emblem": null, "levels": [{"width": 9, "seed": null, "map": null}]}"#,
        "'''A\nnote'''\n{\n  \"\"\" a \"note\" \"\"\"\n  \"lives\": 4, \"levels\": [{\"width\": 9}]}",
    ] {
        assert_eq!(config(text), plain);
    }
    assert_refused("a.json", "{\"\"\" note}", (1, 2), &["triple-quoted"]);
}

#[test]
fn tools_gain_speed_as_the_config_says_and_never_under_the_name_ghost_speed() {
    for (keys, third, warnings) in [
        (r#""tool_speed": 5"#, 345, 0),
        (r#""ghost_speed": 5"#, 320, 0),
        (r#""tool_speed": 5, "tool_speed_gain": 0"#, 320, 0),
        (r#""ghost_speed": 5, "tool_speed_gain": 0.1"#, 384, 0),
        (r#""tool_speed": 5, "tool_speed_gain": 10"#, 384, 0),
        (r#""tool_speed": 5, "tool_speed_gain": 0.104"#, 384, 1),
        (r#""tool_speed": 5, "tool_speed_gain": -1"#, 320, 1),
        (r#""tool_speed": 5, "tool_speed_gain": 900"#, 640, 1),
    ] {
        let content = config(&format!("{{{keys}}}"));
        assert_eq!(
            (content.rules.levels[2].tool_speed.0, content.warnings.len()),
            (third, warnings),
            "{keys}"
        );
    }
}

#[test]
fn advice_on_an_unknown_key_goes_by_its_words_or_is_withheld() {
    let advice = |text: &str| {
        let content = config(text);
        let cause = &only_warning(&content).cause;
        cause
            .split_once("the nearest is ")
            .map_or("", |(_, key)| key.trim_matches('"'))
            .to_owned()
    };
    for (written, key) in [
        ("ghost_points", "points_per_tool"),
        ("pacgum_points", "points_per_soil"),
        ("super_pacgum_points", "points_per_bell"),
        ("max_time", "level_max_time"),
        ("num_ghosts", "tools"),
        ("frightenedDuration", "rain_time"),
        ("high_score_file", "highscore_filename"),
        ("author", ""),
        ("window_width", ""),
        ("max_lives", ""),
        ("points_per_level", ""),
        ("super_pacgum", ""),
        ("fright_time_ms", ""),
        ("speed", ""),
        ("start_level", ""),
        ("startingLives", "lives"),
        ("ghost_eaten_speed", ""),
    ] {
        assert_eq!(advice(&format!("{{\"{written}\": 9}}")), key, "{written}");
    }
    assert_eq!(advice(r#"{"maze_width": 9, "width": 11}"#), "");
    assert_eq!(advice(r#"{"ghosts": ["red"]}"#), "");
    assert_eq!(advice(r#"{"maze": {"width": 9}}"#), "");
}
