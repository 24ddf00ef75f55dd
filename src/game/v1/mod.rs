//! Version 1's states, which players still have.

mod convert;
pub mod layout;

pub use convert::convert;
