//! A drawing's tiles, held as the signs that its file has.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};

use crate::base::Spot;
use crate::garden::{Emblem, Garden, Ground, Plan, Tile, generate};

pub const SMALLEST: Spot = Spot::new(5, 3);
pub const LARGEST: Spot = Spot::new(32, 22);

pub const HEDGE: u8 = b'W';
pub const SOIL: u8 = b'-';
/// The start is on paving.
pub const START: u8 = b'P';

/// Signs are ASCII. At a byte each, twelve gardens would not fit their share of the state.
const SIGN_BITS: usize = 7;
const ROW_BYTES: usize = LARGEST.x as usize * SIGN_BITS / 8;
/// Where a garden without a start has it.
const NOWHERE: Spot = Spot::new(LARGEST.x, LARGEST.y);

/// All zero is no garden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Grid {
    size: Spot,
    /// Zero beyond the size, so that equal drawings have equal bytes.
    rows: [[u8; ROW_BYTES]; LARGEST.y as usize],
}

pub fn tile_of(sign: u8) -> Tile {
    static TILES: LazyLock<[Tile; 1 << SIGN_BITS]> = LazyLock::new(|| {
        std::array::from_fn(|sign| match sign as u8 {
            START => Tile::PAVING,
            sign => Tile::from_sign(sign.into()).unwrap_or(Tile::OUTSIDE),
        })
    });
    TILES[usize::from(sign) % TILES.len()]
}

impl Grid {
    fn from_fn(size: Spot, sign_at: impl Fn(Spot) -> u8) -> Self {
        let mut grid = Self {
            size,
            ..Self::zeroed()
        };
        grid.size = grid.size();
        grid.spots().for_each(|spot| grid.set(spot, sign_at(spot)));
        grid
    }

    /// Soil inside a hedge, with the start in the middle.
    pub fn blank(size: Spot) -> Self {
        Self::from_fn(size, |spot| match spot {
            _ if spot == Spot::new(size.x / 2, size.y / 2) => START,
            _ if spot.x.min(spot.y) == 0 || spot.x + 1 == size.x || spot.y + 1 == size.y => HEDGE,
            _ => SOIL,
        })
    }

    /// `None` if the garden is too large.
    pub fn of(garden: &Garden) -> Option<Self> {
        let size = Spot::new(garden.width(), garden.height());
        let sign_at = |spot| match garden.tile(spot) {
            _ if spot == garden.start => START,
            // No sign draws a shut shed, and its nook is a good place for a bell.
            tile if matches!(tile.tenant(), Some((_, false))) => Tile::BELL.sign() as u8,
            tile => tile.sign() as u8,
        };
        (size.x <= LARGEST.x && size.y <= LARGEST.y).then(|| Self::from_fn(size, sign_at))
    }

    /// A maze of about this size, ready to play.
    pub fn grown(size: Spot, seed: u64, symmetric: bool) -> Self {
        let [width, height] = [size.x, size.y].map(|side| side.saturating_sub(1) / 2);
        let garden = generate(&Plan {
            seed,
            width,
            height,
            soil: 0,
            tools: (width / 4).max(2),
            symmetric,
            emblem: Emblem::NONE,
            basket: true,
            parts: Default::default(),
        });
        Self::of(&garden).unwrap_or_else(|| Self::blank(size))
    }

    /// The right and bottom edges move, and keep what is drawn on them.
    #[must_use]
    pub fn resized(&self, size: Spot) -> Self {
        let old = self.size();
        let source = |at: u8, side: u8, old_side: u8| match at {
            _ if at + 1 == side => Some(old_side.saturating_sub(1)),
            _ => (at + 1 < old_side).then_some(at),
        };
        let blank = Self::blank(size);
        Self::from_fn(size, |spot| {
            match (source(spot.x, size.x, old.x), source(spot.y, size.y, old.y)) {
                (Some(x), Some(y)) => self.sign(Spot::new(x, y)),
                _ if blank.sign(spot) == HEDGE => HEDGE,
                _ => SOIL,
            }
        })
    }

    pub fn size(&self) -> Spot {
        Spot::new(self.size.x.min(LARGEST.x), self.size.y.min(LARGEST.y))
    }

    pub fn is_empty(&self) -> bool {
        self.size.x.min(self.size.y) == 0
    }

    pub fn contains(&self, spot: Spot) -> bool {
        spot.x < self.size().x && spot.y < self.size().y
    }

    /// Row by row.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone + use<> {
        let size = self.size();
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Spot::new(x, y)))
    }

    /// The eight signs round this spot's as one number, and how far up in it that one lies.
    fn eight(&self, spot: Spot) -> (u64, usize) {
        let (mut bytes, x) = ([0; 8], usize::from(spot.x));
        let row = &self.rows[usize::from(spot.y)];
        bytes[..SIGN_BITS].copy_from_slice(&row[x / 8 * SIGN_BITS..][..SIGN_BITS]);
        (u64::from_le_bytes(bytes), x % 8 * SIGN_BITS)
    }

    /// 0 beyond the edge.
    pub fn sign(&self, spot: Spot) -> u8 {
        if !self.contains(spot) {
            return 0;
        }
        let (signs, shift) = self.eight(spot);
        (signs >> shift & 0x7f) as u8
    }

    fn set(&mut self, spot: Spot, sign: u8) {
        if self.contains(spot) {
            let (signs, shift) = self.eight(spot);
            let signs = signs & !(0x7f << shift) | u64::from(sign & 0x7f) << shift;
            let row = &mut self.rows[usize::from(spot.y)];
            row[usize::from(spot.x) / 8 * SIGN_BITS..][..SIGN_BITS]
                .copy_from_slice(&signs.to_le_bytes()[..SIGN_BITS]);
        }
    }

    /// A garden has one start and one basket, so painting either moves it.
    pub fn paint(&mut self, spot: Spot, sign: u8) {
        if let Some(old) = is_unique(sign).then(|| self.find(sign)).flatten() {
            self.set(old, SOIL);
        }
        self.set(spot, sign);
    }

    pub fn find(&self, sign: u8) -> Option<Spot> {
        self.spots().find(|&spot| self.sign(spot) == sign)
    }

    pub fn garden(&self) -> Garden {
        let mut garden = Garden::blank(self.size().x, self.size().y);
        garden.start = self.find(START).unwrap_or(NOWHERE);
        for spot in self.spots() {
            garden.set(spot, tile_of(self.sign(spot)));
        }
        garden
    }
}

pub fn is_unique(sign: u8) -> bool {
    sign == START || tile_of(sign).ground() == Ground::Basket
}
