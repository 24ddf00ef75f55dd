//! What rosettes bring Sorrel. None of it affects play.

use bytemuck::{Pod, Zeroable};

use crate::base::Stored;

stored_enum! {
    /// In the order that they are won.
    pub enum Hat { Straw, Acorn, Rain, Flowerpot, Toadstool, Bluebell, Bobble, Topper, Crown }
}

stored_enum! {
    /// What she sows when she gardens alone, in the order that they are won.
    pub enum FlowerKind { Daisies, Poppies, Starflowers, Sunflowers, Hearts, Roses }
}

impl Hat {
    /// The rosettes that it needs, of the Estate's 180.
    pub const fn rosettes(self) -> u16 {
        [0, 3, 15, 32, 52, 76, 104, 140, 180][self.index()]
    }
}

impl FlowerKind {
    /// The rosettes that it needs, of the Estate's 180.
    pub const fn rosettes(self) -> u16 {
        [0, 8, 24, 42, 90, 120][self.index()]
    }
}

/// What she has chosen. All zero is what she starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Outfit {
    pub hat: Stored<Hat>,
    pub flowers: Stored<FlowerKind>,
}
