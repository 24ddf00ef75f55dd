//! Mazes with one character a tile and walls of `#`, `%`, `X`, blocks or the like.

use super::numbers;
use super::style::{commonest, has_word, is_mostly};
use crate::content::map::{self, Line, Sketch};
use crate::content::problem::Fault;

const DOTS: &str = ".·•∙…";
const POWER_UPS: &str = "oO*●○C";
const PURSUERS: &str = "GgBIKM1234";
/// The likeliest first.
const STARTS: &str = "PpSs@A";
const GATES: &str = "-=_TD";
/// Floors, and the exits that a garden has no use for.
const PATHS: &str = "0░⬜EeFXx$";
/// The order in which tools go to work.
const SHEDS: &str = "1243";
/// With more than this many of a mark for a power-up or a gate, it is what the paths are strewn with.
const FEW: usize = 8;

/// The character that most lines start with, if it could be a wall.
pub fn wall_of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<char> {
    let could_be =
        |it: &char| "Xx1".contains(*it) || !(it.is_alphanumeric() || "-./;,|_\"[{(".contains(*it));
    let rows = lines.filter(|line| !has_word(line));
    // Ones and noughts are a grid of numbers, unless there are marks or blanks among them.
    let is_marked = |row: &str| {
        is_row(row, '1')
            && (row.contains("  ") || !(numbers::is_row(row) || numbers::is_place(row)))
    };
    let has_marks = rows.clone().any(is_marked);
    // Any other letter, or a bar, must show itself in a top and bottom that are all but solid.
    let is_solid = |row: &&str| row.len() > 2 && is_mostly(row.chars(), |it| row.starts_with(it));
    let solid = rows.clone().map(str::trim).filter(is_solid);
    let solid: Vec<_> = solid.filter_map(|row| row.chars().next()).collect();
    let is_letter = |it: &char| {
        let is_free = *it == '|' || (it.is_alphabetic() && !map::is_map_character(*it));
        is_free && solid.iter().filter(|other| *other == it).nth(1).is_some()
    };
    let could_be = |it: &char| is_letter(it) || (could_be(it) && (*it != '1' || has_marks));
    commonest(
        rows.filter_map(|line| line.trim_start().chars().next())
            .filter(could_be),
    )
}

pub const fn is_wall(character: char, wall: char) -> bool {
    match character {
        '#' | '%' | '|' | '+' => true,
        'X' | 'x' => matches!(wall, 'X' | 'x'),
        '\u{2500}'..='\u{25a0}' if character != '░' => true,
        _ => character == wall,
    }
}

pub fn is_row(text: &str, wall: char) -> bool {
    let mut walls = text.chars().filter(|&it| is_wall(it, wall));
    let has_words = || match wall {
        'X' | 'x' => has_word(text),
        _ if wall.is_alphabetic() => text.split(wall).any(has_word),
        _ => has_word(text),
    };
    text.contains(wall)
        // From both ends, where the walls are.
        && walls.next().and_then(|_| walls.next_back()).is_some()
        && !text.contains(',')
        && !text.contains(';')
        && !has_words()
}

pub fn sketch(rows: &[Line], wall: char) -> Result<Sketch, Fault> {
    let format = format!("a maze with walls of {wall}");
    let mut grid = unpacked(grid(rows).map_err(|fault| fault.within(&format))?);
    for (mark, _) in grid.iter_mut().flatten().filter(|it| is_wall(it.0, wall)) {
        *mark = '#';
    }
    translate(narrowed(grid), format)
}

/// Each character and its offset in the file.
pub type Grid = Vec<Vec<(char, usize)>>;

/// The rows without their margin, and all of one length.
pub fn grid(rows: &[Line]) -> Result<Grid, Fault> {
    map::refuse_huge(rows)?;
    let indent = rows.iter().map(Line::indent).min().unwrap_or_default();
    let width = rows.iter().map(Line::length).max().unwrap_or_default();
    let padded = |row: &Line| {
        let mut tiles = Vec::with_capacity(width);
        tiles.extend(row.placed().take(row.length()));
        if tiles.len() < width {
            tiles.resize(width, (' ', row.at_column(row.length())));
        }
        tiles.drain(..indent.min(width));
        tiles
    };
    Ok(rows.iter().map(padded).collect())
}

/// With two rows for each line, if half blocks draw the walls within.
fn unpacked(grid: Grid) -> Grid {
    let within = grid.iter().skip(1).rev().skip(1).flatten();
    if !within.map(|it| it.0).any(|mark| matches!(mark, '▀' | '▄')) {
        return grid;
    }
    let halves = |mark| match mark {
        '█' => ['█', '█'],
        '▀' => ['█', ' '],
        '▄' => [' ', '█'],
        _ => [mark, ' '],
    };
    let half = |row: &Vec<(char, usize)>, half: usize| -> Vec<_> {
        row.iter().map(|it| (halves(it.0)[half], it.1)).collect()
    };
    let rows = grid.iter().flat_map(|row| [half(row, 0), half(row, 1)]);
    rows.filter(|row| row.iter().any(|it| it.0 != ' '))
        .collect()
}

/// With one character a tile, if each was drawn two or three wide to look square.
fn narrowed(grid: Grid) -> Grid {
    let is_one_tile =
        |tile: &[(char, usize)]| tile.iter().all(|it| (it.0 == '#') == (tile[0].0 == '#'));
    let is_drawn = |&wide: &usize| {
        let fits = |row: &Vec<_>| row.len() % wide == 0 && row.chunks(wide).all(is_one_tile);
        grid.iter().all(fits)
    };
    let Some(wide) = [3, 2].into_iter().find(is_drawn) else {
        return grid;
    };
    let narrow = |row: &Vec<_>| {
        row.chunks(wide)
            .map(|tile| boldest(tile.iter().copied()))
            .collect()
    };
    grid.iter().map(narrow).collect()
}

/// The mark that says most, of those that share one tile.
pub fn boldest(marks: impl Iterator<Item = (char, usize)>) -> (char, usize) {
    let boldness = |&(mark, _): &(char, usize)| (mark.is_whitespace(), DOTS.contains(mark));
    marks.min_by_key(boldness).unwrap_or((' ', 0))
}

/// Puts walls of `#` and the marks between them into our own characters.
pub fn translate(grid: Grid, format: String) -> Result<Sketch, Fault> {
    // Full stops are too many to list.
    let mut is_dotted = false;
    let marks = grid.iter().flatten().map(|it| it.0).filter(|&mark| {
        is_dotted |= mark == '.';
        !matches!(mark, '#' | ' ' | '.')
    });
    let marks: Vec<_> = marks.collect();
    let count = |among: &str| {
        marks
            .iter()
            .filter(|&&mark| among.chars().any(|it| it == mark))
            .count()
    };
    let has_dots = is_dotted || count(DOTS) > 0;
    let is_strewn = |marks: &str| !has_dots && count(marks) > FEW;
    let (power_is_soil, dash_is_soil) = (is_strewn("oO*"), !has_dots || count("-") > FEW);
    let is_alone = |mark: &char| count(mark.encode_utf8(&mut [0; 4])) == 1;
    let start = STARTS.chars().find(is_alone).unwrap_or('P');
    let (mut sheds, mut has_start) = (SHEDS.chars(), false);
    let mut unused = String::new();

    let mut tile = |mark: char| {
        let meaning = match mark {
            '#' => Some('W'),
            '.' => Some('-'),
            _ if mark.is_whitespace() || PATHS.contains(mark) => Some(' '),
            _ if mark == start => (!std::mem::replace(&mut has_start, true)).then_some('P'),
            'B' if start == 'A' => Some(' '),
            '-' if dash_is_soil => Some('-'),
            'o' | 'O' | '*' if power_is_soil => Some('-'),
            _ if DOTS.contains(mark) => Some('-'),
            _ if POWER_UPS.contains(mark) => Some('C'),
            _ if PURSUERS.contains(mark) => sheds.next(),
            _ if GATES.contains(mark) => Some(if has_dots { 'T' } else { ' ' }),
            _ => None,
        };
        if meaning.is_none() && !unused.contains(mark) && unused.len() < 4 * FEW {
            unused.push(mark);
        }
        meaning.unwrap_or(' ')
    };
    let mut rows = Vec::new();
    for row in &grid {
        let at = row.first().map_or(0, |it| it.1);
        rows.push(Line::of(at, row.iter().map(|&(mark, at)| (tile(mark), at))));
    }
    let mut sketch = Sketch::new(format, rows);
    match unused.chars().count() {
        0 => {}
        1..FEW => sketch.note(format!("each spare or unknown mark ({unused}) is a path")),
        _ => return Err(sketch.fault("it has too many marks whose meaning is not known")),
    }
    Ok(sketch)
}
