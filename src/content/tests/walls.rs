//! Levels given as wall masks.

use super::{assert_refused, config, rows};
use crate::base::{Direction, Spot};
use crate::garden::{Cover, Garden, Tile, ToolKind};

/// Five by five cells round a solid one.
const COURT: &str = "[[9,5,1,5,3],[10,9,4,3,10],[8,2,15,8,2],[10,12,1,6,10],[12,5,4,5,6]]";

fn pack(walls: &str, keys: &str) -> String {
    format!("{{\"levels\": [{{{keys} \"walls\":\n{walls}}}]}}")
}

fn maze(walls: &str, keys: &str) -> Garden {
    *config(&pack(walls, keys)).drawings.levels[0].garden
}

#[test]
fn cells_become_odd_tiles_and_open_sides_join_them() {
    let garden = maze("[[13, 1, 7], [15, 12, 7]]", "");
    let open: Vec<_> = rows(&garden)
        .iter()
        .map(|row| row.replace(|tile| tile != 'W', " "))
        .collect();
    assert_eq!(
        open,
        ["WWWWWWW", "W     W", "WWW WWW", "WWW   W", "WWWWWWW"]
    );
}

#[test]
fn sheds_and_bells_go_to_the_corners_and_the_player_near_the_middle() {
    let garden = maze(COURT, "");
    let mut sheds =
        ToolKind::FIRST_FOUR.map(|tool| garden.shed(tool).map(|spot| (spot.x, spot.y)).unwrap());
    sheds.sort_unstable();
    assert_eq!(sheds, [(1, 1), (1, 9), (9, 1), (9, 9)]);
    let mut corners: Vec<_> = garden
        .find(Tile::BELL)
        .map(|bell| (bell.y > 5, bell.x > 5))
        .collect();
    corners.dedup();
    assert_eq!(corners.len(), 4);
    assert_eq!(garden.start.tiles_to(Spot::new(5, 5)), 2);
}

#[test]
fn a_maze_takes_its_levels_soil_and_tools() {
    let garden = maze(COURT, r#""soil": 9, "tools": 1,"#);
    assert_eq!(garden.count(Cover::Soil), 9);
    assert_eq!(
        ToolKind::FIRST_FOUR
            .iter()
            .filter_map(|&tool| garden.shed(tool))
            .count(),
        1
    );
    assert!(maze(COURT, r#""soil": 0,"#).count(Cover::Soil) > 30);
}

#[test]
fn open_sides_at_opposite_edges_are_burrows() {
    let garden = maze("[[1, 1, 1], [12, 4, 6]]", "");
    assert_eq!(
        garden.burrow(Spot::new(0, 1), Direction::Left),
        Some(Spot::new(6, 1))
    );
}

#[test]
fn a_faulty_maze_is_refused_with_the_cells_name() {
    for (walls, column, words) in [
        ("[[9, 3], [12]]", 10, ["cell (1, 1)", "missing"]),
        ("[[9, 3], [12, 6, 15]]", 18, ["cell (2, 1)", "too many"]),
        (
            "[[9, 3], [12, 7]]",
            6,
            ["cell (1, 0) is open to the south", "cell (1, 1) is closed"],
        ),
        (
            "[[13, 5, 7, 13, 7]]",
            13,
            ["cell (3, 0)", "cannot be reached"],
        ),
        ("[[9, 16]]", 6, ["cell (1, 0)", "0 to 15"]),
        ("[[9, 2.5]]", 6, ["cell (1, 0)", "2.5"]),
        ("[[15]]", 1, ["level 1", "nothing to sow"]),
        ("[[7]]", 1, ["level 1", "too small"]),
        ("[9, 3]", 2, ["row 0", "list of masks"]),
        ("7", 1, ["level 1", "list of rows"]),
    ] {
        assert_refused("pack.json", &pack(walls, ""), (2, column), &words);
    }
}

#[test]
fn a_maze_is_at_most_41_by_41_cells() {
    let open = |width, height| format!("[{}]", format!("[{}],", "0,".repeat(width)).repeat(height));
    assert_eq!(maze(&open(41, 41), "").width(), 83);
    assert_refused(
        "a.json",
        &pack(&open(42, 1), ""),
        (2, 85),
        &["cell (41, 0)", "41"],
    );
    assert_refused("a.json", &pack(&open(1, 42), ""), (2, 207), &["41 rows"]);
}
