//! The toolbox. Its commands lie in the status bar, so that the garden shows while they work.

use super::canvas;
use crate::game::State;
use crate::game::screens::shed::Over;
use crate::game::screens::shed::toolbox::{Cell, Command, cells, chosen};
use crate::game::shed::brush::COLUMNS;
use crate::game::shed::grid::START;
use crate::game::shed::{Brush, Mirror};
use crate::garden::{Cover, Ground};
use crate::video::paint::{Ink, Rect};
use crate::video::text::{self, Line, Phrase};
use crate::video::ui::furniture::{ASIDE, Button, band, middle, narrowed};
use crate::video::ui::pen::{Pen, Style};
use crate::video::ui::status::BAR;

const CELL: (i32, i32) = (24, 23);
const MARGIN: i32 = 8;
const CAPTION_HEIGHT: i32 = 44;

fn board() -> Rect {
    let rows = Brush::all().len().div_ceil(COLUMNS) as i32;
    let (width, height) = (COLUMNS as i32 * CELL.0, rows * CELL.1 + CAPTION_HEIGHT);
    Rect::new(0, BAR.height, width + 2 * MARGIN, height + 2 * MARGIN)
}

fn area(place: usize) -> Rect {
    let x = MARGIN + (place % COLUMNS) as i32 * CELL.0;
    match (place / COLUMNS) as i32 {
        0 => Rect::new(x, 0, CELL.0, BAR.height),
        row => Rect::new(x, BAR.height + MARGIN + (row - 1) * CELL.1, CELL.0, CELL.1),
    }
}

/// Where the brushes fold away to.
fn lid() -> Rect {
    Rect::new(MARGIN, BAR.height - 1, COLUMNS as i32 * CELL.0, 8)
}

fn is_folded(state: &State) -> bool {
    matches!(chosen(state), Some(Cell::Command(_)))
}

pub fn at(x: i32, y: i32) -> Option<Over> {
    let place = (0..cells().count()).find(|&place| area(place).contains(x, y))?;
    Some(Over::Cell(place as u8))
}

pub fn draw(pen: &mut Pen, state: &State) {
    canvas::markings(pen, state);
    if is_folded(state) {
        pen.slab(lid(), [Ink::BARK, Ink::WOOD, Ink::TAN]);
        pen.write(
            "▼",
            lid().moved(0, -1),
            Style::PLAIN.ink(Ink::CREAM).centred(),
        );
    } else {
        pen.board(board());
    }
    canvas::bar(pen);
    for (place, cell) in cells().enumerate() {
        let (area, is_chosen) = (area(place), place == usize::from(state.menu.cursor));
        let (x, y) = (area.x + area.width / 2, middle(area));
        match cell {
            Cell::Command(command) => {
                if is_chosen {
                    pen.slab(area, [Ink::PINE, Ink::FOREST, Ink::GREEN]);
                }
                let icon = pen.pictures.shed.commands.frame(command.index() as u32);
                let (x, y) = (x - icon.width() / 2, y - icon.height() / 2 - 1);
                if command.is_ready(state) {
                    pen.scene.sprite(icon, x, y);
                } else {
                    pen.scene.tinted(icon, x, y, Ink::BARK);
                }
            }
            Cell::Brush(_) if is_folded(state) => {}
            Cell::Brush(brush) => {
                if is_chosen {
                    pen.slab(area, [Ink::FOREST, Ink::GREEN, Ink::LEAF]);
                    pen.rounded(area.inset(3), Ink::CREAM);
                } else {
                    pen.well(area.inset(1));
                }
                pen.place(pen.pictures.shed.brush(brush), x, y);
            }
        }
    }
    match chosen(state) {
        Some(Cell::Command(command)) => {
            let beside = narrowed(BAR, area(COLUMNS - 1).right() + 4, 1);
            pen.write(
                command_name(command, state),
                beside,
                Style::BOLD.ink(Ink::CREAM),
            );
        }
        Some(Cell::Brush(brush)) => caption(pen, brush),
        None => {}
    }
    let prompts = [
        (Button::A, Phrase::Choose),
        (Button::B, Phrase::Back),
        (Button::Select, Phrase::Undo),
    ];
    pen.prompts(&prompts[..prompts.len() - usize::from(is_folded(state))]);
}

fn command_name(command: Command, state: &State) -> Phrase {
    match (command, state.bench.mirror.get()) {
        (Command::Undo, _) => Phrase::Undo,
        (Command::Redo, _) => Phrase::Redo,
        (Command::Mirror, Mirror::Off) => Phrase::MirrorOff,
        (Command::Mirror, Mirror::LeftRight) => Phrase::MirrorLeftRight,
        (Command::Mirror, Mirror::TopBottom) => Phrase::MirrorTopBottom,
        (Command::Mirror, Mirror::Both) => Phrase::MirrorBoth,
        (Command::Grow, _) => Phrase::GrowMaze,
        (Command::Clear, _) => Phrase::ClearAll,
        (Command::Details, _) => Phrase::GardenDetails,
        (Command::Share, _) => Phrase::ShareCode,
        (Command::Done, _) => Phrase::Done,
    }
}

fn caption(pen: &mut Pen, brush: Brush) {
    let board = board();
    let top = board.height - MARGIN - CAPTION_HEIGHT + 2;
    let (name, about) = words(pen, brush);
    pen.write(
        name.as_str(),
        band(board, MARGIN, top, 14),
        Style::BOLD.centred(),
    );
    pen.paragraph(about, band(board, MARGIN, top + 14, 27), ASIDE.centred());
}

fn words(pen: &Pen, brush: Brush) -> (Line, Phrase) {
    let tile = brush.tile();
    let (name, about) = match (brush.part(), tile.ground(), tile.cover()) {
        _ if brush.sign() == START => (Phrase::StartTile, Phrase::AboutStartTile),
        (Some(part), Ground::Basket, _) => (Phrase::BasketTile, Phrase::Hint(part)),
        (Some(part), ..) => (Phrase::Name(part), Phrase::Hint(part)),
        (_, Ground::Hedge, _) => (Phrase::Hedge, Phrase::HintBlossom),
        (_, Ground::Topiary, _) => (Phrase::Topiary, Phrase::AboutTopiary),
        (_, _, Cover::Flower) => (Phrase::Flowers, Phrase::AboutSownTile),
        (_, Ground::Gate, _) => (Phrase::Gate, Phrase::AboutGate),
        (_, _, Cover::Bell) => (Phrase::Bells, Phrase::HintRain),
        (_, _, Cover::Soil) => (Phrase::Soil, Phrase::AboutSoil),
        (_, Ground::Paving, _) => (Phrase::Paving, Phrase::AboutPaving),
        _ => (Phrase::Outside, Phrase::AboutOutside),
    };
    let name = match pen.say(name) {
        name if brush.has_soil_on() => pen.fill_in(Phrase::OverSoil, name),
        name if tile.ground() == Ground::Arbour && tile.ground_detail() > 0 => {
            pen.fill_in(Phrase::StartsShut, name)
        }
        name => text::line(name),
    };
    (name, about)
}
