//! Hedgebloom as WebAssembly. Every rule is the engine's, and the settings and controls are the
//! desktop game's: this program only connects them to the page in `web/site`.

#![cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "only the page calls it")
)]

#[allow(unsafe_code, reason = "the WebAssembly edge")]
mod exports;
mod opened;
#[allow(unsafe_code, reason = "the WebAssembly edge")]
mod page;
mod saves;
mod session;
mod storage;

/// The page calls the exports instead.
fn main() {}
