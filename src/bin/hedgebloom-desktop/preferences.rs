//! The settings: every one of the engine's, and those that only a window or a pad has.

use std::collections::BTreeMap;

use hedgebloom::{Setting, Settings};

pub const FULLSCREEN: &str = "desktop_fullscreen";
pub const INTEGER_SCALING: &str = "desktop_integer_scaling";
pub const CONFIRM_BUTTON: &str = "desktop_confirm_button";
pub const FIRST_PAD: &str = "desktop_first_pad";
pub const PIXEL_EFFECT: &str = "hedgebloom_pixel_effect";
pub const BORDER: &str = "hedgebloom_border";

pub struct Row {
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    /// Each one's value and label.
    choices: Vec<(&'static str, &'static str)>,
    chosen: usize,
}

impl Row {
    fn own(
        key: &'static str,
        label: &'static str,
        help: &'static str,
        choices: [(&'static str, &'static str); 2],
    ) -> Self {
        Self {
            key,
            label,
            help,
            choices: choices.into(),
            chosen: 0,
        }
    }

    fn of_engine(setting: &Setting) -> Self {
        let choices = setting.choices().iter();
        let mut row = Self {
            key: setting.key(),
            label: setting.label(),
            help: setting.help(),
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

    fn value(&self) -> &'static str {
        self.choices[self.chosen].0
    }

    pub fn choice_label(&self) -> &'static str {
        self.choices[self.chosen].1
    }

    /// Moves on by `steps` choices, round from the last to the first.
    pub fn turn(&mut self, steps: isize) {
        self.chosen =
            (self.chosen as isize + steps).rem_euclid(self.choices.len() as isize) as usize;
    }
}

pub struct Preferences {
    /// In the order of the settings page.
    pub rows: Vec<Row>,
    /// The file as it was read, so that a newer version's keys are written back.
    stored: BTreeMap<String, serde_json::Value>,
}

impl Default for Preferences {
    fn default() -> Self {
        let switch = [("disabled", "Off"), ("enabled", "On")];
        let window = [
            Row::own(FULLSCREEN, "Fullscreen", "Fills the whole screen.", switch),
            Row::own(
                INTEGER_SCALING,
                "Integer Scaling",
                "Enlarges the picture by whole numbers only, for the crispest pixels.",
                switch,
            ),
        ];
        let pads = [
            Row::own(
                CONFIRM_BUTTON,
                "A Button",
                "Where A is on your pads. B is the other of the two.",
                [("right", "Right"), ("bottom", "Bottom")],
            ),
            Row::own(
                FIRST_PAD,
                "First Pad",
                "The keyboard is player 1. Choose Player 2 to share with a friend on a pad.",
                [("1", "Player 1"), ("2", "Player 2")],
            ),
        ];
        let engine = Setting::ALL.iter().map(Row::of_engine);
        Self {
            rows: window.into_iter().chain(engine).chain(pads).collect(),
            stored: BTreeMap::new(),
        }
    }
}

impl Preferences {
    /// A value that is missing or unknown gives the default.
    pub fn from_json(bytes: &[u8]) -> serde_json::Result<Self> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut preferences = Self {
            stored: serde_json::from_slice(bytes)?,
            ..Self::default()
        };
        for row in &mut preferences.rows {
            if let Some(value) = preferences
                .stored
                .get(row.key)
                .and_then(|value| value.as_str())
            {
                row.choose(value);
            }
        }
        Ok(preferences)
    }

    pub fn to_json(&self) -> String {
        let mut object = serde_json::Map::from_iter(self.stored.clone());
        object.extend(
            self.rows
                .iter()
                .map(|row| (row.key.into(), row.value().into())),
        );
        format!("{:#}\n", serde_json::Value::Object(object))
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

    pub fn for_engine(&self, system_language: &str) -> Settings {
        let mut settings = Settings::default();
        settings.set_system_language(system_language);
        // The pixel effect is laid on after scaling instead.
        for row in self.rows.iter().filter(|row| row.key != PIXEL_EFFECT) {
            settings.set(row.key, row.value());
        }
        settings
    }
}
