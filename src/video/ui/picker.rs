//! My garden's list of drawn gardens, with a plan and the records of the chosen one.

use arrayvec::ArrayVec;

use super::furniture::{ASIDE, Button, PAGE, band, middle, narrowed, row};
use super::pen::{Pen, Style};
use super::records::{self, Offer};
use super::{labels, title};
use crate::base::Spot;
use crate::game::Drawing;
use crate::game::header::Scenery;
use crate::game::modes::my_garden;
use crate::game::records::Plot;
use crate::garden::{Cover, Garden, Ground, LONGEST_SIDE, Tile};
use crate::video::View;
use crate::video::paint::{Ink, Rect};
use crate::video::text::{self, Phrase};

const ROWS: usize = 10;
const LIST_WIDTH: i32 = 118;
const LARGEST_TILE: i32 = 8;
const SOIL: Ink = Ink::TAN;

pub fn draw(pen: &mut Pen, view: &View) {
    title::landscape(pen);
    pen.prompts(&[(Button::A, Phrase::Begin), (Button::B, Phrase::Back)]);
    let board = pen.open(PAGE, Phrase::MyGarden);
    let cursor = usize::from(view.state.menu.cursor);
    let first_shown = cursor.saturating_sub(ROWS - 1);
    let list = Rect::new(board.x + 12, board.y + 22, LIST_WIDTH, 17);
    let record = |it: &Drawing| view.state.progress.record(Plot::Drawn(it.identity()));
    let offered = || view.drawings.on_offer(&view.state.rules);
    for (place, drawing) in offered().enumerate().skip(first_shown).take(ROWS) {
        let line = row(list, place - first_shown);
        let style = pen.highlight(line, place == cursor);
        let name = drawing.name_in(view.look.language.code());
        pen.write_cut(name, narrowed(line, 10, 12), style);
        if record(drawing).is_finished.get() {
            pen.place(
                pen.pictures.estate.flowers.frame(0),
                line.right() - 7,
                middle(line),
            );
        }
    }
    let Some(drawing) = offered().nth(cursor) else {
        return;
    };
    let (offer, record) = (Offer::of(drawing), record(drawing));
    let rosettes = offer.rosettes().count();
    let side = narrowed(
        band(board, 10, 22, 141 - 13 * rosettes as i32),
        LIST_WIDTH + 6,
        0,
    );
    let first = Rect::new(side.x + 2, side.bottom() + 16, side.width - 4, 13);
    for (place, rosette) in offer.rosettes().enumerate() {
        records::rosette(pen, offer, rosette, record, row(first, place));
    }
    if let Some(best) = records::best(pen, record) {
        pen.write_cut(&best, narrowed(row(first, rosettes), 0, 10), Style::PLAIN);
    }
    let caption = Rect::new(side.x, side.bottom() + 2, side.width - 2, 14);
    let season = match drawing.header.as_ref().map(|header| header.scenery) {
        Some(Scenery::Region(region)) => labels::region(region),
        Some(Scenery::Season(season)) => labels::season(season),
        None => labels::season(my_garden::season(view.state.menu.cursor)),
    };
    pen.write(season, narrowed(caption, 2, 0), Style::BOLD);
    let extent = text::line(format_args!(
        "{} × {}",
        drawing.garden.width(),
        drawing.garden.height()
    ));
    pen.write(extent.as_str(), caption, ASIDE.right());
    pen.slab(side, [Ink::SAGE, Ink::SAGE_LIGHT, Ink::HILL_LIGHT]);
    plan(pen, &drawing.garden, side.inset(3));
}

/// One box for each run of like tiles, which keeps even the largest garden within the display list.
pub fn plan(pen: &mut Pen, garden: &Garden, frame: Rect) {
    let (columns, rows) = (
        i32::from(garden.width()).max(1),
        i32::from(garden.height()).max(1),
    );
    let tile = (frame.width / columns)
        .min(frame.height / rows)
        .min(LARGEST_TILE);
    let (width, height) = (columns * tile, rows * tile);
    let whole = Rect::new(
        frame.x + (frame.width - width) / 2,
        frame.y + (frame.height - height) / 2,
        width,
        height,
    );
    let tiles = |spot: Spot, count: i32| {
        Rect::new(
            whole.x + i32::from(spot.x) * tile,
            whole.y + i32::from(spot.y) * tile,
            count * tile,
            tile,
        )
    };
    pen.scene.fill(whole, SOIL);
    for y in 0..garden.height() {
        // Where tiles are large enough, a hedge has a lit top and a shaded foot.
        let look = |x| {
            let spot = Spot::new(x, y);
            let is_open = |dy| tile > 2 && garden.tile(spot.offset(0, dy)).growth().is_none();
            let is_hedge = garden.tile(spot).growth().is_some();
            (
                ink(garden.tile(spot)),
                is_hedge && is_open(-1),
                is_hedge && is_open(1),
            )
        };
        let looks: ArrayVec<_, { LONGEST_SIDE as usize }> = (0..garden.width()).map(look).collect();
        let mut x = 0;
        for run in looks.chunk_by(|left, right| left == right) {
            let ((ink, has_top, has_foot), area) =
                (run[0], tiles(Spot::new(x, y), run.len() as i32));
            let edge = Rect { height: 1, ..area };
            for (shows, part, ink) in [
                (ink != SOIL, area, ink),
                (has_top, edge, Ink::LEAF),
                (has_foot, edge.moved(0, tile - 1), Ink::PINE),
            ] {
                if shows {
                    pen.scene.fill(part, ink);
                }
            }
            x += run.len() as u8;
        }
    }
    let start = tiles(garden.start, 1);
    // Her face would hide a small plan.
    if frame.height < 40 {
        return pen.scene.fill(start, Ink::WHITE);
    }
    let (head, x, y) = (
        pen.pictures.heads.frame(0),
        start.x + tile / 2,
        start.y + tile / 2,
    );
    pen.rounded(
        Rect::new(x - 5, y - 4, head.width() + 2, head.height() + 2),
        Ink::OUTLINE,
    );
    pen.place(head, x, y);
}

const fn ink(tile: Tile) -> Ink {
    match (tile.ground(), tile.cover()) {
        (Ground::Outside, _) => Ink::SAGE_LIGHT,
        (Ground::Hedge | Ground::Topiary, _) => Ink::GREEN,
        (Ground::Gate, _) => Ink::BARK,
        (Ground::Shed, _) => Ink::WINE,
        (_, Cover::Bell | Cover::RungBell) => Ink::LEMON,
        (_, Cover::Soil | Cover::Flower | Cover::Crop) => SOIL,
        _ => Ink::CREAM,
    }
}
