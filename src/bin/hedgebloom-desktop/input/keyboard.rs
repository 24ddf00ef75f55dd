//! What a key is called, or which shortcut it is.

use hedgebloom::workshop::shell::preferences::{BORDER, FULLSCREEN, INTEGER_SCALING, PIXEL_EFFECT};
use sdl3::keyboard::{Keycode, Mod, Scancode};

/// With one of these down, a press is some shortcut of the system's.
const CHORD: Mod = Mod::LALTMOD
    .union(Mod::RALTMOD)
    .union(Mod::LCTRLMOD)
    .union(Mod::RCTRLMOD)
    .union(Mod::LGUIMOD)
    .union(Mod::RGUIMOD);

#[derive(Debug, PartialEq, Eq)]
pub enum Press {
    /// Moves the setting with this key on to its next choice.
    Turn(&'static str),
    /// A key has its own letter, or else the name of its place on a US keyboard.
    Key(String),
}

pub fn press(place: Scancode, meaning: Option<Keycode>, with: Mod) -> Option<Press> {
    let is_chord = with.intersects(CHORD);
    Some(match meaning.unwrap_or(Keycode::Unknown) {
        Keycode::Return if is_chord => Press::Turn(FULLSCREEN),
        _ if is_chord => return None,
        Keycode::F9 => Press::Turn(BORDER),
        Keycode::F10 => Press::Turn(PIXEL_EFFECT),
        Keycode::F11 => Press::Turn(INTEGER_SCALING),
        Keycode::F12 => Press::Turn(FULLSCREEN),
        meaning => Press::Key(name(place, meaning)),
    })
}

fn name(place: Scancode, meaning: Keycode) -> String {
    use Keycode as K;
    match meaning {
        K::Return | K::KpEnter => "Enter".into(),
        K::LShift | K::RShift => "Shift".into(),
        // The system may have moved these.
        K::Up | K::Down | K::Left | K::Right | K::Space | K::Escape => meaning.name(),
        K::Home | K::Delete | K::Backspace | K::Tab | K::F1 => meaning.name(),
        _ => match u8::try_from(meaning as u32) {
            Ok(byte) if byte.is_ascii_alphanumeric() => {
                char::from(byte.to_ascii_uppercase()).into()
            }
            _ => place.name().into(),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_has_its_own_letter_or_else_the_us_name_and_alt_tab_is_the_systems() {
        for (place, sign, name) in [
            (Scancode::Q, 'a', "A"),
            (Scancode::W, 'ц', "W"),
            (Scancode::_2, 'ě', "2"),
            (Scancode::Comma, ',', ","),
            (Scancode::CapsLock, '\x1b', "Escape"),
            (Scancode::Tab, '\t', "Tab"),
        ] {
            let pressed = press(place, Keycode::from_u32(sign.into()), Mod::NOMOD);
            assert_eq!(pressed, Some(Press::Key(name.into())));
        }
        assert_eq!(press(Scancode::Tab, Some(Keycode::Tab), Mod::LALTMOD), None);
    }
}
