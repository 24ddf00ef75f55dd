//! The C edge: the 25 exports of the libretro API, and all of the crate's `unsafe`.
//!
//! Frontends call back into a core from inside their callbacks (RetroArch saves a state
//! inside `SHUTDOWN`), so no lock is ever held across one. Every export that does any work
//! catches panics.

mod cheats;
mod echoes;
mod failure;
mod frame;
mod frontend;
mod info;
mod input;
mod lifecycle;
mod memory;
mod netplay;
mod options;
mod session;
mod state;
#[cfg(test)]
mod tests;
