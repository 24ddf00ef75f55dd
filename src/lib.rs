//! Hedgebloom: sow a hedge maze before sundown.
//!
//! The library is a libretro core. Rust programs drive the same game through the
//! `Engine` facade; `docs/architecture.md` explains how the modules fit together.

// These two come first, since their macros serve the rest.
#[macro_use]
mod base;
#[macro_use]
mod garden;

mod assets;
mod audio;
mod bots;
mod bytes;
mod content;
mod engine;
mod game;
#[allow(unsafe_code, reason = "the C edge")]
mod libretro;
mod save;
mod video;
#[doc(hidden)]
pub mod workshop;
mod world;

pub use engine::*;
