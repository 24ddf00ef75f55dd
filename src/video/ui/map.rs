//! The map of the Estate. It is a pen drawing, which takes a wash of colour as each region opens,
//! and comes into flower round every finished garden.

use super::furniture::{ASIDE, Button, band, middle, narrowed};
use super::pen::{Figures, Pen, Style};
use super::records::{self, Offer};
use super::{labels, picker};
use crate::base::Buttons;
use crate::game::modes::estate::{self, GARDENS, ON_MAP, PER_REGION, TO_OPEN, region_of};
use crate::game::progress::Progress;
use crate::game::records::Plot;
use crate::video::View;
use crate::video::noise::noise;
use crate::video::paint::{Ink, Rect, Target};
use crate::video::text::{self, Phrase};
use crate::world::{Region, Rosette};

const PANEL: Rect = Rect::new(0, 180, 320, 45);
/// As the picture has them, by region.
const GROUNDS: [Rect; Region::ALL.len()] = [
    Rect::new(0, 90, 107, 90),
    Rect::new(107, 90, 106, 90),
    Rect::new(213, 90, 107, 90),
    Rect::new(213, 0, 107, 90),
    Rect::new(107, 0, 106, 90),
    Rect::new(0, 0, 107, 90),
];
/// Half the width of each brush stroke round a finished garden, from the top.
const STROKES: [i32; 20] = [
    6, 11, 14, 16, 17, 18, 19, 20, 20, 20, 20, 20, 20, 19, 18, 17, 16, 14, 11, 6,
];

pub fn draw(pen: &mut Pen, view: &View) {
    let progress = &view.state.progress;
    let cursor = usize::from(view.state.menu.cursor) % GARDENS;
    // It shows through at the panel's corners.
    pen.scene.fill(PANEL, Ink::UMBER);
    land(pen, progress);
    let open = progress.open_gardens();
    (0..open).for_each(|place| flowers(pen, progress, place));
    (0..GARDENS).for_each(|place| plot(pen, progress, place, place < open));
    gate(pen, progress);
    marker(pen, view, cursor);
    panel(pen, view, cursor);
    targets(pen, cursor, open);
    pen.prompts(&[
        (Button::A, Phrase::Begin),
        (Button::Select, Phrase::Wardrobe),
        (Button::B, Phrase::Back),
    ]);
}

fn targets(pen: &mut Pen, cursor: usize, open: usize) {
    let targets = &mut pen.scene.targets;
    for (place, &(x, y)) in ON_MAP.iter().enumerate().take(open) {
        let chosen = place == cursor;
        targets.add(Rect::new(x - 4, y - 4, 9, 9), Target::Item { chosen });
    }
    targets.add(PANEL.inset(8), Target::Button(Buttons::A));
    targets.route = Some(estate::route);
}

fn land(pen: &mut Pen, progress: &Progress) {
    let (drawn, painted) = (
        pen.pictures.estate.drawn_map,
        pen.pictures.estate.painted_map,
    );
    let open = progress.open_regions();
    for (region, ground) in Region::ALL.into_iter().zip(GROUNDS) {
        pen.scene.clipped(ground, |scene| {
            if progress.finished_in(region) == PER_REGION {
                return scene.sprite(painted, 0, 0);
            }
            scene.sprite(drawn, 0, 0);
            scene.faded(painted, 0, 0, if region.index() < open { 140 } else { 24 });
            let places = (region.index() * PER_REGION..).take(PER_REGION);
            for place in places.filter(|&place| progress.is_finished(place)) {
                let (x, y) = ON_MAP[place];
                for (stroke, half) in (0..).zip(STROKES) {
                    let stray = (noise(place as u32, stroke as u32) % 5) as i32 - 2;
                    let area = Rect::new(x - half + stray, y - 20 + 2 * stroke, 2 * half, 2);
                    scene.clipped(area, |scene| scene.sprite(painted, 0, 0));
                }
            }
        });
    }
}

/// A few round a finished garden, and more for each rosette.
fn flowers(pen: &mut Pen, progress: &Progress, place: usize) {
    const ROUND: [(i32, i32); 10] = [
        (-9, -7),
        (9, 7),
        (8, -8),
        (-10, 6),
        (-2, -9),
        (-12, -2),
        (3, -10),
        (12, -3),
        (-6, -10),
        (12, 3),
    ];
    let record = progress.record(Plot::Estate(place));
    let count = usize::from(record.is_finished.get()) * (4 + 2 * record.rosettes.iter().count());
    let (x, y) = ON_MAP[place];
    for (number, (dx, dy)) in (0..).zip(ROUND).take(count) {
        let luck = noise(place as u32, 40 + number);
        let flower = pen.pictures.estate.flowers.frame(luck >> 4);
        pen.place(
            flower,
            x + dx + (luck & 1) as i32,
            y + dy + (luck >> 1 & 1) as i32,
        );
    }
}

fn plot(pen: &mut Pen, progress: &Progress, place: usize, is_open: bool) {
    let ((x, y), record) = (ON_MAP[place], progress.record(Plot::Estate(place)));
    let is_finished = is_open && record.is_finished.get();
    let look = u32::from(is_open) + u32::from(is_finished);
    pen.place(pen.pictures.estate.plots.frame(look), x, y);
    if is_finished {
        records::pips(pen, record.rosettes, x, y + 6);
    } else if is_open {
        let style = Style::SMALL.ink(Ink::CREAM).centred();
        pen.number(place as u32 + 1, Rect::new(x - 7, y - 3, 15, 6), style);
    }
}

/// A sign on the region that opens next, which counts the gardens toward that.
fn gate(pen: &mut Pen, progress: &Progress) {
    let open = progress.open_regions();
    let Some(ground) = GROUNDS.get(open) else {
        return;
    };
    let done = progress.finished_in(Region::ALL[open - 1]);
    let sign = Rect::new(
        ground.x + ground.width / 2 - 23,
        middle(*ground) - 8,
        46,
        17,
    );
    pen.slab(sign, [Ink::UMBER, Ink::BARK, Ink::WOOD]);
    pen.place(pen.pictures.estate.padlock, sign.x + 10, middle(sign));
    let count = text::line(format_args!("{done}/{TO_OPEN}"));
    let style = Style::BOLD.ink(Ink::CREAM).centred();
    pen.write(count.as_str(), narrowed(sign, 16, 3), style);
}

/// Sorrel stands by the chosen garden.
fn marker(pen: &mut Pen, view: &View, place: usize) {
    let (x, y) = ON_MAP[place];
    pen.place(pen.pictures.estate.ring, x, y);
    let sorrel = (pen.pictures.cast).marker(view.state.progress.outfit().hat.get());
    let hop = pen.swing(44, 0, 2).max(0);
    // At the map's top edge she has no room above it.
    let (x, y) = if y < 20 { (x - 15, y - 2) } else { (x, y - 14) };
    pen.place(sorrel, x, y - hop);
}

fn panel(pen: &mut Pen, view: &View, place: usize) {
    let progress = &view.state.progress;
    pen.slab(PANEL, [Ink::TAN, Ink::CREAM, Ink::WHITE]);
    let Some(drawing) = view.drawings.estate.get(place) else {
        return;
    };
    let frame = Rect::new(3, PANEL.y + 4, 44, 36);
    pen.slab(frame, [Ink::SAGE, Ink::SAGE_LIGHT, Ink::HILL_LIGHT]);
    picker::plan(pen, &drawing.garden, frame.inset(2));

    let line = |y| narrowed(band(PANEL, 0, y, 13), 51, 4);
    let region = labels::region(region_of(place));
    pen.write(region, line(2), ASIDE.right());
    let name = drawing.name_in(view.look.language.code());
    let name = text::line(format_args!(
        "{} · {name}",
        Figures::of(place as u32 + 1).as_str()
    ));
    let room = narrowed(line(2), 0, pen.width(region, ASIDE) + 6);
    pen.write_cut(&name, room, Style::BOLD);

    let (offer, record) = (Offer::of(drawing), progress.record(Plot::Estate(place)));
    let mut rest = line(16);
    for rosette in offer.rosettes() {
        let end = records::rosette(pen, offer, rosette, record, rest);
        rest = narrowed(rest, end + 8 - rest.x, 0);
    }

    let tallies = narrowed(line(30), 190, 0);
    totals(pen, progress, tallies);
    let room = narrowed(line(30), 0, tallies.width + 2);
    match records::best(pen, record) {
        Some(best) => pen.write_cut(&best, room, Style::PLAIN),
        None if record.is_finished.get() => _ = pen.write(Phrase::NoRecordYet, room, ASIDE),
        None => _ = pen.write(Phrase::StillBare, room, ASIDE),
    }
}

/// The gardens finished and the rosettes held.
fn totals(pen: &mut Pen, progress: &Progress, area: Rect) {
    let pictures = &pen.pictures.estate;
    let rosette = pictures.small_rosette(Rosette::Bountiful, true);
    pen.well(area);
    for (picture, x, count) in [
        (pictures.plots.frame(2), 9, progress.finished() as u32),
        (rosette, 45, progress.rosettes().into()),
    ] {
        pen.place(picture, area.x + x, middle(area));
        let room = narrowed(area, x + picture.width() / 2 + 3, 0);
        pen.number(count, room, Style::BOLD);
    }
}
