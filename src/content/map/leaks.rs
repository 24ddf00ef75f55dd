//! Warns of a map whose outer hedge is missing, or is opened by a row that is out of line.

use crate::base::{Direction, Spot};
use crate::content::problem::{Fault, Warnings};
use crate::garden::{Garden, Mover, Tile};

/// The columns of a row's first and last marks.
pub type Ends = Option<(u8, u8)>;

/// `at` gives a tile's place in the file.
pub fn check(garden: &Garden, spans: &[Ends], at: impl Fn(Spot) -> usize, warnings: &mut Warnings) {
    let is_field = garden.width() > 2 && garden.height() > 2;
    if is_field
        && garden
            .spots()
            .all(|spot| garden.tile(spot).growth().is_none())
    {
        let cause = "the map has no walls, so it is an open field: draw them with W";
        return warnings.add(at(Spot::default()), || cause.into());
    }
    for row in odd_rows(spans) {
        let ((first, last), (left, right)) = (row.span, row.usual);
        let ends = (first.min(left)..=first.max(left)).chain(last.min(right)..=last.max(right));
        let mut ends = ends.map(|x| Spot::new(x, row.y));
        if let Some(gap) = ends.find(|&spot| is_gap(garden, spot)) {
            warnings.add(at(gap), || {
                format!("{}, which leaves a gap in the outer hedge", row.described())
            });
        }
    }
}

/// A map that is cut in two often has one row out of line.
pub fn blame(fault: Fault, spans: &[Ends]) -> Fault {
    match &odd_rows(spans)[..] {
        [row] => fault.perhaps(&row.described()),
        _ => fault,
    }
}

/// One whose first and last marks are not where most rows have theirs.
struct OddRow {
    y: u8,
    span: (u8, u8),
    usual: (u8, u8),
}

impl OddRow {
    fn described(&self) -> String {
        let [length, usual] = [self.span, self.usual].map(|(first, last)| last - first + 1);
        let (row, word) = (self.y + 1, if length < usual { "short" } else { "long" });
        if length == usual {
            format!("row {row} is shifted sideways")
        } else {
            format!("row {row} is {word}: it has {length} tiles, and most have {usual}")
        }
    }
}

fn odd_rows(spans: &[Ends]) -> Vec<OddRow> {
    let is_usual =
        |span: &&Option<_>| 2 * spans.iter().filter(|it| it == span).count() > spans.len();
    let Some(&Some(usual)) = spans.iter().find(is_usual) else {
        return Vec::new();
    };
    let odd = |(y, span): (u8, &Ends)| {
        let span = span.filter(|&span| span != usual)?;
        Some(OddRow { y, span, usual })
    };
    (0..).zip(spans).filter_map(odd).collect()
}

pub fn span(row: impl Iterator<Item = char>) -> Ends {
    let mut marks = (0..).zip(row).filter(|(_, mark)| !mark.is_whitespace());
    let (first, _) = marks.next()?;
    Some((first, marks.last().map_or(first, |(last, _)| last)))
}

/// Whether a path meets the outside here, other than at a burrow.
fn is_gap(garden: &Garden, spot: Spot) -> bool {
    let is_path = |spot| garden.tile(spot).admits(Mover::Tool);
    let leads_out =
        |way| garden.tile(spot.step(way)) == Tile::OUTSIDE && garden.burrow(spot, way).is_none();
    if garden.tile(spot) == Tile::OUTSIDE {
        spot.around().into_iter().any(is_path)
    } else {
        is_path(spot) && Direction::ALL.into_iter().any(leads_out)
    }
}
