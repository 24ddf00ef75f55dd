//! What would keep a drawn garden from being played to its end.

use bytemuck::Zeroable;

use super::paths::SpotSet;
use super::{AREA, Distances, Garden, MOST_TOOLS, Mover};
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
        search(garden, home, &mut out_of_reach, &mut traps);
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

/// Out of line and with one table for its three searches, since loading must fit a small stack.
#[inline(never)]
fn search(garden: &Garden, home: Spot, out_of_reach: &mut SpotSet, traps: &mut SpotSet) {
    let mut distances = Distances::zeroed();
    distances.spread(garden, home, Mover::Patient);
    for spot in garden.spots() {
        if garden.tile(spot).is_work() && distances.to(spot).is_none() {
            out_of_reach.insert(spot);
        }
    }
    let mut outward = [0; AREA];
    distances.spread(garden, garden.start, Mover::Patient);
    for (spot, headings) in garden.spots().zip(&mut outward) {
        *headings = distances.headings(spot);
    }
    distances.gather(garden, home, Mover::Patient);
    for (spot, &headings) in garden.spots().zip(&outward) {
        if headings & !distances.headings(spot) != 0 {
            traps.insert(spot);
        }
    }
}
