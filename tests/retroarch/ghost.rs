//! A best try outlasts RetroArch, and runs beside the next.

use std::fs;
use std::io::Cursor;

use crate::rig::{Button, Machine, RetroArch, Screen, eventually, offline};

const BEND: &str = "WWWWWWWWW\nWP------W\nWWWWWWW-W\nWWWWWWW-W\nWWWWWWWWW\n";

/// How many pixels round the bend are as pale as a ghost.
fn pale_pixels(machine: &Machine, retroarch: &RetroArch) -> usize {
    let folder = machine.path("screenshots");
    retroarch.press("SCREENSHOT");
    let (file, pixels) = eventually("a screenshot", || {
        let file = fs::read_dir(&folder).ok()?.next()?.ok()?.path();
        let png = png::Decoder::new(Cursor::new(fs::read(&file).ok()?));
        let (mut reader, mut pixels) = (png.read_info().ok()?, vec![0; 320 * 240 * 3]);
        reader.next_frame(&mut pixels).ok()?;
        Some((file, pixels))
    });
    fs::remove_file(file).unwrap();
    let rows = pixels.chunks(320 * 3).skip(60).take(80);
    let corner = rows.flat_map(|row| row[200 * 3..300 * 3].chunks(3));
    corner
        .filter(|rgb| rgb.iter().all(|&part| part > 150))
        .count()
}

#[test]
fn a_finished_garden_has_its_ghost_after_a_restart() {
    offline(|| {
        let machine = (Machine::new().with_display().with_file("bend.txt", BEND))
            .set("video_gpu_screenshot", "false");
        let while_standing = |retroarch: &RetroArch| {
            retroarch.tap_a_until(Screen::Play);
            retroarch.tap(Button::Left);
            retroarch.wait_frames(200);
            pale_pixels(&machine, retroarch)
        };
        let retroarch = machine.start(&["bend.txt"]);
        retroarch.tap_a_until(Screen::Play);
        // She waits in the corner for long enough to be seen there.
        retroarch.hold(Button::Right, 900);
        retroarch.tap(Button::Down);
        retroarch.wait_for("the results", |ram| ram.screen != Screen::Play);
        drop(retroarch);

        let with = while_standing(&machine.start(&["bend.txt"]));
        fs::remove_dir_all(machine.path("saves/hedgebloom/ghosts")).unwrap();
        let without = while_standing(&machine.start(&["bend.txt"]));
        // She has some 200, and the soil's twinkling adds or takes up to 50.
        assert!(with > without + 100, "{with} with, {without} without");
    });
}
