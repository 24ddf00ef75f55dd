//! From key events to the keys held in each frame, with no tap lost however short.

use std::collections::VecDeque;

use super::Input;
use super::bindings::Effect;
use crate::Key;

#[derive(Clone, Copy)]
pub enum Meaning {
    Game(Key),
    Bound(Effect),
}

impl Meaning {
    /// What a key does until it is bound to something else.
    pub fn usual(name: &str) -> Option<Self> {
        Some(Self::Game(match name {
            "Tab" => return Some(Self::Bound(Effect::Rewind)),
            "F1" => return Some(Self::Bound(Effect::Settings)),
            "Up" => Key::Up,
            "Down" => Key::Down,
            "Left" => Key::Left,
            "Right" => Key::Right,
            "Enter" => Key::Enter,
            "Space" => Key::Space,
            "Escape" => Key::Escape,
            "Home" => Key::Home,
            "Shift" => Key::Shift,
            "Delete" => Key::Delete,
            "Backspace" => Key::Backspace,
            _ => match *name.as_bytes() {
                [byte] if byte.is_ascii_alphanumeric() => Key::Character(byte),
                _ => return None,
            },
        }))
    }
}

/// Keys are known by their place, because Shift may change a name between press and release.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<(u32, Meaning)>,
    /// Presses, and releases as `None`, that no frame has seen yet.
    events: VecDeque<(u32, Option<Meaning>)>,
}

impl Keyboard {
    pub fn push(&mut self, place: u32, meaning: Option<Meaning>) {
        self.events.push_back((place, meaning));
    }

    /// Adds the next frame's keys to `input`. An event that would hide an earlier one, or muddle
    /// the order of typing, waits for the frame after.
    pub fn read(&mut self, input: &mut Input) {
        let (mut changed, mut has_typed) = (Vec::new(), false);
        while let Some(&(place, meaning)) = self.events.front() {
            let types = matches!(meaning, Some(Meaning::Game(Key::Character(_))));
            if changed.contains(&place) || types && has_typed {
                break;
            }
            self.events.pop_front();
            changed.push(place);
            has_typed |= types;
            self.held.retain(|&(held, _)| held != place);
            self.held.extend(meaning.map(|meaning| (place, meaning)));
        }
        for (_, meaning) in &self.held {
            match *meaning {
                Meaning::Game(key) => input.controls.keys.set(key, true),
                Meaning::Bound(effect) => effect.hold(0, input),
            }
        }
    }
}
