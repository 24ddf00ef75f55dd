//! The Tour's one-line lessons, each given once a run and one at a time.

use bytemuck::{Pod, Zeroable};

use crate::base::{Direction, Frames};
use crate::garden::{Garden, Growth, Part};
use crate::world::World;

/// When several are due, the first here goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Sow,
    About(Part),
    Rain,
    Bramble,
    Blossom,
    Streak,
    Burrow,
    Butterfly,
    Scent,
    Unscathed,
}

impl Hint {
    const AFTER_PARTS: [Self; 8] = [
        Self::Rain,
        Self::Bramble,
        Self::Blossom,
        Self::Streak,
        Self::Burrow,
        Self::Butterfly,
        Self::Scent,
        Self::Unscathed,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        let parts = Part::all().map(Self::About);
        [Self::Sow]
            .into_iter()
            .chain(parts)
            .chain(Self::AFTER_PARTS)
    }

    fn suits(self, garden: &Garden) -> bool {
        let leads_away = |spot, way| garden.burrow(spot, way).is_some();
        let mut spots = garden.spots();
        match self {
            Self::About(part) => garden.parts().any(|present| present == part),
            Self::Rain | Self::Bramble => !garden.tools().is_empty(),
            Self::Blossom => spots.any(|spot| garden.tile(spot).growth() == Some(Growth::Budding)),
            Self::Burrow => {
                spots.any(|spot| Direction::ALL.iter().any(|&way| leads_away(spot, way)))
            }
            _ => true,
        }
    }

    /// States hold this, so it does not change as kinds are added.
    fn number(self) -> usize {
        match (
            self,
            Self::AFTER_PARTS.iter().position(|&hint| hint == self),
        ) {
            (Self::About(part), _) => 1 + part.number(),
            (_, Some(place)) => 1 + Part::ROOM + place,
            (_, None) => 0,
        }
    }

    pub(super) fn bit(self) -> u64 {
        const _: () = assert!(1 + Part::ROOM + Hint::AFTER_PARTS.len() <= 64);
        1 << self.number()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Hints {
    pub(super) due: u64,
    pub(super) given: u64,
    /// How long the current one has been up.
    pub age: Frames,
    /// One more than its number, or 0.
    showing: u8,
    spare: [u8; 5],
}

impl Hints {
    pub const SHOWN_FOR: Frames = Frames::seconds(4);

    pub fn showing(&self) -> Option<Hint> {
        let number = usize::from(self.showing.checked_sub(1)?);
        Hint::all().find(|hint| hint.number() == number)
    }

    pub fn show(&mut self, hint: Option<Hint>) {
        self.showing = hint.map_or(0, |hint| hint.number() as u8 + 1);
    }

    pub(super) fn teach(&mut self, hint: Hint) {
        self.due |= hint.bit() & !self.given;
    }

    /// Drops the hints, due or showing, about what this garden lacks.
    pub(super) fn suit(&mut self, garden: &Garden) {
        for hint in Hint::all() {
            let is_showing = self.showing() == Some(hint);
            if (is_showing || self.due & hint.bit() != 0) && !hint.suits(garden) {
                self.due &= !hint.bit();
                if is_showing {
                    self.show(None);
                }
            }
        }
    }

    pub(super) fn advance(&mut self, world: &World) {
        self.age.grow();
        if self.showing != 0 && self.age < Self::SHOWN_FOR {
            return;
        }
        // Bumping a tool is fatal advice once the shower is over, so that hint waits for the next.
        let is_timely = |hint| match hint {
            Hint::Rain | Hint::Bramble if world.tools().next().is_none() => false,
            Hint::Rain => world.rain >= Self::SHOWN_FOR,
            _ => true,
        };
        let is_due = |&hint: &Hint| self.due & hint.bit() != 0 && is_timely(hint);
        let next = (self.due != 0).then(|| Hint::all().find(is_due)).flatten();
        self.show(next);
        self.age = Frames::ZERO;
        self.given |= next.map_or(0, Hint::bit);
        self.due &= !self.given;
    }
}
