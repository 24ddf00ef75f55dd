//! A garden's ground, and how one is made.

mod beds;
mod emblem;
mod furnish;
pub mod hedges;
mod maze;
pub mod paths;
mod tile;

use bytemuck::{Pod, Zeroable};

pub use emblem::Emblem;
pub use furnish::furnish;
pub use maze::{Plan, generate};
pub use paths::Distances;
pub use tile::{Growth, Mover, Tile};

use super::tools::ToolKind;
use super::{Direction, Flag, Spot};

/// The most tiles along either side.
pub const LONGEST_SIDE: u8 = 83;
const AREA: usize = LONGEST_SIDE as usize * LONGEST_SIDE as usize;

/// Where a spot's tile is kept; `None` beyond the largest garden.
const fn index_of(spot: Spot) -> Option<usize> {
    if spot.x < LONGEST_SIDE && spot.y < LONGEST_SIDE {
        Some(spot.y as usize * LONGEST_SIDE as usize + spot.x as usize)
    } else {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Garden {
    width: u8,
    height: u8,
    /// Where the gardeners start.
    pub start: Spot,
    sheds: [Spot; 4],
    at_work: [Flag; 4],
    spare: [u8; 7],
    tiles: [u8; AREA],
}

impl Garden {
    /// A garden of nothing but [`Tile::Outside`], cut down to the largest size.
    pub fn blank(width: u8, height: u8) -> Self {
        Self {
            width: width.min(LONGEST_SIDE),
            height: height.min(LONGEST_SIDE),
            ..Self::zeroed()
        }
    }

    pub const fn width(&self) -> u8 {
        self.width
    }

    pub const fn height(&self) -> u8 {
        self.height
    }

    pub(super) const fn is_sound(&self) -> bool {
        self.width <= LONGEST_SIDE && self.height <= LONGEST_SIDE
    }

    pub const fn contains(&self, spot: Spot) -> bool {
        spot.x < self.width && spot.y < self.height
    }

    /// Anything beyond the edge is [`Tile::Outside`].
    pub const fn tile(&self, spot: Spot) -> Tile {
        match index_of(spot) {
            Some(index) if self.contains(spot) => Tile::from_byte(self.tiles[index]),
            _ => Tile::Outside,
        }
    }

    /// Does nothing beyond the edge.
    pub fn set(&mut self, spot: Spot, tile: Tile) {
        if let Some(index) = index_of(spot).filter(|_| self.contains(spot)) {
            self.tiles[index] = tile.to_byte();
        }
    }

    /// One row's tile bytes, for finding changes quickly.
    pub fn row_bytes(&self, y: u8) -> &[u8] {
        let width = usize::from(self.width.min(LONGEST_SIDE));
        index_of(Spot::new(0, y)).map_or(&[], |first| &self.tiles[first..first + width])
    }

    /// All but the rows beyond its height.
    pub fn used_bytes(&self) -> &[u8] {
        let unused = usize::from(LONGEST_SIDE.saturating_sub(self.height));
        &bytemuck::bytes_of(self)[..size_of::<Self>() - unused * usize::from(LONGEST_SIDE)]
    }

    /// Every spot, row by row.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Spot::new(x, y)))
    }

    /// Every spot that holds `tile`.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Spot> + Clone {
        (0..self.height).flat_map(move |y| {
            let row = (0..).zip(self.row_bytes(y));
            row.filter(move |&(_, &byte)| byte == tile.to_byte())
                .map(move |(x, _)| Spot::new(x, y))
        })
    }

    pub fn count(&self, tile: Tile) -> u16 {
        self.find(tile).count() as u16
    }

    /// Builds a tool's shed; a shut one stands there with no tool.
    pub fn build_shed(&mut self, tool: ToolKind, spot: Spot, at_work: bool) {
        self.set(spot, Tile::Shed(tool));
        self.sheds[tool.index()] = spot;
        self.at_work[tool.index()].set(at_work);
    }

    /// The shed of a tool that works in this garden.
    pub fn shed(&self, tool: ToolKind) -> Option<Spot> {
        self.at_work[tool.index()]
            .get()
            .then_some(self.sheds[tool.index()])
    }

    /// Where the burrow from `spot` comes up. A row or column whose two ends are path has a
    /// pair, entered by walking off the edge.
    pub fn burrow(&self, spot: Spot, direction: Direction) -> Option<Spot> {
        if self.contains(spot.step(direction)) {
            return None;
        }
        let far_end = match direction {
            Direction::Down => Spot::new(spot.x, 0),
            Direction::Right => Spot::new(0, spot.y),
            Direction::Up => Spot::new(spot.x, self.height.wrapping_sub(1)),
            Direction::Left => Spot::new(self.width.wrapping_sub(1), spot.y),
        };
        let is_path = |end| self.tile(end).admits(Mover::Gardener);
        (far_end != spot && is_path(spot) && is_path(far_end)).then_some(far_end)
    }

    /// The tile that `mover` reaches in one step, through a burrow if there is one.
    pub fn neighbour(&self, spot: Spot, direction: Direction, mover: Mover) -> Option<Spot> {
        let next = spot.step(direction);
        if self.contains(next) {
            self.tile(next).admits(mover).then_some(next)
        } else {
            self.burrow(spot, direction)
        }
    }

    /// Every way on from `spot`, and where it leads.
    pub fn exits(
        &self,
        spot: Spot,
        mover: Mover,
    ) -> impl Iterator<Item = (Direction, Spot)> + Clone {
        Direction::ALL
            .into_iter()
            .filter_map(move |way| Some((way, self.neighbour(spot, way, mover)?)))
    }
}
