//! The less usual ways in which mazes are drawn, wrapped and passed on.

use super::foreign::{HASHES, RING, each_row, hedges, ring_of};
use super::{assert_says, config, garden, map, only_warning};

#[test]
fn a_maze_of_dots_with_no_wall_round_it_is_given_one() {
    let text = "3 5\nS....\n.###.\n....E\n";
    assert_eq!(hedges(text).len(), 5);
    let content = map(text);
    assert_says(&content.warnings[0], (2, 1), &["no wall round it"]);
    let garden = content.drawings.map.unwrap().garden;
    assert_eq!((garden.width(), garden.soil(), garden.start.x), (7, 10, 1));
    assert_eq!(hedges(text)[2][1..6], RING[2][1..6]);
}

#[test]
fn walls_of_a_letter_or_a_bar_may_have_ways_in_and_out() {
    let text = "#.#######\n#.......#\n#.##.##.#\n....P....\n####.####\n";
    for wall in ["B", "H", "|"] {
        assert_eq!(garden(&text.replace('#', wall)), garden(text), "{wall}");
    }
}

#[test]
fn walls_of_w_with_another_programs_paths_or_start_are_furnished() {
    for (wall, path, separator) in [("W", " ", ""), ("w", "c", " "), ("W", "0", ",")] {
        assert_eq!(hedges(&ring_of(wall, path, separator)), RING, "{path}");
    }
    let theirs = HASHES.replace('#', "W").replace('P', "S");
    assert_eq!(garden(&theirs), garden(HASHES));
}

#[test]
fn a_line_with_the_size_is_no_row_of_a_grid() {
    for size in ["5 11", "P1\n11 7"] {
        assert_eq!(hedges(&format!("{size}\n{}", ring_of("1", "0", " "))), RING);
    }
}

#[test]
fn posts_may_be_drawn_with_other_marks() {
    let text = "+--+--+--+\n|        |\n+  +--+  +\n|        |\n+--+--+--+\n";
    for post in ["o", ".", ":", "*", "#"] {
        assert_eq!(garden(&text.replace('+', post)), garden(text), "{post}");
    }
}

#[test]
fn a_maze_that_is_quoted_in_a_reply_is_the_same_maze() {
    for text in [HASHES, &HASHES.replace('#', "W")] {
        assert_eq!(
            garden(&each_row(text, |row| format!("> {row}"))),
            garden(text)
        );
    }
}

#[test]
fn json_may_have_truths_for_walls_and_its_maze_under_another_key() {
    let grid = |wall, path| {
        let rows = each_row(&ring_of(wall, path, ","), |row| format!("[{row}],"));
        format!("[{rows}]")
    };
    assert_eq!(hedges(&grid("true", "false")), RING);
    let levels = |key| {
        config(&format!("{{\"{key}\": {}}}", grid("1", "0")))
            .drawings
            .levels
    };
    assert_eq!(levels("map").len(), 1);
    for key in ["maze", "Grid", "layout"] {
        assert_eq!(levels(key), levels("map"), "{key}");
    }
    let keys = config(r#"{"layout": ["qwerty", "azerty", "dvorak", "colemak", "neo"]}"#);
    assert_says(only_warning(&keys), (1, 2), &["is not a key"]);
}
