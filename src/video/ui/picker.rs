//! My garden's list of drawn gardens, with a plan and the records of the chosen one.

use arrayvec::ArrayVec;

use super::furniture::{ASIDE, Button, PAGE, band, middle, narrowed, row};
use super::pen::{Pen, Style};
use super::records::{self, Offer};
use super::{labels, packs, title};
use crate::base::Spot;
use crate::game::header::Scenery;
use crate::game::modes::{my_garden, tour};
use crate::game::pack;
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
    let (state, rules) = (view.state, &view.state.rules);
    let place = rules.place_on_line(state.menu.cursor.into());
    let board = match pack::index(place) {
        Some(_) => pen.open(PAGE, packs::heading(pen, view).as_str()),
        None => pen.open(PAGE, Phrase::MyGarden),
    };
    list(
        pen,
        view,
        Rect::new(board.x + 12, board.y + 22, LIST_WIDTH, 17),
    );

    let drawing = view.drawings.at_place(rules, place);
    let garden = drawing.map_or(&state.world.garden, |it| &it.garden);
    let offer = drawing.map(Offer::of).unwrap_or_default();
    let record = state.record_at(place, view.drawings);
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
    let season = match drawing.and_then(|it| Some(it.header.as_ref()?.scenery)) {
        Some(Scenery::Region(region)) => labels::region(region),
        Some(Scenery::Season(season)) => labels::season(season),
        None => labels::season(match pack::index(place) {
            Some(index) => tour::season(rules, index),
            None => my_garden::season(place),
        }),
    };
    pen.write(season, narrowed(caption, 2, 0), Style::BOLD);
    let extent = text::line(format_args!("{} × {}", garden.width(), garden.height()));
    pen.write(extent.as_str(), caption, ASIDE.right());
    pen.slab(side, [Ink::SAGE, Ink::SAGE_LIGHT, Ink::HILL_LIGHT]);
    plan(pen, garden, side.inset(3));
}

/// A pack's tally takes the last row.
fn list(pen: &mut Pen, view: &View, first: Rect) {
    let (state, rules) = (view.state, &view.state.rules);
    let rows = ROWS - usize::from(rules.pack_size() > 0);
    let cursor = usize::from(state.menu.cursor);
    let first_shown = cursor.saturating_sub(rows - 1);
    for number in (first_shown..view.drawings.lines(rules)).take(rows) {
        let (line, place) = (
            row(first, number - first_shown),
            rules.place_on_line(number),
        );
        if number == rules.pack_size() && number > first_shown {
            pen.scene.fill(Rect { height: 1, ..line }, Ink::TAN);
        }
        let style = pen.highlight(line, number == cursor);
        let drawing = view.drawings.at_place(rules, place);
        let name = match drawing.map_or("", |it| it.name_in(view.look.language.code())) {
            "" => pen.fill_in(Phrase::GardenNumber, number + 1),
            name => text::line(name),
        };
        pen.write_cut(&name, narrowed(line, 10, 14), style);
        let (record, x) = (state.record_at(place, view.drawings), line.right() - 8);
        if record.is_finished.get() {
            pen.place(pen.pictures.estate.flowers.frame(0), x, middle(line) - 2);
            records::pips(pen, record.rosettes, x, middle(line) + 4);
        }
    }
    if rows < ROWS {
        packs::tally(pen, view, row(first, rows));
    }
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
        (Ground::Rill | Ground::Stone, _) => Ink::BLUE,
        (Ground::Ice, _) => Ink::MIST,
        (_, Cover::Bell | Cover::RungBell) => Ink::LEMON,
        (_, Cover::Soil | Cover::Flower | Cover::Crop) => SOIL,
        _ => Ink::CREAM,
    }
}
