//! The kinds that a player is told about. Their art, sounds and words are found by name.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::dressing::Site;
use super::{Cover, Garden, Ground, Tile, ToolKind};
use crate::base::dice::Dice;

/// A tool or a thing. A thing is any ground or cover beyond the plain ones of the first edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Tool(ToolKind),
    Ground(Ground),
    Cover(Cover),
}

const PLAIN_GROUNDS: usize = Ground::Shed as usize + 1;
const PLAIN_COVERS: usize = Cover::Plaque as usize + 1;
const GROUNDS_AT: usize = 15;
const COVERS_AT: usize = GROUNDS_AT + 32 - PLAIN_GROUNDS;

impl Part {
    /// Every [`Self::number`] is below this, however many kinds the table gains.
    pub const ROOM: usize = COVERS_AT + 16 - PLAIN_COVERS;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ToolKind::ALL
            .into_iter()
            .map(Self::Tool)
            .chain(Self::things())
    }

    pub fn things() -> impl Iterator<Item = Self> + Clone {
        let grounds = Ground::ALL.into_iter().skip(PLAIN_GROUNDS);
        let covers = Cover::ALL.into_iter().skip(PLAIN_COVERS);
        grounds.map(Self::Ground).chain(covers.map(Self::Cover))
    }

    /// It never changes, so a state may hold it.
    pub const fn number(self) -> usize {
        match self {
            Self::Tool(tool) => tool.index(),
            Self::Ground(ground) => GROUNDS_AT + ground as usize - PLAIN_GROUNDS,
            Self::Cover(cover) => COVERS_AT + cover as usize - PLAIN_COVERS,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Tool(tool) => tool.name(),
            Self::Ground(ground) => ground.row().name,
            Self::Cover(cover) => cover.row().name,
        }
    }

    /// As sprite sheets and reports spell it.
    pub fn key(self) -> String {
        self.name().to_ascii_lowercase()
    }
}

impl Tile {
    /// Its things, lowest first, each with its detail.
    pub fn things(self) -> impl Iterator<Item = (Part, u8)> {
        let (ground, cover) = (self.ground(), self.cover());
        let below = (ground as usize >= PLAIN_GROUNDS)
            .then_some((Part::Ground(ground), self.ground_detail()));
        let above =
            (cover as usize >= PLAIN_COVERS).then_some((Part::Cover(cover), self.cover_detail()));
        below.into_iter().chain(above)
    }
}

impl Part {
    pub(super) const fn site(self) -> Site {
        match self {
            Self::Tool(tool) => tool.site(),
            Self::Ground(ground) => ground.row().site,
            Self::Cover(cover) => cover.row().site,
        }
    }

    /// The first four tools, the basket and the can, which a garden has by its edition and not by choice.
    pub const fn is_basic(self) -> bool {
        matches!(self.site(), Site::Nowhere)
    }
}

/// A set of the parts that are not basic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Parts([u8; 8]);

impl Parts {
    pub const NONE: Self = Self([0; 8]);

    pub fn all() -> Self {
        Part::all().collect()
    }

    /// So many of all that there are, chosen by `seed`.
    pub fn mixed(seed: u64, count: usize) -> Self {
        Self::all().some(seed, count)
    }

    /// At most `count` of these, chosen by `seed`.
    #[must_use]
    pub fn some(self, seed: u64, count: usize) -> Self {
        let mut parts: ArrayVec<_, { Part::ROOM }> = self.iter().collect();
        Dice::new(seed).shuffle(&mut parts);
        parts.into_iter().take(count).collect()
    }

    pub fn iter(self) -> impl Iterator<Item = Part> + Clone {
        let bits = u64::from_le_bytes(self.0);
        Part::all().filter(move |part| bits >> part.number() & 1 == 1 && !part.is_basic())
    }
}

impl FromIterator<Part> for Parts {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        let chosen = parts.into_iter().filter(|part| !part.is_basic());
        Self(
            chosen
                .fold(0, |bits, part| bits | 1u64 << part.number())
                .to_le_bytes(),
        )
    }
}

impl Tile {
    /// Its tool at work, and its things.
    pub fn parts(self) -> impl Iterator<Item = Part> {
        let tool = self.tenant().filter(|it| it.1).map(|it| Part::Tool(it.0));
        tool.into_iter().chain(self.things().map(|(part, _)| part))
    }
}

impl Garden {
    /// The kinds of tool at work here, and then the kinds of thing.
    pub fn parts(&self) -> impl Iterator<Item = Part> {
        Part::all().filter(|&part| match part {
            Part::Tool(tool) => self.shed(tool).is_some(),
            Part::Ground(ground) => self
                .find_where(|tile| tile.ground() == ground)
                .next()
                .is_some(),
            Part::Cover(cover) => self.covered(cover).next().is_some(),
        })
    }
}
