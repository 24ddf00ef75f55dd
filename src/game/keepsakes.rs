//! What a player keeps from one sitting to the next. SRAM holds it, and the state has a copy.

use bytemuck::{Pod, Zeroable};

use crate::game::events::Change;
use crate::game::options::Options;
use crate::game::rankings::{Name, Rankings};

/// All zero is a new player's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Keepsakes {
    pub rankings: Rankings,
    pub options: Options,
    /// Empty until a run has been signed.
    pub last_name: Name,
}

impl Keepsakes {
    pub fn apply(&mut self, change: &Change) {
        match *change {
            Change::Scored(table, entry) => self.rankings[table].record(entry),
            Change::Named(table, entry) => {
                self.rankings[table].rename(&entry);
                self.last_name = entry.name;
            }
            Change::Cleared(table) => self.rankings[table].clear(),
            Change::Set(setting, value) => self.options.set(setting, value),
            Change::Progress(_) => {}
        }
    }
}
