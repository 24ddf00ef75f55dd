//! Writing within a box.

use std::fmt::Display;

use super::pictures::Pictures;
use crate::video::paint::{Ink, Rect, Scene, Sprite};
use crate::video::text::{self, Face, Line, Phrase, Phrasebook, Type};

/// From one line of a paragraph to the next.
pub const LEADING: i32 = 13;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Style {
    face: Face,
    ink: Ink,
    outline: Option<Ink>,
    align: Align,
}

impl Style {
    pub const PLAIN: Self = Self {
        face: Face::Plain,
        ink: Ink::UMBER,
        outline: None,
        align: Align::Left,
    };
    pub const BOLD: Self = Self {
        face: Face::Bold,
        ..Self::PLAIN
    };
    pub const HEADING: Self = Self {
        face: Face::Heading,
        ..Self::PLAIN
    }
    .ink(Ink::CREAM)
    .outlined()
    .centred();
    pub const SMALL: Self = Self {
        face: Face::Small,
        ..Self::PLAIN
    };

    pub const fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub const fn outlined(self) -> Self {
        Self {
            outline: Some(Ink::OUTLINE),
            ..self
        }
    }

    pub const fn centred(self) -> Self {
        Self {
            align: Align::Centre,
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }
}

/// A phrase, or text that is the same in every language.
pub trait Words: Copy {
    fn spelt<'a>(self, book: &'a Phrasebook) -> &'a str
    where
        Self: 'a;
}

impl Words for Phrase {
    fn spelt<'a>(self, book: &'a Phrasebook) -> &'a str
    where
        Self: 'a,
    {
        #[cfg(test)]
        super::tests::note_phrase(self);
        book.get(self)
    }
}

impl Words for &str {
    fn spelt<'a>(self, _: &'a Phrasebook) -> &'a str
    where
        Self: 'a,
    {
        self
    }
}

/// What every screen draws with.
pub struct Pen<'a> {
    pub scene: &'a mut Scene,
    pub pictures: &'a Pictures,
    pub types: &'a Type,
    pub book: &'a Phrasebook,
    /// Counts frames, for what moves by itself.
    pub tick: u32,
    /// Frames since the screen opened.
    pub age: i32,
    /// Whether flashing is reduced.
    pub calm: bool,
}

impl<'a> Pen<'a> {
    pub fn say(&self, phrase: Phrase) -> &'a str {
        phrase.spelt(self.book)
    }

    /// The phrase with `value` in its blank.
    pub fn fill_in(&self, phrase: Phrase, value: impl Display) -> Line {
        text::filled(self.say(phrase), value)
    }

    pub fn width(&self, words: impl Words, style: Style) -> i32 {
        self.types.face(style.face).width(words.spelt(self.book))
    }

    /// Writes one line, halfway down `area`, and says where it ends.
    pub fn write(&mut self, words: impl Words, area: Rect, style: Style) -> i32 {
        self.write_text(words.spelt(self.book), area, style)
    }

    fn write_text(&mut self, text: &str, area: Rect, style: Style) -> i32 {
        let face = self.types.face(style.face);
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.width - face.width(text)) / 2,
            Align::Right => area.right() - face.width(text),
        };
        let corner = (x, area.y + (area.height - style.face.height() + 1) / 2);
        if let Some(outline) = style.outline {
            if style.face == Face::Heading {
                face.draw_halo(self.scene, text, (x, corner.1 + 1), outline);
            }
            face.draw_halo(self.scene, text, corner, outline);
        }
        #[cfg(test)]
        super::tests::note_fit(text, face.width(text) <= area.width);
        face.draw(self.scene, text, corner, style.ink)
    }

    /// Writes text from a player's file, which may be of any length.
    pub fn write_cut(&mut self, text: &str, area: Rect, style: Style) {
        let face = self.types.face(style.face);
        if face.cut(text, area.width) == text {
            self.write(text, area, style);
        } else {
            let start = face.cut(text, area.width - face.width(" …"));
            self.write(text::filled("{}…", start).as_str(), area, style);
        }
    }

    pub fn number(&mut self, number: u32, area: Rect, style: Style) -> i32 {
        self.write(Figures::of(number).as_str(), area, style)
    }

    /// Writes a number in a smaller face if it has no room in this one, and failing that in
    /// thousands or millions.
    pub fn squeezed(&mut self, number: u32, area: Rect, style: Style) {
        let figures = Figures::of(number);
        let faces = [Face::Bold, Face::Plain, Face::Small].into_iter();
        let fitting = faces
            .skip_while(|&face| face != style.face)
            .map(|face| Style { face, ..style })
            .find(|&style| self.width(figures.as_str(), style) <= area.width);
        if let Some(style) = fitting {
            self.write(figures.as_str(), area, style);
            return;
        }
        let style = Style::SMALL.ink(style.ink);
        let mut short = text::filled("{}k", number / 1000);
        if self.width(short.as_str(), style) > area.width {
            short = text::filled("{}M", number / 1_000_000);
        }
        self.write(short.as_str(), area, style);
    }

    /// How tall a paragraph comes out.
    pub fn height(&self, words: impl Words, width: i32, style: Style) -> i32 {
        self.types
            .face(style.face)
            .wrap(words.spelt(self.book), width)
            .count() as i32
            * LEADING
    }

    /// Writes as many lines as it takes, halfway down `area`.
    pub fn paragraph(&mut self, words: impl Words, area: Rect, style: Style) {
        self.write_lines(words.spelt(self.book), area, style);
    }

    fn write_lines(&mut self, text: &str, area: Rect, style: Style) {
        let height = self.height(text, area.width, style);
        #[cfg(test)]
        super::tests::note_fit(text, height <= area.height);
        let first = Rect::new(
            area.x,
            area.y + (area.height - height) / 2,
            area.width,
            LEADING,
        );
        // The narrowest measure that takes no more lines evens them out, and leaves no word alone.
        let even = self.width(text, style) * LEADING / height.max(LEADING);
        let mut measures = (even..area.width).step_by(6);
        let measure = measures.find(|&width| self.height(text, width, style) == height);
        let lines = self
            .types
            .face(style.face)
            .wrap(text, measure.unwrap_or(area.width));
        for (row, line) in (0..).zip(lines) {
            self.write(line, first.moved(0, row * LEADING), style);
        }
    }

    /// Draws `sprite` with its middle at `(x, y)`.
    pub fn place(&mut self, sprite: Sprite, x: i32, y: i32) {
        self.scene
            .sprite(sprite, x - sprite.width() / 2, y - sprite.height() / 2);
    }

    /// Swings smoothly between `-reach` and `reach`, once in `period` frames.
    pub fn swing(&self, period: u32, phase: u32, reach: i32) -> i32 {
        let turn = (self.tick.wrapping_add(phase) % period * 512 / period) as i32;
        let arc = (turn % 256) * (256 - turn % 256);
        let height = (arc * reach + (1 << 13)) >> 14;
        if turn < 256 { height } else { -height }
    }
}

/// A number's digits, made without the formatting machinery: the status bar needs several a frame.
pub struct Figures {
    text: [u8; 11],
    start: usize,
}

impl Figures {
    pub fn of(mut number: u32) -> Self {
        let mut figures = Self {
            text: [0; 11],
            start: 11,
        };
        loop {
            figures = figures.after(b'0' + (number % 10) as u8);
            number /= 10;
            if number == 0 {
                return figures;
            }
        }
    }

    /// With one ASCII `sign` in front.
    pub fn after(mut self, sign: u8) -> Self {
        self.start -= 1;
        self.text[self.start] = sign;
        self
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.text[self.start..]).unwrap_or_default()
    }
}
