//! A gardener's last steps: footprints for the Rake, and flowers that are still sprouting.

use bytemuck::{Pod, Zeroable};

use crate::base::{Direction, Flag, Frames, Spot, Stored};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Footprint {
    /// The low bits of `World::time`.
    pub made_at: u16,
    pub spot: Spot,
    pub heading: Stored<Direction>,
    /// Whether this step sowed the tile.
    pub sowed: Flag,
}

impl Footprint {
    pub const LASTS: Frames = Frames::seconds(8);

    /// `time` is `World::time`.
    pub const fn age(self, time: u32) -> Frames {
        Frames((time as u16).wrapping_sub(self.made_at))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Trail {
    pub ring: [Footprint; Trail::CAPACITY],
    pub newest: u8,
    pub length: u8,
    /// How many of the newest steps no shower has washed away.
    pub unwashed: u8,
    /// How many of the newest steps came after the last break.
    pub unbroken: u8,
}

impl Trail {
    const CAPACITY: usize = 64;

    /// The steps of the last few seconds, newest first, whether or not they left a print.
    pub fn steps(&self) -> impl Iterator<Item = Footprint> + Clone {
        (0..usize::from(self.length).min(Self::CAPACITY)).map(|back| self.step_back(back))
    }

    /// The prints that show, newest first.
    pub fn footprints(&self) -> impl Iterator<Item = Footprint> + Clone {
        self.steps().take(self.unwashed.into())
    }

    /// The print where she last went down a burrow or into long grass, while it shows.
    pub(super) fn loose_end(&self) -> Option<Spot> {
        self.footprints()
            .nth(self.unbroken.into())
            .map(|print| print.spot)
    }

    pub(super) fn add(&mut self, spot: Spot, heading: Direction, sowed: bool, time: u32) {
        self.newest = self.newest.wrapping_add(1) % Self::CAPACITY as u8;
        self.ring[usize::from(self.newest)] = Footprint {
            made_at: time as u16,
            spot,
            heading: heading.into(),
            sowed: sowed.into(),
        };
        for count in [&mut self.length, &mut self.unwashed, &mut self.unbroken] {
            *count = count.saturating_add(1).min(Self::CAPACITY as u8);
        }
    }

    /// Takes back the newest step, and breaks the trail there.
    pub(super) fn leave_no_print(&mut self) {
        self.newest = self.newest.wrapping_sub(1) % Self::CAPACITY as u8;
        self.length = self.length.saturating_sub(1);
        self.unwashed = self.unwashed.saturating_sub(1);
        self.break_off();
    }

    pub(super) fn forget_old(&mut self, time: u32) {
        if let Some(oldest) = self.length.checked_sub(1)
            && self.step_back(oldest.into()).age(time) >= Footprint::LASTS
        {
            self.length = oldest;
        }
    }

    pub(super) fn wash(&mut self) {
        self.unwashed = 0;
    }

    pub(super) fn break_off(&mut self) {
        self.unbroken = 0;
    }

    fn step_back(&self, back: usize) -> Footprint {
        self.ring[usize::from(self.newest).wrapping_sub(back) % Self::CAPACITY]
    }
}
