//! A font as sprites: measuring, wrapping and drawing a line.

use deunicode::deunicode_char;

use super::font::{Font, Glyph};
use crate::video::paint::{Atlas, Bitmap, Ink, Scene, Sprite};

/// A glyph cropped to its ink.
#[derive(Clone, Copy)]
struct Letter {
    shape: Sprite,
    /// The shape grown by a pixel all round.
    halo: Sprite,
    /// From the top of a capital down to the shape's first row.
    drop: i32,
    advance: i32,
}

pub struct Typeface {
    ascii: Box<[Letter; 128]>,
    /// Sorted.
    others: Vec<(char, Letter)>,
    gap: i32,
}

/// Stands in for a character that has neither a glyph nor a spelling.
const UNKNOWN: &str = "?";

impl Typeface {
    pub fn new(font: &Font, atlas: &mut Atlas) -> Self {
        let mut letter = |glyph: &Glyph| {
            let ink = glyph.ink_rows();
            let rows = &glyph.rows[ink.clone()];
            let width = i32::from(glyph.width);
            Letter {
                shape: atlas.add(&bitmap(width, rows)),
                halo: atlas.add(&bitmap(width + 2, &grown(rows)[..rows.len() + 2])),
                drop: ink.start as i32 - font.rise,
                advance: width + font.gap,
            }
        };
        let unknown = letter(&font.glyph('?').unwrap_or_default());
        let mut face = Self {
            ascii: Box::new([unknown; 128]),
            others: Vec::new(),
            gap: font.gap,
        };
        for (character, glyph) in &font.glyphs {
            if let Some(slot) = face.ascii.get_mut(*character as usize) {
                *slot = letter(glyph);
            } else {
                let place = face.others.partition_point(|(known, _)| known < character);
                face.others.insert(place, (*character, letter(glyph)));
            }
        }
        face
    }

    fn letter(&self, character: char) -> Option<&Letter> {
        self.ascii.get(character as usize).or_else(|| {
            let found = self
                .others
                .binary_search_by_key(&character, |&(known, _)| known);
            found.ok().map(|place| &self.others[place].1)
        })
    }

    /// A character's own letter, or else the Latin ones that spell it.
    fn letters(&self, character: char) -> impl Iterator<Item = &Letter> {
        let own = self.letter(character);
        let spelling = match own {
            Some(_) => "",
            None => deunicode_char(character).unwrap_or(UNKNOWN),
        };
        let spelt = spelling.chars().filter_map(|it| self.letter(it));
        own.into_iter().chain(spelt)
    }

    fn advance(&self, character: char) -> i32 {
        self.letters(character).map(|letter| letter.advance).sum()
    }

    pub fn width(&self, text: &str) -> i32 {
        let advances: i32 = text.chars().map(|it| self.advance(it)).sum();
        (advances - self.gap).max(0)
    }

    /// The longest start of `text` that is no wider than `width`.
    pub fn cut<'a>(&self, text: &'a str, width: i32) -> &'a str {
        let mut used = -self.gap;
        let too_far = text.char_indices().find(|&(_, character)| {
            used += self.advance(character);
            used > width
        });
        too_far.map_or(text, |(end, _)| &text[..end])
    }

    /// Breaks `text` at spaces into lines that fit `width`. A longer word has a line to itself.
    pub fn wrap<'a>(&'a self, mut text: &'a str, width: i32) -> impl Iterator<Item = &'a str> {
        std::iter::from_fn(move || {
            let fitting = self.cut(text, width).len();
            let end = if fitting == text.len() || text[fitting..].starts_with(' ') {
                fitting
            } else {
                text[..fitting]
                    .rfind(' ')
                    .or_else(|| text.find(' '))
                    .unwrap_or(text.len())
            };
            let (line, rest) = text.split_at(end);
            text = rest.trim_start_matches(' ');
            (!line.is_empty()).then_some(line)
        })
    }

    /// Draws `text` with the top left of its first capital at `(x, y)`, and says where it ends.
    pub fn draw(&self, scene: &mut Scene, text: &str, (x, y): (i32, i32), ink: Ink) -> i32 {
        self.each(text, x, |letter, x| {
            scene.tinted(letter.shape, x, y + letter.drop, ink);
        })
    }

    /// Draws the outline that goes under [`Self::draw`]'s letters.
    pub fn draw_halo(&self, scene: &mut Scene, text: &str, (x, y): (i32, i32), ink: Ink) {
        self.each(text, x, |letter, x| {
            scene.tinted(letter.halo, x - 1, y + letter.drop - 1, ink);
        });
    }

    fn each(&self, text: &str, mut x: i32, mut visit: impl FnMut(&Letter, i32)) -> i32 {
        for letter in text.chars().flat_map(|it| self.letters(it)) {
            visit(letter, x);
            x += letter.advance;
        }
        x - self.gap
    }
}

fn grown(rows: &[u32]) -> [u32; Glyph::ROWS + 2] {
    let mut grown = [0; Glyph::ROWS + 2];
    for (y, row) in rows.iter().enumerate() {
        for near in &mut grown[y..y + 3] {
            *near |= row | row << 1 | row << 2;
        }
    }
    grown
}

fn bitmap(width: i32, rows: &[u32]) -> Bitmap {
    Bitmap::from_fn(width, rows.len() as i32, |x, y| {
        if rows[y as usize] >> x & 1 == 1 {
            Ink::WHITE
        } else {
            Ink::CLEAR
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_a_long_word_stays_whole() {
        let font = Font::parse("test.txt", "glyphs a\n##").unwrap();
        let face = Typeface::new(&font, &mut Atlas::default());
        assert_eq!(face.width("a aa"), 11);
        let lines: Vec<_> = face.wrap("a aa a aaaaaa a a\u{a0}aa", 11).collect();
        assert_eq!(lines, ["a aa", "a", "aaaaaa", "a", "a\u{a0}aa"]);
    }
}
