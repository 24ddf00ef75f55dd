//! Warns of a map whose outer hedge is missing, or is opened by a row that is out of line.

use super::sheet::Sheet;
use crate::base::{Direction, Spot};
use crate::content::problem::Warnings;
use crate::garden::{Garden, Mover, Tile};

pub fn check(garden: &Garden, sheet: &Sheet, warnings: &mut Warnings) {
    let is_field = garden.width() > 2 && garden.height() > 2;
    if is_field
        && garden
            .spots()
            .all(|spot| garden.tile(spot).growth().is_none())
    {
        let cause = "the map has no walls, so it is an open field: draw them with W";
        return warnings.add(sheet.at(Spot::default()), || cause.into());
    }
    let spans: Vec<_> = (0..sheet.height()).map(|y| span(sheet, y)).collect();
    let is_usual =
        |span: &&Option<_>| 2 * spans.iter().filter(|it| it == span).count() > spans.len();
    let Some(&Some((left, right))) = spans.iter().find(is_usual) else {
        return;
    };
    for (y, span) in (0..).zip(&spans) {
        let Some((first, last)) = span.filter(|&span| span != (left, right)) else {
            continue;
        };
        let ends = (first.min(left)..=first.max(left)).chain(last.min(right)..=last.max(right));
        let Some(gap) = ends
            .map(|x| Spot::new(x, y))
            .find(|&spot| is_gap(garden, spot))
        else {
            continue;
        };
        let (length, usual) = (last - first + 1, right - left + 1);
        let fault = match length.cmp(&usual) {
            std::cmp::Ordering::Equal => "is shifted sideways".to_owned(),
            std::cmp::Ordering::Less => {
                format!("is short: it has {length} tiles, and most have {usual}")
            }
            std::cmp::Ordering::Greater => {
                format!("is long: it has {length} tiles, and most have {usual}")
            }
        };
        warnings.add(sheet.at(gap), || {
            format!(
                "row {} {fault}, which leaves a gap in the outer hedge",
                y + 1
            )
        });
    }
}

/// The columns of a row's first and last marks.
fn span(sheet: &Sheet, y: u8) -> Option<(u8, u8)> {
    let mut marks = (0..)
        .zip(sheet.row(y))
        .filter(|(_, mark)| !mark.is_whitespace());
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
