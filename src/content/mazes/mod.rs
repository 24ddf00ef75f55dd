//! Mazes as people have them. Each format yields rows of our own map characters, and `map` makes
//! a garden of those.

mod blocks;
mod cells;
mod json;
mod masks;
mod numbers;
mod posts;
mod sections;
mod slips;
mod style;
mod tiled;

pub use json::{is_maze, read_value};

use super::map::{self, Fittings, Line};
use super::problem::{Fault, Warnings};
use crate::game::{Drawing, Rules};
use style::Style;

/// Enough for the most levels, each as tall as can be and double spaced.
const MOST_LINES: usize = Rules::MOST_LEVELS * 2 * (map::MOST_TILES + 8);

/// What a text holds. No hedge has its buds yet.
#[derive(Default)]
pub struct Reading {
    pub drawings: Vec<Drawing>,
    /// There is at least one of these or one drawing.
    pub faults: Vec<Fault>,
    /// Whether it is one of our own maps that needed no mending, which version 1 read alike.
    pub is_as_written: bool,
}

impl Reading {
    pub fn of(drawing: Result<Drawing, Fault>) -> Self {
        let mut reading = Self::default();
        reading.add(drawing);
        reading
    }

    fn add(&mut self, drawing: Result<Drawing, Fault>) {
        match drawing {
            Ok(drawing) => self.drawings.push(drawing),
            Err(fault) => self.faults.push(fault),
        }
    }
}

/// Whether a text draws a maze, even if every line of it starts like a comment or like JSON.
pub fn is_drawn_in(text: &str) -> bool {
    let mut lines: Vec<_> = map::lines(text)
        .take(style::SAMPLE)
        .map(Line::bounded)
        .collect();
    cells::join(&mut lines);
    Style::of(&lines).is_some_and(|style| style.has_garden(&lines))
}

/// Reads the lines of one or more mazes, which begin at offset `at`.
pub fn read<'a>(
    at: usize,
    lines: impl Iterator<Item = Line<'a>>,
    fittings: Fittings,
    warnings: &mut Warnings,
) -> Reading {
    let written = gather(lines, warnings);
    let mut lines = written.clone();
    sections::drop_slashed_remarks(&mut lines);
    cells::join(&mut lines);
    let style = match Style::of(&lines).map_or_else(|| style::fallback(&lines), Ok) {
        Ok(style) => style,
        Err(fault) => return Reading::of(Err(fault)),
    };
    sections::drop_remarks(&mut lines, style);
    if style == Style::Own {
        sections::drop_rules(&mut lines);
    }
    let sections = sections::split(&lines, style);
    if let Some(extra) = sections.get(Rules::MOST_LEVELS) {
        let most = Rules::MOST_LEVELS;
        let cause = format!("there are more than {most} levels, which is the most");
        return Reading::of(Err(Fault::new(extra[0].at, cause)));
    }

    let mut reading = Reading::default();
    for section in sections {
        let section = sections::bounded(section, style);
        if style == Style::Own {
            let mended = slips::mend(section, warnings);
            reading.is_as_written = mended == written;
            reading.add(slips::read(at, &mended, fittings, warnings));
        } else {
            reading.add(read_foreign(section, style, fittings, warnings));
        }
    }
    reading
}

fn read_foreign(
    section: &[Line],
    style: Style,
    fittings: Fittings,
    warnings: &mut Warnings,
) -> Result<Drawing, Fault> {
    let (title, rows) = sections::title_and_rows(section, style);
    let drawing = match style {
        Style::Numbers => numbers::read(&rows, fittings, warnings),
        Style::Posts => posts::sketch(&rows).and_then(|it| it.finish(fittings, warnings)),
        Style::Blocks(wall) => {
            blocks::sketch(&rows, wall).and_then(|it| it.finish(fittings, warnings))
        }
        Style::Own => unreachable!("our own maps are read as they are"),
    };
    drawing.map(|drawing| Drawing {
        name: title.map(map::name).unwrap_or_default(),
        ..drawing
    })
}

/// The lines, short of what would only take memory: blank ones beyond the height of any map.
fn gather<'a>(lines: impl Iterator<Item = Line<'a>>, warnings: &mut Warnings) -> Vec<Line<'a>> {
    let mut blanks = 0;
    let mut lines = lines.filter(|line| {
        blanks = if line.is_blank() { blanks + 1 } else { 0 };
        blanks <= map::MOST_TILES
    });
    let kept = lines.by_ref().take(MOST_LINES).map(Line::bounded).collect();
    if let Some(line) = lines.find(|line| !line.is_blank()) {
        warnings.add(line.at, || {
            format!("only the first {MOST_LINES} lines are read")
        });
    }
    kept
}
