//! Hedgebloom: sow a hedge maze before sundown.
//!
//! The library is a libretro core. Rust programs drive the same game through the
//! `Engine` facade; `docs/architecture.md` explains how the modules fit together.

mod assets;
mod audio;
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

pub use engine::*;
