//! A replay, played without a picture, and what it came to.

use serde::Serialize;

use crate::base::units::FRAMES_PER_SECOND;
use crate::content::Problem;
use crate::game::options::Pace;
use crate::world::Rosette;
use crate::world::replay::{Claims, Replay, Tally};

pub struct Played {
    pub replay: Replay,
    tally: Tally,
    /// That it does not come to what it claims.
    pub warning: Option<Problem>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pace: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    claims: Option<ClaimsReport>,
}

#[derive(Serialize)]
struct ClaimsReport {
    score: Option<u32>,
    frames: Option<u32>,
    hold: bool,
}

impl Played {
    pub fn new(file: &str, replay: Replay) -> Self {
        let (tally, claims) = (replay.tally(), replay.claims);
        let warning = (!claims.hold(&tally)).then(|| {
            let (score, frames) = (tally.score, tally.frames);
            let cause = format!(
                "it claims {} points in {} frames, but comes to {score} in {frames}",
                claims.score.unwrap_or(score),
                claims.frames.unwrap_or(frames),
            );
            Problem::of_file(file, &cause)
        });
        Self {
            replay,
            tally,
            warning,
        }
    }

    /// That of any garden that is not at the normal one.
    fn pace(&self) -> Option<&'static str> {
        let mut legs = self.replay.legs.iter();
        legs.find_map(|leg| match Pace::of(&leg.course.laws) {
            Pace::Normal => None,
            Pace::Brisk => Some("brisk"),
            Pace::Relaxed => Some("relaxed"),
        })
    }

    fn claims(&self) -> Option<ClaimsReport> {
        let Claims { score, frames } = self.replay.claims;
        score.or(frames).map(|_| ClaimsReport {
            score,
            frames,
            hold: self.warning.is_none(),
        })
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
        let pace = (self.pace()).map_or(String::new(), |pace| format!(", at the {pace} pace"));
        let verdict = match self.claims() {
            None => "",
            Some(claims) if claims.hold => "  it reaches what it claims\n",
            Some(_) => "  it does not reach what it claims\n",
        };
        let (gardens, seconds) = (self.replay.legs.len(), frames / FRAMES_PER_SECOND);
        format!(
            "a replay that {ending}{mark}{pace}\n  score {score}, gardens done {gardens_done} of \
             {gardens}, catches {catches}, frames {frames} ({seconds} s)\n{verdict}"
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
            pace: self.pace(),
            claims: self.claims(),
        }
    }
}
