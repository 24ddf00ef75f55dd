//! What can be painted. The list comes from the table of kinds, so a new kind is in it at once.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::grid::{HEDGE, SOIL, START, tile_of};
use crate::base::{Direction, Spot};
use crate::garden::{Cover, Ground, Part, Tile, ToolKind};

/// A sign. Zero is the hedge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Brush(u8);

/// How many brushes the toolbox has in a row.
pub const COLUMNS: usize = 8;

impl Brush {
    pub const SOIL: Self = Self::new(SOIL);

    pub const fn new(sign: u8) -> Self {
        Self(sign ^ HEDGE)
    }

    pub const fn sign(self) -> u8 {
        self.0 ^ HEDGE
    }

    pub fn tile(self) -> Tile {
        tile_of(self.sign())
    }

    /// The plain ones, the tools, the things and the ornaments. One that turns is there once.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<ArrayVec<Brush, 96>> = LazyLock::new(|| {
            let sign = |tile: Tile| tile.sign() as u8;
            let basket = Tile::bare(Ground::Basket, 0);
            let plain = [Tile::PAVING, basket, Tile::BELL, Tile::GATE, Tile::OUTSIDE].map(sign);
            let tools = ToolKind::ALL.map(|tool| tool.sign() as u8);
            let things = Part::things().flat_map(signs).copied();
            let ornaments = [Ground::Topiary.row(), Cover::Flower.row()];
            let mut all = ArrayVec::new();
            for sign in [HEDGE, SOIL, START]
                .into_iter()
                .chain(plain)
                .chain(tools)
                .chain(things)
                .chain(ornaments.iter().flat_map(|row| row.signs.bytes()))
            {
                let brush = Brush::new(sign).facing(Direction::Right);
                if !all.contains(&brush)
                    && (sign == START || Tile::from_sign(sign.into()).is_some())
                {
                    all.push(brush);
                }
            }
            all
        });
        &ALL
    }

    /// Its tool or thing, if it is not a plain one.
    pub fn part(self) -> Option<Part> {
        let tile = self.tile();
        let tool = tile.tenant().map(|(tool, _)| Part::Tool(tool));
        tool.or_else(|| tile.things().next().map(|(thing, _)| thing))
    }

    /// Whether it is ground that is drawn both with and without soil, and this has it.
    pub fn has_soil_on(self) -> bool {
        matches!(self.part(), Some(Part::Ground(_))) && self.tile().cover() == Cover::Soil
    }

    /// A sign for each [`Direction`], if it has them.
    fn turns(self) -> Option<&'static [u8; 4]> {
        signs(self.part()?).try_into().ok()
    }

    pub fn heading(self) -> Option<Direction> {
        let turn = self.turns()?.iter().position(|&it| it == self.sign())?;
        Some(Direction::ALL[turn])
    }

    /// One that does not turn stays as it is.
    #[must_use]
    pub fn facing(self, way: Direction) -> Self {
        self.turns()
            .map_or(self, |signs| Self::new(signs[way.index()]))
    }

    /// Whether the two differ at most in the way that they face.
    pub fn is_like(self, other: Self) -> bool {
        self.facing(Direction::Down) == other.facing(Direction::Down)
    }
}

fn signs(part: Part) -> &'static [u8] {
    match part {
        Part::Ground(ground) => ground.row().signs.as_bytes(),
        Part::Cover(cover) => cover.row().signs.as_bytes(),
        Part::Tool(_) => &[],
    }
}

stored_enum! {
    pub enum Mirror { Off, LeftRight, TopBottom, Both }
}

impl Mirror {
    pub const fn is_sideways(self) -> bool {
        matches!(self, Self::LeftRight | Self::Both)
    }

    pub const fn is_upright(self) -> bool {
        matches!(self, Self::TopBottom | Self::Both)
    }

    /// Where a dab lands in a garden of this `size`, and as what. The dab itself comes last, so
    /// that it wins on the mirror's line.
    pub fn images(
        self,
        size: Spot,
        spot: Spot,
        brush: Brush,
    ) -> impl Iterator<Item = (Spot, Brush)> {
        let flip = |at: u8, side: u8, is_flipped| match is_flipped {
            true => side.wrapping_sub(1).wrapping_sub(at),
            false => at,
        };
        let flips = [(true, true), (true, false), (false, true), (false, false)].into_iter();
        flips
            .filter(move |&(x, y)| x <= self.is_sideways() && y <= self.is_upright())
            .map(move |(x, y)| {
                let is_reversed = |way: &Direction| if way.delta().0 == 0 { y } else { x };
                let reversed = brush.heading().filter(is_reversed);
                (
                    Spot::new(flip(spot.x, size.x, x), flip(spot.y, size.y, y)),
                    reversed.map_or(brush, |way| brush.facing(way.opposite())),
                )
            })
    }
}
