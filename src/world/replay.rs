//! A game as its gardens and its buttons, and the playing of one.
//!
//! Only the frames in which figures move are recorded, so a scene may change its length.

use super::{
    Cheat, Cheats, Course, Finish, GARDENERS, Party, Phase, Press, Report, Rosettes, World,
};
use crate::base::Buttons;

/// A party's way through one garden or more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// As it enters the first garden.
    pub party: Party,
    /// Never empty.
    pub legs: Vec<Leg>,
}

/// One garden of a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    /// Only ever shown.
    pub name: String,
    pub course: Box<Course>,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// These pads for so many frames. The presses come on the first.
    Hold([Press; GARDENERS], u32),
    Join(usize),
    /// The lasting cheats that are on from here, and any that act once now.
    Cheat(Cheats),
}

impl Leg {
    pub fn new(name: &str, course: &Course) -> Self {
        Self {
            name: name.to_owned(),
            course: Box::new(*course),
            moves: Vec::new(),
        }
    }

    /// Adds one frame's pads.
    pub fn record(&mut self, pads: [Press; GARDENERS]) {
        match self.moves.last_mut() {
            Some(Move::Hold(before, frames)) if before.map(still_held) == pads => *frames += 1,
            _ => self.moves.push(Move::Hold(pads, 1)),
        }
    }
}

const fn still_held(press: Press) -> Press {
    Press {
        pressed: Buttons::NONE,
        ..press
    }
}

/// What a replay has come to so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Whether the last garden was played to its end, and the party came through it.
    pub finished: bool,
    /// The whole party's.
    pub score: u32,
    /// Those in which figures moved.
    pub frames: u32,
    /// Of any gardener.
    pub catches: u32,
    /// How many gardens had all their work done.
    pub gardens_done: u32,
    /// Whether any cheat was used.
    pub cheated: bool,
    /// Those of the last garden, once it is finished.
    pub rosettes: Rosettes,
}

/// A replay being played.
pub struct Playback<'a> {
    pub world: Box<World>,
    pub tally: Tally,
    /// This garden, and those after it.
    legs: &'a [Leg],
    moves: &'a [Move],
    /// How far the first of `moves` has been played.
    frames_held: u32,
}

impl Replay {
    /// Before its first frame.
    #[must_use]
    pub fn playback(&self) -> Playback<'_> {
        Playback {
            world: World::new(&self.legs[0].course, &self.party),
            tally: Tally {
                score: self.party.score,
                cheated: self.party.cheats != Cheats::default(),
                ..Tally::default()
            },
            legs: &self.legs,
            moves: &self.legs[0].moves,
            frames_held: 0,
        }
    }

    /// Plays it through.
    #[must_use]
    pub fn tally(&self) -> Tally {
        let mut playback = self.playback();
        while playback.step().is_some() {}
        playback.tally
    }
}

impl Playback<'_> {
    /// Plays one frame; `None` once the moves, the gardens or the lives have run out.
    pub fn step(&mut self) -> Option<Report> {
        self.act_between_frames()?;
        let pads = match self.world.phase.get() {
            Phase::Playing => self.next_pads()?,
            Phase::Ending => return None,
            _ => Default::default(),
        };
        let report = self.world.step(|_, who| pads[who]);
        self.tally.score = self.world.score;
        self.tally.catches += u32::from(report.catches);
        self.tally.gardens_done += u32::from(report.finish == Some(Finish::Done));
        if self.legs.len() == 1 && matches!(report.finish, Some(Finish::Done | Finish::TimeUp)) {
            self.tally.finished = true;
            self.tally.rosettes = self.world.rosettes();
        }
        if report.moves_on {
            self.move_on()?;
        }
        Some(report)
    }

    fn act_between_frames(&mut self) -> Option<()> {
        loop {
            match self.moves.split_first() {
                Some((&Move::Join(who), rest)) => {
                    self.moves = rest;
                    self.world.join(who);
                }
                Some((&Move::Cheat(cheats), rest)) => {
                    self.moves = rest;
                    self.cheat(cheats)?;
                }
                Some((Move::Hold(..), _)) | None => return Some(()),
            }
        }
    }

    fn cheat(&mut self, cheats: Cheats) -> Option<()> {
        for cheat in Cheat::ALL {
            self.tally.cheated |= cheats.has(cheat);
            match cheat {
                _ if cheat.lasts() => self.world.cheats.set(cheat, cheats.has(cheat)),
                _ if !cheats.has(cheat) => {}
                Cheat::Skip => self.move_on()?,
                Cheat::Life => self.world.gain_lives(1),
                _ => self.world.end(cheat == Cheat::Win),
            }
        }
        Some(())
    }

    fn next_pads(&mut self) -> Option<[Press; GARDENERS]> {
        let (&Move::Hold(pads, frames), rest) = self.moves.split_first()? else {
            return None;
        };
        let is_first = self.frames_held == 0;
        self.frames_held += 1;
        self.tally.frames += 1;
        if self.frames_held >= frames {
            (self.moves, self.frames_held) = (rest, 0);
        }
        Some(if is_first { pads } else { pads.map(still_held) })
    }

    fn move_on(&mut self) -> Option<()> {
        let next = self.legs.get(1)?;
        self.world.begin(&next.course, &self.world.party());
        (self.legs, self.moves, self.frames_held) = (&self.legs[1..], &next.moves, 0);
        Some(())
    }
}
