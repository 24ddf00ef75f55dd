//! What would keep a drawn garden from being played to its end.

use super::paths::SpotSet;
use super::{Distances, Garden, MOST_TOOLS, Mover};
use crate::base::Spot;

stored_enum! {
    pub enum Flaw {
        /// The start is on no path.
        NoStart,
        NoSoil,
        /// Soil or a bell that no path leads to from the basket.
        OutOfReach,
        /// She can get here, and never back to the basket.
        Trap,
        /// A shed beyond the first [`MOST_TOOLS`].
        ToolTooMany,
    }
}

/// Each flaw and its tile, row by row. It allocates nothing.
///
/// Whatever is only shut for a time counts as open, since a World makes it give way.
pub fn flaws(garden: &Garden) -> impl Iterator<Item = (Flaw, Spot)> {
    let (start, home) = (garden.start, garden.basket());
    let whole = match () {
        () if !garden.tile(start).admits(Mover::Gardener) => Some((Flaw::NoStart, start)),
        () if garden.soil() == 0 => Some((Flaw::NoSoil, start)),
        () => None,
    };
    let (mut out_of_reach, mut traps) = (SpotSet::default(), SpotSet::default());
    if whole.is_none() {
        find_out_of_reach(garden, home, &mut out_of_reach);
        find_traps(garden, home, &mut traps);
    }
    let sheds = garden.find_where(|tile| tile.tenant().is_some_and(|(_, at_work)| at_work));
    let of_tile = move |spot| match () {
        () if traps.contains(spot) => Some((Flaw::Trap, spot)),
        () if out_of_reach.contains(spot) => Some((Flaw::OutOfReach, spot)),
        () => None,
    };
    (whole.into_iter())
        .chain(garden.spots().filter_map(of_tile))
        .chain(sheds.skip(MOST_TOOLS).map(|shed| (Flaw::ToolTooMany, shed)))
}

// Both are out of line, or all their searches would lie on a small stack at once.
#[inline(never)]
fn find_out_of_reach(garden: &Garden, home: Spot, out_of_reach: &mut SpotSet) {
    let reached = Distances::from(garden, home, Mover::Patient);
    for spot in garden.spots() {
        if garden.tile(spot).is_work() && reached.to(spot).is_none() {
            out_of_reach.insert(spot);
        }
    }
}

#[inline(never)]
fn find_traps(garden: &Garden, home: Spot, traps: &mut SpotSet) {
    let out = Distances::from(garden, garden.start, Mover::Patient);
    let back = Distances::toward(garden, home, Mover::Patient);
    for spot in garden.spots() {
        if out.headings(spot) & !back.headings(spot) != 0 {
            traps.insert(spot);
        }
    }
}
