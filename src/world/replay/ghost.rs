//! Where a replay's first gardener was in every frame, to be shown beside a try at its gardens.

use bytemuck::{Pod, Zeroable};

use super::{Replay, Tally};
use crate::base::Direction;
use crate::world::{Condition, Walker, World};

/// For each quarter of a garden's work, `World::time` when it was done, or 0 until then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Splits(pub [u32; 4]);

impl Splits {
    /// After each step.
    pub fn note(&mut self, world: &World) {
        let done = usize::from(world.work_total.saturating_sub(world.work_left));
        let quarters = match (4 * done).checked_div(world.work_total.into()) {
            // The last is the finish, which may wait for a bell.
            Some(quarters) if world.is_unfinished() => quarters.min(3),
            quarters => quarters.unwrap_or(0),
        };
        for split in self.0.iter_mut().take(quarters).filter(|it| **it == 0) {
            *split = world.time;
        }
    }

    /// The last quarter that is done, from 0, and its time.
    pub fn latest(&self) -> Option<(usize, u32)> {
        self.0.into_iter().enumerate().rfind(|it| it.1 > 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub walker: Walker,
    pub facing: Direction,
    pub condition: Condition,
}

/// A ghost's way through one garden.
#[derive(Clone, Debug, Default)]
pub struct Haunt {
    /// By `World::time`.
    pub poses: Vec<Pose>,
    pub splits: Splits,
}

/// A cache of a replay. It reaches only the picture.
#[derive(Clone, Debug)]
pub struct Ghost {
    /// One for each garden that she came to.
    pub haunts: Vec<Haunt>,
    pub tally: Tally,
}

impl Ghost {
    /// Half an hour: she goes no further, and no try is recorded for longer.
    pub const MOST_FRAMES: u32 = 108_000;

    pub fn of(replay: &Replay) -> Self {
        let (mut playback, mut haunts) = (replay.playback(), Vec::new());
        loop {
            haunts.resize_with(playback.leg() + 1, Haunt::default);
            let (world, haunt) = (&playback.world, &mut haunts[playback.leg()]);
            haunt.splits.note(world);
            let first = world.present().next();
            if let Some((_, gardener)) = first.filter(|_| haunt.poses.len() <= world.time as usize)
            {
                haunt.poses.push(Pose {
                    walker: gardener.walker,
                    facing: gardener.facing(),
                    condition: gardener.condition.get(),
                });
            }
            let is_too_long = playback.tally.frames > Self::MOST_FRAMES;
            if is_too_long || playback.step().is_none() {
                let tally = playback.tally;
                return Self { haunts, tally };
            }
        }
    }
}
