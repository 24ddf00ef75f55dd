//! The core as a frontend meets it: every test goes through the built library's C exports.

#[path = "../frontend/mod.rs"]
mod frontend;

mod formats;
mod packs;
mod player;
mod trace;

mod after_netplay;
mod basics;
mod card_replays;
mod cheats;
mod content;
mod estate;
mod fixtures;
mod frontends;
mod ghosts;
mod handhelds;
mod imports;
mod input;
mod kills;
mod limits;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
mod misread;
mod model;
mod netplay;
mod options;
mod packets;
mod processes;
mod progress;
mod recordings;
mod replays;
mod rollback;
mod run_ahead;
mod score_file;
mod scores;
mod shed;
mod sram;
mod states;
mod sync;
mod traces;
mod version_2;
