//! Places and directions in a garden. The origin is the top left tile.

use bytemuck::{Pod, Zeroable};

use super::units::TILE;

stored_enum! {
    pub enum Direction { Down, Left, Up, Right }
}

impl Direction {
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.cycled(2)
    }

    pub const fn delta(self) -> (i32, i32) {
        match self {
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Up => (0, -1),
            Self::Right => (1, 0),
        }
    }
}

/// A tile's column and row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Spot {
    pub x: u8,
    pub y: u8,
}

impl Spot {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// Wraps past the top or left edge, to a spot outside every garden.
    #[must_use]
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new((self.x as i32 + dx) as u8, (self.y as i32 + dy) as u8)
    }

    #[must_use]
    pub const fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }

    /// The eight spots that touch this one.
    pub fn around(self) -> [Self; 8] {
        [
            (-1, -1),
            (0, -1),
            (1, -1),
            (-1, 0),
            (1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
        ]
        .map(|(dx, dy)| self.offset(dx, dy))
    }

    /// Columns plus rows between the two, whatever lies there.
    pub fn tiles_to(self, other: Self) -> u16 {
        u16::from(self.x.abs_diff(other.x)) + u16::from(self.y.abs_diff(other.y))
    }

    pub const fn centre(self) -> Point {
        Point {
            x: self.x as i32 * TILE,
            y: self.y as i32 * TILE,
        }
    }
}

/// An exact place: `(0, 0)` is the centre of the top left tile, and a tile is [`TILE`] long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn distance_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}
