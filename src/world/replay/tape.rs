//! Moves packed small enough for the state, two bytes to a change of buttons.

use bytemuck::{Pod, Zeroable};

use super::{Move, Moves};
use crate::base::Buttons;
use crate::base::dice::digest;
use crate::bytes;
use crate::world::{GARDENERS, Press};

const MOST_MARKS: usize = 2427;
/// What a mark's first byte has room for beside its kind.
const MOST_FRAMES_IN_A_MARK: u32 = 31;
const MOST_FRAMES_IN_A_WAIT: u32 = (1 << 13) - 1;

// The kinds of mark. Those below `PRESSED` say what that gardener's pad holds.
/// What the pad of the mark before it pressed, where that is not what it newly holds.
const PRESSED: u8 = GARDENERS as u8;
/// More frames: its value counts them in 32s.
const WAIT: u8 = PRESSED + 1;
/// Its place among [`ACTS`] stands for its frames, and one past them ends a garden.
const ACT: u8 = WAIT + 1;
const CHEAT: u8 = ACT + 1;

const ACTS: [fn(usize) -> Move; 4] = [Move::Join, Move::Leave, Move::Guest, Move::Abandon];
const GARDEN_ENDS: Mark = Mark::new(ACT, ACTS.len() as u8, 0);

/// A kind, the frames that follow it, and a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
struct Mark([u8; 2]);

impl Mark {
    const fn new(kind: u8, frames: u8, value: u8) -> Self {
        Self([kind << 5 | frames, value])
    }

    const fn parts(self) -> (u8, u8, u8) {
        (self.0[0] >> 5, self.0[0] & 31, self.0[1])
    }
}

/// There was no room for a move, so the tape holds no whole replay.
pub struct Full;

/// It carries its own checksum, so that the state's need not cover it in every frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Tape {
    checksum: u64,
    length: u16,
    marks: [Mark; MOST_MARKS],
}

impl Tape {
    fn used(&self) -> &[Mark] {
        &self.marks[..usize::from(self.length).min(MOST_MARKS)]
    }

    fn sum(&self) -> u64 {
        match self.used() {
            [] => 0,
            used => digest(bytemuck::cast_slice(used)),
        }
    }

    pub fn is_sound(&self) -> bool {
        static BLANK: [u8; 2 * MOST_MARKS] = [0; _];
        let unused: &[u8] = bytemuck::cast_slice(&self.marks[self.used().len()..]);
        usize::from(self.length) <= MOST_MARKS
            && self.checksum == self.sum()
            && bytes::same(unused, &BLANK[..unused.len()])
    }

    /// Adds a move. `held` is what the move before it held.
    pub fn write(&mut self, next: Move, held: [Buttons; GARDENERS]) -> Result<(), Full> {
        let act = |place: u8, who: usize| Mark::new(ACT, place, who as u8);
        let result = match next {
            Move::Hold(pads, frames) => self.hold(pads, frames, held),
            Move::Join(who) => self.push(act(0, who)),
            Move::Leave(who) => self.push(act(1, who)),
            Move::Guest(who) => self.push(act(2, who)),
            Move::Abandon(who) => self.push(act(3, who)),
            Move::Cheat(cheats) => self.push(Mark::new(CHEAT, 0, bytemuck::cast(cheats))),
        };
        self.checksum = self.sum();
        result
    }

    pub fn end_garden(&mut self) -> Result<(), Full> {
        self.push(GARDEN_ENDS)?;
        self.checksum = self.sum();
        Ok(())
    }

    fn hold(
        &mut self,
        pads: [Press; GARDENERS],
        mut frames: u32,
        held: [Buttons; GARDENERS],
    ) -> Result<(), Full> {
        let first = self.length;
        for (who, (pad, before)) in (0..).zip(pads.into_iter().zip(held)) {
            let is_plain = pad == Press::after(before, pad.held);
            if pad.held != before || !is_plain {
                self.push(Mark::new(who, 0, bytemuck::cast(pad.held)))?;
            }
            if !is_plain {
                self.push(Mark::new(PRESSED, 0, bytemuck::cast(pad.pressed)))?;
            }
        }
        if self.length > first && frames <= MOST_FRAMES_IN_A_MARK {
            self.marks[usize::from(self.length) - 1].0[0] |= frames as u8;
            return Ok(());
        }
        while frames > 0 {
            let some = frames.min(MOST_FRAMES_IN_A_WAIT);
            self.push(Mark::new(WAIT, (some % 32) as u8, (some / 32) as u8))?;
            frames -= some;
        }
        Ok(())
    }

    fn push(&mut self, mark: Mark) -> Result<(), Full> {
        *self.marks.get_mut(usize::from(self.length)).ok_or(Full)? = mark;
        self.length += 1;
        Ok(())
    }
}

impl Moves for Tape {
    fn start_of(&self, leg: usize) -> u32 {
        let ends = (1..).zip(self.used()).filter(|it| *it.1 == GARDEN_ENDS);
        let mut starts = [0].into_iter().chain(ends.map(|it| it.0));
        starts.nth(leg).unwrap_or(u32::MAX)
    }

    fn read(&self, _: usize, place: &mut u32, held: [Buttons; GARDENERS]) -> Option<Move> {
        let (mut pads, mut who) = (held.map(|held| Press::after(held, held)), 0);
        loop {
            let (kind, small, value) = self.used().get(*place as usize)?.parts();
            let (buttons, mut frames) = (bytemuck::cast(value), u32::from(small));
            let act = match kind {
                ACT => Some(ACTS.get(frames as usize)?(usize::from(value) % GARDENERS)),
                CHEAT => Some(Move::Cheat(bytemuck::cast(value))),
                _ => None,
            };
            *place += 1;
            match kind {
                _ if act.is_some() => return act,
                WAIT => frames += 32 * u32::from(value),
                PRESSED => pads[who].pressed = buttons,
                _ => {
                    who = kind.into();
                    pads[who] = Press::after(held[who], buttons);
                }
            }
            if frames > 0 {
                return Some(Move::Hold(pads, frames));
            }
        }
    }
}

impl Tape {
    /// All the moves of one garden.
    pub fn moves(&self, leg: usize) -> impl Iterator<Item = Move> {
        let (mut place, mut held) = (self.start_of(leg), [Buttons::NONE; GARDENERS]);
        std::iter::from_fn(move || {
            let next = self.read(leg, &mut place, held)?;
            if let Move::Hold(pads, _) = next {
                held = pads.map(|pad| pad.held);
            }
            Some(next)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::dice::Dice;

    fn any_move(dice: &mut Dice) -> Move {
        let byte = |dice: &mut Dice| (dice.roll() & dice.roll() & dice.roll()) as u8;
        match dice.below(12) {
            act @ 0..4 => ACTS[act](dice.below(GARDENERS)),
            4 => Move::Cheat(bytemuck::cast(byte(dice))),
            _ => Move::Hold(
                std::array::from_fn(|_| bytemuck::cast([byte(dice), byte(dice)])),
                dice.pick(&[1, 7, 31, 32, 33, 900, 8191]).unwrap(),
            ),
        }
    }

    #[test]
    fn a_tape_gives_back_every_move_until_it_is_full() {
        let (mut tape, mut dice) = (Tape::zeroed(), Dice::new(1));
        let (mut legs, mut held) = (vec![Vec::new()], [Buttons::NONE; GARDENERS]);
        loop {
            if dice.chance(1) && tape.end_garden().is_ok() {
                legs.push(Vec::new());
                held = Default::default();
            }
            let next = any_move(&mut dice);
            let is_full = tape.write(next, held).is_err();
            assert!(tape.is_sound());
            if is_full {
                break;
            } else if let Move::Hold(pads, _) = next {
                held = pads.map(|pad| pad.held);
            }
            legs.last_mut().unwrap().push(next);
        }
        assert!(legs.len() > 2);
        for (leg, moves) in legs.iter().enumerate() {
            assert_eq!(tape.moves(leg).collect::<Vec<_>>(), *moves, "{leg}");
        }
    }

    #[test]
    fn a_change_to_any_byte_of_a_tape_is_noticed() {
        let mut tape = Tape::zeroed();
        assert!(tape.is_sound() && tape.write(Move::Join(1), Default::default()).is_ok());
        for place in 0..size_of::<Tape>() {
            let mut damaged = tape;
            bytemuck::bytes_of_mut(&mut damaged)[place] ^= 1;
            assert!(!damaged.is_sound(), "{place}");
        }
    }
}
