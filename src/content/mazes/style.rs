//! Tells which way a text draws its mazes, by which reader finds the most rows in it.

use super::{blocks, numbers, posts, slips};
use crate::content::map::{self, Line};
use crate::content::problem::Fault;

/// How many lines are looked at.
pub const SAMPLE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Walls of `W`.
    Own,
    /// Walls of this character.
    Blocks(char),
    /// `+--+`, or lines for drawing boxes.
    Posts,
    /// A number for each tile, or a wall mask for each cell.
    Numbers,
}

impl Style {
    /// `None` if no two lines are rows of one style.
    pub fn of(lines: &[Line]) -> Option<Self> {
        let sample = lines.iter().take(SAMPLE);
        let texts: Vec<_> = sample.map(|line| before_words(&line.text)).collect();
        let texts = || texts.iter().copied();
        let has_hedge = |text: &&str| text.contains(['W', 'w']) && slips::is_row(text);
        if let Some(wall) = borrowed_wall(texts()) {
            return Some(Self::Blocks(wall));
        }
        if texts().filter(has_hedge).nth(1).is_some()
            || texts().filter(|text| map::is_plain_row(text)).count() == lines.len().max(2)
        {
            return Some(Self::Own);
        }
        let rows = |style: Self| texts().filter(|text| style.is_row(text)).count();
        let has_posts = texts().any(posts::has_upright) && !texts().any(is_underscored);
        // Of equals, the last wins.
        let candidates = [
            blocks::wall_of(texts()).map(|wall| (Self::Blocks(wall), rows(Self::Blocks(wall)))),
            has_posts.then(|| (Self::Posts, rows(Self::Posts))),
            Some((Self::Numbers, numbers::even_rows(texts()))),
            Some((Self::Own, rows(Self::Own))),
        ];
        let best = candidates.into_iter().flatten().max_by_key(|it| it.1);
        best.filter(|&(_, rows)| rows >= 2).map(|(style, _)| style)
    }

    pub fn is_row(self, text: &str) -> bool {
        match self {
            Self::Own => slips::is_row(text),
            Self::Blocks(wall) => blocks::is_row(text, wall),
            Self::Posts => posts::is_row(text),
            Self::Numbers => numbers::is_row(text),
        }
    }

    /// Whether a row could be a maze's first or last.
    pub fn is_outer_wall(self, text: &str) -> bool {
        let characters = text.trim().chars();
        match self {
            Self::Own => is_mostly(characters, |it| matches!(it, 'W' | 'w')),
            Self::Blocks(wall) => is_mostly(characters, |it| blocks::is_wall(it, wall)),
            Self::Posts => is_mostly(characters, posts::is_wall),
            Self::Numbers => numbers::is_outer_wall(text),
        }
    }

    /// Whether the rows are more than the rules of a comment's box.
    pub fn has_garden(self, lines: &[Line]) -> bool {
        let texts = lines.iter().map(|line| line.text.trim());
        let (rows, others): (Vec<_>, Vec<_>) = texts
            .filter(|text| !text.is_empty())
            .partition(|text| self.is_row(text));
        let is_boxed = |text: &&str| matches!(self, Self::Blocks('#')) && text.ends_with('#');
        !rows.iter().all(|text| is_one_mark(text))
            && others.iter().filter(|it| is_boxed(it)).count() * 4 < rows.len()
    }
}

/// Other programs draw walls with `W` too. A maze is theirs if it has neither our start nor our
/// soil, or has their start instead of ours.
fn borrowed_wall<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Option<char> {
    let is_solid = |text: &&str| {
        text.len() > 2 && text.starts_with(['W', 'w']) && is_one_mark(text.trim_end())
    };
    let wall = texts.clone().find(is_solid)?.chars().next()?;
    if texts
        .clone()
        .any(|text| text.contains(['P', 'p']) && !has_word(text))
    {
        return None;
    }
    let rows = texts.filter(|text| blocks::is_row(text, wall));
    let any_has = |marks: &[char]| rows.clone().any(|row| row.contains(marks));
    let has_paths = rows.clone().any(|row| !is_one_mark(row.trim_end()));
    let is_theirs = !any_has(&['-', '.', '—', '–', '…']) || any_has(&['S', '@']);
    (has_paths && is_theirs && !any_has(&['P', 'p'])).then_some(wall)
}

/// Without a legend beside it, as far as that can be told before the style is known.
fn before_words(text: &str) -> &str {
    let text = text.trim_start();
    match text.split_once("  ") {
        Some((row, _)) if has_word(text) => row,
        _ => text,
    }
}

/// A text of no style is one of our maps if it is too small to tell.
pub fn fallback(lines: &[Line]) -> Result<Style, Fault> {
    let drawn = || lines.iter().filter(|line| !line.is_blank());
    let is_ours = |line: &Line| map::is_plain_row(&line.text) || slips::is_row(&line.text);
    let cause = if drawn()
        .filter(|line| is_underscored(&line.text))
        .nth(1)
        .is_some()
    {
        "a maze drawn with _ and | cannot be read: draw it with +--+, or with # for walls"
    } else if drawn().nth(2).is_none() || drawn().any(is_ours) {
        return Ok(Style::Own);
    } else {
        map::NO_MAP
    };
    Err(Fault::new(drawn().next().map_or(0, |line| line.at), cause))
}

fn is_underscored(text: &str) -> bool {
    text.contains("_|") || text.contains("|_")
}

/// Whether seven in ten of the items pass.
pub fn is_mostly<T>(items: impl Iterator<Item = T>, passes: impl Fn(T) -> bool) -> bool {
    let (passed, all) = items.fold((0, 0), |(passed, all), item| {
        (passed + usize::from(passes(item)), all + 1)
    });
    all > 0 && 10 * passed >= 7 * all
}

/// The item that comes most often; of equals, the least.
pub fn commonest<T: Copy + Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    let longest = items.chunk_by(T::eq).rev().max_by_key(|run| run.len());
    longest.map(|run| run[0])
}

/// Whether a text is one character over and over.
pub fn is_one_mark(text: &str) -> bool {
    text.chars().all(|it| text.starts_with(it))
}

/// Whether a line has letters in a row that no maze would.
pub fn has_word(text: &str) -> bool {
    const MARKS: &str = "WPCTDGOXSEBIKwpctdgox";
    let could_be_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    // Summed in short runs, which the compiler does many bytes at a time.
    let letters_in = |run: &[u8]| {
        run.iter()
            .map(|it| u8::from(could_be_letter(it)))
            .sum::<u8>()
    };
    if text.as_bytes().chunks(255).all(|run| letters_in(run) == 0) {
        return false;
    }
    text.split(|it: char| !it.is_alphabetic()).any(|letters| {
        let walls = || letters.matches(['W', 'w', 'X', 'x']).count();
        let is_spoken = || letters.contains('o') && letters.contains(['t', 'p', 'c', 'd', 'g']);
        letters.len() >= 3
            && !is_one_mark(letters)
            && (letters.contains(|letter| !MARKS.contains(letter)) || is_spoken())
            && 2 * walls() < letters.chars().count()
    })
}

/// Whether a line is marked as a comment.
pub fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("//") || text.starts_with(';') || (text.starts_with('#') && has_word(text))
}
