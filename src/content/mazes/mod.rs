//! Mazes as people have them. Each format yields rows of our own map characters, and `map` makes
//! a garden of those.

mod blocks;
mod borderless;
mod cells;
mod grid;
mod json;
mod masks;
mod numbering;
mod numbers;
mod pasted;
mod posts;
mod sections;
mod slips;
mod style;
mod tiled;

pub use json::{is_drawn_by, is_maze, read_value};

use super::draft::Draft;
use super::map::{self, Fittings, Line};
use super::problem::{Fault, Warnings};
use crate::game::Rules;
use style::Style;

/// Enough for the most levels, each as tall as can be and double spaced.
const MOST_LINES: usize = Rules::MOST_LEVELS * 2 * (map::MOST_TILES + 8);

/// What a text holds. No hedge has its buds yet.
pub struct Reading {
    /// There is at least one.
    pub drafts: Vec<Draft>,
    /// Whether it is one of our own maps that needed no mending, which version 1 read alike.
    pub is_as_written: bool,
}

impl Reading {
    pub fn of(draft: Result<Draft, Fault>) -> Self {
        Self {
            drafts: vec![draft.unwrap_or_else(Draft::refused)],
            is_as_written: false,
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
    slips::narrow_full_width(&mut lines);
    pasted::unquote(&mut lines);
    pasted::unfence(&mut lines);
    pasted::untable(&mut lines);
    pasted::undeclare(&mut lines);
    sections::drop_marked_remarks(&mut lines);
    numbering::strip(&mut lines);
    if let Some(fault) = lines.iter().find_map(cells::spreadsheet_error) {
        return Reading::of(Err(fault));
    }
    cells::join(&mut lines);
    posts::square_posts(&mut lines);
    borderless::fence(&mut lines, warnings);
    let style = Style::of(&lines).map_or_else(|| style::fallback(&lines), Ok);
    let style = match (style, written.iter().find_map(pasted::colour_codes)) {
        (Ok(style @ Style::Own), _) | (Ok(style), None) => style,
        (_, Some(fault)) | (Err(fault), None) => return Reading::of(Err(fault)),
    };
    sections::drop_remarks(&mut lines, style);
    match style {
        Style::Own => sections::drop_rules(&mut lines),
        Style::Blocks(_) | Style::Posts => sections::drop_title_boxes(&mut lines, style),
        Style::Numbers => {}
    }
    let sections = sections::split(&lines, style);
    if let Some(extra) = sections.get(Rules::MOST_LEVELS) {
        let most = Rules::MOST_LEVELS;
        let cause = format!("there are more than {most} levels, which is the most");
        return Reading::of(Err(Fault::past_limit(extra[0].at, cause)));
    }

    let mut is_as_written = false;
    let draft = |section| {
        let section = sections::bounded(section, style);
        if style != Style::Own {
            return read_foreign(section, style, fittings, warnings);
        }
        let mended = slips::mend(section, warnings);
        is_as_written = mended == written;
        let draft = map::draft(at, mended.iter().cloned(), fittings, warnings);
        slips::blame_long_marks(draft.unwrap_or_else(Draft::refused), &mended, style)
    };
    Reading {
        drafts: sections.into_iter().map(draft).collect(),
        is_as_written,
    }
}

fn read_foreign(
    section: &[Line],
    style: Style,
    fittings: Fittings,
    warnings: &mut Warnings,
) -> Draft {
    let (title, mut rows) = sections::title_and_rows(section, style);
    if style != Style::Numbers {
        slips::restore_long_marks(&mut rows, style, warnings);
        slips::halve_spaces(&mut rows);
        slips::straighten(&mut rows, warnings);
    }
    let draft = match style {
        Style::Numbers => numbers::read(&rows, fittings, warnings),
        Style::Posts => posts::sketch(&rows).and_then(|it| it.draft(fittings)),
        Style::Blocks(wall) => blocks::sketch(&rows, wall).and_then(|it| it.draft(fittings)),
        Style::Own => unreachable!("our own maps are read as they are"),
    };
    let name = title.map(map::name).unwrap_or_default();
    let draft = draft.unwrap_or_else(Draft::refused).named(name);
    // Some mazes are drawn with long dashes on purpose.
    let is_ragged = rows.iter().any(|row| row.length() != rows[0].length());
    slips::blame_long_marks(draft, if is_ragged { &rows } else { &[] }, style)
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
