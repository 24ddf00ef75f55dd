//! Text maps: one character a tile.

mod furnish;
pub(super) mod leaks;
mod line;
mod reach;
mod sheet;
mod sketch;

pub use furnish::Fittings;
pub use line::{Line, MOST_COLUMNS, MOST_ROWS, lines, refuse_huge, too_large};
pub use sketch::Sketch;

use super::draft::Draft;
use super::problem::{Fault, Warnings};
use super::text::printable;
use crate::base::Spot;
use crate::game::Drawing;
use crate::garden::{Garden, Ground, LONGEST_SIDE, Mover, Tile, ToolKind, hedges};
use sheet::Sheet;

pub const MOST_TILES: usize = LONGEST_SIDE as usize;
pub const NO_MAP: &str =
    "there is no map here: draw walls with W, soil with - and the start with P";
pub const NO_ROW: &str = "this line is no row of the map, so it is ignored";
pub const NO_MORE_ROWS: &str = "the text from here on is no part of the map";
const BASKET: char = 'B';
const LONGEST_NAME: usize = 40;

/// Reads a whole file as one of our maps, just as it is written.
pub fn read_text(text: &str, warnings: &mut Warnings) -> Result<Drawing, Fault> {
    let mut drawing = read(0, lines(text), Fittings::FULL, warnings)?;
    hedges::mark_buds(&mut drawing.garden);
    Ok(drawing)
}

/// Reads the lines of a map that begins at offset `at`. Its name is empty if it has no title.
pub fn read<'a>(
    at: usize,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    fittings: Fittings,
    warnings: &mut Warnings,
) -> Result<Drawing, Fault> {
    lay_out(Sheet::cut(at, lines, warnings)?, fittings, warnings)
}

/// Like [`read`], but only as far as the map's size.
pub fn draft<'a>(
    at: usize,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    fittings: Fittings,
    warnings: &mut Warnings,
) -> Result<Draft, Fault> {
    let sheet = Sheet::cut(at, lines, warnings)?.into_owned();
    Ok(Draft::new(move |warnings| {
        lay_out(sheet, fittings, warnings)
    }))
}

fn lay_out(sheet: Sheet, fittings: Fittings, warnings: &mut Warnings) -> Result<Drawing, Fault> {
    let (mut garden, start) = lay_tiles(&sheet, fittings, warnings)?;
    let cause = "the map has no start: put a P on a path";
    garden.start = start.ok_or_else(|| Fault::new(sheet.at(Spot::default()), cause))?;
    restore_trimmed_paths(&mut garden, &sheet);
    reach::check(&mut garden, &sheet, warnings)
        .map_err(|fault| leaks::blame(fault, &sheet.ends()))?;
    leaks::check(&garden, &sheet.ends(), |spot| sheet.at(spot), warnings);
    let name = sheet.title.map(|title| name(&title.text));
    Ok(Drawing {
        header: None,
        name: name.unwrap_or_default(),
        garden,
    })
}

pub fn name(title: &str) -> String {
    printable(title.trim(), LONGEST_NAME)
}

/// Whether a line could only be a row of a map.
pub fn is_plain_row(line: &str) -> bool {
    let is_only_digits = line.trim().parse::<f64>().is_ok();
    line.contains(['W', 'w', '-']) && line.chars().all(is_map_character) && !is_only_digits
}

pub const fn is_map_character(character: char) -> bool {
    tile_of(character).is_some()
}

/// The list is closed: in a map without a header, no other character ever comes to mean anything.
const fn tile_of(character: char) -> Option<Tile> {
    Some(match character.to_ascii_uppercase() {
        'W' => Tile::HEDGE,
        '-' | '.' => Tile::SOIL,
        // Text that is copied from a web page has no-break spaces.
        ' ' | '\u{a0}' | 'P' => Tile::PAVING,
        'C' => Tile::BELL,
        'T' | 'D' => Tile::GATE,
        '1' => Tile::shed(ToolKind::Mower, true),
        '2' => Tile::shed(ToolKind::Rake, true),
        '3' => Tile::shed(ToolKind::Shears, true),
        '4' => Tile::shed(ToolKind::Barrow, true),
        _ => return None,
    })
}

/// The garden, and its start if it has one.
fn lay_tiles(
    sheet: &Sheet,
    fittings: Fittings,
    warnings: &mut Warnings,
) -> Result<(Box<Garden>, Option<Spot>), Fault> {
    let mut garden = Garden::boxed(sheet.width, sheet.height());
    let mut start = None;
    for y in 0..sheet.height() {
        for (x, character) in (0..).zip(sheet.row(y)) {
            let spot = Spot::new(x, y);
            let is_basket = fittings.basket && character.eq_ignore_ascii_case(&BASKET);
            let basket = is_basket.then_some(Tile::bare(Ground::Basket, 0));
            let tile = basket.or(tile_of(character)).unwrap_or_else(|| {
                warnings.add(sheet.at(spot), || stray(character, spot));
                Tile::PAVING
            });
            let earlier = match tile.tenant() {
                Some((tool, _)) => garden.shed(tool),
                _ if character.eq_ignore_ascii_case(&'P') => start.replace(spot),
                _ => None,
            };
            if let Some(earlier) = earlier {
                let (first, second) = (Sheet::place(earlier), Sheet::place(spot));
                let cause = format!(
                    "a map has only one {character}, but this has one at {first} and another at {second}"
                );
                return Err(Fault::new(sheet.at(spot), cause));
            }
            garden.set(spot, tile);
        }
    }
    Ok((garden, start))
}

fn stray(character: char, spot: Spot) -> String {
    let advice = match character {
        '#' | 'X' | 'x' | '|' | '+' | '█' => "; a wall is W",
        '–' | '—' | '…' => "; your editor may have made it out of - or .",
        BASKET => "; a basket needs a config with \"edition\": 2",
        '\t' => "; a tab is one tile, so use spaces",
        _ => "",
    };
    let place = Sheet::place(spot);
    format!("{character:?} at {place} is no map character, so it is paving{advice}")
}

/// Many editors trim the spaces that end a line. Where a row starts with paving and its path runs
/// between two walls to the right edge, those spaces were the way to a burrow.
fn restore_trimmed_paths(garden: &mut Garden, sheet: &Sheet) {
    for y in 0..sheet.height() {
        if !sheet.row(y).next().is_some_and(char::is_whitespace) {
            continue;
        }
        let written = sheet.row(y).count() as u8;
        let missing = (written..sheet.width).map(|x| Spot::new(x, y));
        let is_wall = |spot| !garden.tile(spot).admits(Mover::Tool);
        let is_walled = |spot: Spot| is_wall(spot.offset(0, -1)) && is_wall(spot.offset(0, 1));
        if missing.clone().all(is_walled) && !is_wall(Spot::new(written - 1, y)) {
            for spot in missing {
                garden.set(spot, Tile::PAVING);
            }
        }
    }
}
