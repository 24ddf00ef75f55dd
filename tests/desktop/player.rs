//! A user with a home folder and a screen, and the game as that user runs it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::Duration;

use hedgebloom::{Engine, Folders, Place};
use tempfile::TempDir;

use crate::frontend::Ram;
use crate::screen::{Running, Screen, Shot};
use crate::{PROGRAM, wait_for};

/// Emulated OpenGL is slow, so only the tests that are about it use it.
pub const NO_GRAPHICS_DRIVER: [(&str, &str); 2] = [
    ("SDL_RENDER_DRIVER", "software"),
    ("SDL_FRAMEBUFFER_ACCELERATION", "0"),
];

pub struct Player {
    pub screen: Screen,
    pub home: TempDir,
}

impl Player {
    pub fn new() -> Self {
        Self::with(Screen::new)
    }

    pub fn with(screen: impl FnOnce(&Path) -> Screen) -> Self {
        let home = TempDir::new().unwrap();
        Self {
            screen: screen(home.path()),
            home,
        }
    }

    pub fn put(&self, name: &str, text: &str) -> PathBuf {
        let path = self.home.path().join(name);
        fs::write(&path, text).unwrap();
        path
    }

    /// A file of the game's data folder.
    pub fn data(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.home.path().join(".local/share/hedgebloom").join(name)).ok()
    }

    pub fn setting(&self, key: &str) -> Option<String> {
        let settings: serde_json::Value =
            serde_json::from_slice(&self.data("desktop-settings.json")?).unwrap();
        Some(settings[key].as_str()?.into())
    }

    /// The built-in game's run, as it was last saved.
    pub fn saved_run(&self) -> Option<(Place, Ram)> {
        let state = self.data("Hedgebloom.resume")?;
        let mut engine = Engine::new(None, &Folders::default()).unwrap();
        engine.load_state(&state).unwrap();
        Some((engine.place(), Ram::read(&engine.system_ram())))
    }

    pub fn wait_for_run(&self, place: Place) -> Ram {
        wait_for(&format!("a run saved at {place:?}"), || {
            self.saved_run().filter(|run| run.0 == place)
        })
        .1
    }

    pub fn terminal(&self) -> String {
        fs::read_to_string(self.home.path().join("terminal")).unwrap()
    }

    /// The game, on a machine that has no sound device and no graphics driver.
    pub fn command(&self) -> Command {
        let mut command = self.screen.command(PROGRAM, self.home.path());
        command
            .env("ALSA_CONFIG_PATH", self.put("alsa.conf", ""))
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
            .envs(NO_GRAPHICS_DRIVER)
            .stderr(File::create(self.home.path().join("terminal")).unwrap());
        command
    }

    pub fn start(&self, file: Option<&Path>) -> Game<'_> {
        self.start_as(self.command().args(file))
    }

    pub fn start_as(&self, command: &mut Command) -> Game<'_> {
        let mut process = Running::start(command);
        let search = format!(
            "search --onlyvisible --all --pid {} --name ^Hedgebloom$",
            process.0.id()
        );
        let window = wait_for("the window", || {
            assert!(
                process.0.try_wait().unwrap().is_none(),
                "it ended: {}",
                self.terminal()
            );
            self.screen.xdotool(&search).trim().parse().ok()
        });
        let game = Game {
            player: self,
            process,
            window,
        };
        game.see("a picture", |shot| {
            shot.pixels.iter().any(|&pixel| pixel != shot.pixels[0])
        });
        game.focus();
        game
    }
}

pub struct Game<'a> {
    player: &'a Player,
    process: Running,
    pub window: u32,
}

impl Game<'_> {
    pub fn xdotool(&self, line: &str) {
        self.player
            .screen
            .xdotool(&line.replace("WINDOW", &self.window.to_string()));
    }

    pub fn focus(&self) {
        self.xdotool("windowfocus --sync WINDOW");
    }

    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key --delay 60 {keys}"));
    }

    /// Waits until the window shows something that `is_it`.
    pub fn see(&self, what: &str, is_it: impl Fn(&Shot) -> bool) -> Shot {
        wait_for(what, || self.player.screen.shot(self.window).filter(&is_it))
    }

    pub fn see_it_stand_still(&self) -> Shot {
        let mut last = None;
        wait_for("the picture to stand still", || {
            thread::sleep(Duration::from_millis(400));
            let before = last.replace(self.player.screen.shot(self.window)?);
            before.filter(|before| Some(before) == last.as_ref())
        })
    }

    /// Does `work` between two of the game's frames.
    pub fn while_frozen<T>(&self, work: impl FnOnce() -> T) -> T {
        let signal = |name| {
            let line = format!("kill -{name} {}", self.process.0.id());
            let status = Command::new("sh").args(["-c", &line]).status();
            assert!(status.unwrap().success(), "{line}");
        };
        signal("STOP");
        let result = work();
        signal("CONT");
        result
    }

    /// Pauses, which saves the run, and gives it.
    pub fn pause(&self) -> Ram {
        self.press("p");
        self.player.wait_for_run(Place::Paused)
    }

    pub fn unpause(&self) {
        self.press("p");
        self.player.wait_for_run(Place::Play);
    }

    /// Starts a Tour from the title, walks until it scores, and pauses.
    pub fn sow(&self) -> Ram {
        self.press("Return Down Return");
        self.player.wait_for_run(Place::Play);
        wait_for("a score", || {
            for way in ["Left", "w", "Right", "s"] {
                self.xdotool(&format!("keydown {way} sleep 0.25 keyup {way}"));
            }
            let run = self.pause();
            if run.score == 0 {
                self.unpause();
            }
            Some(run).filter(|run| run.score > 0)
        })
    }

    pub fn close(self) {
        self.player.screen.close(self.window);
        self.see_it_end();
    }

    pub fn see_it_end(mut self) {
        let status = wait_for("the game to end", || self.process.0.try_wait().unwrap());
        let terminal = self.player.terminal();
        assert!(
            status.success() && !terminal.contains("panicked"),
            "{status}: {terminal}"
        );
    }
}
