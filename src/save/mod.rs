//! Everything that outlives a sitting: saved states, SRAM, its copy and the readable score file.
//!
//! `docs/saves.md` gives the formats. Each is a promise: later versions must read them.

mod cleared;
pub mod copy;
pub mod envelope;
pub mod files;
pub mod folder;
pub mod merging;
mod names;
pub mod progress;
pub mod replays;
pub mod score_file;
pub mod score_list;
pub mod shed;
pub mod sram;
pub mod storage;
#[cfg(test)]
mod tests;
