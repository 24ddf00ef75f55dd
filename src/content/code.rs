//! Finds a share code in whatever a chat or a link has put round it and through it.

use std::iter;

use super::problem::{Fault, Warnings};
use super::{Document, hedge, map, replay, wrapping};
use crate::game::Drawing;
use crate::game::share::{self, CodeError, MARK, VERSION};

/// The version and the length.
const DIGITS: usize = 5;

/// A message may hold a spoiled code and then a sound one.
const MOST_TRIED: usize = 8;
/// Longer than most words, names and times.
const LONG_PIECE: usize = 12;

/// A code has only these, so any other character is the work of something that carried it.
fn letters(text: &str) -> impl Iterator<Item = char> {
    characters(text).filter(char::is_ascii_alphanumeric)
}

/// Of a link's `%20`, and a web page's `<br>` and `&shy;`, only the first.
fn characters(mut text: &str) -> impl Iterator<Item = char> {
    let markup = |rest: &str, end: char| {
        let length = rest.bytes().take(8).position(|it| it == end as u8)?;
        (!rest[..length].contains('\n')).then_some(length + 1)
    };
    let next = move || {
        let first = text.chars().next()?;
        let rest = &text[first.len_utf8()..];
        let skipped = match (first, rest.as_bytes()) {
            ('%', [high, low, ..]) if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                Some(2)
            }
            ('<', _) => markup(rest, '>'),
            ('&', _) => markup(rest, ';'),
            _ => None,
        };
        text = &rest[skipped.unwrap_or(0)..];
        Some(first)
    };
    iter::from_fn(next)
}

fn beginnings(text: &str) -> impl Iterator<Item = usize> {
    const LONGEST_HEAD: usize = 40;
    let begins = |&at: &usize| {
        let head = characters(&text[at..]).take(LONGEST_HEAD);
        let mut head = head.filter(char::is_ascii_alphanumeric);
        head.by_ref().take(MARK.len()).eq(MARK.chars())
            && head.take(DIGITS).filter(char::is_ascii_digit).count() == DIGITS
    };
    text.match_indices(&MARK[..1]).map(|it| it.0).filter(begins)
}

fn is_map(text: &str) -> bool {
    let is_row = |line: &&str| line.contains(['W', 'w']) && map::is_plain_row(line);
    text.lines().filter(is_row).nth(1).is_some()
}

/// Where a code begins. A config or a map that merely mentions one is none.
pub fn find(text: &str) -> Option<usize> {
    let at = beginnings(text).next()?;
    let is_config = text.contains('{') && Document::parse(text).is_ok();
    (!is_map(text) && !is_config).then_some(at)
}

/// For a text that could not be read: the likelier cause, if it has a code that lacks its head.
pub fn spoiled_head(text: &str) -> Option<Vec<Fault>> {
    const MANY_KINDS: usize = 20;
    let is_jumble = |word: &[u8]| {
        let kinds = word.iter().fold(0_u128, |kinds, it| kinds | 1 << it);
        kinds.count_ones() as usize >= MANY_KINDS && word.iter().any(u8::is_ascii_digit)
    };
    let words = text.as_bytes().split(|it| !it.is_ascii_alphanumeric());
    let is_code = text.trim_start().starts_with(&format!("{MARK}{VERSION}"))
        || words.filter(|word| word.len() >= MANY_KINDS).any(is_jumble);
    let cause = format!(
        "the beginning of this share code is cut or mistyped: it must be {MARK}{VERSION}- and four digits"
    );
    let is_other = || text.contains(['{', '\0']) || text.contains("<map ") || is_map(text);
    let has_heading = |text: &str| hedge::headed(text).is_some() || replay::is_replay(text);
    let has_head = || beginnings(text).next().is_some() || has_heading(&wrapping::unwrapped(text));
    (is_code && !is_other() && !has_head()).then(|| Fault::new(0, cause).into())
}

/// The first sound code from `at` on, or else the fault of the one there.
pub fn read(text: &str, at: usize) -> Result<Drawing, Vec<Fault>> {
    read_one(&text[at..], at).or_else(|faults| {
        let tails = beginnings(text).take(MOST_TRIED).map(|at| &text[at..]);
        let readings = |tail: &str| {
            [tail, &pieces(tail, 0), &pieces(tail, LONG_PIECE)].map(|it| read_one(it, at))
        };
        let mut readings = tails.flat_map(readings);
        readings.find_map(Result::ok).ok_or(faults)
    })
}

/// The last word of each line, if it is so long or the last of all. In a chat, each piece of a code
/// may have a time and a name before it or above it.
fn pieces(text: &str, shortest: usize) -> String {
    let mut words = text
        .lines()
        .filter_map(|line| line.split_whitespace().next_back());
    let last = words.next_back();
    words
        .filter(|word| word.len() >= shortest)
        .chain(last)
        .collect()
}

pub fn warn_of_another(text: &str, warnings: &mut Warnings) {
    // A link may give one code twice.
    let head = |at: usize| letters(&text[at..]).take(2 * LONG_PIECE);
    let mut codes = beginnings(text).take(MOST_TRIED);
    if let Some(first) = codes.next()
        && let Some(at) = codes.find(|&at| head(at).ne(head(first)))
    {
        warnings.add(at, || {
            "there are several share codes here, and only the first sound one is read".into()
        });
    }
}

/// `text` begins with the code, whose faults are placed `at`.
fn read_one(text: &str, at: usize) -> Result<Drawing, Vec<Fault>> {
    let fault = |cause: String| Fault::new(at, cause);
    let mut letters = letters(text).skip(MARK.len());
    let mut number = |digits| {
        let digits = letters
            .by_ref()
            .take(digits)
            .filter_map(|it| it.to_digit(10));
        digits.fold(0, |number, digit| number * 10 + digit as usize)
    };
    let (version, length) = (number(1), number(DIGITS - 1));
    if version > VERSION.into() {
        return Err(fault("this share code is from a newer Hedgebloom".into()).into());
    }
    if version == 0 {
        return Err(fault(CodeError::Mistyped.to_string()).into());
    }
    let body: String = letters.take(length).collect();
    if body.len() < length {
        let lacking = length - body.len();
        let cause = format!(
            "this share code is cut short, by {lacking} of its {length} characters: copy all of it"
        );
        return Err(fault(cause).into());
    }
    let drawing = share::decode(&body).map_err(|error| fault(error.to_string()))?;
    // By way of its text, it passes every check that a file does.
    let text = hedge::write(&drawing.name, &drawing.full_header(), &drawing.garden);
    hedge::read(&text, &mut Warnings::default()).map_err(|faults| {
        let moved = |it: Fault| it.moved_to(at).within("the share code's garden");
        faults.into_iter().map(moved).collect()
    })
}
