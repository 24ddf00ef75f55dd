//! Who has joined besides player 1, on the menus where they can leave again.

use super::furniture::{Button, middle, narrowed};
use super::pen::{Pen, Style};
use super::pictures::GARDENER_NAMES;
use super::status::BAR;
use crate::game::State;
use crate::game::screens::Screen;
use crate::video::paint::{Ink, Rect};
use crate::video::text::Phrase;
use crate::world::GARDENERS;

const GAP: i32 = 4;
const HEAD: i32 = 11;

pub fn draw(pen: &mut Pen, state: &State) {
    let has_room_for_names = match state.screen() {
        Screen::Title | Screen::Demo | Screen::GameOver | Screen::Pause => true,
        Screen::Modes
        | Screen::GardenPicker
        | Screen::Packets
        | Screen::Victory
        | Screen::Map
        | Screen::Card => false,
        _ => return,
    };
    let guests = (1..GARDENERS).filter(|&who| state.menu.has_joined(who));
    let name = |who: usize| {
        if has_room_for_names {
            GARDENER_NAMES[who]
        } else {
            ""
        }
    };
    let room = |pen: &Pen, who| match name(who) {
        "" => HEAD,
        name => HEAD + pen.width(name, Style::BOLD) + GAP,
    };
    let listed: i32 = guests.clone().map(|who| room(pen, who)).sum();
    if listed == 0 {
        return;
    }
    let prompt = pen.button_width(Button::B) + GAP + pen.width(Phrase::Leave, Style::PLAIN);
    let sign = Rect {
        width: listed + prompt + 2 * GAP + 2,
        ..BAR
    };
    pen.slab(sign, [Ink::UMBER, Ink::UMBER, Ink::BARK]);
    let mut rest = narrowed(sign, GAP, 0);
    for who in guests {
        pen.place(
            pen.pictures.heads.frame(who as u32),
            rest.x + 4,
            middle(rest),
        );
        pen.write(
            name(who),
            narrowed(rest, HEAD, 0),
            Style::BOLD.ink(Ink::CREAM),
        );
        rest = narrowed(rest, room(pen, who), 0);
    }
    let x = pen.button(Button::B, narrowed(rest, 2, 0), Ink::GOLD) + GAP;
    pen.write(
        Phrase::Leave,
        narrowed(sign, x, 0),
        Style::PLAIN.ink(Ink::CREAM),
    );
}
