//! The plain values that every layer counts in: time, places, buttons and chance.

#[macro_use]
mod stored;

mod buttons;
pub mod dice;
pub mod geometry;
pub mod units;

pub use buttons::Buttons;
pub use geometry::{Direction, Spot};
pub use stored::{Flag, Maybe, Storable, Stored};
pub use units::{Frames, Speed};
