//! The Potting Shed's twelve gardens, packed so that they fit the state.

pub mod brush;
mod design;
pub mod grid;
mod history;
mod label;
#[cfg(test)]
pub mod tests;

use bytemuck::{Pod, Zeroable};

pub use brush::{Brush, Mirror};
pub use design::Design;
pub use grid::Grid;
pub use history::{Act, Edit, History};
pub use label::Label;

pub const SLOTS: usize = 12;

/// It lies in the state's lasting part. All zero is twelve empty slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Shed {
    slots: [Design; SLOTS],
    /// Of the garden that was last drawn on.
    history: History,
    changes: u32,
    spare: [u8; 4],
}

impl Shed {
    pub const fn slots(&self) -> &[Design; SLOTS] {
        &self.slots
    }

    /// Any number is some slot.
    pub const fn slot(&self, slot: u8) -> &Design {
        &self.slots[slot as usize % SLOTS]
    }

    pub const fn history(&self) -> &History {
        &self.history
    }

    /// It grows with every change, and nothing changes without it.
    pub const fn changes(&self) -> u32 {
        self.changes
    }

    pub fn change(&mut self, slot: u8) -> &mut Design {
        self.changes = self.changes.wrapping_add(1);
        &mut self.slots[usize::from(slot) % SLOTS]
    }

    /// Lets `draw` change a garden's tiles by way of its history, and tells whether it did.
    pub fn redraw(&mut self, slot: u8, draw: impl FnOnce(&mut History, &mut Grid)) -> bool {
        self.changes = self.changes.wrapping_add(1);
        let design = &mut self.slots[usize::from(slot) % SLOTS];
        let before = design.grid;
        self.history.take_up(&before);
        draw(&mut self.history, &mut design.grid);
        before != design.grid
    }

    /// The slots whose gardens can be played.
    pub fn playable(&self) -> impl Iterator<Item = u8> + Clone {
        (0..SLOTS as u8).filter(|&slot| self.slot(slot).is_playable.get())
    }
}
