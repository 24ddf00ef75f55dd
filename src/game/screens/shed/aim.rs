//! A mouse or a finger, as the Shed knows it. Whoever knows the picture says what it is over.

use bytemuck::{Pod, Zeroable};

use crate::base::{Buttons, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Over {
    Tile(Spot),
    /// One of the toolbox's, by number.
    Cell(u8),
    /// The prompt of a button.
    Prompt(Buttons),
}

const CELLS: u8 = u8::MAX;
const PROMPTS: u8 = CELLS - 1;

/// All zero is no pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Aim {
    buttons: Buttons,
    /// From 1, or one of the two above.
    row: u8,
    column: u8,
}

/// What a pointer has done in a frame.
#[derive(Clone, Copy)]
pub(super) struct Pointing {
    /// `None` while it rests, so that the pad can move the cursor away.
    pub over: Option<Over>,
    pub held: Buttons,
    pub pressed: Buttons,
}

impl Aim {
    pub fn new(over: Option<Over>, buttons: Buttons) -> Self {
        let (row, column) = match over {
            None => (0, 0),
            Some(Over::Tile(spot)) => (spot.y.saturating_add(1), spot.x),
            Some(Over::Cell(cell)) => (CELLS, cell),
            Some(Over::Prompt(button)) => (PROMPTS, bytemuck::cast(button)),
        };
        Self {
            buttons,
            row,
            column,
        }
    }

    fn over(self) -> Option<Over> {
        match self.row {
            0 => None,
            CELLS => Some(Over::Cell(self.column)),
            PROMPTS => Some(Over::Prompt(bytemuck::cast(self.column))),
            row => Some(Over::Tile(Spot::new(self.column, row - 1))),
        }
    }

    pub(super) fn since(self, before: Self) -> Pointing {
        let pressed = self.buttons.without(before.buttons);
        let has_acted = pressed != Buttons::NONE || self.over() != before.over();
        Pointing {
            over: self.over().filter(|_| has_acted),
            held: self.buttons,
            pressed,
        }
    }
}

impl Pointing {
    /// The button whose prompt was just pressed.
    pub fn prompted(self) -> Buttons {
        match self.over {
            Some(Over::Prompt(button)) if self.pressed.any_of(Buttons::A) => button,
            _ => Buttons::NONE,
        }
    }
}
