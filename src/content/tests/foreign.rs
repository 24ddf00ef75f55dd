//! Mazes in other programs' formats.

use super::{assert_refused, assert_says, config, garden, map, only_warning, rows};
use crate::content::load;
use crate::garden::Cover;

pub(super) const HASHES: &str = "#########\n#P......#\n#.##.##.#\n#.......#\n#########\n";
/// With a bell and a shed set into its hedge.
const OURS: &str = "WWCW1WWWW\nWP------W\nW-WW-WW-W\nW-------W\nWWWWWWWWW\n";
const MASKS: &str = "9553\nA93A\nAC2A\nC546\n";
pub(super) const RING: [&str; 5] = ["WWWWWWW", "W     W", "W WWW W", "W     W", "WWWWWWW"];

/// A garden's hedges alone.
pub(super) fn hedges(text: &str) -> Vec<String> {
    let bare = |row: &String| row.replace(|tile| tile != 'W', " ");
    rows(&garden(text)).iter().map(bare).collect()
}

pub(super) fn each_row(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|row| change(row) + "\n").collect()
}

fn parted(text: &str, separator: &str) -> String {
    each_row(text, |row| {
        row.chars()
            .map(String::from)
            .collect::<Vec<_>>()
            .join(separator)
    })
}

pub(super) fn ring_of(wall: &str, path: &str, separator: &str) -> String {
    let tile = |tile| if tile == 'W' { wall } else { path };
    each_row(&RING.join("\n"), |row| {
        row.chars().map(tile).collect::<Vec<_>>().join(separator)
    })
}

#[test]
fn walls_of_any_block_character_are_hedges_under_any_file_name() {
    for wall in ["#", "%", "X", "x", "█", "▓", "*", "⬛", "B", "H", "O"] {
        for name in ["a.txt", "a.hedge", "a.lay", "a.json"] {
            let content = load(name, HASHES.replace('#', wall).as_bytes()).unwrap();
            assert_says(only_warning(&content), (1, 1), &[wall, "a tool", "a bell"]);
            assert_eq!(*content.drawings.map.unwrap().garden, garden(OURS));
        }
    }
}

#[test]
fn a_block_maze_is_read_through_titles_comments_separators_and_quotes() {
    for text in [
        format!("# My maze\n# by Ada\n{HASHES}# the end\n"),
        format!("My maze\n\n{HASHES}\n# = wall\n. = dot\n"),
        HASHES.replace("P......#", "P......#  # top"),
        HASHES.replace('\n', "\n\n"),
        parted(HASHES, " "),
        parted(HASHES, ","),
        format!(
            "maze = [\n{}]",
            each_row(HASHES, |row| format!("    \"{row}\","))
        ),
        format!("{:?}", HASHES.lines().collect::<Vec<_>>()),
    ] {
        assert_eq!(garden(&text), garden(OURS), "{text}");
    }
}

#[test]
fn the_marks_of_a_layout_are_the_start_tools_and_bells() {
    let content = map(include_str!("../../../tests/check/seeds/mazes/blocks.lay"));
    assert_eq!(content.warnings, []);
    let garden = content.drawings.map.unwrap().garden;
    assert_eq!(
        rows(&garden)[1..4],
        ["WC-------SW", "W-WWW-WWW-W", "W----P----W"]
    );
    assert_eq!((garden.count(Cover::Soil), garden.tools().len()), (18, 1));
}

#[test]
fn spare_marks_and_soil_out_of_reach_are_left_out_and_named() {
    let content = map(
        "###########\n#oP..GGGGG#\n#.#######.#\n#..?...P#.#\n#.#####.###\n#.#...#...#\n###########",
    );
    assert_says(
        only_warning(&content),
        (1, 1),
        &["(G?P)", "3 of its tiles, from row 6, column 4"],
    );
    assert_eq!(content.drawings.map.unwrap().garden.tools().len(), 4);
}

#[test]
fn tools_that_are_added_live_behind_the_gate_and_leave_drawn_soil_alone() {
    let text =
        "###########\n#o........#\n#.###-###.#\n#.#     #.#\n#.#######.#\n#....P....#\n###########";
    let garden = garden(text);
    assert_eq!(rows(&garden)[2..4], ["W-WWWTWWW-W", "W-WS__SSW-W"]);
    assert_eq!(
        usize::from(garden.count(Cover::Soil)),
        text.matches('.').count()
    );
}

#[test]
fn a_large_maze_that_is_all_soil_gives_up_a_little_for_tools_and_bells() {
    let garden = garden(&format!(
        "{0}\n{1}{0}",
        "#".repeat(12),
        "#..........#\n".repeat(9)
    ));
    assert_eq!((garden.tools().len(), garden.count(Cover::Bell)), (4, 4));
    assert_eq!(garden.count(Cover::Soil), 90 - 9);
}

#[test]
fn a_small_maze_that_is_all_soil_keeps_it_and_gains_no_short_cut_or_burrow() {
    let text = "#######\n#P....#\n#.###.#\n#.###.#\n#.###.#\n#.....#\n#######";
    assert_eq!(
        rows(&garden(text))[..5],
        ["WWWWWWW", "WP----W", "W-WCW-W", "W-WWS-W", "W-WWW-W"]
    );
    // The nook that is nearest the first corner would face the gap at the bottom.
    let gapped = garden(&HASHES.replace(".#\n#########", ".#\n####.####"));
    assert_eq!(rows(&gapped)[0], "WWCWWSWWW");
    assert_says(
        only_warning(&map("#####\n#P..#\n#####")),
        (1, 1),
        &["no room"],
    );
}

#[test]
fn a_bare_maze_is_furnished_and_the_warning_says_how() {
    let content = map(&ring_of("#", " ", ""));
    assert_says(
        only_warning(&content),
        (1, 1),
        &[
            "start is put at row 2, column 4",
            "a tool",
            "a bell",
            "soil",
        ],
    );
    assert_eq!(
        rows(&content.drawings.map.unwrap().garden)[1..4],
        ["WC-P--W", "W-WWW-W", "WS----W"]
    );
}

#[test]
fn a_bare_maze_in_a_pack_takes_its_levels_soil_and_tools() {
    let rows = RING.map(|row| row.replace('W', "#"));
    let content = config(&format!(
        r#"{{"levels": [{{"soil": 3, "tools": 0, "map": {rows:?}}}]}}"#
    ));
    let garden = &content.drawings.levels[0].garden;
    assert_eq!((garden.count(Cover::Soil), garden.tools().len()), (3, 0));
    assert_says(only_warning(&content), (1, 46), &["walls of #"]);
}

#[test]
fn cells_between_posts_may_be_of_any_size() {
    for text in [
        "+-+-+-+\n|     |\n+ +-+ +\n|     |\n+-+-+-+",
        "+--+--+--+\n|P       |\n+  +--+  +\n|        |\n+--+--+--+",
        "+--------+\n|        |\n|  +--+  |\n|        |\n+--------+",
        "┌───┬───┬───┐\n│           │\n│           │\n├   ┼───┼   ┤\n│           │\n│           │\n└───┴───┴───┘",
        &ring_of("██", "  ", ""),
    ] {
        assert_eq!(hedges(text), RING, "{text}");
    }
    assert_eq!(
        garden("+--+--+\n|     |\n+--+  +\n| S   |\n+--+--+")
            .start
            .y,
        3
    );
}

#[test]
fn hexadecimal_rows_are_wall_masks_whatever_stands_round_them() {
    let level = |walls: &str| {
        *config(&format!(r#"{{"levels": [{{"walls": {walls}}}]}}"#))
            .drawings
            .levels[0]
            .garden
    };
    let expected = level("[[9,5,5,3],[10,9,3,10],[10,12,2,10],[12,5,4,6]]");
    assert_eq!((expected.width(), expected.height()), (9, 9));
    assert_eq!(level(r#"["9553", "a93a", "AC2A", "C546"]"#), expected);
    for text in [
        format!("{MASKS}\n0,0\n3,3\nEEESSS\n"),
        format!("# seed=4\n{}0,0\n3,3\nEEEE", MASKS.to_lowercase()),
        format!("{}\n(0, 0)\n(3, 3)\nWWSS", parted(MASKS, " ")),
        format!("{MASKS}\nentry: 0,0\nexit: 3,3\npath: EEESSS\n"),
        "9,5,5,3\n10,9,3,10\n10,12,2,10\n12,5,4,6".into(),
    ] {
        assert_eq!(garden(&text), expected, "{text}");
    }
}

#[test]
fn in_a_grid_of_numbers_the_one_round_the_edge_is_the_wall() {
    let labelled: String = (ring_of("1", "0", ",").lines().enumerate())
        .map(|(y, row)| [y.to_string(), row.into()].join(",") + "\n")
        .collect();
    for text in [
        ring_of("1", "0", ","),
        ring_of("1", "0", ""),
        ring_of("0", "1", " "),
        ring_of("17", "-1", ";"),
        ring_of("1", "", "\t"),
        ring_of("1.0e+00", "0.0e+00", " "),
        each_row(&ring_of("1", "0", ", "), |row| format!("[{row}],")),
        format!(
            "[{}]",
            each_row(&ring_of("1", "0", ","), |row| format!("[{row}],"))
        ),
        format!(",0,1,2,3,4,5,6\n{labelled}"),
        // Corners and ends have tiles of their own.
        "2,3,3,3,3,3,4\n5,0,0,0,0,0,5\n5,0,9,9,9,0,5\n5,0,0,0,0,0,5\n6,3,3,3,3,3,7".into(),
    ] {
        assert_eq!(hedges(&text), RING, "{text}");
    }
}

#[test]
fn our_own_letters_may_be_parted_as_a_spreadsheet_parts_them() {
    let ours = "WWWWWWW\nW1 T-CW\nWWP---W\nWWWWWWW";
    for text in [
        parted(ours, " "),
        parted(ours, ","),
        parted(ours, "\t").replace(' ', ""),
        format!("sep=;\nPond;;;\n;;;\n{}", parted(ours, ";")),
        each_row(&parted(ours, "\",\""), |row| format!("\"{row}\"")),
        each_row(&parted(ours, ","), |row| format!("{row},a note")),
    ] {
        let content = map(&text);
        assert_eq!(content.warnings, [], "{text}");
        assert_eq!(
            *content.drawings.map.unwrap().garden,
            garden(ours),
            "{text}"
        );
    }
}

#[test]
fn a_tiled_map_is_its_layer_of_walls() {
    let content = map(include_str!("../../../tests/check/seeds/mazes/tiled.tmj"));
    assert_says(
        only_warning(&content),
        (3, 5),
        &["\"maze\"", "tile 1 is taken for walls"],
    );
    assert_eq!(rows(&content.drawings.map.unwrap().garden)[3], "W--P--W");

    // A floor comes first, and the walls are flipped, in a group and on a wider canvas.
    let data = each_row(&ring_of("2147483653", "0", ","), |row| format!("0,{row},"));
    let layer = |data: &str| format!(r#"{{"type": "tilelayer", "width": 8, "data": [{data}]}}"#);
    let (floor, walls) = (layer(&"9,".repeat(40)), layer(&data));
    assert_eq!(
        hedges(&format!(
            r#"{{"layers": [{floor}, {{"layers": [{walls}]}}]}}"#
        )),
        RING
    );
}

#[test]
fn what_cannot_be_read_with_confidence_is_refused_with_its_format_named() {
    let packed = r#"{"layers": [{"type": "tilelayer", "data": "eJxj"}]}"#;
    for (text, place, words) in [
        ("<?xml?>\n<map width=\"7\">", (1, 1), ["TMX", "Export As"]),
        (packed, (1, 13), ["Tiled", "CSV"]),
        (" ____\n| _| |\n|_|__|", (1, 1), ["_ and |", "+--+"]),
        ("+--+--+\n|    |\n+--+--+", (1, 1), ["+--+", "line up"]),
        (
            "0,1,0,0,0\n0,1,0,1,0\n1,1,0,1,0\n0,0,0,0,0",
            (1, 1),
            ["numbers", "cannot be reached"],
        ),
        ("0,0,0\n0,0,0\n0,0,0", (1, 1), ["numbers", "not clear"]),
        (
            "1,1,1,1\n1,0,1\n1,0,0,1\n1,1,1,1",
            (2, 1),
            ["numbers", "has 3"],
        ),
        (
            "NaN,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1",
            (1, 1),
            ["numbers", "NaN"],
        ),
        (
            &MASKS.replace("93", "9G"),
            (2, 3),
            ["G is no", "hexadecimal"],
        ),
        (
            &MASKS.replace("A9", "A1"),
            (2, 2),
            ["masks", "open to the west"],
        ),
        (
            "#####\n#P#.#\n###.#\n#...#\n#####",
            (1, 1),
            ["walls of #", "cannot be reached"],
        ),
        ("#....#\n#P...#", (1, 1), ["walls of #", "no wall round it"]),
        (
            "Dear Ada.\nThis is a Plan.\nYours.",
            (1, 1),
            ["no map", "W"],
        ),
    ] {
        assert_refused("a.txt", text, place, &words);
    }
}

#[test]
fn a_box_of_comments_is_no_maze() {
    for text in [
        "########\n# note #\n########",
        "########\n#      #\n# note #\n#      #\n########",
    ] {
        assert_says(only_warning(&config(text)), (1, 1), &["only comments"]);
    }
    assert_eq!(
        config("#####\n#   #\n#####\n{\"lives\": 2}")
            .rules
            .terms
            .lives,
        2
    );
}
