//! What the engine has to say, over any screen or in its place.

use arrayvec::ArrayVec;

use super::furniture::{FOOTER, PAGE, band, centred, narrowed, row};
use super::pen::{LEADING, Pen, Style};
use super::status::BELOW;
use super::title;
use crate::video::paint::{Ink, Rect};
use crate::video::text::{Face, Notice, Phrase};

const WIDTH: i32 = 270;
const WORDS: Style = Style::PLAIN.ink(Ink::OUTLINE).centred();
const ALARM: (&str, Ink) = ("!", Ink::GINGER);
const MOST_REMARK_LINES: usize = 5;
const MOST_LINES: usize = 12;

pub fn draw(pen: &mut Pen, notice: Notice) {
    let phrase = match notice {
        Notice::Remark(text) => return remark(pen, text, ALARM),
        Notice::Unplayable(text) => {
            let (heading, prompt) = (pen.say(Phrase::Unplayable), pen.say(Phrase::UseMenu));
            return message(pen, heading, text, prompt);
        }
        Notice::ReplaySaved(file) => {
            let saved = pen.fill_in(Phrase::ReplaySaved, file);
            return remark(pen, &saved, ("✓", Ink::LEAF));
        }
        Notice::ReplayUnsaved => Phrase::ReplayUnsaved,
        Notice::OtherLevels => Phrase::OtherLevels,
        Notice::NewerSave => Phrase::NewerSave,
        Notice::BrokenConfig => Phrase::BrokenConfig,
        Notice::ConfigChanged => Phrase::ConfigChanged,
        Notice::CheatsInNetplay => Phrase::CheatsInNetplay,
        Notice::Recovered => Phrase::Recovered,
        Notice::CannotQuit => Phrase::UseMenu,
        Notice::ShedUnsaved => Phrase::ShedUnsaved,
        Notice::NetplayEnded => Phrase::NetplayEnded,
        Notice::Unsaved => Phrase::Unsaved,
    };
    let area = banner(pen, pen.height(phrase, WIDTH, WORDS), ALARM);
    pen.paragraph(phrase, area, WORDS);
}

fn remark(pen: &mut Pen, text: &str, sign: (&str, Ink)) {
    let lines = broken(pen, text, WIDTH, MOST_REMARK_LINES);
    let area = banner(pen, lines.len() as i32 * LEADING, sign);
    for (place, line) in lines.into_iter().enumerate() {
        pen.write(line, row(band(area, 0, 5, LEADING), place), WORDS);
    }
}

/// Draws a banner for words of this `height`, and says where they go.
fn banner(pen: &mut Pen, height: i32, (sign, ink): (&str, Ink)) -> Rect {
    let banner = centred(BELOW.y + 3, WIDTH + 36, height + 10);
    pen.slab(banner, [Ink::GOLD, Ink::LEMON, Ink::CREAM]);
    let margin = Rect {
        width: 26,
        ..banner
    };
    pen.write(sign, margin, Style::HEADING.ink(ink));
    narrowed(banner, 28, 8)
}

/// A page of any text, such as an error with a long path in it.
pub fn message(pen: &mut Pen, heading: &str, text: &str, prompt: &str) {
    let lines = broken(pen, text, PAGE.width - 28, MOST_LINES);
    let height = lines.len() as i32 * LEADING + 40;
    let board = centred(PAGE.y + (PAGE.height - height) / 2, PAGE.width, height);
    page(pen, board, heading, prompt);
    for (place, line) in lines.into_iter().enumerate() {
        pen.write(line, row(band(board, 14, 25, LEADING), place), Style::PLAIN);
    }
}

pub fn page(pen: &mut Pen, board: Rect, heading: &str, prompt: &str) {
    title::landscape(pen);
    pen.headed_board(board, heading);
    pen.scene.fill(FOOTER, Ink::UMBER);
    pen.write(prompt, FOOTER, Style::PLAIN.ink(Ink::CREAM).centred());
}

/// Wraps `text`, and breaks any word that is wider than a line. Of too many lines the middle
/// ones go, because a message ends with its cause.
pub fn broken<'a>(
    pen: &Pen,
    mut text: &'a str,
    width: i32,
    most: usize,
) -> ArrayVec<&'a str, MOST_LINES> {
    let face = pen.types.face(Face::Plain);
    let mut lines = ArrayVec::new();
    while !text.is_empty() {
        let fitting = face.cut(text, width);
        let space = fitting.rfind(' ').filter(|_| fitting != text);
        let (line, rest) = text.split_at(space.unwrap_or(fitting.len()));
        if lines.len() == most {
            lines.remove(most / 2);
            lines[most / 2] = "…";
        }
        lines.push(line);
        text = rest.trim_start_matches(' ');
    }
    lines
}
