//! The `levels` key.

use super::{assert_refused, assert_says, config, garden, only_warning};
use crate::game::rules::Level;

fn each<T>(text: &str, field: fn(&Level) -> T) -> Vec<T> {
    config(text).rules.tour().iter().map(field).collect()
}

fn sizes(text: &str) -> Vec<(u8, u8)> {
    each(text, |level| (level.width, level.height))
}

#[test]
fn without_levels_there_are_ten_of_one_size() {
    assert_eq!(sizes(r#"{"width": 9, "height": 8}"#), [(9, 8); 10]);
}

#[test]
fn a_number_of_levels_is_exact_and_clamped() {
    assert_eq!(sizes(r#"{"levels": 3}"#), [(19, 15); 3]);
    assert_eq!(sizes(r#"{"Level": "12"}"#).len(), 12);
    for (written, count) in [("0", 1), ("100", 99), ("\"some\"", 10), ("{}", 10)] {
        let content = config(&format!("{{\"levels\": {written}}}"));
        assert_eq!(content.rules.tour().len(), count);
        assert_says(only_warning(&content), (1, 12), &["levels"]);
    }
}

#[test]
fn a_short_list_is_padded_to_ten_with_growing_gardens() {
    let padded = sizes(r#"{"level": [{"width": 7}, {"width": 39, "height": 9}]}"#);
    let (widths, heights): (Vec<_>, Vec<_>) = padded.into_iter().unzip();
    assert_eq!(widths, [7, 39, 39, 40, 40, 41, 41, 41, 41, 41]);
    assert_eq!(heights, [15, 9, 10, 10, 11, 11, 12, 12, 13, 13]);
    assert_eq!(sizes(r#"{"levels": []}"#)[..2], [(19, 15), (20, 15)]);
}

#[test]
fn a_long_list_is_kept_as_it_is() {
    assert_eq!(
        sizes(&format!("{{\"levels\": [{}]}}", "{},".repeat(99))),
        [(19, 15); 99]
    );
}

#[test]
fn a_pack_mixes_all_three_kinds_and_is_not_padded() {
    let content = config(
        r#"{"levels": [{"width": 8}, {"MAP": ["Porch", "WWWW", "WP-W", "WWWW"]}, {}, {"walls": [[9, 3], [12, 6]]}]}"#,
    );
    let drawings: Vec<_> = content
        .rules
        .tour()
        .iter()
        .map(|level| level.drawing)
        .collect();
    assert_eq!(drawings, [0, 1, 0, 2]);
    let [porch, maze] = &content.drawings.levels[..] else {
        panic!("not two drawings")
    };
    assert_eq!(
        (porch.name.as_str(), *porch.garden),
        ("Porch", garden("WWWW\nWP-W\nWWWW"))
    );
    assert_eq!((maze.garden.width(), maze.garden.height()), (5, 5));
}

#[test]
fn the_fingerprint_follows_the_tiles_of_drawn_levels_and_nothing_else() {
    let fingerprint = |text| config(text).rules.levels_fingerprint;
    let first = fingerprint(r#"{"levels": [{"map": ["P--"]}]}"#);
    assert_eq!(
        first,
        fingerprint(r#"{"lives": 9, "levels": [{"map": ["Lane", "p.."]}]}"#)
    );
    assert_ne!(first, fingerprint(r#"{"levels": [{"map": ["P-C"]}]}"#));
    assert_eq!(fingerprint("{}"), 0);
}

#[test]
fn a_level_may_set_its_own_numbers() {
    let text = r#"{"soil": 50, "tools": 3, "level_max_time": 200, "tool_speed": 5, "levels": [
        {}, {"seed": 9, "soil": 0, "tools": 1, "ghost_speed": 2, "level_max_time": 300}, {}]}"#;
    let numbers = each(text, |it| {
        (
            it.seed,
            it.soil,
            it.tools,
            it.tool_speed.0,
            it.clock_seconds,
        )
    });
    assert_eq!(
        numbers[..3],
        [
            (42, 50, 3, 320, 200),
            (9, 0, 1, 128, 300),
            (0, 50, 3, 345, 200)
        ]
    );
}

#[test]
fn a_levels_bad_value_falls_back_to_the_configs() {
    let content = config(r#"{"width": 9, "levels": [{"width": "wide"}]}"#);
    assert_eq!(content.rules.levels[0].width, 9);
    assert_says(only_warning(&content), (1, 35), &["width"]);
}

#[test]
fn tools_gain_four_percent_a_garden_until_the_fifteenth() {
    let speeds = each(r#"{"tool_speed": 6.25, "levels": 20}"#, |level| {
        level.tool_speed.0
    });
    assert_eq!(
        [0, 1, 13, 14, 19].map(|index| speeds[index]),
        [400, 416, 608, 624, 624]
    );
}

#[test]
fn what_has_no_effect_where_it_stands_gives_a_warning() {
    for (text, column, word) in [
        (r#"{"levels": [{"lives": 5}]}"#, 14, "whole config"),
        (r#"{"map": ["P-"], "levels": []}"#, 9, "belongs in a level"),
        (r#"{"levels": [{"mpa": ["P-"]}]}"#, 14, "\"map\""),
        (r#"{"levels": [7]}"#, 13, "generated garden"),
        (
            r#"{"levels": [{"tools": 2, "map": ["P-"]}]}"#,
            23,
            "beside \"map\"",
        ),
        (
            r#"{"levels": [{"width": 9, "walls": [[9, 3], [12, 6]]}]}"#,
            23,
            "beside \"walls\"",
        ),
    ] {
        assert_says(only_warning(&config(text)), (1, column), &[word]);
    }
}

#[test]
fn a_clock_too_short_for_its_garden_gives_one_warning_and_is_kept() {
    let content = config(r#"{"level_max_time": 20, "soil": 0}"#);
    assert_eq!(content.rules.levels[0].clock_seconds, 20);
    assert_says(
        only_warning(&content),
        (1, 20),
        &["level_max_time", "too short", "level 1"],
    );

    let lane = |soil| {
        format!(
            r#"{{"levels": [{{"level_max_time": 5, "map": ["WP{}W"]}}]}}"#,
            "-".repeat(soil)
        )
    };
    assert_eq!(config(&lane(25)).warnings, []);
    assert_says(only_warning(&config(&lane(26))), (1, 32), &["about 6 s"]);
}

#[test]
fn an_unusable_drawn_level_fails_at_its_place_in_the_config() {
    let text = "{\"levels\": [{}, {\"map\": [\n  \"WWWWWW\",\n  \"WP-W-W\",\n  \"WWWWWW\"]}]}";
    assert_refused("pack.jsonc", text, (3, 8), &["level 2", "row 2, column 5"]);
    assert_refused(
        "pack.json",
        r#"{"levels": [{"map": "P-"}]}"#,
        (1, 21),
        &["list of rows"],
    );
    assert_refused(
        "pack.json",
        r#"{"levels": [{"map": ["P-", 7]}]}"#,
        (1, 28),
        &["list of rows"],
    );
    assert_refused(
        "pack.json",
        r#"{"levels": [{"map": []}]}"#,
        (1, 21),
        &["no map"],
    );
}
