//! Where a replay's first gardener was in every frame, to be shown beside a try at its gardens.

use bytemuck::{Pod, Zeroable};

use super::{Leg, Playback, Replay, Tally};
use crate::base::Direction;
use crate::world::{Condition, Walker, World};

/// Her frames that are played in each of the game's. All at once, they would stall a handheld.
const SLICE: usize = 32;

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

/// A cache of a replay, which fills as that is played. It reaches only the picture.
pub struct Ghost {
    /// One for each of its gardens.
    pub haunts: Vec<Haunt>,
    playback: Playback<Replay>,
}

impl Ghost {
    /// Half an hour: she goes no further, and no try is recorded for longer.
    pub const MOST_FRAMES: u32 = 108_000;

    /// At her start, with room for all her way, so that no later frame allocates.
    pub fn new(replay: Replay) -> Self {
        let mut room = Self::MOST_FRAMES as usize + 1;
        let haunt = |leg: &Leg| {
            let frames = leg.frames().min(room);
            room -= frames;
            Haunt {
                poses: Vec::with_capacity(frames + 1),
                splits: Splits::default(),
            }
        };
        let mut ghost = Self {
            haunts: replay.legs.iter().map(haunt).collect(),
            playback: Playback::new(replay),
        };
        ghost.note_pose();
        ghost
    }

    /// With all her way known.
    pub fn of(replay: &Replay) -> Self {
        let mut ghost = Self::new(replay.clone());
        ghost.play_to_end();
        ghost
    }

    /// What she has come to so far.
    pub const fn tally(&self) -> Tally {
        self.playback.tally
    }

    pub const fn is_over(&self) -> bool {
        self.playback.is_over() || self.tally().frames > Self::MOST_FRAMES
    }

    pub fn play_to_end(&mut self) -> Tally {
        while !self.is_over() {
            self.step();
        }
        self.tally()
    }

    /// Goes on by a slice, and further if a try that has come so far would show more of her.
    pub fn keep_ahead_of(&mut self, leg: usize, time: u32, splits: Splits) {
        (0..SLICE).for_each(|_| self.step());
        let quarter = splits.latest().map(|(quarter, _)| quarter);
        let is_ahead = |haunt: &Haunt| {
            haunt.poses.len() > time as usize && quarter.is_none_or(|it| haunt.splits.0[it] > 0)
        };
        while !self.is_over()
            && self.playback.leg() <= leg
            && !self.haunts.get(leg).is_some_and(is_ahead)
        {
            self.step();
        }
    }

    fn step(&mut self) {
        if !self.is_over() && self.playback.step().is_some() {
            self.note_pose();
        }
    }

    fn note_pose(&mut self) {
        let (world, haunt) = (&self.playback.world, &mut self.haunts[self.playback.leg()]);
        haunt.splits.note(world);
        let first = world.present().next();
        if let Some((_, gardener)) = first.filter(|_| haunt.poses.len() <= world.time as usize) {
            haunt.poses.push(Pose {
                walker: gardener.walker,
                facing: gardener.facing(),
                condition: gardener.condition.get(),
            });
        }
    }
}
