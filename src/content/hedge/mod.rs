//! A garden with a header, as text. `docs/gardens.md` gives the format.

mod keys;
mod picture;
#[cfg(test)]
mod tests;
mod write;

pub use write::write;

use super::problem::{Fault, Warnings};
use super::span::Span;
use crate::game::Drawing;
use crate::game::header::Header;
use picture::Picture;

const HEADING: &str = "hedgebloom garden";
const VERSION: u32 = 1;

/// The lines that are neither blank nor comments, with their indentation.
fn lines(text: &str) -> impl Iterator<Item = Span<'_>> {
    let lines = text
        .lines()
        .filter(|line| !matches!(line.trim().chars().next(), None | Some('#')));
    lines.map(move |line| Span {
        at: line.as_ptr().addr() - text.as_ptr().addr(),
        text: line.trim_end(),
    })
}

/// What follows the heading on the first line.
fn version(text: &str) -> Option<Span<'_>> {
    let first = lines(text).next()?;
    let (heading, version) = first.text.trim().split_at_checked(HEADING.len())?;
    heading
        .eq_ignore_ascii_case(HEADING)
        .then(|| first.narrowed(version))
}

/// A plain map may have the heading's words for its title, but it has no line `map:`.
pub fn is_garden(text: &str) -> bool {
    let is_map_line = |line: Span| line.text.trim().eq_ignore_ascii_case("map:");
    version(text).is_some_and(|it| it.text.parse::<u32>().is_ok() || lines(text).any(is_map_line))
}

/// Reads a text that [`is_garden`], and gives every kind of fault that it has.
pub fn read(text: &str, warnings: &mut Warnings) -> Result<Drawing, Vec<Fault>> {
    let (drawing, picture) = parse(text, warnings)?;
    let faults = picture.flaws(&drawing.garden);
    picture.warn_of_idle_tools(&drawing.garden, warnings);
    if faults.is_empty() {
        Ok(drawing)
    } else {
        Err(faults)
    }
}

/// Like [`read`], but the garden may have `garden::flaws`.
pub fn read_unchecked(text: &str, warnings: &mut Warnings) -> Result<Drawing, Vec<Fault>> {
    Ok(parse(text, warnings)?.0)
}

fn parse<'a>(text: &'a str, warnings: &mut Warnings) -> Result<(Drawing, Picture<'a>), Vec<Fault>> {
    let version = version(text).unwrap_or(Span { at: 0, text: "" });
    if !version.text.is_empty() && version.number(1, u32::MAX)? > VERSION {
        return Err(version
            .fault("this garden is from a newer Hedgebloom")
            .into());
    }
    let (mut name, mut header) = (String::new(), Header::default());
    let (mut picture, mut faults) = (None::<Picture>, Vec::new());
    for line in lines(text).skip(1) {
        let split = line.text.split_once(':');
        let done = match (
            split.map(|it| (line.narrowed(it.0), line.narrowed(it.1))),
            &mut picture,
        ) {
            (Some((key, _)), Some(_)) if key.text.eq_ignore_ascii_case("map") => {
                Err(key.fault("a garden has only one map"))
            }
            (Some((key, _)), None) if key.text.eq_ignore_ascii_case("map") => {
                picture = Some(Picture::under(key));
                Ok(())
            }
            (Some((key, value)), _) => keys::set(&mut name, &mut header, key, value, warnings),
            (None, Some(picture)) => {
                picture.add_row(line)?;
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
    let picture = picture.ok_or_else(|| {
        version.fault("this garden has no line `map:`, so it is empty or cut short")
    })?;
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

const MOST_FAULTS: usize = 10;
