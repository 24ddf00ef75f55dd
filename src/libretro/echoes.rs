//! A key that the frontend has bound to a pad comes twice: as that button, and as itself.
//!
//! No frontend tells its binds. But such a key goes down on the very frame that its button does,
//! and then only the button counts.

use std::sync::Mutex;

use super::input::keys;
use super::session::lock;
use crate::engine::{Buttons, Controls, Key, Keys, PADS, Pad};

/// Every pad's buttons, player 1's in the low byte.
type Held = u32;
const FIRST_PAD: Held = 0xff;

#[derive(Clone, Copy)]
struct Habit {
    /// The buttons that went down with the key, and have stayed down.
    partners: Held,
    /// Whether it went down alone the last time.
    was_alone: bool,
}

struct Echoes {
    keys: Option<Keys>,
    held: Held,
    habits: [Habit; super::input::KEY_COUNT],
}

const UNHEARD: Echoes = Echoes {
    keys: None,
    held: 0,
    habits: [Habit {
        partners: 0,
        was_alone: false,
    }; _],
};

static ECHOES: Mutex<Echoes> = Mutex::new(UNHEARD);

pub fn forget() {
    *lock(&ECHOES) = UNHEARD;
}

/// Lifts the keys that are only echoes of buttons.
pub fn silence(controls: &mut Controls) {
    let echoes = &mut *lock(&ECHOES);
    let down = controls.keys;
    let held = Held::from_le_bytes(bytemuck::cast::<[Buttons; PADS], _>(
        controls.pads.map(Pad::held),
    ));
    let pressed = held & !std::mem::replace(&mut echoes.held, held);
    let before = echoes.keys.replace(down).unwrap_or_default();
    if down.is_empty() {
        return;
    }
    for ((_, key), habit) in keys().zip(&mut echoes.habits) {
        // Shift does nothing alone, and is needed for capitals.
        if !down.has(key) || key == Key::Shift {
            continue;
        }
        if !before.has(key) {
            // Player 1 at the keyboard will now and then press in the same frame as a friend.
            let suspects = if habit.was_alone {
                FIRST_PAD
            } else {
                Held::MAX
            };
            *habit = Habit {
                partners: pressed & suspects,
                was_alone: pressed == 0,
            };
        }
        if habit.partners != 0 && habit.partners & held == 0 {
            habit.was_alone = true;
        }
        habit.partners &= held;
        controls.keys.set(key, habit.partners == 0);
    }
}
