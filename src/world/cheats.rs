//! The cheats. A World obeys those that last; the others are for whoever runs it.

use bytemuck::{Pod, Zeroable};

stored_enum! {
    pub enum Cheat { Invincible, Freeze, Speed, Skip, Life, Win, Lose }
}

impl Cheat {
    /// Whether it holds until turned off; the others act once.
    pub const fn lasts(self) -> bool {
        matches!(self, Self::Invincible | Self::Freeze | Self::Speed)
    }

    /// What a frontend's cheat list and a replay call it.
    pub const fn code(self) -> &'static str {
        [
            "invincible",
            "freeze",
            "speed",
            "skip",
            "life",
            "win",
            "lose",
        ][self.index()]
    }

    pub fn from_code(word: &str) -> Option<Self> {
        (Self::ALL.into_iter()).find(|cheat| cheat.code().eq_ignore_ascii_case(word))
    }
}

/// A set of cheats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Cheats(u8);

impl Cheats {
    pub fn set(&mut self, cheat: Cheat, on: bool) {
        self.0 = self.0 & !(1 << cheat.index()) | u8::from(on) << cheat.index();
    }

    pub const fn has(self, cheat: Cheat) -> bool {
        self.0 & 1 << cheat.index() != 0
    }

    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
