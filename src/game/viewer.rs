//! Where a replay that is being watched has got to.

use bytemuck::{Pod, Zeroable};

use crate::base::{Flag, Maybe};
use crate::world::replay::Reel;

stored_enum! {
    pub enum Show {
        /// The try that has just ended.
        Own,
        /// The replay that was loaded as content.
        File,
    }
}

/// All zero while a garden is really played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Viewer {
    pub reel: Reel,
    pub show: Maybe<Show>,
    pub is_paused: Flag,
    pub is_hurried: Flag,
    /// A file has been played to its end, and waits to be raced.
    pub is_over: Flag,
    /// Frames since the player asked to leave, or 0.
    pub leaving: u8,
    spare: [u8; 3],
}
