//! The less usual ways in which mazes are drawn, wrapped and passed on.

use super::foreign::{HASHES, RING, each_row, hedges, ring_of};
use super::{assert_refused, assert_says, config, garden, map, only_warning};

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
    let ring = ring_of("1", "0", " ");
    for size in ["5 11", "P1\n11 7", "5 7", "7 5 1 1", "5 7\n1 1\n3 5"] {
        assert_eq!(hedges(&format!("{size}\n{ring}")), RING, "{size}");
    }
    assert_refused("a.txt", &format!("1 1\n{ring}"), (1, 1), &["has 2 numbers"]);
}

#[test]
fn the_numbers_of_the_lines_are_no_part_of_a_maze() {
    let theirs = HASHES.replace("#.......#", " .......#");
    let ours = HASHES.replace('#', "W");
    let labels: [fn(usize) -> String; 5] = [
        |number| format!("{number} "),
        |number| format!("{number:<3}"),
        |number| format!("{number:6}\t"),
        |number| format!("{number:02}: "),
        |number| format!("{number}. "),
    ];
    for (maze, first) in [(&theirs, 0), (&theirs, 8), (&ours, 1)] {
        for label in labels {
            let rows = (first..).zip(maze.lines());
            let text: String = rows.map(|(at, row)| label(at) + row + "\n").collect();
            assert_eq!(garden(&text), garden(maze), "{text}");
        }
    }
    let sheds = garden("WWWWW\n1 --W\n2 -PW\n3 --W\nWWWWW");
    assert_eq!((sheds.width(), sheds.start.x), (5, 3));
}

#[test]
fn a_grid_that_is_too_wide_is_told_so_though_its_far_wall_is_not_read() {
    let wall = "1,".repeat(100);
    let text = format!(
        "{wall}\n{}{wall}",
        format!("1,{}1\n", "0,".repeat(98)).repeat(80)
    );
    assert_refused("a.csv", &text, (1, 1), &["a grid of numbers", "too large"]);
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
