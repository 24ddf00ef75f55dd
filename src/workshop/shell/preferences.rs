//! The settings: every one of the engine's, and those that only a window, a page or a pad has.

use serde_json::{Map, Value};

use super::bindings::{Bindings, PadLayout};
use super::words::Words;
use crate::{Setting, Settings};

pub const FULLSCREEN: &str = "desktop_fullscreen";
pub const INTEGER_SCALING: &str = "desktop_integer_scaling";
pub const CONFIRM_BUTTON: &str = "desktop_confirm_button";
pub const FIRST_PAD: &str = "desktop_first_pad";
pub const THUMB_PAD: &str = "web_thumb_pad";
pub const PIXEL_EFFECT: &str = "hedgebloom_pixel_effect";
pub const BORDER: &str = "hedgebloom_border";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    Browser,
}

pub struct Row {
    pub key: &'static str,
    /// Each one's value, and its label if that is the same in every language.
    choices: Vec<(&'static str, &'static str)>,
    chosen: usize,
}

impl Row {
    fn own(key: &'static str, values: &[&'static str]) -> Self {
        Self {
            key,
            choices: values.iter().map(|&value| (value, value)).collect(),
            chosen: 0,
        }
    }

    fn of_engine(setting: &Setting) -> Self {
        let choices = setting.choices().iter();
        let mut row = Self {
            key: setting.key(),
            choices: choices
                .map(|choice| (choice.value(), choice.label()))
                .collect(),
            chosen: 0,
        };
        if let Some(default) = Settings::default().get(row.key) {
            row.choose(default.value());
        }
        row
    }

    fn choose(&mut self, value: &str) {
        let found = self.choices.iter().position(|choice| choice.0 == value);
        self.chosen = found.unwrap_or(self.chosen);
    }

    pub fn value(&self) -> &'static str {
        self.choices[self.chosen].0
    }

    /// The engine's English stands in for what has no translation.
    fn english(&self, text: fn(&Setting) -> &'static str) -> &'static str {
        let setting = Setting::ALL.iter().find(|it| it.key() == self.key);
        setting.map_or("", text)
    }

    pub fn label(&self, words: &Words) -> &'static str {
        (words.find(self.key, "")).unwrap_or_else(|| self.english(Setting::label))
    }

    pub fn help(&self, words: &Words) -> &'static str {
        (words.find(self.key, "help")).unwrap_or_else(|| self.english(Setting::help))
    }

    pub fn choice_label(&self, words: &Words) -> &'static str {
        let (value, label) = self.choices[self.chosen];
        let own = words.find(self.key, value);
        own.or_else(|| words.find("value", value)).unwrap_or(label)
    }

    /// Moves on by `steps` choices, round from the last to the first.
    pub fn turn(&mut self, steps: isize) {
        self.chosen =
            (self.chosen as isize + steps).rem_euclid(self.choices.len() as isize) as usize;
    }
}

pub struct Preferences {
    pub platform: Platform,
    /// In the order of the settings page.
    pub rows: Vec<Row>,
    pub bindings: Bindings,
    /// The file as it was read, so that a newer version's keys are written back.
    stored: Map<String, Value>,
}

impl Preferences {
    pub fn new(platform: Platform) -> Self {
        const SWITCH: &[&str] = &["disabled", "enabled"];
        // A browser goes fullscreen only at a click, and its standard pad confirms at the bottom.
        let (first, a_buttons) = match platform {
            Platform::Desktop => (Row::own(FULLSCREEN, SWITCH), ["right", "bottom"]),
            Platform::Browser => (
                Row::own(THUMB_PAD, &["auto", "enabled", "disabled"]),
                ["bottom", "right"],
            ),
        };
        let screen = [first, Row::own(INTEGER_SCALING, SWITCH)];
        let engine = Setting::ALL.iter().map(Row::of_engine);
        let pads = [
            Row::own(CONFIRM_BUTTON, &a_buttons),
            Row::own(FIRST_PAD, &["1", "2"]),
        ];
        Self {
            platform,
            rows: screen.into_iter().chain(engine).chain(pads).collect(),
            bindings: Bindings::default(),
            stored: Map::new(),
        }
    }

    /// A value that is missing or unknown gives the default.
    pub fn from_json(platform: Platform, bytes: &[u8]) -> serde_json::Result<Self> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let stored: Map<_, _> = serde_json::from_slice(bytes)?;
        let mut rows = Self::new(platform).rows;
        for row in &mut rows {
            if let Some(value) = stored.get(row.key).and_then(Value::as_str) {
                row.choose(value);
            }
        }
        Ok(Self {
            platform,
            rows,
            bindings: Bindings::read(&stored),
            stored,
        })
    }

    pub fn to_json(&self) -> String {
        let mut object = self.stored.clone();
        object.extend((self.rows.iter()).map(|row| (row.key.into(), row.value().into())));
        self.bindings.write(&mut object);
        format!("{:#}\n", Value::Object(object))
    }

    pub fn value(&self, key: &str) -> &'static str {
        self.rows
            .iter()
            .find(|row| row.key == key)
            .map_or("", Row::value)
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.value(key) == "enabled"
    }

    pub(super) fn is_a_at_bottom(&self) -> bool {
        self.value(CONFIRM_BUTTON) == "bottom"
    }

    pub(super) fn pad_layout(&self) -> PadLayout {
        self.bindings.layout(self.is_a_at_bottom())
    }

    pub(super) fn for_engine(&self, system_language: &str) -> Settings {
        let mut settings = Settings::default();
        settings.set_system_language(system_language);
        // The pixel effect is laid on after scaling instead.
        for row in self.rows.iter().filter(|row| row.key != PIXEL_EFFECT) {
            settings.set(row.key, row.value());
        }
        settings
    }
}
