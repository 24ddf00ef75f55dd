//! Free-standing hedges, the rings of path round them, and their blossom.

use super::paths::{SpotSet, Spots, flood};
use super::{Garden, Growth, Tile};
use crate::base::Spot;

/// One hedge: all the hedge tiles that touch, by a side or a corner.
#[derive(Default)]
pub struct Hedge {
    tiles: Spots,
    seen: SpotSet,
}

impl Hedge {
    /// Becomes the hedge at `spot`. It is false if there is none, or this has been it before.
    pub fn trace(&mut self, garden: &Garden, spot: Spot) -> bool {
        let is_hedge = |spot| garden.tile(spot).growth().is_some();
        flood(
            spot,
            Spot::around,
            is_hedge,
            &mut self.seen,
            &mut self.tiles,
        );
        !self.tiles.is_empty()
    }

    pub fn tiles(&self) -> &[Spot] {
        &self.tiles
    }

    /// The spots that touch the hedge, some of them more than once.
    pub fn ring(&self) -> impl Iterator<Item = Spot> + Clone {
        self.tiles
            .iter()
            .flat_map(|tile| tile.around())
            .filter(|&spot| !self.seen.contains(spot))
    }

    pub fn grow(&self, garden: &mut Garden, growth: Growth) {
        for &spot in &self.tiles {
            garden.set(spot, Tile::bare(garden.tile(spot).ground(), growth as u8));
        }
    }

    /// Marks it as a gardener's, until it next grows.
    pub fn claim(&self, garden: &mut Garden, gardener: usize) {
        for &spot in &self.tiles {
            garden.set(spot, garden.tile(spot).claimed_by(gardener));
        }
    }
}

/// Puts buds on every hedge that has soil all round it.
pub fn mark_buds(garden: &mut Garden) {
    let mut hedge = Hedge::default();
    for spot in garden.spots() {
        if hedge.trace(garden, spot) && hedge.ring().all(|spot| garden.tile(spot).is_bed()) {
            hedge.grow(garden, Growth::Budding);
        }
    }
}
