//! The Potting Shed's pages.

mod canvas;
mod details;
mod icons;
mod sharing;
mod shelf;
mod toolbox;

pub use icons::Icons;
pub use sharing::Qr;

use super::pen::Pen;
use crate::game::State;
use crate::game::screens::shed::{Over, Page};
use crate::video::View;

pub fn draw(pen: &mut Pen, view: &View, qr: &Qr) {
    let state = view.state;
    match state.bench.page.get() {
        Page::Shelf | Page::Tasks | Page::Discarding => shelf::draw(pen, view),
        Page::Copying => shelf::originals(pen, view),
        Page::Canvas => canvas::draw(pen, state),
        Page::Toolbox => toolbox::draw(pen, state),
        Page::Details => details::draw(pen, state),
        Page::Naming | Page::Signing => details::naming(pen, state),
        Page::Sharing => sharing::draw(pen, qr),
    }
}

/// What lies at a pixel. It is the same in every language, so that none affects play.
pub fn under_pointer(state: &State, [x, y]: [i32; 2]) -> Option<Over> {
    match state.shed_page()? {
        Page::Canvas => canvas::at(state, x, y),
        Page::Toolbox => toolbox::at(x, y),
        _ => None,
    }
}
