//! What this repository's own programs need from inside the library.
//! None of it is public API: it may change in any release.

pub mod balance;
pub mod bot;
pub mod bundle;
pub mod check;
pub mod courses;
pub mod fuzz;
pub mod gallery;
pub mod rating;
pub mod shell;
pub mod solver;
pub mod trials;
pub mod watch;

pub use crate::content::is_shared;
pub use crate::engine::setup::SCORES_APART;
pub use crate::save::{files, storage};
pub use crate::video::Panels;

/// An engine whose files are in `store`, on a platform that has no folders.
///
/// # Errors
/// If the file cannot be played.
pub fn engine_on(
    store: storage::Store,
    file: Option<crate::ContentFile>,
) -> Result<crate::Engine, crate::LoadError> {
    crate::Engine::with_store(file, &crate::Folders::default(), Some(store))
}

/// Gives a new engine the time since 1970, on a platform that has no clock of its own.
pub fn set_clock(engine: &mut crate::Engine, clock: crate::engine::calendar::Clock) {
    engine.set_clock(clock);
}
