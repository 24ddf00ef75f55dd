//! The playing of moves, from a file or from a tape. It is plain integers, so a state can hold it.

use bytemuck::{Pod, Zeroable};

use super::{Move, still_held};
use crate::base::{Buttons, Flag};
use crate::world::{Cheat, Cheats, GARDENERS, Phase, Press, Report, Role, World};

/// Where a [`Reel`] finds its moves.
pub trait Moves {
    /// The place of this garden's first move.
    fn start_of(&self, leg: usize) -> u32;

    /// The move at this place, which then passes it; `None` at the garden's end.
    /// `held` is what the move before it held.
    fn read(&self, leg: usize, place: &mut u32, held: [Buttons; GARDENERS]) -> Option<Move>;
}

/// How far a replay has been played. All zero is its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Reel {
    place: u32,
    /// Of the move that `pads` is from.
    frames_left: u32,
    /// Those in which figures moved, in all its gardens.
    pub frames: u32,
    pads: [Press; GARDENERS],
    leg: u16,
    pub has_cheated: Flag,
    spare: u8,
}

impl Reel {
    /// The garden that it is in, from 0.
    pub fn leg(&self) -> usize {
        self.leg.into()
    }

    /// Plays one frame; `None` once the moves or the lives have run out. Where the report
    /// moves on, the caller begins the next garden and [turns](Self::turn) to it.
    pub fn step(&mut self, world: &mut World, moves: &impl Moves) -> Option<Report> {
        while self.frames_left == 0 {
            let held = self.pads.map(|pad| pad.held);
            match moves.read(self.leg(), &mut self.place, held) {
                None => break,
                Some(Move::Hold(pads, frames)) => (self.pads, self.frames_left) = (pads, frames),
                Some(act) => {
                    world.act(act);
                    let Move::Cheat(cheats) = act else { continue };
                    self.has_cheated
                        .set(self.has_cheated.get() || cheats != Cheats::default());
                    if cheats.has(Cheat::Skip) {
                        return Some(Report {
                            moves_on: true,
                            ..Report::default()
                        });
                    }
                }
            }
        }
        let pads = self.pads;
        match world.phase.get() {
            Phase::Playing => {
                self.frames_left = self.frames_left.checked_sub(1)?;
                self.frames = self.frames.saturating_add(1);
                self.pads = pads.map(still_held);
            }
            Phase::Ending => return None,
            _ => {}
        }
        Some(world.step(|_, who| pads[who]))
    }

    pub fn turn(&mut self, moves: &impl Moves) {
        self.leg = self.leg.saturating_add(1);
        (self.place, self.frames_left) = (moves.start_of(self.leg()), 0);
        self.pads = Default::default();
    }
}

impl World {
    /// Carries out a move that comes between frames. To skip a garden is for whoever runs it.
    pub fn act(&mut self, act: Move) {
        match act {
            Move::Hold(..) => {}
            Move::Join(who) => self.join(who),
            Move::Leave(who) => {
                let is_contest = self.laws.is_contest.get();
                let role = if is_contest { Role::Bot } else { Role::Absent };
                self.gardeners[who].role.set(role);
            }
            Move::Guest(who) => self.gardeners[who].is_guest.set(true),
            Move::Abandon(who) => self.gardeners[who].abandon(),
            Move::Cheat(cheats) => {
                for cheat in Cheat::ALL {
                    match cheat {
                        _ if cheat.lasts() => self.cheats.set(cheat, cheats.has(cheat)),
                        Cheat::Life if cheats.has(cheat) => self.gain_lives(1),
                        Cheat::Win | Cheat::Lose if cheats.has(cheat) => {
                            self.end(cheat == Cheat::Win);
                        }
                        _ => {}
                    }
                }
            }
        }
    }
}
