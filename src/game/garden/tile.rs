//! What one tile holds, and its byte.

use crate::game::tools::ToolKind;

stored_enum! {
    pub enum Growth {
        /// It will never blossom.
        Plain,
        /// Free-standing with soil all round: it blossoms when that ring is sown.
        Budding,
        Blossom,
    }
}

/// Who is asking the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Gardener,
    Tool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// No part of the garden.
    Outside,
    Hedge(Growth),
    /// A raised tile of the emblem, set in a block of hedge.
    Topiary(Growth),
    /// Only tools pass.
    Gate,
    Paving,
    Soil,
    /// Sown by this gardener, 0 to 3.
    Flower(u8),
    Bell,
    RungBell,
    /// Anybody may walk on it. It is shut when its tool is not at work.
    Shed(ToolKind),
    /// A harvest's produce. In the vegetable patch, the number is its turn, from 0.
    Crop(u8),
}

impl Tile {
    pub const HEDGE: Self = Self::Hedge(Growth::Plain);

    pub const fn from_byte(byte: u8) -> Self {
        static DECODED: [Tile; 256] = {
            let (mut tiles, mut byte) = ([Tile::Outside; 256], 0);
            while byte < tiles.len() {
                tiles[byte] = Tile::decode(byte as u8);
                byte += 1;
            }
            tiles
        };
        DECODED[byte as usize]
    }

    /// The low four bits are the kind, and the high four what it carries.
    const fn decode(byte: u8) -> Self {
        let detail = byte >> 4;
        let growth = Growth::ALL[if detail < 3 { detail as usize } else { 0 }];
        match byte & 15 {
            1 => Self::Hedge(growth),
            2 => Self::Topiary(growth),
            3 => Self::Gate,
            4 => Self::Paving,
            5 => Self::Soil,
            6 => Self::Flower(detail & 3),
            7 => Self::Bell,
            8 => Self::RungBell,
            9 => Self::Shed(ToolKind::ALL[detail as usize % ToolKind::ALL.len()]),
            10 => Self::Crop(detail),
            _ => Self::Outside,
        }
    }

    pub const fn to_byte(self) -> u8 {
        let (kind, detail) = match self {
            Self::Outside => (0, 0),
            Self::Hedge(growth) => (1, growth as u8),
            Self::Topiary(growth) => (2, growth as u8),
            Self::Gate => (3, 0),
            Self::Paving => (4, 0),
            Self::Soil => (5, 0),
            Self::Flower(gardener) => (6, gardener),
            Self::Bell => (7, 0),
            Self::RungBell => (8, 0),
            Self::Shed(tool) => (9, tool as u8),
            Self::Crop(turn) => (10, turn),
        };
        kind | detail << 4
    }

    /// The growth of a hedge or topiary; `None` for any other tile.
    pub const fn growth(self) -> Option<Growth> {
        match self {
            Self::Hedge(growth) | Self::Topiary(growth) => Some(growth),
            _ => None,
        }
    }

    /// Soil, sown or not.
    pub const fn is_bed(self) -> bool {
        matches!(self, Self::Soil | Self::Flower(_))
    }

    pub const fn admits(self, mover: Mover) -> bool {
        match self {
            Self::Outside | Self::Hedge(_) | Self::Topiary(_) => false,
            Self::Gate => matches!(mover, Mover::Tool),
            _ => true,
        }
    }
}
