//! The whole program short of its devices, a frame at a time. `tests/desktop` has the real window.

mod files;
#[path = "../../../../tests/frontend/mod.rs"]
mod frontend;
mod namesakes;
mod play;
mod reload;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use hedgebloom::workshop::shell::Input;
use hedgebloom::{Buttons, Engine, Key, Outcome, Place};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use tempfile::TempDir;

use crate::shell::Shell;
use frontend::Ram;

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: u64) -> u64 {
        self.0.next_u64() % limit
    }
}

/// Lends SDL, which only one thread may have at a time, with no screen.
pub fn with_sdl(work: impl FnOnce(&sdl3::Sdl)) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    sdl3::hint::set_with_priority("SDL_VIDEO_DRIVER", "dummy", &sdl3::hint::Hint::Override);
    work(&sdl3::init().unwrap());
}

/// A user's data folder.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::create_dir(home.file("")).unwrap();
        home
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join("hedgebloom").join(name)
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.file(name), bytes).unwrap();
        self.file(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.file(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    fn start(&self, file: Option<&Path>) -> Shell {
        Shell::new(file, Some(self.0.path().into()), "en".into())
    }
}

fn pad(buttons: Buttons) -> Input {
    let mut input = Input::default();
    input.controls.pads[0].buttons = buttons;
    input
}

fn key(key: Key) -> Input {
    let mut input = Input::default();
    input.controls.keys.set(key, true);
    input
}

impl Shell {
    fn engine(&self) -> &Engine {
        &self.game.engine
    }

    fn hold(&mut self, input: Input, frames: usize) {
        for _ in 0..frames {
            self.tick(&input);
        }
    }

    fn wait(&mut self, frames: usize) {
        self.hold(Input::default(), frames);
    }

    fn tap(&mut self, input: Input) -> Outcome {
        let outcome = self.tick(&input);
        self.hold(input, 3);
        self.wait(2);
        outcome
    }

    /// It backs out of the Estate, whose tries are not ranked, and takes the Tour.
    fn confirm_until(&mut self, place: Place) {
        const ESTATE: u8 = 4;
        for _ in 0..200 {
            if self.place() == place {
                return;
            }
            if self.ram().mode == ESTATE {
                self.tap(pad(Buttons::B));
                self.tap(pad(Buttons::DOWN));
            }
            self.tap(pad(Buttons::A));
        }
        panic!("stuck at {:?}", self.place());
    }

    /// Starts a run and scores in it.
    fn sow(&mut self) {
        self.confirm_until(Place::Play);
        for way in [Buttons::LEFT, Buttons::UP, Buttons::RIGHT, Buttons::DOWN] {
            self.hold(pad(way), 40);
        }
        assert!(self.ram().score > 0);
    }

    /// Ends the run from the pause menu, which records its score.
    fn leave(&mut self) {
        self.tap(key(Key::Home));
        self.tap(pad(Buttons::LEFT));
        self.confirm_until(Place::Title);
    }

    fn place(&self) -> Place {
        self.engine().place()
    }

    fn ram(&self) -> Ram {
        Ram::read(&self.engine().system_ram())
    }

    fn state(&self) -> Vec<u8> {
        let mut state = bytemuck::zeroed_box();
        self.engine().save_state(&mut state);
        state.to_vec()
    }
}
