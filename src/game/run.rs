//! What lasts from the first garden of a game to its last.

use bytemuck::{Pod, Zeroable};

use super::cheats::Cheat;
use super::hints::Hints;
use super::input::Cheats;
use super::modes::{Mode, rivals::Contest};
use super::options::Options;
use super::rankings::{Entry, Name, Table};
use super::rules::Terms;
use super::{Flag, Stored};

const MOST_LIVES: u8 = 99;

stored_enum! {
    /// Why a run ended.
    pub enum Outcome { Lost, Won, Restarted, Left, Quit }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Run {
    /// Names the run in its ranking.
    pub id: u64,
    /// With a garden's number, it settles that garden.
    pub seed: u64,
    pub terms: Terms,
    /// The whole party's.
    pub score: u32,
    /// The score that earns Endless's next extra life; 0 when none will come.
    pub next_extra_life: u32,
    /// The garden, or the round of Rivals, from 1. A harvest round keeps the last garden's.
    pub garden_number: u16,
    /// One bit for each butterfly species caught.
    pub album: u16,
    pub contest: Contest,
    pub hints: Hints,
    pub mode: Stored<Mode>,
    /// My garden's position in `Drawings::on_offer`.
    pub drawing: u8,
    /// Counting the one in use.
    pub lives: u8,
    /// Meaningful once the ending scene has begun.
    pub outcome: Stored<Outcome>,
    /// Set for good when a second player joins.
    pub together: Flag,
    pub cheated: Flag,
    /// Lasting cheats turned on inside the game.
    pub chosen_cheats: Cheats,
    /// Lasting cheats that the frontend holds on.
    pub frontend_cheats: Cheats,
    pub cheat_panel: Flag,
    spare: [u8; 11],
}

impl Run {
    pub const fn is_on(&self, cheat: Cheat) -> bool {
        self.chosen_cheats.has(cheat) || self.frontend_cheats.has(cheat)
    }

    pub(super) fn gain_life(&mut self) {
        self.lives = self.lives.saturating_add(1).min(MOST_LIVES);
    }

    /// The ended run as a line of its ranking.
    pub(super) fn entry(&self, name: Name, options: &Options) -> Entry {
        Entry {
            id: self.id,
            score: self.score,
            garden: self.garden_number,
            name: Name::new(name.as_str()),
            pace: options.pace().into(),
            mode: self.mode,
            cheated: self.cheated,
            won: (self.outcome.get() == Outcome::Won).into(),
            ..Entry::default()
        }
    }

    /// Where the run is ranked. Rivals is not.
    pub fn table(&self, options: &Options) -> Option<Table> {
        Some(match self.mode.get() {
            Mode::Rivals => return None,
            _ if self.together.get() => Table::Together,
            Mode::Tour => Table::Tour,
            Mode::MyGarden => Table::MyGarden,
            Mode::Endless => Table::endless(options.lives()),
        })
    }
}
