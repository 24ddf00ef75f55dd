//! A garden's ground and cover, the ways through it, and how one is made.

#[macro_use]
mod kinds;

mod beds;
mod distances;
mod dressing;
mod emblem;
mod flaws;
mod furnish;
pub mod hedges;
mod maze;
mod part;
mod passage;
pub mod paths;
mod steps;
#[cfg(test)]
mod tests;
mod tile;

use std::fmt;

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

pub use beds::lay as lay_beds;
pub use distances::Distances;
pub use emblem::Emblem;
pub use flaws::{Flaw, flaws};
pub use furnish::furnish;
pub use kinds::{Cover, Ground, ToolKind};
pub use maze::{Plan, generate};
pub use part::{Part, Parts};
pub use passage::Mover;
pub use tile::{Growth, Tile};

use crate::base::Spot;

/// The most tiles along either side.
pub const LONGEST_SIDE: u8 = 83;
/// The most tools at work in one garden.
pub const MOST_TOOLS: usize = 12;
const AREA: usize = LONGEST_SIDE as usize * LONGEST_SIDE as usize;

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Garden {
    width: u8,
    height: u8,
    /// Where the gardeners start.
    pub start: Spot,
    /// Row after row with no gaps, so that a small garden is quick to compare and to hash.
    /// The rest are zero, and round the size off.
    tiles: [Tile; AREA + 1],
}

impl Garden {
    /// A garden of nothing but [`Tile::OUTSIDE`], cut down to the largest size.
    pub fn blank(width: u8, height: u8) -> Self {
        Self {
            width: width.min(LONGEST_SIDE),
            height: height.min(LONGEST_SIDE),
            ..Self::zeroed()
        }
    }

    /// [`Self::blank`], without passing through the stack.
    pub fn boxed(width: u8, height: u8) -> Box<Self> {
        let mut garden: Box<Self> = bytemuck::zeroed_box();
        (garden.width, garden.height) = (width.min(LONGEST_SIDE), height.min(LONGEST_SIDE));
        garden
    }

    pub const fn width(&self) -> u8 {
        self.width
    }

    pub const fn height(&self) -> u8 {
        self.height
    }

    pub fn is_sound(&self) -> bool {
        let unused = self.tiles[self.used().len()..].iter();
        self.width.max(self.height) <= LONGEST_SIDE
            && unused.fold(0, |any, &tile| any | bytemuck::cast::<_, u16>(tile)) == 0
    }

    pub const fn contains(&self, spot: Spot) -> bool {
        spot.x < self.width && spot.y < self.height
    }

    /// Anything beyond the edge is [`Tile::OUTSIDE`].
    pub fn tile(&self, spot: Spot) -> Tile {
        let tile = self.index(spot).and_then(|index| self.tiles.get(index));
        tile.copied().unwrap_or(Tile::OUTSIDE)
    }

    pub fn cover(&self, spot: Spot) -> Cover {
        self.tile(spot).cover()
    }

    /// Does nothing beyond the edge.
    pub fn set(&mut self, spot: Spot, tile: Tile) {
        if let Some(place) = self.index(spot).and_then(|index| self.tiles.get_mut(index)) {
            *place = tile;
        }
    }

    /// Changes the cover, and leaves the ground.
    pub fn lay(&mut self, spot: Spot, cover: Cover, detail: u8) {
        self.set(spot, self.tile(spot).under(cover, detail));
    }

    fn index(&self, spot: Spot) -> Option<usize> {
        self.contains(spot)
            .then(|| usize::from(spot.y) * usize::from(self.width) + usize::from(spot.x))
    }

    pub fn row(&self, y: u8) -> &[Tile] {
        let width = usize::from(self.width);
        (self.used().get(usize::from(y) * width..))
            .and_then(|rest| rest.get(..width))
            .unwrap_or_default()
    }

    fn used(&self) -> &[Tile] {
        &self.tiles[..AREA.min(usize::from(self.width) * usize::from(self.height))]
    }

    /// All but the zeros after its last tile.
    pub fn used_bytes(&self) -> &[u8] {
        let length = std::mem::offset_of!(Self, tiles) + size_of_val(self.used());
        &bytemuck::bytes_of(self)[..length]
    }

    /// Every spot, row by row.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Spot::new(x, y)))
    }

    /// Every spot whose tile `is_wanted`, row by row.
    pub fn find_where(
        &self,
        is_wanted: impl Fn(Tile) -> bool + Copy,
    ) -> impl Iterator<Item = Spot> + Clone {
        let (tiles, width, mut next) = (self.used(), usize::from(self.width), 0);
        std::iter::from_fn(move || {
            let index = next + tiles[next..].iter().position(|&tile| is_wanted(tile))?;
            next = index + 1;
            Some(Spot::new((index % width) as u8, (index / width) as u8))
        })
    }

    /// Every spot that holds exactly `tile`.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Spot> + Clone {
        self.find_where(move |other| other == tile)
    }

    /// Every spot under `cover`, on any ground.
    pub fn covered(&self, cover: Cover) -> impl Iterator<Item = Spot> + Clone {
        self.find_where(move |tile| tile.cover() == cover)
    }

    pub fn count(&self, cover: Cover) -> u16 {
        self.used()
            .iter()
            .filter(|tile| tile.cover() == cover)
            .count() as u16
    }

    /// How many tiles there are to sow, whatever lies on them.
    pub fn soil(&self) -> u16 {
        self.used()
            .iter()
            .filter(|tile| tile.awaits_sowing())
            .count() as u16
    }

    /// Its first basket; where there is none, the start serves as one.
    pub fn basket(&self) -> Spot {
        let mut baskets = self.find_where(|tile| tile.ground() == Ground::Basket);
        baskets.next().unwrap_or(self.start)
    }

    /// The tools at work and their sheds, in the order that they move: by kind, then row by row.
    /// Sheds beyond the first [`MOST_TOOLS`] stay empty.
    pub fn tools(&self) -> ArrayVec<(ToolKind, Spot), MOST_TOOLS> {
        let sheds = self.find_where(|tile| tile.ground() == Ground::Shed);
        let at_work = |spot| {
            self.tile(spot)
                .tenant()
                .filter(|it| it.1)
                .map(|it| (it.0, spot))
        };
        let mut tools: ArrayVec<_, MOST_TOOLS> =
            sheds.filter_map(at_work).take(MOST_TOOLS).collect();
        tools.sort_unstable_by_key(|&(kind, spot)| (kind, spot.y, spot.x));
        tools
    }

    /// The first shed in which a tool of this kind is at work.
    pub fn shed(&self, tool: ToolKind) -> Option<Spot> {
        self.find(Tile::shed(tool, true)).next()
    }
}

/// Its drawing, with `P` at the start.
impl fmt::Display for Garden {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for spot in self.spots() {
            let sign = if spot == self.start {
                'P'
            } else {
                self.tile(spot).sign()
            };
            let ending = if spot.x + 1 == self.width { "\n" } else { "" };
            write!(out, "{sign}{ending}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Garden {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "\n{self}")
    }
}
