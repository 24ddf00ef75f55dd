//! The twelve slots, with a plan of the chosen one.

use super::canvas;
use crate::game::State;
use crate::game::records::Plot;
use crate::game::screens::shed::Page;
use crate::game::screens::shed::shelf::{self, Task};
use crate::garden::Garden;
use crate::video::View;
use crate::video::paint::{Ink, Rect};
use crate::video::text::{self, Phrase};
use crate::video::ui::furniture::{ASIDE, CHOOSE_OR_BACK, PAGE, band, narrowed, row};
use crate::video::ui::pen::{Pen, Style};
use crate::video::ui::{picker, records, title};

const ROWS: usize = 12;
const LIST_WIDTH: i32 = 132;

/// Gives the list's first line, and the place of the plan beside it.
fn open(pen: &mut Pen) -> (Rect, Rect) {
    title::landscape(pen);
    pen.prompts(CHOOSE_OR_BACK);
    // Its pages follow one another on the same board, which so stays where it is.
    pen.headed_board(PAGE, Phrase::PottingShed);
    let side = narrowed(band(PAGE, 10, 21, 112), LIST_WIDTH + 6, 0);
    (Rect::new(PAGE.x + 12, PAGE.y + 20, LIST_WIDTH, 14), side)
}

fn plan(pen: &mut Pen, garden: &Garden, side: Rect) {
    pen.slab(side, [Ink::SAGE, Ink::SAGE_LIGHT, Ink::HILL_LIGHT]);
    pen.within(side, |pen| picker::plan(pen, garden, side.inset(3)));
}

pub fn draw(pen: &mut Pen, view: &View) {
    let (state, (list, side)) = (view.state, open(pen));
    if state.bench.page.get() == Page::Shelf {
        slots(pen, state, list);
    } else {
        tasks(pen, view, list);
    }
    let design = state.design();
    if design.is_empty() {
        pen.well(side);
        let (shed, half) = (
            pen.pictures.shed.shed,
            Rect::new(side.x / 2, side.y / 2, side.width / 2, 32),
        );
        pen.doubled(half, |pen| {
            pen.place(shed, half.x + half.width / 2, half.y + 20)
        });
        return pen.paragraph(
            Phrase::AboutEmptySlot,
            band(side, 6, 60, 44),
            ASIDE.centred(),
        );
    }
    plan(pen, &state.world.garden, side);
    let caption = Rect::new(side.x + 2, side.bottom() + 3, side.width - 4, 13);
    let size = design.grid.size();
    pen.write_cut(
        design.author.as_str(),
        narrowed(caption, 0, 44),
        Style::BOLD,
    );
    pen.write(
        text::line(format_args!("{} × {}", size.x, size.y)).as_str(),
        caption,
        ASIDE.right(),
    );
    let note = Rect::new(caption.x, caption.bottom() + 2, caption.width - 8, 39);
    let record = state.progress.record(Plot::Drawn(design.identity()));
    let best = records::best(pen, record);
    let note = Rect {
        height: note.height - if best.is_some() { 13 } else { 0 },
        ..note
    };
    if let Some(best) = best {
        pen.write_cut(&best, band(note, 0, note.height, 13), Style::PLAIN);
    }
    match (state.bench.flaw.get(), design.bare_header().to_beat) {
        (Some(flaw), _) => pen.paragraph(canvas::in_words(flaw), note, Style::PLAIN.ink(Ink::WINE)),
        (None, 0) => pen.paragraph(Phrase::FinishToShare, note, ASIDE),
        (None, score) => pen.paragraph(pen.fill_in(Phrase::ToBeat, score).as_str(), note, ASIDE),
    }
}

fn slots(pen: &mut Pen, state: &State, list: Rect) {
    for (place, design) in state.shed.slots().iter().enumerate() {
        let (line, is_chosen) = (row(list, place), place == usize::from(state.bench.slot));
        let style = pen.highlight(line, is_chosen);
        let ink = if is_chosen { Ink::WHITE } else { Ink::WOOD };
        let figures = Rect {
            width: 12,
            ..line.moved(7, 0)
        };
        pen.number(place as u32 + 1, figures, Style::SMALL.ink(ink).right());
        let words = narrowed(line, 23, 11);
        if design.is_empty() {
            pen.write(Phrase::EmptySlot, words, Style::PLAIN.ink(ink));
        } else {
            let number = pen.fill_in(Phrase::GardenNumber, place + 1);
            let name = Some(design.name.as_str()).filter(|name| !name.is_empty());
            pen.write_cut(name.unwrap_or(&number), words, style);
            if design.is_proven() {
                pen.write("✓", narrowed(line, 0, 3), style.right());
            }
        }
    }
}

fn tasks(pen: &mut Pen, view: &View, list: Rect) {
    let (state, first) = (
        view.state,
        Rect {
            height: 19,
            ..list.moved(0, 26)
        },
    );
    let design = state.design();
    let heading = Rect { height: 20, ..list };
    pen.well(heading);
    let name = if design.is_empty() {
        pen.say(Phrase::EmptySlot)
    } else {
        design.name.as_str()
    };
    pen.write_cut(
        name,
        narrowed(heading, 4, 4),
        Style::BOLD.ink(Ink::FOREST).centred(),
    );
    let first = if state.bench.page.get() == Page::Discarding {
        pen.paragraph(
            Phrase::AskThrowAway,
            Rect {
                height: 39,
                ..first
            },
            Style::PLAIN.centred(),
        );
        first.moved(0, 44)
    } else {
        first
    };
    for (place, task) in shelf::tasks(state, view.drawings).into_iter().enumerate() {
        let words = match task {
            Task::Blank => Phrase::BlankGarden,
            Task::Grow => Phrase::GrowMaze,
            Task::Copy => Phrase::CopyEstate,
            Task::Keep => Phrase::KeepLoaded,
            Task::Draw => Phrase::DrawGarden,
            Task::Try => Phrase::TryOut,
            Task::Share => Phrase::ShareCode,
            Task::Discard => Phrase::ThrowAway,
            Task::No => Phrase::No,
            Task::Yes => Phrase::Yes,
        };
        pen.choice(
            words,
            row(first, place),
            place == usize::from(state.menu.cursor),
        );
    }
}

pub fn originals(pen: &mut Pen, view: &View) {
    let ((list, side), cursor) = (open(pen), usize::from(view.state.menu.cursor));
    let first_shown = cursor.saturating_sub(ROWS - 1);
    let originals = shelf::originals(view.state, view.drawings).enumerate();
    for (place, drawing) in originals.skip(first_shown).take(ROWS) {
        let line = row(list, place - first_shown);
        let style = pen.highlight(line, place == cursor);
        pen.write_cut(
            drawing.name_in(view.look.language.code()),
            narrowed(line, 10, 2),
            style,
        );
        if place == cursor {
            plan(pen, &drawing.garden, side);
        }
    }
}
