//! What the desktop and browser games put round the engine: settings, controls, pausing, resuming
//! and rewinding. It knows no window, device or file.

mod bindings;
mod devices;
mod game;
mod gesture;
mod keyboard;
mod pacer;
mod page;
mod pointing;
pub mod preferences;
mod rewind;
mod seats;
#[cfg(test)]
mod tests;
mod track;
mod words;

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};

pub use bindings::ACTIONS;
pub use devices::Reading;
pub use game::{Game, Resumed, Saves};
pub use gesture::Gesture;
pub use pacer::Pacer;
pub use page::Page;
pub use track::{Flow, Track};
pub use words::Words;

use crate::video::{Language, Panels};
use crate::{Controls, Engine, FRAME_RATE, HEIGHT, Key, Level, Outcome, Place, WIDTH};
use devices::Devices;
use gesture::Repeater;
use page::Reply;
use preferences::{BORDER, Platform, Preferences};

/// What is held during one frame.
#[derive(Clone, Copy, Default)]
pub struct Input {
    pub controls: Controls,
    pub rewinds: bool,
}

/// A press that is for the shell and not for the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Opens or closes the settings page.
    Settings,
    /// Moves the setting with this key on to its next choice.
    Turn(&'static str),
}

pub struct Shell {
    pub game: Game,
    pub preferences: Preferences,
    has_new_preferences: bool,
    system_language: String,
    pub words: Words,
    /// Writes a line to the terminal or the console.
    report: fn(&str),
    devices: Devices,
    /// The first is showing.
    pages: VecDeque<Page>,
    /// A line over the picture, and the frames that it has left.
    toast: (String, u32),
    panels: Panels,
    repeater: Repeater,
    /// The press that closed a page is kept from the game until it ends.
    is_swallowing: bool,
    /// And the button that has just been bound is kept from the page.
    is_binding_held: bool,
    was_escape_down: bool,
    pub has_focus: bool,
    /// The colour of the window beyond the picture.
    pub surround: u32,
    pub track: Track,
    picture: Vec<u32>,
}

impl Shell {
    /// [`Self::begin`] comes next.
    pub fn new(
        engine: Engine,
        preferences: Preferences,
        system_language: String,
        report: fn(&str),
    ) -> Self {
        let mut shell = Self {
            game: Game::new(engine),
            preferences,
            has_new_preferences: false,
            system_language,
            words: Words::new(Language::English),
            report,
            devices: Devices::default(),
            pages: VecDeque::new(),
            toast: (String::new(), 0),
            panels: Panels::default(),
            repeater: Repeater::default(),
            is_swallowing: false,
            is_binding_held: false,
            was_escape_down: false,
            has_focus: true,
            surround: 0,
            track: Track::default(),
            picture: vec![0; WIDTH * HEIGHT],
        };
        shell.apply_preferences();
        shell
    }

    /// Plays another content. The old one's files, which may be the new one's too, are written
    /// now, and [`Self::begin`] comes next.
    pub fn replace(&mut self, engine: Engine) {
        self.game = Game::new(engine);
        self.pages.clear();
        self.track.cut();
        self.apply_preferences();
    }

    /// Goes on from the content's `saves`, which have given the engine its SRAM.
    pub fn begin(&mut self, saves: Option<Box<dyn Saves>>) {
        self.pass_on_messages();
        self.game.saves = saves;
        match self.game.resume() {
            Ok(Resumed::RunWithOldRules) => self.toast(self.words.say("new_config")),
            Ok(_) => {}
            Err(problem) => {
                let text = format!("{problem} {}", self.words.say("rankings_are_safe"));
                self.tell("cannot_resume", text);
            }
        }
    }

    pub fn apply_preferences(&mut self) {
        let settings = self.preferences.for_engine(&self.system_language);
        self.game.engine.set_settings(settings);
        self.words = Words::new(settings.language());
        self.surround = self.panels.surround(self.preferences.value(BORDER));
    }

    fn change_preferences(&mut self) {
        self.apply_preferences();
        self.has_new_preferences = true;
    }

    /// The settings as they should be stored, if the player has changed them since the last call.
    pub fn take_new_preferences(&mut self) -> Option<String> {
        std::mem::take(&mut self.has_new_preferences).then(|| self.preferences.to_json())
    }

    /// Covers the game with a message. Its `heading` is a name among the words to say.
    pub fn tell(&mut self, heading: &'static str, text: String) {
        (self.report)(&format!("{}: {text}", self.words.say(heading)));
        self.pages.retain(
            |page| matches!(page, Page::Message { heading: other, .. } if *other != heading),
        );
        self.pages.push_back(Page::Message { heading, text });
    }

    /// Shows a line over the game, for longer the longer it is.
    pub fn toast(&mut self, text: &str) {
        text.clone_into(&mut self.toast.0);
        self.toast.1 = FRAME_RATE + 5 * text.len().min(100) as u32;
    }

    pub fn toast_text(&self) -> Option<&str> {
        (self.toast.1 > 0).then_some(&self.toast.0)
    }

    pub fn page(&self) -> Option<&Page> {
        self.pages.front()
    }

    pub fn obey(&mut self, command: Command) {
        match (command, self.pages.front()) {
            (Command::Settings, None) => self.pages.push_back(Page::Settings { cursor: 0 }),
            (Command::Settings, Some(_)) => _ = self.pages.pop_front(),
            (Command::Turn(key), _) => {
                if let Some(row) = self.preferences.rows.iter_mut().find(|row| row.key == key) {
                    row.turn(1);
                    let (name, value) = (row.label(&self.words), row.choice_label(&self.words));
                    self.toast(&format!("{name}: {value}"));
                    self.change_preferences();
                }
            }
        }
    }

    /// Plays one frame.
    pub fn tick(&mut self, input: &Input) -> Outcome {
        self.toast.1 = self.toast.1.saturating_sub(1);
        let outcome = self.guard(|shell| shell.advance(input)).unwrap_or_default();
        self.devices.rumble = outcome.rumble;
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
            && self.preferences.platform == Platform::Desktop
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
            self.toast(self.words.say("rewinding"));
            self.toast.1 = 2;
            self.track.mix(&mut self.game.engine, flow);
            return Outcome::default();
        }
        let controls = if is_heard {
            input.controls
        } else {
            Controls::default()
        };
        let mut outcome = self.game.step(&controls);
        outcome.quit |= quits;
        let flow = if self.has_focus {
            Flow::Forward
        } else {
            Flow::Silent
        };
        self.track.mix(&mut self.game.engine, flow);
        if self.game.shed_resumed_rules() {
            self.is_swallowing = true;
            self.track.cut();
        }
        outcome
    }

    fn work_page(&mut self, held: Option<Gesture>) {
        self.is_binding_held &= held.is_some();
        let gesture = self.repeater.press(held).filter(|_| !self.is_binding_held);
        let Some(page) = self.pages.front_mut() else {
            return;
        };
        match page.obey(gesture, &mut self.preferences) {
            Reply::Stay => {}
            Reply::Changed => self.change_preferences(),
            Reply::Close => {
                self.pages.pop_front();
                self.is_swallowing = true;
            }
        }
    }

    fn pass_on_messages(&mut self) {
        for message in self.game.engine.take_messages() {
            if message.level() > Level::Info {
                (self.report)(message.text());
            }
            if message.is_for_screen() {
                self.toast(message.text());
            }
        }
        if let Some(complaint) = (self.game.saves.as_ref()).and_then(|saves| saves.take_complaint())
        {
            self.toast(&complaint);
        }
    }

    pub fn picture(&mut self) -> &[u32] {
        self.guard(|shell| {
            if let Some(page) = shell.pages.front() {
                let page = page.draw(&mut shell.panels, &shell.preferences, &shell.words);
                return shell.picture.copy_from_slice(page);
            }
            shell.picture.copy_from_slice(shell.game.engine.picture());
            if shell.toast.1 > 0 {
                shell.panels.toast(&shell.toast.0, &mut shell.picture);
            }
        });
        &self.picture
    }
}
