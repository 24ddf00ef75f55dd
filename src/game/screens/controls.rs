//! Pads and keyboard merged into what each player holds and has just pressed.

use crate::base::Buttons;
use crate::game::input::{Key, Keys};
use crate::game::screens::Screen;
use crate::game::screens::shed::Page;
use crate::game::{Input, State};
use crate::world::GARDENERS;

pub struct Controls {
    pub held: [Buttons; GARDENERS],
    pub pressed: [Buttons; GARDENERS],
    pub keys_held: Keys,
    pub keys_pressed: Keys,
}

const ARROWS: [(Key, Buttons); 5] = [
    (Key::Up, Buttons::UP),
    (Key::Left, Buttons::LEFT),
    (Key::Down, Buttons::DOWN),
    (Key::Right, Buttons::RIGHT),
    (Key::Enter, Buttons::START),
];

impl Controls {
    pub fn read(state: &State, input: &Input) -> Self {
        let merged = |input: &Input| {
            let mut pads = input.pads;
            pads[0] |= keys_as_buttons(state, input.keys);
            pads
        };
        // Merging before looking for presses makes a key and the button it is bound to one press.
        let (held, before) = (merged(input), merged(&state.previous_input));
        Self {
            held,
            pressed: std::array::from_fn(|pad| held[pad].without(before[pad])),
            keys_held: input.keys,
            keys_pressed: input.keys.without(state.previous_input.keys),
        }
    }

    pub const fn typed(&self, letter: u8) -> bool {
        self.keys_pressed.has(Key::Character(letter))
    }

    pub fn anything_pressed(&self) -> bool {
        self.pressed != [Buttons::NONE; GARDENERS] || !self.keys_pressed.is_empty()
    }
}

impl State {
    /// Whether letters are being typed, and so steer nothing.
    pub fn takes_text(&self) -> bool {
        self.screen() == Screen::NameEntry || self.shed_page().is_some_and(Page::takes_text)
    }
}

fn keys_as_buttons(state: &State, keys: Keys) -> Buttons {
    let mut buttons = Buttons::NONE;
    if keys.is_empty() {
        return buttons;
    }
    let mut bind = |key, button| {
        if keys.has(key) {
            buttons |= button;
        }
    };
    for (key, button) in ARROWS {
        bind(key, button);
    }
    let screen = state.screen();
    if state.takes_text() {
        return buttons;
    }
    let is_drawing = state.shed_page() == Some(Page::Canvas);
    if is_drawing {
        bind(Key::Backspace, Buttons::B);
        bind(Key::Delete, Buttons::B);
    }
    bind(Key::Space, Buttons::A);
    bind(
        Key::Escape,
        if screen == Screen::Play {
            Buttons::START
        } else if is_drawing {
            Buttons::SELECT
        } else {
            Buttons::B
        },
    );
    match screen {
        Screen::Play => bind(Key::Character(b'P'), Buttons::START),
        Screen::Pause => bind(Key::Character(b'P'), Buttons::B),
        _ => {}
    }
    let panel_takes_letters = screen == Screen::Play && state.run.cheat_panel.get();
    let clusters: &[_] = if panel_takes_letters {
        &[b"WASD"]
    } else {
        &[b"WASD", b"IJKL"]
    };
    for cluster in clusters {
        for (&letter, (_, button)) in cluster.iter().zip(ARROWS) {
            bind(Key::Character(letter), button);
        }
    }
    buttons
}
