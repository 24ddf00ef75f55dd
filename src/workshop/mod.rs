//! What this repository's own programs need from inside the library.
//! None of it is public API: it may change in any release.

pub mod balance;
pub mod bot;
pub mod check;
pub mod courses;
pub mod fuzz;
pub mod gallery;
pub mod solver;

pub use crate::video::Panels;
