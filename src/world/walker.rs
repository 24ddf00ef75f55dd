//! A figure's place on the paths.

use bytemuck::{Pod, Zeroable};

use crate::base::geometry::Point;
use crate::base::units::TILE;
use crate::base::{Direction, Spot, Stored};
use crate::garden::{Garden, Mover};

const HALF_TILE: i32 = TILE / 2;
/// Over half a tile, so that a step of a whole tile cannot cross it.
const REACH: i32 = TILE * 5 / 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Walker {
    /// The nearest tile.
    pub spot: Spot,
    /// How far past that tile's centre, along the heading.
    pub offset: i16,
    pub heading: Stored<Direction>,
    spare: u8,
}

impl Walker {
    pub fn at(spot: Spot, heading: Direction) -> Self {
        Self {
            spot,
            heading: heading.into(),
            ..Self::zeroed()
        }
    }

    pub fn heading(self) -> Direction {
        self.heading.get()
    }

    pub fn position(self) -> Point {
        let (centre, (dx, dy)) = (self.spot.centre(), self.heading().delta());
        Point {
            x: centre.x + dx * self.past_centre(),
            y: centre.y + dy * self.past_centre(),
        }
    }

    /// Negative while the centre is still ahead.
    pub fn past_centre(self) -> i32 {
        self.offset.into()
    }

    pub const fn is_at_centre(self) -> bool {
        self.offset == 0
    }

    pub fn touches(self, other: Self) -> bool {
        // Two tiles apart they are a whole tile from touching, and that is quicker to see.
        self.spot.tiles_to(other.spot) < 2 && self.position().distance_to(other.position()) < REACH
    }

    pub(super) fn is_sound(self) -> bool {
        self.past_centre().abs() <= HALF_TILE
    }

    /// Does nothing on ice, or where that would take it over an edge that is closed that way.
    pub(super) fn turn_back(&mut self, garden: &Garden, mover: Mover) {
        let back = self.heading().opposite();
        let is_open = self.offset >= 0 || garden.neighbour(self.spot, back, mover).is_some();
        if is_open && garden.may_turn(self.spot, self.heading(), back, mover) {
            self.heading.set(back);
            self.offset = -self.offset;
        }
    }

    /// Spends `stride` as far as the next centre or tile edge, and tells whether it crossed an edge.
    pub(super) fn travel(&mut self, stride: &mut i32) -> bool {
        let goal = if self.offset < 0 { 0 } else { HALF_TILE };
        let covered = (goal - self.past_centre()).min(*stride);
        *stride -= covered;
        self.offset += covered as i16;
        let crossed = self.past_centre() == HALF_TILE;
        if crossed {
            self.spot = self.spot.step(self.heading());
            self.offset = -self.offset;
        }
        crossed
    }
}
