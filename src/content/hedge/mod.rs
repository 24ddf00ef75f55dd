//! A garden with a header, as text. `docs/gardens.md` gives the format.

mod keys;
pub mod pack;
mod picture;
pub mod slips;
#[cfg(test)]
mod tests;
mod write;

pub use write::write;

use std::iter;

use super::clocks;
use super::problem::{Fault, Warnings};
use super::span::Span;
use crate::game::Drawing;
use crate::game::header::Header;
use keys::Keys;
use picture::Picture;

const HEADING: &str = "hedgebloom garden";
const VERSION: u32 = 1;
const MOST_FAULTS: usize = 10;

/// What a text with a heading holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Headed {
    Garden,
    Pack,
}

/// The lines that are neither blank nor comments, with their indentation.
fn lines(part: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    let mut rest = part.text;
    iter::from_fn(move || {
        // By characters, since a million short lines are slow to cut out one by one.
        let mut words = rest.trim_start();
        while words.starts_with('#') || words.starts_with("//") {
            words = words.trim_start_matches(|it| it != '\n').trim_start();
        }
        let passed = &rest[..rest.len() - words.len()];
        let line = &rest[passed.trim_end_matches(|it| it != '\n').len()..];
        let at = part.at + part.text.len() - line.len();
        rest = words.trim_start_matches(|it| it != '\n');
        let text = line[..line.len() - rest.len()].trim_end();
        (!words.is_empty()).then_some(Span { at, text })
    })
}

pub const fn whole(text: &str) -> Span<'_> {
    Span { at: 0, text }
}

/// What follows the heading, if the line has it.
fn version<'a>(line: Span<'a>, heading: &str) -> Option<Span<'a>> {
    let (start, version) = line.text.trim().split_at_checked(heading.len())?;
    (start.eq_ignore_ascii_case(heading)).then(|| line.narrowed(version))
}

fn is_map_line(line: Span) -> bool {
    line.text.trim().eq_ignore_ascii_case("map:")
}

/// A plain map may have a heading's words for its title, but it has no line `map:`.
pub fn headed(text: &str) -> Option<Headed> {
    let mut lines = lines(whole(text));
    let first = lines.next()?;
    let of_garden = version(first, HEADING);
    let version = of_garden.or_else(|| version(first, pack::HEADING))?;
    if version.text.parse::<u32>().is_err() && !lines.any(is_map_line) {
        None
    } else if of_garden.is_some() && pack::headings(text).nth(1).is_none() {
        Some(Headed::Garden)
    } else {
        Some(Headed::Pack)
    }
}

fn refuse_newer(version: Span, kind: &str) -> Result<(), Fault> {
    if !version.text.is_empty() && version.number(1, u32::MAX)? > VERSION {
        return Err(version.fault(format!(
            "this {kind} is from a newer Hedgebloom; if you typed it, the number here is the format's, {VERSION}"
        )));
    }
    Ok(())
}

fn key_and_value(line: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let (key, value) = line.text.split_once(':')?;
    Some((line.narrowed(key), line.narrowed(value)))
}

/// Reads a text that is [`Headed::Garden`], and gives every kind of fault that it has.
pub fn read(text: &str, warnings: &mut Warnings) -> Result<Drawing, Vec<Fault>> {
    let (drawing, picture) = parse(whole(text), Header::default(), warnings)?;
    check(drawing, &picture, warnings)
}

/// Like [`read`], but the garden may have `garden::flaws`.
pub fn read_unchecked(text: &str, warnings: &mut Warnings) -> Result<Drawing, Vec<Fault>> {
    Ok(parse(whole(text), Header::default(), warnings)?.0)
}

fn check(
    drawing: Drawing,
    picture: &Picture,
    warnings: &mut Warnings,
) -> Result<Drawing, Vec<Fault>> {
    let faults = picture.flaws(&drawing.garden);
    picture.warn_of_idle_tools(&drawing.garden, warnings);
    picture.warn_of_slips(&drawing.garden, warnings);
    if faults.is_empty() {
        clocks::check_own(&drawing, picture.key.at, warnings);
        Ok(drawing)
    } else {
        Err(faults)
    }
}

/// One garden, from its heading on. It has `header` but for what it says itself.
fn parse<'a>(
    part: Span<'a>,
    mut header: Header,
    warnings: &mut Warnings,
) -> Result<(Drawing, Picture<'a>), Vec<Fault>> {
    let mut lines = lines(part);
    let heading = lines.next().unwrap_or(part);
    let version = version(heading, HEADING);
    version.map_or(Ok(()), |it| refuse_newer(it, "garden"))?;
    let mut name = pack::short_heading(heading).unwrap_or_default();
    let (mut picture, mut faults) = (None::<Picture>, Vec::new());
    let mut keys = Keys::of(&mut name, &mut header);
    for line in lines {
        let row = slips::without_comment(line);
        let entry = key_and_value(line).filter(|_| picture.is_none() || row.text.contains(':'));
        let done = match (entry, &mut picture) {
            (Some((key, _)), Some(_)) if key.text.eq_ignore_ascii_case("map") => {
                Err(key.fault("a garden has only one map: begin the next with `garden: NAME`"))
            }
            (Some((key, _)), None) if key.text.eq_ignore_ascii_case("map") => {
                if !row.text.ends_with(':') {
                    return Err(key
                        .fault("the first row of the map goes under `map:`, not beside it")
                        .into());
                }
                picture = Some(Picture::under(key, part));
                Ok(())
            }
            (Some((key, value)), _) => keys.set(key, value, warnings),
            (None, _) if self::version(line, pack::HEADING).is_some() => {
                let cause = "a file holds one pack: take out this line, and its keys below it";
                return Err(line.fault(cause).into());
            }
            (None, Some(picture)) => {
                picture.add_row(row)?;
                Ok(())
            }
            (None, None) => {
                let cause = "this line needs a key and a colon, as in `name: Lily Pond`; \
                             the rows of the map go under a line `map:`";
                return Err(line.fault(cause).into());
            }
        };
        faults.extend(done.err());
        if faults.len() >= MOST_FAULTS {
            return Err(faults);
        }
    }
    let mut picture = picture.ok_or_else(|| {
        let cause = "this garden has no line `map:`, so it is empty or cut short";
        match version {
            Some(it) => it.fault(format!("{cause}; a pack begins with `hedgebloom pack 1`")),
            None => heading.fault(cause),
        }
    })?;
    picture.settle(warnings);
    match picture.draw() {
        Ok(garden) if faults.is_empty() => {
            let header = Some(header);
            Ok((
                Drawing {
                    name,
                    garden,
                    header,
                },
                picture,
            ))
        }
        drawn => Err(faults.into_iter().chain(drawn.err()).collect()),
    }
}
