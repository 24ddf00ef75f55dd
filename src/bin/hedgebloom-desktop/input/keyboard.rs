//! From key events to the keys held in each frame, with no tap lost however short.

use std::collections::VecDeque;

use hedgebloom::Key;
use winit::keyboard::{Key as Meaning, KeyCode, NamedKey};

use super::{Command, Input};
use crate::preferences::{BORDER, FULLSCREEN, INTEGER_SCALING, PIXEL_EFFECT};

/// The letters and digits of a US keyboard, for a layout that has other signs there.
#[rustfmt::skip]
const US_LAYOUT: ([KeyCode; 36], &[u8; 36]) = {
    use KeyCode as K;
    let places = [
        K::KeyA, K::KeyB, K::KeyC, K::KeyD, K::KeyE, K::KeyF, K::KeyG, K::KeyH, K::KeyI,
        K::KeyJ, K::KeyK, K::KeyL, K::KeyM, K::KeyN, K::KeyO, K::KeyP, K::KeyQ, K::KeyR,
        K::KeyS, K::KeyT, K::KeyU, K::KeyV, K::KeyW, K::KeyX, K::KeyY, K::KeyZ, K::Digit0,
        K::Digit1, K::Digit2, K::Digit3, K::Digit4, K::Digit5, K::Digit6, K::Digit7, K::Digit8, K::Digit9,
    ];
    (places, b"abcdefghijklmnopqrstuvwxyz0123456789")
};

#[derive(Clone, Copy)]
enum Binding {
    Game(Key),
    Rewind,
}

/// Keys are known by their place, because Shift may change a meaning between press and release.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<(KeyCode, Binding)>,
    /// Presses, and releases as `None`, that no frame has seen yet.
    events: VecDeque<(KeyCode, Option<Binding>)>,
    /// Alt, Ctrl or the logo key is down, so a press is some shortcut of the system's.
    pub is_chord: bool,
}

impl Keyboard {
    pub fn press(&mut self, place: KeyCode, meaning: &Meaning) -> Option<Command> {
        let named = if let Meaning::Named(named) = meaning {
            Some(*named)
        } else {
            None
        };
        let binding = match named {
            Some(NamedKey::Enter) if self.is_chord => return Some(Command::Turn(FULLSCREEN)),
            _ if self.is_chord => return None,
            Some(NamedKey::F1) => return Some(Command::Settings),
            Some(NamedKey::F9) => return Some(Command::Turn(BORDER)),
            Some(NamedKey::F10) => return Some(Command::Turn(PIXEL_EFFECT)),
            Some(NamedKey::F11) => return Some(Command::Turn(INTEGER_SCALING)),
            Some(NamedKey::F12) => return Some(Command::Turn(FULLSCREEN)),
            Some(NamedKey::Tab) => Binding::Rewind,
            Some(named) => Binding::Game(named_key(named)?),
            None => Binding::Game(Key::Character(character(place, meaning)?)),
        };
        self.events.push_back((place, Some(binding)));
        None
    }

    pub fn release(&mut self, place: KeyCode) {
        self.events.push_back((place, None));
    }

    /// Releases that happen in another window never arrive.
    pub fn release_all(&mut self) {
        *self = Self::default();
    }

    /// Adds the next frame's keys to `input`. An event that would hide an earlier one, or muddle
    /// the order of typing, waits for the frame after.
    pub fn read(&mut self, input: &mut Input) {
        let (mut changed, mut has_typed) = (Vec::new(), false);
        while let Some(&(place, binding)) = self.events.front() {
            let types = matches!(binding, Some(Binding::Game(Key::Character(_))));
            if changed.contains(&place) || types && has_typed {
                break;
            }
            self.events.pop_front();
            changed.push(place);
            has_typed |= types;
            self.held.retain(|&(held, _)| held != place);
            self.held.extend(binding.map(|binding| (place, binding)));
        }
        for (_, binding) in &self.held {
            match *binding {
                Binding::Game(key) => input.controls.keys.set(key, true),
                Binding::Rewind => input.rewinds = true,
            }
        }
    }
}

fn named_key(named: NamedKey) -> Option<Key> {
    Some(match named {
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::Enter => Key::Enter,
        NamedKey::Space => Key::Space,
        NamedKey::Escape => Key::Escape,
        NamedKey::Home => Key::Home,
        NamedKey::Shift => Key::Shift,
        NamedKey::Delete => Key::Delete,
        NamedKey::Backspace => Key::Backspace,
        _ => return None,
    })
}

fn character(place: KeyCode, meaning: &Meaning) -> Option<u8> {
    match meaning.to_text().map(str::as_bytes) {
        Some(&[byte]) if byte.is_ascii_alphanumeric() => Some(byte),
        _ => Some(US_LAYOUT.1[US_LAYOUT.0.iter().position(|&known| known == place)?]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is held in each of the next frames: these letters, or `<` for rewind.
    fn frames<const N: usize>(keyboard: &mut Keyboard) -> [String; N] {
        std::array::from_fn(|_| {
            let mut input = Input::default();
            keyboard.read(&mut input);
            let held = US_LAYOUT
                .1
                .iter()
                .filter(|&&byte| input.controls.keys.has(Key::Character(byte)));
            held.map(|&byte| char::from(byte))
                .chain(input.rewinds.then_some('<'))
                .collect()
        })
    }

    fn tap(keyboard: &mut Keyboard, place: KeyCode, text: &str) {
        keyboard.press(place, &Meaning::Character(text.into()));
        keyboard.release(place);
    }

    #[test]
    fn taps_between_two_frames_all_arrive_in_order() {
        let mut keyboard = Keyboard::default();
        for (place, text) in [
            (KeyCode::KeyZ, "Z"),
            (KeyCode::KeyO, "o"),
            (KeyCode::KeyO, "o"),
        ] {
            tap(&mut keyboard, place, text);
        }
        assert_eq!(frames(&mut keyboard), ["z", "o", "", "o", ""]);
    }

    #[test]
    fn a_key_types_its_own_letter_or_else_the_us_one() {
        let mut keyboard = Keyboard::default();
        for (place, text) in [
            (KeyCode::KeyQ, "a"),
            (KeyCode::KeyW, "ц"),
            (KeyCode::Digit2, "ě"),
            (KeyCode::Comma, ","),
        ] {
            tap(&mut keyboard, place, text);
        }
        assert_eq!(frames(&mut keyboard), ["a", "w", "2", ""]);
    }

    #[test]
    fn tab_rewinds_and_alt_tab_does_not() {
        let mut keyboard = Keyboard::default();
        keyboard.press(KeyCode::Tab, &Meaning::Named(NamedKey::Tab));
        assert_eq!(frames(&mut keyboard), ["<", "<"]);
        keyboard.release_all();
        keyboard.is_chord = true;
        keyboard.press(KeyCode::Tab, &Meaning::Named(NamedKey::Tab));
        assert_eq!(frames(&mut keyboard), [""]);
    }
}
