//! Which key and which pad button does what.

use serde_json::{Map, Value};

use super::Input;
use super::words::Words;
use crate::Buttons;

/// A pad's buttons, numbered as the W3C's standard gamepad has them. A pad may have more.
const BUTTON_NAMES: [&str; 16] = [
    "south", "east", "west", "north", "l1", "r1", "l2", "r2", "select", "start", "l3", "r3", "up",
    "down", "left", "right",
];
const MOST_BUTTONS: u8 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Press(Buttons),
    Rewind,
    Settings,
}

impl Effect {
    pub fn hold(self, player: usize, input: &mut Input) {
        match self {
            Self::Press(buttons) => input.controls.pads[player].buttons |= buttons,
            Self::Rewind => input.rewinds |= player == 0,
            Self::Settings => {}
        }
    }
}

pub struct Action {
    pub name: &'static str,
    pub effect: Effect,
    /// The key that does it anyway, unless it has been given to another.
    key: &'static str,
    button: u8,
}

const fn action(name: &'static str, effect: Effect, key: &'static str, button: u8) -> Action {
    Action {
        name,
        effect,
        key,
        button,
    }
}

pub const ACTIONS: [Action; 10] = [
    action("up", Effect::Press(Buttons::UP), "Up", 12),
    action("down", Effect::Press(Buttons::DOWN), "Down", 13),
    action("left", Effect::Press(Buttons::LEFT), "Left", 14),
    action("right", Effect::Press(Buttons::RIGHT), "Right", 15),
    action("a", Effect::Press(Buttons::A), "Space", 1),
    action("b", Effect::Press(Buttons::B), "Escape", 0),
    action("start", Effect::Press(Buttons::START), "Enter", 9),
    action("select", Effect::Press(Buttons::SELECT), "", 8),
    action("rewind", Effect::Rewind, "Tab", 4),
    action("settings", Effect::Settings, "F1", 3),
];

/// The button of each of the [`ACTIONS`]. No two have the same.
pub type PadLayout = [u8; ACTIONS.len()];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    /// The player's own, beside the usual ones.
    keys: [Option<String>; ACTIONS.len()],
    /// As they are while A is the right button.
    buttons: PadLayout,
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            keys: Default::default(),
            buttons: ACTIONS.map(|action| action.button),
        }
    }
}

/// The bottom and the right button change places if A is at the bottom.
const fn swapped(button: u8, is_a_at_bottom: bool) -> u8 {
    button ^ (is_a_at_bottom && button < 2) as u8
}

impl Bindings {
    /// These keep their meaning, so that no choice can lock a player out of the menus.
    pub fn is_reserved(key: &str) -> bool {
        ["Escape", "Enter", "F1"].contains(&key)
    }

    pub fn bind_key(&mut self, action: usize, key: &str) {
        for held in &mut self.keys {
            held.take_if(|held| held == key);
        }
        self.keys[action] = (key != ACTIONS[action].key).then(|| key.into());
    }

    /// The action that had `button` gets this one's old button.
    pub fn bind_button(&mut self, action: usize, button: u8, is_a_at_bottom: bool) {
        let button = swapped(button, is_a_at_bottom);
        match self.buttons.iter().position(|&held| held == button) {
            Some(other) => self.buttons.swap(action, other),
            None => self.buttons[action] = button,
        }
    }

    /// What the player has made `key` do.
    pub fn of_key(&self, key: &str) -> Option<Effect> {
        let action = (self.keys.iter()).position(|held| held.as_deref() == Some(key))?;
        Some(ACTIONS[action].effect)
    }

    pub fn layout(&self, is_a_at_bottom: bool) -> PadLayout {
        self.buttons.map(|button| swapped(button, is_a_at_bottom))
    }

    pub fn key_label<'a>(&'a self, action: usize, words: &Words) -> &'a str {
        let usual = Some(ACTIONS[action].key).filter(|key| !key.is_empty());
        let usual = usual.filter(|key| self.of_key(key).is_none());
        let key = self.keys[action].as_deref().or(usual).unwrap_or("–");
        words.find("key", key).unwrap_or(key)
    }

    pub fn button_label(button: u8, words: &Words) -> String {
        let Some(name) = BUTTON_NAMES.get(usize::from(button)) else {
            return format!("#{button}");
        };
        (words.find("button", name)).map_or_else(|| name.to_uppercase(), str::to_owned)
    }

    /// Whatever is missing, unknown or not allowed stays as usual.
    pub fn read(stored: &Map<String, Value>) -> Self {
        let mut bindings = Self::default();
        for (index, Action { name, .. }) in ACTIONS.iter().enumerate() {
            let text = |kind| stored.get(&format!("{kind}_{name}"))?.as_str();
            if let Some(key) = text("key").filter(|key| !Self::is_reserved(key)) {
                bindings.bind_key(index, key);
            }
            let is_named = |&button: &u8| Some(&*button_name(button)) == text("button");
            if let Some(button) = (0..MOST_BUTTONS).find(is_named) {
                bindings.bind_button(index, button, false);
            }
        }
        bindings
    }

    /// Only what differs from the usual is written.
    pub fn write(&self, stored: &mut Map<String, Value>) {
        for ((action, key), button) in ACTIONS.iter().zip(&self.keys).zip(self.buttons) {
            let button = (button != action.button).then(|| button_name(button));
            for (kind, value) in [("key", key.clone()), ("button", button)] {
                let name = format!("{kind}_{}", action.name);
                match value {
                    Some(value) => stored.insert(name, value.into()),
                    None => stored.remove(&name),
                };
            }
        }
    }
}

fn button_name(button: u8) -> String {
    let name = BUTTON_NAMES.get(usize::from(button));
    name.map_or_else(|| button.to_string(), |&name| name.into())
}
