//! The frontend's cheat list, turned into input bits.

use std::mem;

use crate::game::State;
use crate::world::{Cheat, Cheats};

#[derive(Default)]
pub struct CheatList {
    /// Each enabled cheat, with its place in the frontend's list.
    enabled: Vec<(u32, Cheat)>,
    /// For each cheat that acts once, the frame on which it did. Only a frame that finds the
    /// cheat off forgets this, because every toggle clears the list and sends it all again.
    given_at: [Option<u32>; Cheat::ALL.len()],
    has_news: bool,
}

impl CheatList {
    pub fn clear(&mut self) {
        self.enabled.clear();
    }

    /// Whether a cheat has been turned on since this was last asked, and still is.
    pub fn take_news(&mut self) -> bool {
        mem::take(&mut self.has_news) && !self.enabled.is_empty()
    }

    /// Puts the words of `code` at `place`; no word turns that place off.
    /// The error is for the player, and the words that are known still count.
    pub fn set(&mut self, place: u32, code: &str) -> Result<(), String> {
        self.enabled.retain(|&(held, _)| held != place);
        let mut result = Ok(());
        for word in code
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
        {
            if let Some(cheat) = Cheat::from_code(word) {
                self.enabled.push((place, cheat));
                self.has_news = true;
            } else {
                let known = Cheat::ALL.map(Cheat::code).join(", ");
                result = Err(format!(
                    "Unknown cheat code \"{word:.40}\": the codes are {known}"
                ));
            }
        }
        result
    }

    /// The bits for the frame that follows `state`, whose run notes the codes that are spent.
    pub fn next(&mut self, state: &mut State) -> Cheats {
        let mut cheats = Cheats::default();
        for (cheat, given_at) in Cheat::ALL.into_iter().zip(&mut self.given_at) {
            if !self.enabled.iter().any(|&(_, enabled)| enabled == cheat) {
                *given_at = None;
                state.run.spent_codes.set(cheat, false);
            } else if cheat.lasts() {
                cheats.set(cheat, true);
            } else if state.is_under_way() {
                let is_spent = given_at.is_some() || state.run.spent_codes.has(cheat);
                cheats.set(cheat, !is_spent);
                given_at.get_or_insert(state.frame);
                state.run.spent_codes.set(cheat, true);
            }
        }
        cheats
    }

    /// The state has come from another instance with the same list, which has acted on it.
    pub fn count_as_given(&mut self) {
        for &(_, cheat) in &self.enabled {
            self.given_at[cheat.index()].get_or_insert(0);
        }
    }

    /// Run-ahead went back from frame `from` to frame `to`: what was given in between never happened.
    pub fn roll_back(&mut self, from: u32, to: u32) {
        let undone = from.wrapping_sub(to).cast_signed().max(0).cast_unsigned();
        for given_at in &mut self.given_at {
            given_at.take_if(|frame| frame.wrapping_sub(to) < undone);
        }
    }
}
