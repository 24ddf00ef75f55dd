//! A replay being played in a World of its own, out of sight.

use std::borrow::Borrow;

use super::{Reel, Replay, Tally};
use crate::world::{Cheats, Finish, Report, World};

pub struct Playback<R> {
    pub world: Box<World>,
    pub tally: Tally,
    replay: R,
    reel: Reel,
    is_over: bool,
}

impl<R: Borrow<Replay>> Playback<R> {
    /// Before its first frame.
    pub fn new(replay: R) -> Self {
        let Replay { party, legs, .. } = replay.borrow();
        Self {
            world: World::new(&legs[0].course, party),
            tally: Tally {
                score: party.score,
                cheated: party.cheats != Cheats::default(),
                ..Tally::default()
            },
            reel: Reel::default(),
            is_over: false,
            replay,
        }
    }

    pub fn replay(&self) -> &Replay {
        self.replay.borrow()
    }

    /// The garden that it is in, from 0.
    pub fn leg(&self) -> usize {
        self.reel.leg()
    }

    pub const fn is_over(&self) -> bool {
        self.is_over
    }

    /// Plays one frame; `None` once the moves, the gardens or the lives have run out.
    pub fn step(&mut self) -> Option<Report> {
        let report = if self.is_over { None } else { self.play() };
        self.is_over = report.is_none();
        report
    }

    pub fn play_to_end(&mut self) -> Tally {
        while self.step().is_some() {}
        self.tally
    }

    fn play(&mut self) -> Option<Report> {
        let replay: &Replay = self.replay.borrow();
        let report = self.reel.step(&mut self.world, replay);
        self.tally.cheated |= self.reel.has_cheated.get();
        let (report, next) = (report?, replay.legs.get(self.leg() + 1));
        (self.tally.score, self.tally.frames) = (self.world.score, self.reel.frames);
        self.tally.catches += u32::from(report.catches);
        self.tally.gardens_done += u32::from(report.finish == Some(Finish::Done));
        if next.is_none() && matches!(report.finish, Some(Finish::Done | Finish::TimeUp)) {
            self.tally.finished = true;
            self.tally.rosettes = self.world.rosettes();
        }
        if report.moves_on {
            self.world.begin(&next?.course, &self.world.party());
            self.reel.turn(replay);
        }
        Some(report)
    }
}
