//! What is carried into a garden, and out of it to the next.

use super::{Cheats, GARDENERS, Role, World};
use crate::base::Frames;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Party {
    pub members: [Member; GARDENERS],
    /// Counting the one in use.
    pub lives: u8,
    pub score: u32,
    /// The score that earns the next extra life; 0 when none will come.
    pub next_extra_life: u32,
    /// Those that last.
    pub cheats: Cheats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub role: Role,
    /// Her own share of the party's.
    pub score: u32,
    pub seeds: u8,
    /// How long her pad has been still.
    pub idle: Frames,
}

impl Party {
    pub fn new(roles: [Role; GARDENERS], lives: u8) -> Self {
        Self {
            members: roles.map(|role| Member {
                role,
                score: 0,
                seeds: 0,
                idle: Frames::ZERO,
            }),
            lives,
            score: 0,
            next_extra_life: 0,
            cheats: Cheats::default(),
        }
    }

    /// Sorrel alone.
    pub fn solo(lives: u8) -> Self {
        let role = |who| if who == 0 { Role::Player } else { Role::Absent };
        Self::new(std::array::from_fn(role), lives)
    }
}

impl World {
    /// The party as it would leave now.
    pub fn party(&self) -> Party {
        Party {
            members: self.gardeners.map(|gardener| Member {
                role: gardener.role.get(),
                score: gardener.score,
                seeds: gardener.seeds,
                idle: gardener.idle,
            }),
            lives: self.lives,
            score: self.score,
            next_extra_life: self.next_extra_life,
            cheats: self.cheats,
        }
    }

    /// A player comes in. If she takes over from a bot, she carries on from where it stood.
    pub fn join(&mut self, who: usize) {
        let gardener = &mut self.gardeners[who];
        if !gardener.is_present() {
            gardener.drop_in();
        }
        gardener.role.set(Role::Player);
    }
}
