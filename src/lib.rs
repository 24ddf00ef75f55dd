//! Hedgebloom: sow a hedge maze before sundown.
//!
//! The library is a libretro core. Rust programs drive the same game through the
//! `Engine` facade; `docs/architecture.md` explains how the modules fit together.

#![deny(missing_docs)]
#![cfg_attr(
    target_family = "wasm",
    allow(unused, reason = "much is there for the C edge")
)]

// These two come first, since their macros serve the rest.
#[macro_use]
mod base;
#[macro_use]
#[allow(missing_docs, reason = "only the workshop shows it")]
mod garden;

mod assets;
mod audio;
mod bots;
mod bytes;
#[allow(missing_docs, reason = "only the workshop shows it")]
mod content;
mod engine;
mod game;
#[cfg(not(target_family = "wasm"))]
#[allow(unsafe_code, reason = "the C edge")]
mod libretro;
mod save;
mod video;
#[doc(hidden)]
#[allow(missing_docs, reason = "it carries no promise")]
pub mod workshop;
mod world;

pub use engine::*;
