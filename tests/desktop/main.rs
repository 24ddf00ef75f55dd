//! The desktop game in a real window, worked by keyboard and pads. Screenshots go to `target/tmp/desktop`.
#![cfg(target_os = "linux")]

mod controls;
#[path = "../frontend/mod.rs"]
mod frontend;
mod machines;
mod pads;
mod player;
mod screen;
mod virtual_pad;

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use hedgebloom::workshop::Panels;
use hedgebloom::{HEIGHT, Place, WIDTH};

use frontend::{Core, Host};
use player::Player;
use screen::{Screen, Shot};

const PROGRAM: &str = env!("CARGO_BIN_EXE_hedgebloom-desktop");

fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(
            start.elapsed() < Duration::from_secs(60),
            "gave up waiting for {what}"
        );
        thread::sleep(Duration::from_millis(40));
    }
}

/// Whether `shot` is exactly `picture` at twice its size.
fn shows(shot: &Shot, picture: &[u32]) -> bool {
    let doubled = (0..4 * WIDTH * HEIGHT)
        .map(|index| picture[index / (4 * WIDTH) * WIDTH + index % (2 * WIDTH) / 2]);
    doubled.eq(shot.pixels.iter().copied())
}

/// The width of the plain bar at the window's left.
fn left_bar(shot: &Shot) -> usize {
    (0..shot.size[0])
        .take_while(|&x| (0..shot.size[1]).all(|y| shot.at(x, y) == shot.at(0, 0)))
        .count()
}

fn run(arguments: &[&str]) -> (Option<i32>, String) {
    let output = Command::new(PROGRAM)
        .env_clear()
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
        .args(arguments)
        .output()
        .unwrap();
    let text = if output.status.success() {
        output.stdout
    } else {
        output.stderr
    };
    (output.status.code(), String::from_utf8(text).unwrap())
}

#[test]
fn the_command_line_answers_without_a_display() {
    for (arguments, status, words) in [
        (&["--help"][..], 0, "Usage: hedgebloom-desktop [FILE]"),
        (
            &["--version"],
            0,
            concat!("hedgebloom-desktop ", env!("CARGO_PKG_VERSION")),
        ),
        (&["--fast"], 2, "'--fast'"),
        (&["a.txt", "b.txt"], 2, "only one file"),
        (&[], 1, "cannot show a window: No available video device"),
    ] {
        let (code, text) = run(arguments);
        assert!(
            code == Some(status) && text.contains(words),
            "{arguments:?}: {code:?} {text}"
        );
    }
}

#[test]
fn run_score_and_setting_are_there_after_closing_and_reopening() {
    let player = Player::new();
    let game = player.start(None);
    let title = game.see("the first size", |shot| shot.size == [640, 480]);
    title.keep("title");
    let mut rows = title.pixels.chunks(640);
    assert!(!rows.any(|row| row == [0; 640]), "a row was never shown");
    assert!(player.screen.has_icon(game.window));

    // Restarting records the first run's score, and begins a second.
    let first = game.sow();
    game.press("r Left Return");
    let sram = wait_for("the score to be saved", || player.data("Hedgebloom.srm"));
    wait_for("the second run", || {
        player
            .saved_run()
            .filter(|(place, run)| *place == Place::Play && run.score == 0)
    });
    game.xdotool("keydown Left sleep 0.3 keyup Left keydown Up sleep 0.3 keyup Up keydown Right sleep 0.3 keyup Right");

    game.xdotool("windowsize --sync WINDOW 900 540");
    game.see("the picture to fit", |shot| {
        shot.size == [900, 540] && left_bar(shot) == 90
    })
    .keep("resized");
    game.press("F1 Down Right");
    wait_for("the setting", || {
        player
            .setting("desktop_integer_scaling")
            .filter(|value| value == "enabled")
    });
    game.see("integer scaling", |shot| left_bar(shot) == 130)
        .keep("settings");
    game.press("Escape p");
    player.wait_for_run(Place::Play);
    game.close();
    let closed = player.wait_for_run(Place::Play);
    assert!(player.terminal().contains("playing without sound"));

    let game = player.start(None);
    let reopened = player.wait_for_run(Place::Paused);
    assert_eq!(
        (reopened.score, reopened.at, reopened.soil),
        (closed.score, closed.at, closed.soil)
    );
    game.xdotool("windowsize --sync WINDOW 900 540");
    game.see("the setting to hold", |shot| {
        shot.size == [900, 540] && left_bar(shot) == 130
    })
    .keep("reopened");
    game.close();

    // The core finds the score in the same save, and takes the run too.
    assert!(player.data("Hedgebloom.srm").unwrap() == sram);
    let folder = tempfile::tempdir().unwrap();
    let mut core = Core::boot(Host::default().with_save_directory(folder.path()));
    core.set_sram(&sram);
    core.run();
    let list = std::fs::read(
        folder
            .path()
            .join("hedgebloom/Hedgebloom/highscores-2.json"),
    )
    .unwrap();
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&list).unwrap()[0]["score"],
        first.score
    );
    core.restore(&player.data("Hedgebloom.resume").unwrap());
    assert_eq!(core.ram().at, closed.at);
}

#[test]
fn the_function_keys_change_the_window_and_are_remembered() {
    let player = Player::new();
    let game = player.start(None);
    game.press("F12");
    let is_full = |shot: &Shot| shot.size == screen::SIZE && left_bar(shot) == 160;
    let meadow = game.see("fullscreen", is_full);
    game.press("F9 F9");
    game.see("a slate border", |shot| {
        shot.at(0, 0) == Panels::default().surround("slate")
    });
    // At three times the size, the effect is on every third row.
    let has_lines =
        |shot: &Shot| (1..240).all(|row| shot.at(600, row * 3 + 2) < shot.at(600, row * 3 + 1));
    assert!(!has_lines(&meadow));
    game.press("F10 F11");
    game.see("scanlines", has_lines);
    game.close();

    assert_eq!(
        player.setting("desktop_integer_scaling").unwrap(),
        "enabled"
    );
    let game = player.start(None);
    game.see("the same again", |shot| is_full(shot) && has_lines(shot))
        .keep("fullscreen");
    game.press("F12");
    game.see("a window", |shot| shot.size == [640, 480]);
}

#[test]
fn losing_focus_pauses_and_tab_rewinds() {
    let player = Player::new();
    let game = player.start(None);
    let sown = game.sow();
    game.unpause();
    player.screen.open_other_window();
    player.wait_for_run(Place::Paused);
    game.xdotool("windowactivate --sync WINDOW");

    game.xdotool("keydown Tab");
    // The picture stands still once there is nothing left to rewind.
    game.see_it_stand_still().keep("rewound");
    game.close();
    assert!(player.wait_for_run(Place::Play).frame < sown.frame);
}

#[test]
fn a_bad_file_is_explained_in_the_window_and_on_the_terminal_and_a_dropped_one_plays() {
    let player = Player::new();
    let game = player.start(Some(
        &player.put("broken.jsonc", "{\n  \"lives\": three\n}"),
    ));
    let terminal = player.terminal();
    let (_, message) = terminal
        .lines()
        .find_map(|line| line.split_once("Cannot play this file: "))
        .unwrap();
    assert!(message.starts_with("broken.jsonc:2:"), "{message}");
    let page = Panels::default()
        .message("Cannot play this file", message, "Enter or A: go on")
        .to_vec();
    game.see("the message", |shot| shows(shot, &page))
        .keep("bad-file");

    let map = player.put(
        "my garden.txt",
        include_str!("../../assets/gardens/window-box.txt"),
    );
    player.screen.drop_file(&map, game.window);
    game.see("the message to go", |shot| !shows(shot, &page));
    game.xdotool("windowactivate --sync WINDOW");
    wait_for("a run on the map", || {
        game.press("Return");
        player.data("my garden.resume")
    });
    game.see("the map", |_| true).keep("dropped");
    game.close();
}

#[test]
fn escape_on_the_title_quits_even_with_no_window_manager() {
    let player = Player::with(|_| Screen::without_manager());
    let game = player.start(None);
    game.press("Escape");
    game.see_it_end();
}
