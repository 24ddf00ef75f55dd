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
    let labels: [fn(usize) -> String; 6] = [
        |number| format!("{number} "),
        |number| format!("{number:<3}"),
        |number| format!("{number:6}\t"),
        |number| format!("{number:02}: "),
        |number| format!("{number}. "),
        |number| format!("{number} | "),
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
    assert_eq!(garden("WWWWW\nWP- 1\nW-W 2\n    3\nWWWWW").tools().len(), 3);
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
fn a_maze_between_posts_need_not_be_a_rectangle() {
    let text = "+--+--+--+\n|        |\n+  +--+--+\n|  |\n+  +\n|  |\n+--+";
    assert_eq!(hedges(text)[..2], RING[..2]);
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

#[test]
fn fences_brackets_and_a_boxed_title_are_no_part_of_a_maze() {
    let ours = HASHES.replace('#', "W");
    let listed = HASHES.trim_end().replace('\n', "',\n '");
    for (text, maze) in [
        (format!("```{}```", ours.trim_end()), &*ours),
        (format!("Mine:\n```txt\n{ours}```\nTry it!"), &ours),
        (format!("MAZE = \"\"\"{}\"\"\"", HASHES.trim_end()), HASHES),
        (format!("['{listed}']"), HASHES),
        (each_row(HASHES, |row| format!("  \"{row}\",  # 0")), HASHES),
        (format!("const maze = `{}`;", HASHES.trim_end()), HASHES),
        (format!("Pond\n{ours}\n\nHedgebloom pack 1"), &ours),
        (
            format!("#########\n#Level 1#\n#########\n\n{HASHES}"),
            HASHES,
        ),
        (format!("######\n# My first maze\n######\n{HASHES}"), HASHES),
    ] {
        assert_eq!(garden(&text), garden(maze), "{text}");
    }
    // Version 1 lost the row that touches the fence, and its states need that reading.
    let former = map(&format!("```{}```", ours.trim_end())).former.unwrap();
    assert_eq!(former.map.unwrap().garden.height(), 4);
}

#[test]
fn labels_remarks_margins_and_wide_or_half_blocks_leave_the_same_walls() {
    let posts = "+--+--+--+\n|        |\n+  +--+  +\n|        |\n+--+--+--+\n";
    let margin = "-1,".repeat(11) + "\n";
    let padded = each_row(&ring_of("0", "-1", ","), |row| {
        format!("-1,-1,{row},-1,-1,")
    });
    for text in [
        posts.replace("|\n", "| 7\n"),
        format!("Maze one\n--------\n{posts}\n------"),
        format!("+------+\n| Maze |\n+------+\n\n{posts}"),
        format!(
            "maze = [{}]",
            each_row(&ring_of("1", "0", ", "), |row| format!("[{row}],  # 0"))
        ),
        (1..)
            .zip(ring_of("#", " ", "").lines())
            .fold(String::new(), |text, (y, row)| format!("{text}{row} {y}\n")),
        each_row(posts, |row| format!("     {row}")).replacen("     |", "Start|", 1),
        posts.replace("--", "—"),
        posts.replace("--", "–"),
        ring_of("🧱", "  ", ""),
        "█▀▀▀▀▀█\n█ ▀▀▀ █\n▀▀▀▀▀▀▀".into(),
        ring_of("1", "0", " ").replacen("0 1\n", "0 1  # start\n", 1),
        ring_of("1", "0", ", ").replacen("0, 1\n", "0, 1  <- start\n", 1),
        format!("{margin}{padded}{margin}"),
        each_row(&ring_of("#", " ", " | "), |row| format!("| {row} |")).replacen(
            '\n',
            "\n|---|---|\n",
            1,
        ),
    ] {
        assert_eq!(hedges(&text), RING, "{text}");
    }
    assert_eq!(garden(&HASHES.replace("...", "…")), garden(HASHES));
}

#[test]
fn a_maze_that_would_be_misread_is_refused_with_the_cause() {
    let squeezed = "+---+---+\n| |\n+ + +\n| | |\n+ + +\n| |\n+---+---+";
    let floored = "1,1,1,1,1\n1,3,3,3,1\n1,2,2,3,1\n1,3,3,3,1\n1,1,1,1,1";
    for (text, place, cause) in [
        (squeezed, (1, 1), "taken out their spaces"),
        (floored, (1, 1), "not clear which"),
        ("%%%%%\nA title\n%%%%%", (1, 1), "nothing to sow"),
        (
            &HASHES.replace('P', "\u{1b}[32mP\u{1b}[0m"),
            (2, 2),
            "colour codes",
        ),
    ] {
        assert_refused("a.txt", text, place, &[cause]);
    }
}

#[test]
fn of_tileds_layers_the_most_intricate_has_the_walls() {
    let layer = |wall, path| {
        let data = each_row(&ring_of(wall, path, ","), |row| format!("{row},"));
        format!(r#"{{"type": "tilelayer", "width": 7, "data": [{data}]}}"#)
    };
    let (dots, walls) = (layer("0", "5"), layer("1", "0"));
    let (top, side) = ("3,".repeat(9), format!("3,{}3,", "0,".repeat(7)).repeat(5));
    let frame = format!(r#"{{"type": "tilelayer", "width": 9, "data": [{top}{side}{top}]}}"#);
    assert_eq!(
        hedges(&format!(r#"{{"layers": [{frame}, {dots}, {walls}]}}"#)),
        RING
    );
}

#[test]
fn a_maze_with_only_its_outer_wall_is_said_to_be_an_open_field() {
    let text = format!("#######\n{}#######", "#     #\n".repeat(5));
    assert_says(only_warning(&map(&text)), (1, 1), &["open field"]);
}
