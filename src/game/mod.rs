//! The game itself: one [`State`], and the [`step`] that moves it on by a frame.
//!
//! Nothing here does I/O, reads a clock or knows a pixel, so the same state and the
//! same input always give the same next state.

#[macro_use]
mod stored;

pub mod bots;
pub mod cheats;
mod controls;
pub mod cues;
pub mod dice;
pub mod drawings;
pub mod events;
pub mod garden;
pub mod geometry;
pub mod hints;
pub mod input;
pub mod keepsakes;
pub mod modes;
pub mod options;
pub mod play;
pub mod rankings;
pub mod rules;
pub mod run;
pub mod screens;
pub mod soundtrack;
pub mod state;
pub mod tools;
pub mod units;

pub use cues::{Cue, CueKind};
pub use drawings::{Drawing, Drawings};
pub use events::Events;
pub use garden::{Garden, Tile};
pub use geometry::{Direction, Spot};
pub use input::Input;
pub use keepsakes::Keepsakes;
pub use rankings::Rankings;
pub use rules::Rules;
pub use state::{State, step};
pub use stored::{Flag, Maybe, Storable, Stored};
pub use units::{Frames, Speed};

/// The most gardeners in one garden, and the number of pads read.
pub const GARDENERS: usize = 4;

#[cfg(test)]
mod tests;
