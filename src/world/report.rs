//! What goes into one frame of a World, and what comes out.

use bytemuck::{Pod, Zeroable};

use super::GARDENERS;
use crate::base::Buttons;

/// One gardener's pad on one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Press {
    pub held: Buttons,
    /// Not always what is newly held: the press that joins or ends a pause is used up.
    pub pressed: Buttons,
}

impl Press {
    /// A pad that went from `before` to `held`.
    pub const fn after(before: Buttons, held: Buttons) -> Self {
        Self {
            held,
            pressed: held.without(before),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rumble {
    Caught,
    Bell,
    ToolBroken,
    /// So many flowers.
    Banked(u8),
    Watered,
    ScentRose,
    Unscathed,
}

/// How play in a garden stops for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// All its work is done.
    Done,
    /// Its clock ran out, where that ends it.
    TimeUp,
    /// The last life is gone.
    Lost,
}

/// What one frame came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub points: u32,
    pub catches: u8,
    /// Only on the frame that it happens.
    pub finish: Option<Finish>,
    /// The scene that follows a finished garden has played out.
    pub moves_on: bool,
    /// A rumble that starts on this frame, for each player.
    pub rumble: [Option<Rumble>; GARDENERS],
    pub rain_began: bool,
    pub blossomed: bool,
    pub scent_rose: bool,
    pub can_came: bool,
    pub butterfly_came: bool,
    /// Its species.
    pub butterfly_caught: Option<u8>,
}
