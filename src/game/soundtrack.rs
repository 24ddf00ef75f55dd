//! Where the music has got to.

use bytemuck::{Pod, Zeroable};

use super::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Soundtrack {
    pub position: u32,
    spare: [u8; 28],
}

/// Runs at the end of every frame.
pub(super) fn advance(state: &mut State) {
    if !state.is_paused() {
        state.soundtrack.position = state.soundtrack.position.wrapping_add(1);
    }
}
