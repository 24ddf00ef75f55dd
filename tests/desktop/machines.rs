//! Displays and sound devices that are not the usual ones.

use std::fs;
use std::process::{Command, Stdio};

use hedgebloom::workshop::Panels;
use hedgebloom::{HEIGHT, WIDTH};

use crate::player::{NO_GRAPHICS_DRIVER, Player};
use crate::screen::{self, Running, Screen, Shot};
use crate::{left_bar, shows, wait_for};

/// The game with OpenGL, and a file that brings up a page which never moves.
fn with_a_still_page(player: &Player) -> Command {
    let mut command = player.command();
    for (name, _) in NO_GRAPHICS_DRIVER {
        command.env_remove(name);
    }
    command.arg(player.put("broken.jsonc", "{\"lives\": }"));
    command
}

fn still_page(player: &Player) -> Vec<u32> {
    const HEADING: &str = "Cannot play this file";
    wait_for("the message", || {
        let terminal = player.terminal();
        let (_, rest) = terminal.split_once(&format!("{HEADING}: "))?;
        let (message, _) = rest.split_once('\n')?;
        Some(
            Panels::default()
                .message(HEADING, message, "Enter or A: go on")
                .to_vec(),
        )
    })
}

/// Whether `picture` is somewhere in `shot`, exactly and at twice its size.
fn holds(shot: &Shot, picture: &[u32]) -> bool {
    let is_at = |left: usize, top: usize| {
        // Begun in the middle, where a picture differs soonest from a plain background.
        let mut places = (2 * WIDTH * HEIGHT..4 * WIDTH * HEIGHT).chain(0..2 * WIDTH * HEIGHT);
        places.all(|place| {
            let (x, y) = (place % (2 * WIDTH), place / (2 * WIDTH));
            shot.at(left + x, top + y) == picture[y / 2 * WIDTH + x / 2]
        })
    };
    (0..=shot.size[1] - 2 * HEIGHT)
        .any(|top| (0..=shot.size[0] - 2 * WIDTH).any(|left| is_at(left, top)))
}

#[test]
fn fullscreen_at_4k_works_on_an_x_server_without_shared_memory_and_again_at_the_next_start() {
    const SIZE: [usize; 2] = [3840, 2160];
    let player = Player::with(|home| Screen::served(SIZE, "-extension MIT-SHM").managed(home));
    let is_full = |shot: &Shot| shot.size == SIZE && left_bar(shot) == 480;
    let game = player.start(None);
    game.press("F12");
    game.see("fullscreen", is_full);
    game.close();
    let game = player.start(None);
    game.see("fullscreen again", is_full);
    game.close();
}

#[test]
fn opengl_shows_the_picture_exactly() {
    let player = Player::new();
    let game = player.start_as(with_a_still_page(&player).env("SDL_LOGGING", "render=debug"));
    let page = still_page(&player);
    game.see("the page", |shot| shows(shot, &page));
    game.close();
    let terminal = player.terminal();
    assert!(terminal.contains("renderer: opengl"), "{terminal}");
}

#[test]
fn with_a_dead_x_display_wayland_is_used_and_its_scale_is_heeded() {
    let player = Player::with(|_| Screen::without_manager());
    let home = player.home.path();
    let wayland = [
        ("XDG_RUNTIME_DIR", home.to_str().unwrap()),
        ("WAYLAND_DISPLAY", "compositor"),
    ];
    let [width, height] = screen::SIZE.map(|length| length / 2);
    let line = format!(
        "--backend=x11-backend.so --use-pixman --no-config --socket=compositor --scale=2 --width={width} --height={height}"
    );
    let mut weston = player.screen.command("weston", home);
    weston
        .args(line.split(' '))
        .envs([wayland[0]])
        .stderr(Stdio::null());
    let _compositor = Running::start(&mut weston);
    wait_for("the compositor", || {
        home.join("compositor").exists().then_some(())
    });

    player.screen.xdotool("mousemove 0 0");
    let dead = home.join("no-server:0");
    let _game = Running::start(
        with_a_still_page(&player)
            .envs(wayland)
            .env("DISPLAY", dead),
    );
    let page = still_page(&player);
    // As large as on the same screen at 100%, and every pixel the game's own.
    wait_for("the page", || {
        Some(player.screen.whole()).filter(|shot| holds(shot, &page))
    })
    .keep("wayland");
}

#[test]
fn a_sound_device_that_comes_late_is_played_on() {
    let player = Player::new();
    let game = player.start(None);
    wait_for("the complaint", || {
        player.terminal().contains("without sound").then_some(())
    });
    // A device that takes sound as fast as it comes, so it writes into a pipe that is read briefly.
    let heard = player.home.path().join("heard");
    let device = format!(
        "pcm.default {{ type file slave.pcm {{ type null }} file \"|tr -d '\\\\000' | head -c 1000 >{}\" }}",
        heard.display()
    );
    player.put("alsa.conf", &device);
    wait_for("sound", || {
        fs::read(&heard).ok().filter(|sound| sound.len() == 1000)
    });
    game.close();
    let terminal = player.terminal();
    assert!(
        terminal.matches("without sound").count() == 1 && !terminal.contains("ALSA lib"),
        "{terminal}"
    );
}
