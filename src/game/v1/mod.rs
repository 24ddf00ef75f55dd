//! Version 1's states, which players still have.

mod convert;
mod layout;

pub use convert::convert;
pub use layout::{State, fingerprint};
