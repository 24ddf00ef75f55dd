//! What this repository's own programs need from inside the library.
//! None of it is public API: it may change in any release.

pub mod balance;
pub mod bot;
pub mod check;
pub mod courses;
pub mod fuzz;
pub mod gallery;
pub mod rating;
pub mod solver;
pub mod trials;

pub use crate::engine::setup::SCORES_APART;
pub use crate::save::{files, storage};
pub use crate::video::Panels;

/// Loads a state for a frontend that cannot reset, so the player is not told to.
/// Tells whether the state has other rules than a new run would.
///
/// # Errors
/// If the state is refused.
pub fn resume(engine: &mut crate::Engine, state: &[u8]) -> Result<bool, crate::StateError> {
    engine.resume(state)
}
