//! A game as its gardens and its buttons.
//!
//! Only the frames in which figures move are recorded, so a scene may change its length.

mod ghost;
mod playback;
mod reel;
mod tape;

pub use ghost::{Ghost, Haunt, Splits};
pub use playback::Playback;
pub use reel::{Moves, Reel};
pub use tape::{Full, Tape};

use super::{Cheats, Course, GARDENERS, Party, Press, Role, Rosettes};
use crate::base::Buttons;

/// A party's way through one garden or more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// As it enters the first garden.
    pub party: Party,
    /// Never empty.
    pub legs: Vec<Leg>,
    /// What it says of itself.
    pub claims: Claims,
}

/// What a replay says that it comes to. They never affect play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Claims {
    pub score: Option<u32>,
    pub frames: Option<u32>,
}

impl Claims {
    pub fn are(&self, score: u32, frames: u32) -> bool {
        self.score.is_none_or(|it| it == score) && self.frames.is_none_or(|it| it == frames)
    }

    pub fn hold(&self, tally: &Tally) -> bool {
        self.are(tally.score, tally.frames)
    }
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
    Leave(usize),
    /// From here to the garden's end, her pad is on another machine.
    Guest(usize),
    /// Her machine has gone.
    Abandon(usize),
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

    /// How many frames it has pads for.
    pub fn frames(&self) -> usize {
        let held = |next: &Move| match *next {
            Move::Hold(_, frames) => frames as usize,
            _ => 0,
        };
        self.moves.iter().map(held).sum()
    }

    /// Adds one frame's pads.
    pub fn record(&mut self, pads: [Press; GARDENERS]) {
        match self.moves.last_mut() {
            Some(Move::Hold(before, frames)) if before.map(still_held) == pads => *frames += 1,
            _ => self.moves.push(Move::Hold(pads, 1)),
        }
    }
}

pub const fn still_held(press: Press) -> Press {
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

impl Tally {
    /// The greater is the better try at so many gardens: one is run for its time, and several
    /// for their score.
    pub fn merit(&self, gardens: usize) -> impl Ord + use<> {
        let figures = if gardens == 1 && self.finished {
            [!self.frames, self.score]
        } else {
            [self.score, !self.frames]
        };
        (self.finished, figures)
    }
}

impl Replay {
    /// One that claims nothing.
    #[must_use]
    pub fn new(party: Party, legs: Vec<Leg>) -> Self {
        Self {
            party,
            legs,
            claims: Claims::default(),
        }
    }

    /// Its first garden's name.
    #[must_use]
    pub fn title(&self) -> &str {
        &self.legs[0].name
    }

    fn all_moves(&self) -> impl Iterator<Item = Move> {
        self.legs.iter().flat_map(|leg| &leg.moves).copied()
    }

    /// Whether any cheat is among its moves, or on from the start.
    #[must_use]
    pub fn is_cheated(&self) -> bool {
        let none = Cheats::default();
        let cheats = |next| matches!(next, Move::Cheat(cheats) if cheats != none);
        self.party.cheats != none || self.all_moves().any(cheats)
    }

    /// Whether one gardener played it, from no score and with no cheat.
    #[must_use]
    pub fn is_fair(&self) -> bool {
        let others = &self.party.members[1..];
        others.iter().all(|member| member.role == Role::Absent)
            && self.party.score == 0
            && !self.is_cheated()
            && !self.all_moves().any(|next| matches!(next, Move::Join(_)))
    }

    /// Before its first frame.
    #[must_use]
    pub fn playback(&self) -> Playback<&Self> {
        Playback::new(self)
    }

    /// Plays it through.
    #[must_use]
    pub fn tally(&self) -> Tally {
        self.playback().play_to_end()
    }
}

impl Moves for Replay {
    fn start_of(&self, _: usize) -> u32 {
        0
    }

    fn read(&self, leg: usize, place: &mut u32, _: [Buttons; GARDENERS]) -> Option<Move> {
        let next = *self.legs.get(leg)?.moves.get(*place as usize)?;
        *place += 1;
        Some(next)
    }
}
