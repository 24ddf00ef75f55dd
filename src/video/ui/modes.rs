//! The list of modes.

use super::furniture::{ASIDE, CHOOSE_OR_BACK, band, menu, middle, narrowed, row};
use super::pen::Pen;
use super::{labels, title};
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::screens::{self, Item};
use crate::video::paint::Rect;
use crate::video::text::Phrase;

pub fn draw(pen: &mut Pen, state: &State) {
    title::landscape(pen);
    title::sorrel(pen);
    let board = pen.open(Rect::new(104, 19, 206, 202), Phrase::Play);
    let height = 128 / screens::items(state).len() as i32;
    for (place, item, chosen) in menu(state) {
        let line = row(band(board, 26, 18, height), place);
        let style = pen.highlight(line, chosen);
        pen.place(
            match item {
                Item::Mode(Mode::Shed) => pen.pictures.shed.shed,
                Item::Mode(Mode::Packet) => pen.pictures.packet,
                Item::Mode(Mode::Race) => pen.pictures.replay,
                _ => pen.pictures.modes.frame(place as u32),
            },
            line.x + 22,
            middle(line),
        );
        pen.write(labels::item(item), narrowed(line, 37, 3), style);
    }
    let note = band(board, 10, 149, 45);
    pen.well(note);
    pen.explain(state, note.inset(3), ASIDE);
    pen.prompts(CHOOSE_OR_BACK);
}
