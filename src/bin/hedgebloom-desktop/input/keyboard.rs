//! From key events to the keys held in each frame, with no tap lost however short.

use std::collections::VecDeque;

use hedgebloom::Key;
use sdl3::keyboard::{Keycode, Mod, Scancode};

use super::{Command, Input};
use crate::preferences::{BORDER, FULLSCREEN, INTEGER_SCALING, PIXEL_EFFECT};

/// A US keyboard from A on, in the order of scancodes, for a layout that has other signs there.
const US_LAYOUT: &[u8; 36] = b"abcdefghijklmnopqrstuvwxyz1234567890";
/// With one of these down, a press is some shortcut of the system's.
const CHORD: Mod = Mod::LALTMOD
    .union(Mod::RALTMOD)
    .union(Mod::LCTRLMOD)
    .union(Mod::RCTRLMOD)
    .union(Mod::LGUIMOD)
    .union(Mod::RGUIMOD);

#[derive(Clone, Copy)]
enum Binding {
    Game(Key),
    Rewind,
}

/// Keys are known by their place, because Shift may change a meaning between press and release.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<(Scancode, Binding)>,
    /// Presses, and releases as `None`, that no frame has seen yet.
    events: VecDeque<(Scancode, Option<Binding>)>,
}

impl Keyboard {
    pub fn press(
        &mut self,
        place: Scancode,
        meaning: Option<Keycode>,
        with: Mod,
    ) -> Option<Command> {
        let is_chord = with.intersects(CHORD);
        let binding = match meaning.unwrap_or(Keycode::Unknown) {
            Keycode::Return if is_chord => return Some(Command::Turn(FULLSCREEN)),
            _ if is_chord => return None,
            Keycode::F1 => return Some(Command::Settings),
            Keycode::F9 => return Some(Command::Turn(BORDER)),
            Keycode::F10 => return Some(Command::Turn(PIXEL_EFFECT)),
            Keycode::F11 => return Some(Command::Turn(INTEGER_SCALING)),
            Keycode::F12 => return Some(Command::Turn(FULLSCREEN)),
            Keycode::Tab => Binding::Rewind,
            meaning => Binding::Game(game_key(place, meaning)?),
        };
        self.events.push_back((place, Some(binding)));
        None
    }

    pub fn release(&mut self, place: Scancode) {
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

fn game_key(place: Scancode, meaning: Keycode) -> Option<Key> {
    Some(match meaning {
        Keycode::Up => Key::Up,
        Keycode::Down => Key::Down,
        Keycode::Left => Key::Left,
        Keycode::Right => Key::Right,
        Keycode::Return | Keycode::KpEnter => Key::Enter,
        Keycode::Space => Key::Space,
        Keycode::Escape => Key::Escape,
        Keycode::Home => Key::Home,
        Keycode::LShift | Keycode::RShift => Key::Shift,
        Keycode::Delete => Key::Delete,
        Keycode::Backspace => Key::Backspace,
        _ => Key::Character(match u8::try_from(meaning as u32) {
            Ok(byte) if byte.is_ascii_alphanumeric() => byte,
            _ => *US_LAYOUT.get((place as usize).checked_sub(Scancode::A as usize)?)?,
        }),
    })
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
                .iter()
                .filter(|&&byte| input.controls.keys.has(Key::Character(byte)));
            held.map(|&byte| char::from(byte))
                .chain(input.rewinds.then_some('<'))
                .collect()
        })
    }

    fn tap(keyboard: &mut Keyboard, place: Scancode, text: char) {
        keyboard.press(place, Keycode::from_u32(text.into()), Mod::NOMOD);
        keyboard.release(place);
    }

    #[test]
    fn taps_between_two_frames_all_arrive_in_order() {
        let mut keyboard = Keyboard::default();
        for (place, text) in [(Scancode::Z, 'z'), (Scancode::O, 'o'), (Scancode::O, 'o')] {
            tap(&mut keyboard, place, text);
        }
        assert_eq!(frames(&mut keyboard), ["z", "o", "", "o", ""]);
    }

    #[test]
    fn a_key_types_its_own_letter_or_else_the_us_one() {
        let mut keyboard = Keyboard::default();
        for (place, text) in [
            (Scancode::Q, 'a'),
            (Scancode::W, 'ц'),
            (Scancode::_2, 'ě'),
            (Scancode::Comma, ','),
        ] {
            tap(&mut keyboard, place, text);
        }
        assert_eq!(frames(&mut keyboard), ["a", "w", "2", ""]);
    }

    #[test]
    fn tab_rewinds_and_alt_tab_does_not() {
        let mut keyboard = Keyboard::default();
        keyboard.press(Scancode::Tab, Some(Keycode::Tab), Mod::NOMOD);
        assert_eq!(frames(&mut keyboard), ["<", "<"]);
        keyboard.release_all();
        keyboard.press(Scancode::Tab, Some(Keycode::Tab), Mod::LALTMOD);
        assert_eq!(frames(&mut keyboard), [""]);
    }
}
