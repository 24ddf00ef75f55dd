//! One tile: a byte of ground and a byte of cover, each a kind and a detail.

use std::fmt;
use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};

use super::passage::Ways;
use super::{Cover, Ground, Mover, ToolKind};
use crate::base::Direction;

stored_enum! {
    pub enum Growth {
        /// It will never blossom.
        Plain,
        /// Free-standing with soil all round: it blossoms when that ring is sown.
        Budding,
        Blossom,
    }
}

const GROUND_BITS: u8 = 5;
const COVER_BITS: u8 = 4;

/// Any two bytes are some tile.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Tile(u16);

impl Tile {
    pub const OUTSIDE: Self = Self::bare(Ground::Outside, 0);
    pub const HEDGE: Self = Self::hedge(Growth::Plain);
    pub const GATE: Self = Self::bare(Ground::Gate, 0);
    pub const PAVING: Self = Self::bare(Ground::Paving, 0);
    pub const SOIL: Self = Self::PAVING.under(Cover::Soil, 0);
    pub const BELL: Self = Self::PAVING.under(Cover::Bell, 0);
    pub const RUNG_BELL: Self = Self::PAVING.under(Cover::RungBell, 0);

    pub const fn bare(ground: Ground, detail: u8) -> Self {
        Self((ground as u8 | detail << GROUND_BITS) as u16)
    }

    /// The same ground, under this cover.
    #[must_use]
    pub const fn under(self, cover: Cover, detail: u8) -> Self {
        Self(self.0 & 0xff | ((cover as u8 | detail << COVER_BITS) as u16) << 8)
    }

    /// The same cover, on this ground.
    #[must_use]
    pub const fn on(self, ground: Ground, detail: u8) -> Self {
        Self(self.0 & 0xff00 | Self::bare(ground, detail).0)
    }

    pub const fn hedge(growth: Growth) -> Self {
        Self::bare(Ground::Hedge, growth as u8)
    }

    pub const fn topiary(growth: Growth) -> Self {
        Self::bare(Ground::Topiary, growth as u8)
    }

    pub const fn flower(gardener: u8) -> Self {
        Self::PAVING.under(Cover::Flower, gardener)
    }

    pub const fn crop(turn: u8) -> Self {
        Self::PAVING.under(Cover::Crop, turn)
    }

    /// A shut shed stands there with no tool.
    pub const fn shed(tool: ToolKind, at_work: bool) -> Self {
        Self::bare(Ground::Shed, !at_work as u8).under(Cover::Plaque, tool.id())
    }

    pub const fn ground(self) -> Ground {
        Ground::from_id(self.0 as u8 % (1 << GROUND_BITS))
    }

    pub const fn cover(self) -> Cover {
        Cover::from_id((self.0 >> 8) as u8 % (1 << COVER_BITS))
    }

    pub const fn ground_detail(self) -> u8 {
        self.0 as u8 >> GROUND_BITS
    }

    pub const fn cover_detail(self) -> u8 {
        (self.0 >> 8) as u8 >> COVER_BITS
    }

    /// The way that one-way ground leads.
    pub const fn facing(self) -> Direction {
        Direction::ALL[self.ground_detail() as usize % 4]
    }

    /// The growth of a hedge or topiary; `None` for any other tile.
    pub const fn growth(self) -> Option<Growth> {
        match (self.ground(), self.ground_detail()) {
            (Ground::Hedge | Ground::Topiary, detail @ 1..3) => Some(Growth::ALL[detail as usize]),
            (Ground::Hedge | Ground::Topiary, _) => Some(Growth::Plain),
            _ => None,
        }
    }

    /// The gardener whose flower this is.
    pub const fn sower(self) -> Option<usize> {
        match self.cover() {
            Cover::Flower => Some(self.cover_detail() as usize % 4),
            _ => None,
        }
    }

    /// This hedge, as won by a gardener.
    #[must_use]
    pub const fn claimed_by(self, gardener: usize) -> Self {
        self.under(Cover::Nothing, gardener as u8 + 1)
    }

    /// The gardener who has won this hedge.
    pub const fn claimant(self) -> Option<usize> {
        match self.cover_detail() {
            who @ 1..=4 => Some(who as usize - 1),
            _ => None,
        }
    }

    /// The tool whose shed this is, and whether it is at work.
    pub const fn tenant(self) -> Option<(ToolKind, bool)> {
        match self.ground() {
            Ground::Shed => Some((
                ToolKind::from_id(self.cover_detail()),
                self.ground_detail() == 0,
            )),
            _ => None,
        }
    }

    /// Soil, sown or not.
    pub const fn is_bed(self) -> bool {
        self.awaits_sowing() || matches!(self.cover(), Cover::Flower)
    }

    /// Bare soil, or something that lies on it.
    pub const fn awaits_sowing(self) -> bool {
        matches!(self.cover(), Cover::Soil) || self.ways().hide_soil()
    }

    /// Whether it waits for a gardener to sow, ring or gather it.
    pub const fn is_work(self) -> bool {
        self.awaits_sowing() || matches!(self.cover(), Cover::Bell | Cover::Crop)
    }

    /// Whether `mover` may come in from some side.
    pub const fn admits(self, mover: Mover) -> bool {
        self.ways().admit(mover)
    }

    /// Whether a gardener may come in now, or once it has opened or risen.
    pub const fn is_path(self) -> bool {
        self.admits(Mover::Patient)
    }

    pub const fn ways(self) -> Ways {
        /// By a ground's byte, and by a cover's.
        static WAYS: [[u32; 256]; 2] = {
            let (mut ways, mut byte) = ([[0; 256]; 2], 0);
            while byte < 256 {
                let tile = Tile(byte as u16 * 0x101);
                ways[0][byte] = tile.ground().row().passage.facing(tile.ground_detail()).0;
                let cover = match tile.cover() {
                    Cover::Plaque => ToolKind::from_id(tile.cover_detail()).passage(),
                    cover => cover.row().passage,
                };
                ways[1][byte] = cover.facing(tile.cover_detail()).0;
                byte += 1;
            }
            ways
        };
        Ways(WAYS[0][self.0 as u8 as usize] & WAYS[1][(self.0 >> 8) as usize])
    }

    /// The tile that this character draws. A cover lies on paving.
    pub fn from_sign(sign: char) -> Option<Self> {
        static BY_SIGN: LazyLock<[Option<Tile>; 128]> =
            LazyLock::new(|| std::array::from_fn(|sign| Tile::find_sign((sign as u8).into())));
        *BY_SIGN.get(sign as usize)?
    }

    fn find_sign(sign: char) -> Option<Self> {
        let detail = |signs: &str| Some(signs.chars().position(|it| it == sign)? as u8);
        let ground = |kind: Ground| {
            let (bare, with_soil) = kind.signs();
            (detail(bare).map(|detail| Self::bare(kind, detail)))
                .or(detail(with_soil).map(|detail| Self::SOIL.on(kind, detail)))
        };
        let cover = |kind: Cover| Some(Self::PAVING.under(kind, detail(kind.row().signs)?));
        let shed = |tool: ToolKind| (tool.sign() == sign).then(|| Self::shed(tool, true));
        (Ground::ALL.into_iter().find_map(ground))
            .or_else(|| Cover::ALL.into_iter().find_map(cover))
            .or_else(|| ToolKind::ALL.into_iter().find_map(shed))
    }

    /// The character that comes nearest to drawing it.
    pub fn sign(self) -> char {
        let of =
            |signs: &str, detail: u8| signs.chars().nth(detail.into()).or(signs.chars().next());
        let (bare, with_soil) = self.ground().signs();
        (self.tenant().map(|(tool, _)| tool.sign()))
            .or_else(|| of(with_soil, self.ground_detail()).filter(|_| self.cover() == Cover::Soil))
            .or_else(|| of(self.cover().row().signs, self.cover_detail()))
            .or_else(|| of(bare, self.ground_detail()))
            .unwrap_or(' ')
    }
}

impl Ground {
    /// Those for it bare, and those for it with soil on.
    pub(super) fn signs(self) -> (&'static str, &'static str) {
        let signs = self.row().signs;
        signs.split_once('/').unwrap_or((signs, ""))
    }
}

/// As a replay spells out a tile that no sign draws: `Shed 1 Plaque 3`.
impl fmt::Debug for Tile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (ground, cover) = (self.ground().row().name, self.cover().row().name);
        write!(
            out,
            "{ground} {} {cover} {}",
            self.ground_detail(),
            self.cover_detail()
        )
    }
}
