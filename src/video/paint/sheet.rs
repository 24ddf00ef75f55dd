//! Sprite sheets as text. `docs/art.md` describes the format.

use std::iter;

use super::{Atlas, Bitmap, Ink, Sprite, Strip};
use crate::assets::AssetError;

// Lists are sized once: glibc keeps the offcuts of one that grows, and each load would add to them.
const USUAL_SPRITES: usize = 32;
const USUAL_ROWS: usize = 128;

/// The [`Sheet`] of this name in `assets/sprites`.
macro_rules! sheet {
    ($name:literal) => {
        $crate::assets::asset!("sprites/", $name).read($crate::video::paint::Sheet::parse)
    };
}
pub(in crate::video) use sheet;

/// The named sprites of one text file. Asking for one that it lacks [raises](AssetError::raise).
#[derive(Debug)]
pub struct Sheet {
    file: &'static str,
    last_line: usize,
    sprites: Vec<(String, Vec<Bitmap>)>,
    /// Where each sprite begins.
    lines: Vec<usize>,
}

/// The ink that each ASCII character stands for.
type Legend = [Ink; 256];

impl Sheet {
    /// Reads `text`; `file` is the name that errors give.
    pub fn parse(file: &'static str, text: &str) -> Result<Self, AssetError> {
        let mut sheet = Self {
            file,
            last_line: 0,
            sprites: Vec::with_capacity(USUAL_SPRITES),
            lines: Vec::with_capacity(USUAL_SPRITES),
        };
        let mut legend: Legend = [Ink::UNKNOWN; 256];
        legend[usize::from(b'.')] = Ink::CLEAR;
        let mut lines = (1..).zip(text.lines().map(str::trim_ascii)).peekable();
        let mut rows = Vec::with_capacity(USUAL_ROWS);
        while let Some((number, line)) = lines.next() {
            sheet.last_line = number;
            if let Some(entries) = line.strip_prefix("ink ") {
                read_legend(entries, &mut legend).map_err(|cause| sheet.error(number, cause))?;
            } else if let Some(name) = line.strip_prefix("sprite ") {
                let is_row =
                    |(_, row): &(usize, &str)| !row.is_empty() && !row.starts_with("sprite ");
                rows.clear();
                rows.extend(iter::from_fn(|| lines.next_if(is_row)));
                sheet.read_sprite(number, name.trim(), &rows, &legend)?;
            } else if !line.is_empty() && !line.starts_with("//") {
                return Err(
                    sheet.error(number, "expected `ink`, `sprite` or a `//` comment".into())
                );
            }
        }
        Ok(sheet)
    }

    /// The frames called `name`.
    pub fn frames(&self, name: &str) -> &[Bitmap] {
        let found = self.sprites.iter().find(|(known, _)| known == name);
        found.map_or_else(|| self.refuse(name, "is missing"), |(_, frames)| frames)
    }

    /// Every sprite's name and frames.
    pub fn all(&self) -> impl Iterator<Item = (&str, &[Bitmap])> {
        self.sprites
            .iter()
            .map(|(name, frames)| (&**name, &**frames))
    }

    /// Exactly `N` frames called `name`.
    pub fn exactly<const N: usize>(&self, name: &str) -> &[Bitmap; N] {
        let frames = self.frames(name).try_into();
        frames.unwrap_or_else(|_| self.refuse(name, &format!("needs {N} frames")))
    }

    /// Raises an error at the line where the sprite called `name` begins.
    #[cold]
    pub fn refuse(&self, name: &str, fault: &str) -> ! {
        let place = self.sprites.iter().position(|(known, _)| known == name);
        let line = place.map_or(self.last_line, |at| self.lines[at]);
        self.error(line, format!("`{name}` {fault}")).raise()
    }

    /// Adds the frames called `name` to the atlas.
    pub fn strip(&self, atlas: &mut Atlas, name: &str) -> Strip {
        atlas.add_strip(self.frames(name))
    }

    /// Adds the first frame called `name` to the atlas.
    pub fn sprite(&self, atlas: &mut Atlas, name: &str) -> Sprite {
        atlas.add(&self.frames(name)[0])
    }

    fn read_sprite(
        &mut self,
        line: usize,
        name: &str,
        rows: &[(usize, &str)],
        legend: &Legend,
    ) -> Result<(), AssetError> {
        if self.sprites.iter().any(|(known, _)| known == name) {
            return Err(self.error(line, format!("`{name}` is drawn twice")));
        }
        let Some((_, top)) = rows.first() else {
            return Err(self.error(line, format!("`{name}` has no rows")));
        };
        let width = top.split_ascii_whitespace().next().map_or(0, str::len);
        let count = top.split_ascii_whitespace().count();
        let mut frames = vec![Bitmap::new(width as i32, rows.len() as i32); count];
        for (y, &(line, row)) in (0..).zip(rows) {
            read_row(row, y, &mut frames, legend).map_err(|cause| self.error(line, cause))?;
        }
        self.sprites.push((name.into(), frames));
        self.lines.push(line);
        Ok(())
    }

    fn error(&self, line: usize, cause: String) -> AssetError {
        AssetError {
            file: self.file,
            line,
            cause,
        }
    }
}

fn read_legend(entries: &str, legend: &mut Legend) -> Result<(), String> {
    for entry in entries.split_ascii_whitespace() {
        let &[letter @ ..128, b'=', ..] = entry.as_bytes() else {
            return Err(format!(
                "`{entry}` should be one ASCII character, `=` and an ink"
            ));
        };
        let name = &entry[2..];
        let ink = Ink::named(name).ok_or_else(|| format!("there is no ink `{name}`"))?;
        legend[usize::from(letter)] = ink;
    }
    Ok(())
}

fn read_row(row: &str, y: i32, frames: &mut [Bitmap], legend: &Legend) -> Result<(), String> {
    let (mut rest, count) = (row, frames.len());
    for (number, frame) in (1..).zip(frames) {
        let width = frame.width();
        // Every letter is looked up before any is doubted, which spares a branch a pixel.
        let mut are_known = true;
        for (pixel, &letter) in frame.row_mut(0, y, width).iter_mut().zip(rest.as_bytes()) {
            *pixel = legend[usize::from(letter)];
            are_known &= *pixel != Ink::UNKNOWN;
        }
        let after = rest.get(width as usize..).filter(|_| are_known);
        let Some(after) = after.filter(|after| after.is_empty() || after.starts_with(' ')) else {
            return Err(fault(rest, (number, count), width, legend));
        };
        rest = after.trim_ascii_start();
    }
    if rest.is_empty() {
        Ok(())
    } else {
        Err(format!("this row has more than the first's {count} frames"))
    }
}

/// Why the start of `rest` is not a row of frame `number`.
fn fault(rest: &str, (number, count): (usize, usize), width: i32, legend: &Legend) -> String {
    let letters = rest.split(' ').next().unwrap_or_default();
    match letters.chars().find(|&letter| {
        legend
            .get(letter as usize)
            .is_none_or(|&ink| ink == Ink::UNKNOWN)
    }) {
        Some(letter) => format!("`{letter}` has no ink"),
        None if letters.is_empty() => format!(
            "this row has {} frames and the first has {count}",
            number - 1
        ),
        None => format!("frame {number} is {} wide here, not {width}", letters.len()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_stand_side_by_side_in_the_inks_of_the_legend() {
        let text = "// two frames\nink r=red s=soil-dark\n\nsprite dot\nr. .s\n.. r.\n";
        let sheet = Sheet::parse("dots.txt", text).unwrap();
        let frames = sheet.frames("dot");
        assert_eq!(
            frames[0].inks(),
            [Ink::RED, Ink::CLEAR, Ink::CLEAR, Ink::CLEAR]
        );
        assert_eq!(
            frames[1].inks(),
            [Ink::CLEAR, Ink::SOIL_DARK, Ink::RED, Ink::CLEAR]
        );
    }

    #[test]
    #[should_panic(expected = "dots.txt:2: `dot` needs 2 frames")]
    fn a_sprite_with_too_few_frames_is_named_with_its_line() {
        let sheet = Sheet::parse("dots.txt", "\nsprite dot\n.\n").unwrap();
        sheet.exactly::<2>("dot");
    }

    #[test]
    fn a_malformed_sheet_gives_its_file_line_and_cause() {
        for (text, message) in [
            ("\nink r=reed", "2: there is no ink `reed`"),
            (
                "ink é=red",
                "1: `é=red` should be one ASCII character, `=` and an ink",
            ),
            ("sprite a\n..\n.x", "3: `x` has no ink"),
            (
                "sprite a\n.. ..\n.. ...",
                "3: frame 2 is 3 wide here, not 2",
            ),
            (
                "sprite a\n.. ..\n..",
                "3: this row has 1 frames and the first has 2",
            ),
            (
                "sprite a\n..\n.. ..",
                "3: this row has more than the first's 1 frames",
            ),
            ("sprite a\n..\n.é", "3: `é` has no ink"),
            ("sprite a\n.\nsprite a\n.", "3: `a` is drawn twice"),
            ("sprite a\n\n..", "1: `a` has no rows"),
            (
                "sprite a\n..\n\n..",
                "4: expected `ink`, `sprite` or a `//` comment",
            ),
        ] {
            let error = Sheet::parse("bad.txt", text).unwrap_err();
            assert_eq!(error.to_string(), format!("bad.txt:{message}"));
        }
    }
}
