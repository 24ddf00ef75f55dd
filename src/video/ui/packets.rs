//! Seed packets: the dial with a plan of each garden, and what a packet came to.

use super::furniture::{ASIDE, Button, PAGE, band, centred, narrowed, row};
use super::pen::{Pen, Style};
use super::{picker, title};
use crate::base::Buttons;
use crate::game::State;
use crate::game::modes::packet::{self, DIGITS, GARDENS};
use crate::game::options::Pace;
use crate::game::screens::Screen;
use crate::garden::Garden;
use crate::video::paint::{Ink, Rect, Target};
use crate::video::text::{self, Phrase};

const DIGIT_WIDTH: i32 = 22;
const COLUMN: i32 = 94;

/// The gardens of the packet on the dial. It is a cache.
pub struct Peek {
    number: Option<u32>,
    gardens: Box<[Garden; GARDENS as usize]>,
}

impl Peek {
    pub fn new() -> Self {
        Self {
            number: None,
            gardens: bytemuck::zeroed_box(),
        }
    }

    pub fn follow(&mut self, state: &State) {
        if state.screen() == Screen::Packets && self.number != Some(state.dial.number()) {
            self.open(state.dial.number());
        }
    }

    // Out of line, or its Course would lie on the stack all through a picture.
    #[inline(never)]
    fn open(&mut self, number: u32) {
        self.number = Some(number);
        for (garden_number, garden) in (1..).zip(&mut *self.gardens) {
            *garden = packet::course(number, garden_number, Pace::Normal).garden;
        }
    }
}

/// The one of three, side by side, at this place.
fn column(area: Rect, place: i32) -> Rect {
    let left = (Rect::SCREEN.width - COLUMN * i32::from(GARDENS)) / 2;
    Rect::new(left + COLUMN * place, area.y, COLUMN, area.height)
}

pub fn draw(pen: &mut Pen, state: &State, peek: &Peek) {
    title::landscape(pen);
    let board = pen.open(PAGE, Phrase::SeedPacket);
    let (words, style) = match state.dial {
        dial if dial.is_on_today() => (Phrase::TodaysPacket, Style::BOLD.ink(Ink::WINE)),
        dial if dial.today == 0 => (Phrase::NoClock, ASIDE),
        _ => (Phrase::SamePacket, ASIDE),
    };
    pen.write(words, band(board, 10, 18, 13), style.centred());
    dial(pen, state, board.y + 43);
    for (place, garden) in (0..).zip(&*peek.gardens) {
        let frame = narrowed(column(band(board, 0, 88, 76), place), 2, 2);
        pen.slab(frame, [Ink::SAGE, Ink::SAGE_LIGHT, Ink::HILL_LIGHT]);
        picker::plan(pen, garden, frame.inset(3));
    }
    let line = band(board, 30, 172, 14);
    match state.progress.packets.best(state.dial.number()) {
        Some(score) => {
            let best = text::line(format_args!("{} {score}", pen.say(Phrase::Best)));
            pen.write(best.as_str(), line, Style::BOLD.centred())
        }
        None => pen.write(Phrase::NotPlayed, line, ASIDE.centred()),
    };
    let (begin, back) = ((Button::A, Phrase::Begin), (Button::B, Phrase::Back));
    if state.known_packets().any(|it| it != state.dial.number()) {
        pen.prompts(&[begin, (Button::Select, Phrase::KnownPackets), back]);
    } else {
        pen.prompts(&[begin, back]);
    }
}

fn dial(pen: &mut Pen, state: &State, y: i32) {
    let whole = centred(y, DIGIT_WIDTH * i32::from(DIGITS), 29);
    let cursor = state.menu.cursor % DIGITS;
    for place in 0..DIGITS {
        let x = whole.x + DIGIT_WIDTH * i32::from(place);
        let wheel = Rect::new(x + 1, y, DIGIT_WIDTH - 2, whole.height);
        if place == cursor {
            pen.slab(wheel, [Ink::FOREST, Ink::GREEN, Ink::LEAF]);
            let reach = pen.swing(48, 0, 1).max(0);
            for (sign, dy, button) in [
                ("▲", -11 - reach, Buttons::UP),
                ("▼", wheel.height + reach, Buttons::DOWN),
            ] {
                let area = Rect::new(wheel.x, y + dy, wheel.width, 11);
                pen.write(sign, area, Style::PLAIN.ink(Ink::FOREST).centred());
                pen.scene.targets.add(area, Target::Button(button));
            }
        } else {
            pen.slab(wheel, [Ink::BARK, Ink::WOOD, Ink::TAN]);
            let way = if place < cursor {
                Buttons::LEFT
            } else {
                Buttons::RIGHT
            };
            pen.scene.targets.add(wheel, Target::Button(way));
        }
        pen.number(state.dial.digit(place), wheel, Style::HEADING);
    }
}

/// On the results card: each garden's points, and how much of it was sown.
pub fn results(pen: &mut Pen, state: &State, area: Rect) {
    let sowing = &state.run.packet;
    let gardens = sowing.points.into_iter().zip(sowing.percent_sown);
    for (place, (points, percent)) in (0..).zip(gardens) {
        let line = band(column(area, place), 1, 4, 14);
        let name = pen.fill_in(Phrase::GardenNumber, place + 1);
        pen.write(name.as_str(), line, Style::BOLD.centred());
        pen.number(points, row(line, 1), Style::BOLD.ink(Ink::FOREST).centred());
        let bed = band(row(line, 2), 12, 4, 8);
        pen.slab(bed, [Ink::BARK, Ink::WOOD, Ink::WOOD]);
        let width = (bed.width - 2) * i32::from(percent.min(100)) / 100;
        pen.scene.fill(
            Rect {
                width,
                ..bed.inset(1)
            },
            Ink::LEAF,
        );
        let sown = pen.fill_in(Phrase::PercentSown, percent);
        pen.write(sown.as_str(), row(line, 3).moved(0, 2), ASIDE.centred());
    }
}
