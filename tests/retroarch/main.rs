//! The core in real RetroArch, driven over its network remote and watched through system RAM.
//!
//! Nothing here waits for a length of time, only for frames, so a busy machine is slow but not wrong.
//! `HEDGEBLOOM_CORE` names another build of the core to test, such as a packaged one.
#![cfg(target_os = "linux")]

mod after_netplay;
mod estate;
mod ghost;
mod install;
mod keys;
mod netplay;
mod rig;
mod run_ahead;
mod slow_link;
mod solo;
#[path = "../frontend/solution.rs"]
mod solution;
mod version_1;
