//! The Estate's story.

use crate::world::Region;

stored_enum! {
    /// A picture and a few lines: one before each region, and the ending.
    pub enum Chapter { Cottage, Meadow, Orchard, Glasshouse, Parterre, WinterWalk, Ending }
}

impl Chapter {
    /// The region that it leads into.
    pub fn region(self) -> Option<Region> {
        Region::ALL.get(self.index()).copied()
    }
}
