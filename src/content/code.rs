//! Finds a share code in whatever a chat or a link has put round it and through it.

use super::problem::{Fault, Warnings};
use super::{Document, hedge, map};
use crate::game::Drawing;
use crate::game::share::{self, MARK, VERSION};

/// The version and the length.
const DIGITS: usize = 5;

/// A code has only these, so any other character is the work of something that carried it.
fn letters(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(char::is_ascii_alphanumeric)
}

/// Where a code begins. A config or a map that merely mentions one is none.
pub fn find(text: &str) -> Option<usize> {
    const LONGEST_HEAD: usize = 40;
    let begins = |&at: &usize| {
        let near = text[at..].chars().take(LONGEST_HEAD);
        let mut head = near.filter(char::is_ascii_alphanumeric);
        head.by_ref().take(MARK.len()).eq(MARK.chars())
            && head.take(DIGITS).filter(char::is_ascii_digit).count() == DIGITS
    };
    let at = text.match_indices(&MARK[..1]).map(|it| it.0).find(begins)?;
    let is_row = |line: &&str| map::is_plain_row(line) && line.contains(['W', 'w']);
    let is_map = text.lines().filter(is_row).nth(1).is_some();
    let is_config = text.contains('{') && Document::parse(text).is_ok();
    (!is_map && !is_config).then_some(at)
}

pub fn read(text: &str, at: usize) -> Result<Drawing, Vec<Fault>> {
    let fault = |cause: String| Fault::new(at, cause);
    let mut letters = letters(&text[at..]).skip(MARK.len());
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
