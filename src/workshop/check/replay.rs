//! A replay, played without a picture, and what it came to.

use serde::Serialize;

use crate::base::units::FRAMES_PER_SECOND;
use crate::world::Rosette;
use crate::world::replay::{Replay, Tally};

pub struct Played {
    pub replay: Replay,
    tally: Tally,
}

#[derive(Serialize)]
pub struct ReplayReport {
    finished: bool,
    score: u32,
    frames: u32,
    catches: u32,
    gardens_done: u32,
    cheated: bool,
    rosettes: Vec<&'static str>,
}

impl Played {
    pub fn new(replay: Replay) -> Self {
        let tally = replay.tally();
        Self { replay, tally }
    }

    pub fn summary(&self) -> String {
        let Tally {
            score,
            frames,
            catches,
            gardens_done,
            ..
        } = self.tally;
        let ending = if self.tally.finished {
            "finishes"
        } else {
            "does not finish"
        };
        let mark = if self.tally.cheated {
            ", with cheats"
        } else {
            ""
        };
        let (gardens, seconds) = (self.replay.legs.len(), frames / FRAMES_PER_SECOND);
        format!(
            "a replay that {ending}{mark}\n  score {score}, gardens done {gardens_done} of \
             {gardens}, catches {catches}, frames {frames} ({seconds} s)\n"
        )
    }

    pub fn report(&self) -> ReplayReport {
        let Tally {
            finished,
            score,
            frames,
            catches,
            gardens_done,
            cheated,
            rosettes,
        } = self.tally;
        ReplayReport {
            finished,
            score,
            frames,
            catches,
            gardens_done,
            cheated,
            rosettes: rosettes.iter().map(Rosette::key).collect(),
        }
    }
}
