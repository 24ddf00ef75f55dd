//! The list of modes.

use super::furniture::{ASIDE, CHOOSE_OR_BACK, band};
use super::pen::Pen;
use super::title;
use crate::game::State;
use crate::video::paint::Rect;
use crate::video::text::Phrase;

pub fn draw(pen: &mut Pen, state: &State) {
    title::landscape(pen);
    title::sorrel(pen);
    let board = pen.open(Rect::new(104, 40, 206, 170), Phrase::Play);
    pen.choices(state, band(board, 30, 21, 18));
    let note = band(board, 10, 116, 44);
    pen.well(note);
    pen.explain(state, note.inset(2), ASIDE);
    pen.prompts(CHOOSE_OR_BACK);
}
