//! The game round the World: one [`State`], and the [`step`] that moves it on by a frame.
//!
//! Nothing here does I/O, reads a clock or knows a pixel, so the same state and the
//! same input always give the same next state.

pub mod drawings;
pub mod events;
pub mod header;
pub mod hints;
pub mod input;
pub mod keepsakes;
pub mod modes;
pub mod options;
pub mod pack;
pub mod packet_book;
mod plots;
pub mod progress;
pub mod rankings;
pub mod recorder;
pub mod records;
mod replays;
pub mod rules;
mod rules_mark;
pub mod run;
pub mod screens;
pub mod share;
pub mod shed;
pub mod soundtrack;
pub mod state;
pub mod story;
pub mod v1;
pub mod viewer;
pub mod wardrobe;

pub use drawings::{Drawing, Drawings};
pub use events::Events;
pub use input::Input;
pub use keepsakes::Keepsakes;
pub use rankings::Rankings;
pub use rules::Rules;
pub use rules_mark::RulesMark;
pub use state::{State, step};

#[cfg(test)]
mod tests;
