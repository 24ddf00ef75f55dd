//! Lays soil as beds: whole rings round hedges, far apart, and what is left as one run.

use arrayvec::ArrayVec;

use super::hedges::Hedge;
use super::paths::{SpotSet, Spots};
use super::{AREA, Garden, Mover, Tile};
use crate::base::Spot;
use crate::base::dice::Dice;

/// Turns up to `limit` paving tiles into soil, or all of them if it is 0, but none in `paved`.
pub fn lay(garden: &mut Garden, limit: u16, paved: &SpotSet, dice: &mut Dice) {
    let room = garden
        .find(Tile::PAVING)
        .filter(|&spot| !paved.contains(spot))
        .count();
    let mut beds = Beds {
        garden,
        paved,
        left: usize::from(limit),
    };
    if beds.left == 0 || beds.left >= room {
        beds.left = room;
        beds.garden.spots().for_each(|spot| beds.dig(spot));
    } else {
        beds.lay_rings(dice);
        beds.lay_run(dice);
    }
}

struct Beds<'a> {
    garden: &'a mut Garden,
    paved: &'a SpotSet,
    left: usize,
}

/// A hedge that could have a ring, and how far it is from the nearest that has.
struct Candidate {
    spot: Spot,
    distance: u16,
}

impl Beds<'_> {
    fn is_diggable(&self, spot: Spot) -> bool {
        self.garden.tile(spot) == Tile::PAVING && !self.paved.contains(spot)
    }

    fn dig(&mut self, spot: Spot) {
        if self.left > 0 && self.is_diggable(spot) {
            self.garden.set(spot, Tile::SOIL);
            self.left -= 1;
        }
    }

    // Out of line, like `lay_run`, so that their lists are not on the stack together.
    #[inline(never)]
    fn lay_rings(&mut self, dice: &mut Dice) {
        let mut candidates = ArrayVec::<Candidate, { AREA / 4 }>::new();
        let mut hedge = Hedge::default();
        for spot in self.garden.spots() {
            if hedge.trace(self.garden, spot) && hedge.ring().all(|spot| self.is_diggable(spot)) {
                let spot = hedge.tiles()[hedge.tiles().len() / 2];
                candidates.push(Candidate {
                    spot,
                    distance: u16::MAX,
                });
            }
        }
        dice.shuffle(&mut candidates);

        let mut hedge = Hedge::default();
        while let Some(farthest) =
            (0..candidates.len()).max_by_key(|&index| candidates[index].distance)
        {
            let spot = candidates.swap_remove(farthest).spot;
            hedge.trace(self.garden, spot);
            let mut counted = SpotSet::default();
            let cost = hedge
                .ring()
                .filter(|&spot| self.is_diggable(spot) && counted.insert(spot))
                .count();
            if cost <= self.left {
                hedge.ring().for_each(|spot| self.dig(spot));
                for other in &mut candidates {
                    other.distance = other.distance.min(other.spot.tiles_to(spot));
                }
            }
        }
    }

    /// Digs along the paths, and crosses other beds only when no paving is left to follow.
    #[inline(never)]
    fn lay_run(&mut self, dice: &mut Dice) {
        let first = dice.pick_from(
            self.garden
                .find(Tile::PAVING)
                .filter(|&spot| self.is_diggable(spot)),
        );
        let mut seen = SpotSet::default();
        let mut ahead: Spots = first
            .into_iter()
            .filter(|&spot| seen.insert(spot))
            .collect();
        let mut crossings = Spots::new();
        let mut crossed = 0;
        while self.left > 0 {
            let Some(spot) = ahead.pop().or_else(|| {
                crossed += 1;
                crossings.get(crossed - 1).copied()
            }) else {
                return;
            };
            self.dig(spot);
            for (_, next) in self
                .garden
                .exits(spot, Mover::Gardener)
                .filter(|&(_, next)| seen.insert(next))
            {
                if self.is_diggable(next) {
                    &mut ahead
                } else {
                    &mut crossings
                }
                .push(next);
            }
        }
    }
}
