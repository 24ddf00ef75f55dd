//! Whose pack is loaded, and how far the player has come in it.

use super::furniture::{ASIDE, band, centred, middle, narrowed, row};
use super::labels;
use super::pen::{Pen, Style};
use super::records::Offer;
use crate::game::screens::Item;
use crate::game::{State, pack};
use crate::video::View;
use crate::video::paint::{Ink, Rect};
use crate::video::text::{self, Face, Line, Phrase};
use crate::world::Rosette;

const WIDEST_SIGN: i32 = 220;
const WIDEST_HEADING: i32 = 250;

fn name<'a>(view: &View<'a>) -> &'a str {
    view.drawings.pack.name_in(view.look.language.code())
}

/// The line that explains a menu item. My garden's tells of the pack, if there is one.
pub fn about(state: &State, item: Item) -> Option<Phrase> {
    match labels::about(item) {
        Some(Phrase::AboutMyGarden) if state.rules.pack_size() > 0 => Some(Phrase::AboutPack),
        usual => usual,
    }
}

/// Hangs under the title's logo.
pub fn sign(pen: &mut Pen, view: &View) {
    if view.state.rules.pack_size() == 0 {
        return;
    }
    let author = &view.drawings.pack.author;
    let credit = (!author.is_empty()).then(|| pen.fill_in(Phrase::PackBy, author));
    let (bold, plain) = (Style::BOLD.ink(Ink::GOLD), Style::PLAIN.ink(Ink::CREAM));
    let credit_width = credit.map_or(0, |it| pen.width(it.as_str(), plain));
    let width = (pen.width(name(view), bold).max(credit_width) + 16).min(WIDEST_SIGN);
    let board = centred(76, width, if credit.is_some() { 31 } else { 19 });
    pen.slab(board, [Ink::UMBER, Ink::BARK, Ink::WOOD]);
    let line = band(board, 5, 3, 12);
    pen.write_cut(name(view), line, bold.centred());
    if let Some(credit) = credit {
        pen.write_cut(&credit, row(line, 1), plain.centred());
    }
}

/// As much of its name as a board's heading has room for.
pub fn heading(pen: &Pen, view: &View) -> Line {
    let (face, name) = (pen.types.face(Face::Heading), name(view));
    if face.width(name) <= WIDEST_HEADING {
        return text::line(name);
    }
    text::filled("{}…", face.cut(name, WIDEST_HEADING - face.width("…")))
}

/// The gardens finished and the rosettes held, of those that there are.
pub fn tally(pen: &mut Pen, view: &View, line: Rect) {
    let (mut gardens, mut rosettes) = ([0, 0], [0, 0]);
    for (index, record) in view.state.pack_records(view.drawings).enumerate() {
        let drawing = (view.drawings).at_place(&view.state.rules, pack::place(index));
        gardens = [
            gardens[0] + u32::from(record.is_finished.get()),
            gardens[1] + 1,
        ];
        for rosette in drawing.map(Offer::of).unwrap_or_default().rosettes() {
            rosettes = [
                rosettes[0] + u32::from(record.rosettes.has(rosette)),
                rosettes[1] + 1,
            ];
        }
    }
    let pictures = &pen.pictures.estate;
    let line = narrowed(line.moved(0, 1), -2, 0);
    pen.well(line);
    for (picture, left, [held, all]) in [
        (pictures.flowers.frame(0), 3, gardens),
        (
            pictures.small_rosette(Rosette::Bountiful, true),
            55,
            rosettes,
        ),
    ] {
        pen.place(picture, line.x + left + 5, middle(line));
        let words = text::line(format_args!("{held}/{all}"));
        pen.write(words.as_str(), narrowed(line, left + 13, 0), ASIDE);
    }
}
