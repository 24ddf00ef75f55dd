//! Everything that the desktop game does, a frame at a time, with no window or device in sight.

use std::collections::VecDeque;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use hedgebloom::workshop::Panels;
use hedgebloom::{Controls, FRAME_RATE, HEIGHT, Key, Level, Outcome, Place, WIDTH};

use crate::game::Game;
use crate::input::{Command, Input};
use crate::page::{Gesture, Page, Repeater, Reply};
use crate::preferences::{BORDER, Preferences};
use crate::saves::{Resumed, Saves};
use crate::sound::{Flow, Track};
use crate::storage::{self, DataFolder, Scribe};

const SETTINGS_FILE: &str = "desktop-settings.json";
const MOST_SETTINGS_BYTES: usize = 1 << 16;
const NOT_KEPT: &str = "Scores are not kept";
const HINT: &str = "Enter: choose    F1: settings    Hold Tab: rewind";

pub struct Shell {
    // Before `folder`, so that all is written before the folder is let go.
    game: Game,
    scribe: Scribe,
    folder: Option<DataFolder>,
    pub preferences: Preferences,
    system_language: String,
    /// The first is showing.
    pages: VecDeque<Page>,
    /// A line over the picture, and the frames that it has left.
    toast: Option<(String, u32)>,
    panels: Panels,
    repeater: Repeater,
    /// The press that closed a page is kept from the game until it ends.
    is_swallowing: bool,
    was_escape_down: bool,
    pub has_focus: bool,
    /// The colour of the window beyond the picture.
    pub surround: u32,
    pub track: Track,
    picture: Vec<u32>,
}

impl Shell {
    /// `data_home` is the user's folder for all programs' data. The built-in game stands in for
    /// a `file` that cannot be played.
    pub fn new(file: Option<&Path>, data_home: Option<PathBuf>, system_language: String) -> Self {
        let folder = DataFolder::open(data_home);
        let loaded = Game::load(file, folder.as_ref().ok());
        let (problem, folder_problem) = (
            loaded.as_ref().err().cloned(),
            folder.as_ref().err().cloned(),
        );
        let folder = folder.ok();
        let game = loaded.or_else(|_| Game::load(None, folder.as_ref()));
        let mut shell = Self {
            game: game.expect("the built-in game loads"),
            scribe: Scribe::new(),
            folder,
            preferences: Preferences::default(),
            system_language,
            pages: VecDeque::new(),
            toast: None,
            panels: Panels::default(),
            repeater: Repeater::default(),
            is_swallowing: false,
            was_escape_down: false,
            has_focus: true,
            surround: 0,
            track: Track::new(),
            picture: vec![0; WIDTH * HEIGHT],
        };
        shell.toast(HINT);
        if let Some(problem) = problem {
            shell.refuse(problem);
        }
        if let Some(problem) = folder_problem {
            shell.tell(NOT_KEPT, problem);
        }
        shell.read_preferences();
        shell.begin();
        shell
    }

    /// Plays `file` instead, if it can be played. The run under way is kept for next time.
    pub fn load(&mut self, file: &Path) {
        match Game::load(Some(file), self.folder.as_ref()) {
            Ok(game) => {
                // This writes the old game's files, which may be the new one's too.
                self.game = game;
                self.pages.clear();
                self.track.cut();
                self.toast(&file.file_name().unwrap_or_default().to_string_lossy());
                self.begin();
            }
            Err(problem) => self.refuse(problem),
        }
    }

    fn begin(&mut self) {
        self.apply_preferences();
        self.pass_on_messages();
        if let Some(folder) = &self.folder {
            match Saves::open(folder, &self.game.source, &mut self.game.engine) {
                Ok(saves) => self.game.saves = Some(saves),
                Err(problem) => self.tell(NOT_KEPT, problem),
            }
        }
        match self.game.resume() {
            Ok(Resumed::RunWithOldRules) => self.toast("The new config takes over after this run"),
            Ok(_) => {}
            Err(problem) => self.tell(
                "Cannot resume",
                format!("{problem} Your rankings are safe."),
            ),
        }
    }

    fn read_preferences(&mut self) {
        let Some(path) = self
            .folder
            .as_ref()
            .map(|folder| folder.file(SETTINGS_FILE))
        else {
            return;
        };
        let read = storage::read(&path, MOST_SETTINGS_BYTES).and_then(|bytes| {
            let parsed = bytes.as_deref().map(Preferences::from_json).transpose();
            parsed.map_err(|error| format!("{}: {error}.", path.display()))
        });
        match read {
            Ok(preferences) => self.preferences = preferences.unwrap_or_default(),
            Err(problem) => {
                _ = fs::rename(&path, storage::suffixed(&path, ".bak"));
                self.tell("Settings were reset", problem);
            }
        }
    }

    fn apply_preferences(&mut self) {
        self.game
            .engine
            .set_settings(self.preferences.for_engine(&self.system_language));
        self.surround = self.panels.surround(self.preferences.value(BORDER));
    }

    fn keep_preferences(&mut self) {
        self.apply_preferences();
        if let Some(folder) = &self.folder {
            self.scribe.write(
                &folder.file(SETTINGS_FILE),
                self.preferences.to_json().as_bytes(),
            );
        }
    }

    fn refuse(&mut self, problem: String) {
        self.tell("Cannot play this file", problem);
    }

    fn tell(&mut self, heading: &'static str, text: String) {
        crate::report(format_args!("{heading}: {text}"));
        self.pages.retain(
            |page| matches!(page, Page::Message { heading: other, .. } if *other != heading),
        );
        self.pages.push_back(Page::Message { heading, text });
    }

    /// Shows a line over the game, for longer the longer it is.
    pub fn toast(&mut self, text: &str) {
        self.toast = Some((text.into(), FRAME_RATE + 5 * text.len().min(100) as u32));
    }

    /// Saves the run, and waits until everything is written.
    pub fn close(&mut self) {
        self.game.close();
        self.scribe = Scribe::new();
    }

    pub fn pause(&mut self) {
        self.game.pause();
    }

    pub fn has_run(&self) -> bool {
        self.game.has_run()
    }

    pub fn obey(&mut self, command: Command) {
        match (command, self.pages.front()) {
            (Command::Settings, None) => self.pages.push_back(Page::Settings { cursor: 0 }),
            (Command::Settings, Some(_)) => _ = self.pages.pop_front(),
            (Command::Turn(key), _) => {
                if let Some(row) = self.preferences.rows.iter_mut().find(|row| row.key == key) {
                    row.turn(1);
                    let text = format!("{}: {}", row.label, row.choice_label());
                    self.toast(&text);
                    self.keep_preferences();
                }
            }
        }
    }

    /// Plays one frame.
    pub fn tick(&mut self, input: &Input) -> Outcome {
        self.toast = self
            .toast
            .take()
            .and_then(|(text, left)| Some((text, left.checked_sub(1)?)));
        let outcome = self.guard(|shell| shell.advance(input)).unwrap_or_default();
        self.pass_on_messages();
        outcome
    }

    /// A bug in the engine sends the player to the title, as it does in the core.
    fn guard<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let result = panic::catch_unwind(AssertUnwindSafe(|| work(self)));
        result
            .map_err(|_| self.game.engine.recover("a bug stopped the run"))
            .ok()
    }

    fn advance(&mut self, input: &Input) -> Outcome {
        let input = if self.has_focus {
            *input
        } else {
            Input::default()
        };
        let held = Gesture::of(&input.controls);
        let is_away = !self.has_focus || !self.pages.is_empty();
        self.work_page(held);
        self.is_swallowing &= held.is_some_and(|gesture| !gesture.is_direction());
        let is_heard = !is_away && !self.is_swallowing;
        let is_escape_down = input.controls.keys.has(Key::Escape);
        let quits = is_heard
            && is_escape_down
            && !self.was_escape_down
            && self.game.engine.place() == Place::Title;
        self.was_escape_down = is_escape_down;
        if is_away {
            self.game.pause();
        } else if input.rewinds && self.game.can_rewind() {
            let flow = if self.game.rewind() {
                Flow::Backward
            } else {
                Flow::Silent
            };
            self.toast = Some(("◀◀ Rewind".into(), 1));
            self.track.mix(&mut self.game.engine, flow);
            return Outcome::default();
        }
        let mut outcome = self.game.step(&if is_heard {
            input.controls
        } else {
            Controls::default()
        });
        outcome.quit |= quits;
        self.track.mix(
            &mut self.game.engine,
            if self.has_focus {
                Flow::Forward
            } else {
                Flow::Silent
            },
        );
        if self.game.shed_resumed_rules() {
            self.is_swallowing = true;
            self.track.cut();
        }
        outcome
    }

    fn work_page(&mut self, held: Option<Gesture>) {
        let Some((gesture, page)) = self.repeater.press(held).zip(self.pages.front_mut()) else {
            return;
        };
        match page.obey(gesture, &mut self.preferences) {
            Reply::Stay => {}
            Reply::Changed => self.keep_preferences(),
            Reply::Close => {
                self.pages.pop_front();
                self.is_swallowing = true;
            }
        }
    }

    fn pass_on_messages(&mut self) {
        for message in self.game.engine.take_messages() {
            if message.level() > Level::Info {
                crate::report(message.text());
            }
            if message.is_for_screen() {
                self.toast(message.text());
            }
        }
        let of_saves = self.game.saves.as_ref().and_then(Saves::take_complaint);
        if let Some(complaint) = of_saves.or_else(|| self.scribe.take_complaint()) {
            self.toast(&complaint);
        }
    }

    pub fn picture(&mut self) -> &[u32] {
        self.guard(|shell| {
            if let Some(page) = shell.pages.front() {
                return shell
                    .picture
                    .copy_from_slice(page.draw(&mut shell.panels, &shell.preferences));
            }
            shell.picture.copy_from_slice(shell.game.engine.picture());
            if let Some((text, _)) = &shell.toast {
                shell.panels.toast(text, &mut shell.picture);
            }
        });
        &self.picture
    }
}

#[cfg(test)]
impl Shell {
    pub fn engine(&self) -> &hedgebloom::Engine {
        &self.game.engine
    }

    pub fn page(&self) -> Option<&Page> {
        self.pages.front()
    }

    pub fn toast_text(&self) -> Option<&str> {
        self.toast.as_ref().map(|(text, _)| text.as_str())
    }
}
