//! What the pad and the pointer draw, as the garden's file shows it.

use super::*;
use crate::frontend::button::START;

fn bench() -> (Saves, Core) {
    let saves = Saves::new();
    let mut core = saves.boot();
    core.begin_blank();
    (saves, core)
}

fn picture(saves: &Saves, core: &mut Core) -> Vec<String> {
    core.hold(0, REST);
    rows(&saves.garden(FIRST))
        .into_iter()
        .map(String::from)
        .collect()
}

/// The middle of a tile of the first size, whose tiles are 14 pixels.
fn pixel((x, y): (i32, i32)) -> (i32, i32) {
    (20 + 14 * x, 23 + 14 * y)
}

fn touch(core: &mut Core, pixels: &[(i32, i32)]) {
    for &(x, y) in pixels {
        core.host.pointer = Some((x, y, true));
        core.hold(0, 3);
    }
    core.host.pointer = None;
    core.hold(0, 3);
}

#[test]
fn a_held_stroke_is_mirrored_and_is_one_step_of_undo_and_redo() {
    let (saves, mut core) = bench();
    let blank = picture(&saves, &mut core);
    core.command(MIRROR);
    core.choose_cell(RILL);
    core.line((2, 2), (5, 3));
    let drawn = picture(&saves, &mut core);
    assert_eq!(
        drawn[2..4],
        ["W-rrrd---------dlll-W", "W----d---------d----W"]
    );
    core.command(UNDO);
    assert_eq!(picture(&saves, &mut core), blank);
    core.command(REDO);
    assert_eq!(picture(&saves, &mut core), drawn);
    core.drag(B, (5, 2));
    assert_eq!(picture(&saves, &mut core)[2], "W-rrr-----------lll-W");
}

#[test]
fn every_brush_in_the_toolbox_paints_a_tile_of_its_own() {
    let (saves, mut core) = bench();
    for place in 0..32 {
        core.choose_cell((1 + place / 8, place % 8));
        let spot = (2 + place as u8 % 16, 2 + place as u8 / 16);
        core.line(spot, spot);
    }
    let drawn = picture(&saves, &mut core);
    assert_eq!(
        drawn[2..4],
        ["W-W-P,BCT_12435678--W", "W->rOxFRaA+=~@%&Y*--W"]
    );
}

#[test]
fn a_grown_maze_can_be_tested_at_once_and_cleared_and_brought_back() {
    let (saves, mut core) = bench();
    let blank = picture(&saves, &mut core);
    core.command(GROW);
    let maze = picture(&saves, &mut core);
    assert!(maze.concat().contains('1') && maze.concat().matches('W').count() > 120);
    core.tap(START);
    assert_eq!(core.ram().screen, Screen::Play);
    core.tap(START);
    core.command(CLEAR);
    assert_eq!(picture(&saves, &mut core), blank);
    core.command(UNDO);
    assert_eq!(picture(&saves, &mut core), maze);
}

#[test]
fn the_name_look_size_clock_and_speeds_are_set_with_the_pad() {
    let (saves, mut core) = bench();
    core.choose_cell(DETAILS);
    core.push(&[A, SELECT, A, RIGHT, A, START, DOWN, DOWN, RIGHT]);
    for _width_and_height in 0..2 {
        core.push(&[DOWN]);
        core.hold(RIGHT, 150);
    }
    core.push(&[DOWN, RIGHT, RIGHT, DOWN, RIGHT, DOWN, LEFT, B, START]);
    assert_eq!(
        (core.ram().screen, core.ram().size),
        (Screen::Play, (32, 22))
    );
    core.hold(0, REST);
    let text = saves.garden(FIRST);
    for line in [
        "name: Ab",
        "look: summer",
        "clock: 20",
        "speed: 5.5",
        "tool speed: 4",
    ] {
        assert!(text.lines().any(|it| it == line), "{line} is not in {text}");
    }
}

#[test]
fn each_fault_is_marked_on_its_tile_and_holds_up_the_test_until_it_is_undone() {
    type Spoil = fn(&mut Core);
    let faults: [(Spoil, (i32, i32)); 3] = [
        (|core| core.line((10, 7), (10, 7)), (10, 7)),
        (|core| core.line((1, 2), (2, 1)), (1, 1)),
        (
            |core| {
                core.line((1, 2), (3, 2));
                core.choose_cell(RILL);
                core.line((3, 1), (2, 1));
            },
            (1, 1),
        ),
    ];
    for (spoil, tile) in faults {
        let (_saves, mut core) = bench();
        let is_marked = |core: &mut Core| {
            let (x, y) = pixel(tile);
            let [_, red, green, _] = core.look()[(y * 320 + x) as usize].to_be_bytes();
            red > 190 && green < 90
        };
        spoil(&mut core);
        core.drag(0, (15, 10));
        core.tap(START);
        assert!(
            is_marked(&mut core) && core.ram().screen == Screen::Menu,
            "{tile:?}"
        );
        core.command(UNDO);
        assert!(!is_marked(&mut core));
        core.tap(START);
        assert_eq!(core.ram().screen, Screen::Play);
    }
}

#[test]
fn a_finger_paints_and_works_the_toolbox_and_the_right_button_rubs_out() {
    let (saves, mut core) = bench();
    let (bar, undo, mower) = ((150, 8), (20, 8), (20, 58));
    touch(&mut core, &[(2, 2), (6, 2)].map(pixel));
    touch(&mut core, &[pixel((9, 2))]);
    assert_eq!(picture(&saves, &mut core)[2], "W-WWWWW--W----------W");
    // The first touch on the brushes only unfolds them.
    for tap in [bar, undo, mower, mower, pixel((12, 2))] {
        touch(&mut core, &[tap]);
    }
    core.host.right_button = true;
    touch(&mut core, &[(3, 2), (4, 2)].map(pixel));
    core.host.right_button = false;
    assert_eq!(picture(&saves, &mut core)[2], "W-W--WW-----1-------W");
    touch(&mut core, &[(280, 8)]);
    assert_eq!(core.ram().screen, Screen::Play);
}

#[test]
fn a_mouse_moves_the_cursor_only_when_it_is_moved() {
    let (_saves, mut core) = bench();
    let (x, y) = pixel((3, 3));
    core.host.pointer = Some((x, y, false));
    core.run();
    assert_eq!(core.ram().at, (3, 3));
    core.drag(0, (8, 9));
    core.push(&[START, START, SELECT, B]);
    assert_eq!(core.ram().at, (8, 9));
}

#[test]
fn an_estate_garden_can_be_copied_once_it_has_been_finished() {
    let original = include_str!("../../../assets/estate/1-cottage/01.hedge");
    let saves = Saves::new();
    let mut core = saves.boot();
    core.enter_shed();
    // The last choice for an empty slot is a maze.
    core.push(&[A, UP, A]);
    assert_eq!(core.ram().size, (21, 15));
    core.reset();
    core.start();
    core.sow_all(&rows(original));
    core.reset();
    core.enter_shed();
    core.push(&[DOWN, A, UP, A, A]);
    core.hold(0, REST);
    assert_eq!(rows(&saves.garden("garden-02.hedge")), rows(original));
}
