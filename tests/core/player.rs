//! Ways to play that depend on neither the shipped config nor the order of any menu.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::formats::{self, Score, TOUR};
use crate::frontend::button::{A, B, DOWN, LEFT, RIGHT, SELECT, START, UP};
use crate::frontend::{Core, Host, Screen, sys};

/// A Tour of one straight path with no tools, one life and five seconds.
pub const ALLEY: &str = r#"{
    "lives": 1, "level_max_time": 5, "player_speed": 10, "points_per_soil": 10,
    "levels": [{"map": ["WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
                        "WP------------------------------W",
                        "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"]}]
}"#;
pub const ALLEY_SOIL: u16 = 30;

/// What the alley leaves in the save directory.
pub const ALLEY_FILES: [&str; 2] = [
    "hedgebloom/alley/highscores.json",
    "hedgebloom/alley/sram.copy",
];

/// A Tour of generated gardens with every tool.
pub const MAZE: &str = r#"{"lives": 3, "seed": 7, "width": 9, "height": 7, "soil": 0, "tools": 4}"#;

/// A lone map: open ground with the start in the middle.
pub const FIELD: &str = "WWWWWWW\nW-----W\nW-----W\nW--P--W\nW-----W\nW-----W\nWWWWWWW\n";

pub fn alley(host: Host) -> Core {
    Core::boot_with(host, "alley.jsonc", ALLEY)
}

pub fn maze(host: Host) -> Core {
    Core::boot_with(host, "maze.jsonc", MAZE)
}

/// A seeded source of numbers.
pub struct Chance(pub u64);

impl Chance {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = xxh3_64_with_seed(b"chance", self.0);
        (self.0 % count as u64) as usize
    }

    pub fn direction(&mut self) -> u16 {
        [UP, DOWN, LEFT, RIGHT][self.below(4)]
    }

    /// Mostly a direction; now and then any other button too.
    pub fn buttons(&mut self) -> u16 {
        self.direction()
            | [A, A, A, B, START, SELECT]
                .get(self.below(24))
                .unwrap_or(&0)
    }
}

/// A save directory that outlives the frontends that use it.
pub struct Saves(TempDir);

impl Saves {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn host(&self) -> Host {
        Host::default().with_save_directory(self.path())
    }

    /// A new frontend with the alley and `sram` loaded, before its first frame.
    pub fn launch(&self, sram: &[u8]) -> Core {
        let mut core = alley(self.host());
        core.set_sram(sram);
        core
    }

    /// The alley's score file.
    pub fn score_file(&self) -> PathBuf {
        self.path().join("hedgebloom/alley/highscores.json")
    }

    /// The alley's copy of SRAM.
    pub fn copy(&self) -> PathBuf {
        self.score_file().with_file_name("sram.copy")
    }

    pub fn files(&self) -> Vec<String> {
        files_under(self.path())
    }
}

/// Writes a file, and any folders that it needs.
pub fn put(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// Every file under `folder`, as sorted relative paths.
pub fn files_under(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            files.extend(
                files_under(&entry.path())
                    .iter()
                    .map(|file| format!("{name}/{file}")),
            );
        } else {
            files.push(name);
        }
    }
    files.sort();
    files
}

impl Core {
    pub fn ranking(&mut self, table: usize) -> Vec<Score> {
        formats::ranking(&self.sram(), table)
    }

    /// The Tour's scores in SRAM, best first.
    pub fn tour(&mut self) -> Vec<u32> {
        self.ranking(TOUR)
            .iter()
            .map(|score| score.points)
            .collect()
    }

    /// Holds `buttons` until `is_done`, for half a minute at most.
    #[track_caller]
    pub fn hold_until(&mut self, buttons: u16, mut is_done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..1800 {
            if is_done(self) {
                return;
            }
            self.hold(buttons, 1);
        }
        panic!("it never happened: {:?}", self.ram());
    }

    #[track_caller]
    pub fn wait_for(&mut self, screen: Screen) {
        self.hold_until(0, |core| core.ram().screen == screen);
    }

    /// Confirms through the menus into the mode that the content is for.
    pub fn start(&mut self) {
        self.confirm_until(Screen::Play);
        self.hold(0, 1);
    }

    /// From the title of a game whose first mode is the Estate.
    pub fn start_built_in_tour(&mut self) {
        self.confirm_until(Screen::Menu);
        self.tap(DOWN);
        self.start();
    }

    /// In the alley, sows until `tiles` are sown and turns back.
    pub fn sow(&mut self, tiles: u16) {
        self.hold_until(RIGHT, |core| core.ram().soil <= ALLEY_SOIL - tiles);
        self.hold(LEFT, 2);
    }

    /// In the alley, starts a run, sows `tiles` and waits for the game over. Gives the score.
    pub fn lose_after(&mut self, tiles: u16) -> u32 {
        self.start();
        self.sow(tiles);
        self.wait_for(Screen::GameOver);
        self.ram().score
    }

    /// Moves at random on the first pad, and gives each frame's picture and sound as a hash.
    pub fn wander(&mut self, seed: u64, frames: usize) -> Vec<(u64, u64)> {
        let mut chance = Chance(seed);
        let mut buttons = 0;
        let mut play = |frame| {
            if frame % 10 == 0 {
                buttons = chance.direction();
            }
            self.hold(buttons, 1);
            self.output()
        };
        (0..frames).map(&mut play).collect()
    }

    /// Hashes of the last picture and the last frame's sound.
    pub fn output(&self) -> (u64, u64) {
        let hash = |bytes| xxh3_64_with_seed(bytes, 0);
        (
            hash(bytemuck::cast_slice(&self.host.picture)),
            hash(bytemuck::cast_slice(&self.host.sound)),
        )
    }

    /// One frame with `keys` down, and one with them up.
    pub fn press_keys(&mut self, keys: &[u32]) {
        self.host.keys = keys.to_vec();
        self.run();
        self.host.keys.clear();
        self.run();
    }

    /// Another player presses A to join.
    pub fn join(&mut self, pad: usize) {
        for buttons in [A, 0] {
            self.host.pads[pad] = buttons;
            self.run();
        }
    }

    /// Confirms through to name entry, and types `name` over the one on offer.
    pub fn sign(&mut self, name: &str) {
        self.confirm_until(Screen::NameEntry);
        for key in [sys::retro_key_RETROK_BACKSPACE; 10]
            .into_iter()
            .chain(name.chars().map(u32::from))
        {
            self.press_keys(&[key]);
        }
        self.confirm_until(Screen::Rankings);
    }

    /// From any screen outside a run.
    pub fn return_to_title(&mut self) {
        self.press_keys(&[sys::retro_key_RETROK_HOME]);
        assert_eq!(self.ram().screen, Screen::Title);
    }

    /// From the alley's title.
    pub fn open_rankings(&mut self) {
        self.find(alley(Host::default()), |scout| {
            scout.ram().screen == Screen::Rankings
        });
    }

    /// From the alley's title, with the cursor on the first option, which is at its default.
    pub fn open_options(&mut self) {
        self.find(alley(Host::default()), |scout| {
            scout.tap(RIGHT);
            scout.sram()[formats::OPTIONS.start] == 1
        });
    }

    /// Clears the Tour's ranking from any screen of the alley outside a run.
    pub fn clear_tour(&mut self) {
        self.return_to_title();
        self.open_rankings();
        self.press_keys(&[sys::retro_key_RETROK_RSHIFT, sys::retro_key_RETROK_DELETE]);
        assert_eq!(self.tour(), [0; 0]);
    }

    /// Chooses Quit from the alley's title.
    pub fn quit(&mut self) {
        self.find(alley(Host::default()), |scout| scout.host.shutdowns > 0);
    }

    /// Moves `down` items down a menu and confirms.
    pub fn choose(&mut self, down: usize) {
        for _ in 0..down {
            self.tap(DOWN);
        }
        self.tap(A);
        self.hold(0, 30);
    }

    /// Tries menu items, up to three menus deep and shallowest first, until one leads to `is_found`.
    /// The search runs on `scout`, a core with the same content, so that it leaves no trace here.
    #[track_caller]
    pub fn find(&mut self, mut scout: Self, is_found: impl Fn(&mut Self) -> bool) {
        scout.host.av_enable = Some(0);
        self.run();
        let mut queue = std::collections::VecDeque::from([(self.save(), Vec::new())]);
        while let Some((state, route)) = queue.pop_front() {
            for down in 0..8 {
                scout.restore(&state);
                scout.choose(down);
                let route = [&route[..], &[down]].concat();
                if is_found(&mut scout) {
                    return route.into_iter().for_each(|down| self.choose(down));
                }
                if route.len() < 3 {
                    queue.push_back((scout.save(), route));
                }
            }
        }
        panic!("no menu leads there");
    }
}
