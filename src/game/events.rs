//! What a frame asks of the world outside the state.
//!
//! These are never stored: a stored request would be made again by every state load.

use crate::game::RulesMark;
use crate::game::options::Preference;
use crate::game::progress::Deed;
use crate::game::rankings::{Entry, Table};
use crate::world::{GARDENERS, Rumble};

/// A change to what the player keeps. `Keepsakes::apply` carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A run ended. If the run is there already, its best entry stays.
    Scored(Table, Entry),
    /// This entry was signed, and its name is the one to offer next time.
    Named(Table, Entry),
    Cleared(Table),
    /// One option took a new value; the others are not to be touched.
    Set(Preference, u8),
    /// This is for `Progress::apply` instead.
    Progress(Deed),
}

impl Change {
    /// With the `rules` of a run of the Tour noted in its entry.
    #[must_use]
    pub fn made_under(mut self, rules: RulesMark) -> Self {
        if let Self::Scored(Table::Tour, entry) | Self::Named(Table::Tour, entry) = &mut self {
            entry.rules = rules;
        }
        self
    }
}

/// What is to become of the replay of the try that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// It is its gardens' ghost, unless they have a better.
    IfBest,
    /// The player asked for it.
    AsFile,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    pub change: Option<Change>,
    pub replay: Option<Keep>,
    /// The player chose to quit. The state is on the title already.
    pub quit: bool,
    /// A rumble that starts on this frame, for each pad.
    pub rumble: [Option<Rumble>; GARDENERS],
}

impl Events {
    pub(super) fn keep(&mut self, deed: Deed) {
        self.change = Some(Change::Progress(deed));
    }
}
