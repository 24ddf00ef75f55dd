//! Signing the ranking.

use super::ending;
use super::furniture::{ASIDE, Button, band, centred, middle};
use super::pen::{Pen, Style};
use crate::game::rankings::Name;
use crate::game::screens::Menu;
use crate::game::screens::name_entry::{COLUMNS, Cell, GRID};
use crate::video::View;
use crate::video::paint::{Ink, Rect, Target};
use crate::video::text::{self, Phrase};

const KEY: (i32, i32) = (26, 24);
const SLOT_WIDTH: i32 = 21;

pub fn draw(pen: &mut Pen, view: &View) {
    let menu = &view.state.menu;
    ending::backdrop(pen, view.state);
    let board = pen.open(centred(28, 288, 186), Phrase::YourName);
    let score = text::line(format_args!(
        "{} {}",
        pen.say(Phrase::Score),
        view.state.world.score
    ));
    pen.write(score.as_str(), band(board, 10, 18, 14), ASIDE.centred());
    name(
        pen,
        menu.name.as_str(),
        centred(board.y + 36, SLOT_WIDTH * Name::LONGEST as i32, 30),
    );
    keyboard(pen, menu, board.y + 76);
    pen.prompts(&[
        (Button::A, Phrase::Choose),
        (Button::B, Phrase::Erase),
        (Button::Start, Phrase::Done),
    ]);
}

pub fn keyboard(pen: &mut Pen, menu: &Menu, top: i32) {
    let keys = centred(top, KEY.0 * COLUMNS as i32, KEY.1);
    for (place, cell) in GRID.into_iter().enumerate() {
        let (column, row) = ((place % COLUMNS) as i32, (place / COLUMNS) as i32);
        let area = Rect::new(
            keys.x + column * KEY.0 + 1,
            keys.y + row * KEY.1,
            KEY.0 - 2,
            KEY.1 - 2,
        );
        key(
            pen,
            cell,
            area,
            place == usize::from(menu.cursor),
            menu.lower_case.get(),
        );
    }
}

fn name(pen: &mut Pen, name: &str, area: Rect) {
    for place in 0..Name::LONGEST {
        let slot = Rect::new(
            area.x + place as i32 * SLOT_WIDTH,
            area.y,
            SLOT_WIDTH - 1,
            area.height - 4,
        );
        let is_next = place == name.len();
        let lift = if is_next {
            pen.swing(60, 0, 2).max(0)
        } else {
            0
        };
        pen.rounded(
            Rect::new(slot.x, slot.bottom() + 1 - lift, slot.width, 3),
            if is_next { Ink::GREEN } else { Ink::TAN },
        );
        if let Some(letter) = name.get(place..=place) {
            pen.write(letter, slot, Style::HEADING.ink(Ink::GOLD));
        }
    }
}

fn key(pen: &mut Pen, cell: Cell, area: Rect, chosen: bool, lower_case: bool) {
    pen.scene.targets.add(area, Target::Item { chosen });
    let ink = if chosen {
        pen.slab(area.inset(-1), [Ink::FOREST, Ink::GREEN, Ink::LEAF]);
        Ink::WHITE
    } else {
        pen.rounded(area.moved(0, 1), Ink::TAN);
        pen.rounded(
            area,
            if cell == Cell::Done {
                Ink::LIME
            } else {
                Ink::PARCHMENT
            },
        );
        Ink::UMBER
    };
    let legend = match cell {
        Cell::Character(capital) if lower_case => {
            text::line(char::from(capital.to_ascii_lowercase()))
        }
        Cell::Character(capital) => text::line(char::from(capital)),
        Cell::Case => text::line(if lower_case { "AB" } else { "ab" }),
        Cell::Erase => text::line('←'),
        Cell::Done => text::line('✓'),
        Cell::Space => {
            let bar = Rect::new(area.x + 6, middle(area) + 2, area.width - 12, 2);
            for part in [
                bar,
                Rect::new(bar.x, bar.y - 2, 1, 2),
                Rect::new(bar.right() - 1, bar.y - 2, 1, 2),
            ] {
                pen.scene.fill(part, ink);
            }
            return;
        }
    };
    pen.write(legend.as_str(), area, Style::BOLD.ink(ink).centred());
}
