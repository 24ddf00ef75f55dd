//! What `hedgebloom-check` and the load benchmark need: the loader, and what it understood.

mod preview;
mod summary;

pub use crate::content::text::printable;
pub use crate::content::{Content, MOST_BYTES, Problem, load};
pub use preview::{Picture, preview};
pub use summary::{score_list_summary, summary};
