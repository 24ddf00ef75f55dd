//! The typeface: its text format, and the styles derived from it.

use crate::assets::AssetError;

/// Rows kept free above a capital for its accent.
const ACCENT_ROWS: usize = 3;
/// Rows that a font file may draw: a capital, and two more for descenders.
const DRAWN_ROWS: usize = 10;
/// Leaves room in a row's 32 bits for a glyph that is made bold, doubled and outlined.
const MAX_WIDTH: usize = 12;
const SPACE_WIDTH: u8 = 2;

/// One character's ink. Bit 0 of a row is its leftmost pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glyph {
    pub width: u8,
    pub rows: [u32; Self::ROWS],
}

impl Glyph {
    /// Enough for the tallest style.
    pub const ROWS: usize = 2 * (ACCENT_ROWS + DRAWN_ROWS);

    pub fn ink_rows(&self) -> std::ops::Range<usize> {
        let first = self.rows.iter().position(|&row| row != 0).unwrap_or(0);
        first
            ..self
                .rows
                .iter()
                .rposition(|&row| row != 0)
                .map_or(0, |last| last + 1)
    }

    /// Sets `mark` over the middle of this letter, with a row between them where there is room.
    fn under(mut self, mark: &Self) -> Self {
        let ink = &mark.rows[mark.ink_rows()];
        let top = self.ink_rows().start.saturating_sub(ink.len() + 1);
        let left = self.width.saturating_sub(mark.width).div_ceil(2);
        for (row, bits) in self.rows[top..].iter_mut().zip(ink) {
            *row |= bits << left;
        }
        self.width = self.width.max(mark.width);
        self
    }

    fn bold(self) -> Self {
        Self {
            width: self.width + 1,
            rows: self.rows.map(|row| row | row << 1),
        }
    }

    /// Twice the size, with each stair of a diagonal half filled so that curves stay round.
    fn doubled(self) -> Self {
        let mut rows = [0; Self::ROWS];
        for (y, pair) in rows.chunks_exact_mut(2).enumerate() {
            let here = self.rows[y];
            let above = y.checked_sub(1).map_or(0, |y| self.rows[y]);
            let below = self.rows[y + 1];
            let (left, right) = (here << 1, here >> 1);
            for (row, near, far) in [(0, above, below), (1, below, above)] {
                let fill = |side: u32, other: u32| here | (near & side & !far & !other);
                pair[row] = spread(fill(left, right)) | spread(fill(right, left)) << 1;
            }
        }
        Self {
            width: self.width * 2,
            rows,
        }
    }
}

/// Moves bit `n` of a row to bit `2n`.
fn spread(row: u32) -> u32 {
    [
        (8, 0x00ff_00ff),
        (4, 0x0f0f_0f0f),
        (2, 0x3333_3333),
        (1, 0x5555_5555),
    ]
    .iter()
    .fold(row, |bits, (by, mask)| (bits | bits << by) & mask)
}

#[derive(Debug)]
pub struct Font {
    pub glyphs: Vec<(char, Glyph)>,
    /// How far a glyph's first row lies above the top of a capital.
    pub rise: i32,
    /// Pixels between two glyphs.
    pub gap: i32,
}

impl Font {
    /// Reads the format that `assets/font.txt` describes.
    pub fn parse(file: &'static str, source: &str) -> Result<Self, AssetError> {
        let space = Glyph {
            width: SPACE_WIDTH,
            ..Glyph::default()
        };
        let mut drawn = vec![(' ', space), ('\u{a0}', space)];
        let mut block = drawn.len()..drawn.len();
        let mut row = 0;
        for (index, line) in source.lines().enumerate() {
            let mut words = line.split_ascii_whitespace();
            match words.next() {
                None | Some("//") => Ok(()),
                Some("glyphs") => {
                    let start = drawn.len();
                    let added = words.try_for_each(|word| match letters(word) {
                        Some([character]) => add(&mut drawn, character, Glyph::default()),
                        None => Err(format!("\"{word}\" is not one character")),
                    });
                    (block, row) = (start..drawn.len(), 0);
                    added
                }
                Some("accent") => add_accented(&mut drawn, words),
                Some(_) => {
                    row += 1;
                    read_row(&mut drawn[block.clone()], row - 1, line)
                }
            }
            .map_err(|cause| AssetError {
                file,
                line: index + 1,
                cause,
            })?;
        }
        Ok(Self {
            glyphs: drawn,
            rise: ACCENT_ROWS as i32,
            gap: 1,
        })
    }

    pub fn bold(&self) -> Self {
        self.with(Glyph::bold)
    }

    pub fn doubled(&self) -> Self {
        Self {
            rise: self.rise * 2,
            gap: self.gap * 2,
            ..self.with(Glyph::doubled)
        }
    }

    fn with(&self, change: fn(Glyph) -> Glyph) -> Self {
        let glyphs = self
            .glyphs
            .iter()
            .map(|&(character, glyph)| (character, change(glyph)));
        Self {
            glyphs: glyphs.collect(),
            ..*self
        }
    }

    pub fn glyph(&self, character: char) -> Option<Glyph> {
        find(&self.glyphs, character).ok()
    }
}

fn find(drawn: &[(char, Glyph)], wanted: char) -> Result<Glyph, String> {
    let found = drawn.iter().find(|&&(character, _)| character == wanted);
    found
        .map(|&(_, glyph)| glyph)
        .ok_or_else(|| format!("'{wanted}' is not drawn above this line"))
}

/// The characters of a word that has exactly `N`.
fn letters<const N: usize>(word: &str) -> Option<[char; N]> {
    word.chars().collect::<Vec<_>>().try_into().ok()
}

fn add(drawn: &mut Vec<(char, Glyph)>, character: char, glyph: Glyph) -> Result<(), String> {
    if drawn.iter().any(|&(known, _)| known == character) {
        return Err(format!("'{character}' is drawn twice"));
    }
    drawn.push((character, glyph));
    Ok(())
}

fn add_accented<'a>(
    drawn: &mut Vec<(char, Glyph)>,
    mut words: impl Iterator<Item = &'a str>,
) -> Result<(), String> {
    let [mark] = words
        .next()
        .and_then(letters)
        .ok_or("\"accent\" must be followed by one mark")?;
    let mark = find(drawn, mark)?;
    words.try_for_each(|word| {
        let [new, letter] =
            letters(word).ok_or_else(|| format!("\"{word}\" is not two characters"))?;
        let glyph = find(drawn, letter)?.under(&mark);
        add(drawn, new, glyph)
    })
}

fn read_row(block: &mut [(char, Glyph)], row: usize, line: &str) -> Result<(), String> {
    let count = line.split_ascii_whitespace().count();
    if count != block.len() {
        return Err(format!(
            "this row draws {count} glyphs, but {} are named",
            block.len()
        ));
    }
    if row >= DRAWN_ROWS {
        return Err(format!("a glyph has at most {DRAWN_ROWS} rows"));
    }
    for ((character, glyph), pixels) in block.iter_mut().zip(line.split_ascii_whitespace()) {
        if let Some(stray) = pixels.chars().find(|pixel| !matches!(pixel, '#' | '.')) {
            return Err(format!("'{stray}' in '{character}' is neither '#' nor '.'"));
        }
        if pixels.len() > MAX_WIDTH {
            return Err(format!("'{character}' is wider than {MAX_WIDTH} pixels"));
        }
        if row > 0 && pixels.len() != usize::from(glyph.width) {
            return Err(format!(
                "this row of '{character}' is not as wide as its first"
            ));
        }
        glyph.width = pixels.len() as u8;
        glyph.rows[ACCENT_ROWS + row] = pixels
            .bytes()
            .rev()
            .fold(0, |bits, pixel| bits << 1 | u32::from(pixel == b'#'));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accent_sits_over_the_middle_of_its_letter() {
        let font = Font::parse("test.txt", "glyphs o ^\n### #\n### .\naccent ^ ôo").unwrap();
        let glyph = font.glyph('ô').unwrap();
        assert_eq!(glyph.rows[..6], [0, 0b010, 0, 0b111, 0b111, 0]);
    }

    #[test]
    fn a_doubled_diagonal_has_its_stairs_filled() {
        let font = Font::parse("test.txt", "glyphs x\n#.\n.#")
            .unwrap()
            .doubled();
        let glyph = font.glyph('x').unwrap();
        assert_eq!(glyph.rows[6..10], [0b0011, 0b0111, 0b1110, 0b1100]);
    }

    #[test]
    fn a_malformed_font_gives_its_line_and_cause() {
        let too_tall = format!("glyphs a\n{}", "#\n".repeat(11));
        for (source, line, cause) in [
            ("// note\n#.#", 2, "0 are named"),
            ("glyphs a b\n## ##\n##", 3, "draws 1 glyphs"),
            ("glyphs a\n##\n###", 3, "not as wide"),
            ("glyphs a\n#x", 2, "'x' in 'a'"),
            ("glyphs a\n#############", 2, "wider than 12"),
            ("glyphs a\n#\n\nglyphs a", 4, "drawn twice"),
            ("glyphs ab", 1, "not one character"),
            ("glyphs ^\n#\naccent ^ ôo", 3, "'o' is not drawn"),
            ("glyphs ^\n#\naccent ^ ô", 3, "not two characters"),
            ("accent", 1, "one mark"),
            (&too_tall, 12, "at most 10 rows"),
        ] {
            let problem = Font::parse("test.txt", source).unwrap_err();
            assert_eq!(problem.line, line, "{source}");
            assert!(problem.cause.contains(cause), "{problem}");
        }
    }
}
