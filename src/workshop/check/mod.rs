//! What `hedgebloom-check` and the load benchmark need: the loader, and what it understood.

mod findings;
mod preview;
mod replay;
mod report;
mod summary;

pub use crate::content::{Content, Problem, built_in, load};
pub use findings::Findings;
pub use preview::{Picture, preview};
