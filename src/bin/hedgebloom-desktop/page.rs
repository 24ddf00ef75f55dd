//! The pages that cover the game: the settings, and a message that must be read.

use hedgebloom::workshop::Panels;
use hedgebloom::{Buttons, Controls, Key};

use crate::preferences::Preferences;

/// A held direction repeats after this many frames, and then every so many.
const REPEAT: (u32, u32) = (20, 6);
/// Well past the game's own dead zone: a menu wants a firm push.
const STICK_PUSHED: i32 = 18_000;

pub enum Page {
    Settings { cursor: usize },
    Message { heading: &'static str, text: String },
}

pub enum Reply {
    Stay,
    Changed,
    Close,
}

impl Page {
    pub fn obey(&mut self, gesture: Gesture, preferences: &mut Preferences) -> Reply {
        let count = preferences.rows.len();
        match (self, gesture) {
            (_, Gesture::Back) | (Self::Message { .. }, Gesture::Confirm) => return Reply::Close,
            (Self::Message { .. }, _) => {}
            (Self::Settings { cursor }, Gesture::Up) => *cursor = (*cursor + count - 1) % count,
            (Self::Settings { cursor }, Gesture::Down) => *cursor = (*cursor + 1) % count,
            (Self::Settings { cursor }, _) => {
                preferences.rows[*cursor].turn(if gesture == Gesture::Left { -1 } else { 1 });
                return Reply::Changed;
            }
        }
        Reply::Stay
    }

    pub fn draw<'a>(&self, panels: &'a mut Panels, preferences: &Preferences) -> &'a [u32] {
        match self {
            Self::Settings { cursor } => {
                let rows = &preferences.rows;
                let dials: Vec<_> = rows
                    .iter()
                    .map(|row| (row.label, row.choice_label()))
                    .collect();
                panels.settings(
                    [
                        "Settings",
                        rows[*cursor].help,
                        "◀ ▶ Change      Esc or B: back",
                    ],
                    &dials,
                    *cursor,
                )
            }
            Self::Message { heading, text } => panels.message(heading, text, "Enter or A: go on"),
        }
    }
}

/// What a page is told, from the keyboard or any pad.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Back,
    Confirm,
    Up,
    Down,
    Left,
    Right,
}

impl Gesture {
    /// The first that `controls` make.
    pub fn of(controls: &Controls) -> Option<Self> {
        let letter = Key::Character;
        let bindings = [
            (
                Self::Back,
                Buttons::B,
                [Key::Escape, Key::Backspace],
                [0, 0],
            ),
            (
                Self::Confirm,
                Buttons::A | Buttons::START,
                [Key::Enter, Key::Space],
                [0, 0],
            ),
            (Self::Up, Buttons::UP, [Key::Up, letter(b'W')], [0, -1]),
            (Self::Down, Buttons::DOWN, [Key::Down, letter(b'S')], [0, 1]),
            (
                Self::Left,
                Buttons::LEFT,
                [Key::Left, letter(b'A')],
                [-1, 0],
            ),
            (
                Self::Right,
                Buttons::RIGHT,
                [Key::Right, letter(b'D')],
                [1, 0],
            ),
        ];
        bindings
            .into_iter()
            .find_map(|(gesture, buttons, keys, way)| {
                let on_pad = controls.pads.iter().any(|pad| {
                    let [x, y] = pad.stick.map(i32::from);
                    pad.buttons.any_of(buttons) || x * way[0] + y * way[1] > STICK_PUSHED
                });
                (on_pad || keys.iter().any(|&key| controls.keys.has(key))).then_some(gesture)
            })
    }

    pub fn is_direction(self) -> bool {
        !matches!(self, Self::Back | Self::Confirm)
    }
}

/// Turns a held gesture into presses.
#[derive(Default)]
pub struct Repeater {
    held: Option<Gesture>,
    frames: u32,
}

impl Repeater {
    pub fn press(&mut self, held: Option<Gesture>) -> Option<Gesture> {
        self.frames = if held == self.held {
            self.frames.wrapping_add(1)
        } else {
            0
        };
        self.held = held;
        let repeats = self.frames >= REPEAT.0 && self.frames.is_multiple_of(REPEAT.1);
        // Left and right do not repeat, or fullscreen would flicker on and off.
        held.filter(|gesture| {
            self.frames == 0 || repeats && matches!(gesture, Gesture::Up | Gesture::Down)
        })
    }
}
