//! A bot at the pad of a game that is seen only through its saved states.

use crate::base::Buttons;
use crate::bots::Bot;
pub use crate::bots::Skill;
use crate::game::State;
use crate::game::screens::Screen;

pub struct Player {
    bot: Bot,
    gardener: usize,
}

impl Player {
    #[must_use]
    pub fn new(skill: Skill, seed: u64, gardener: usize) -> Self {
        Self {
            bot: Bot::new(skill, seed),
            gardener,
        }
    }

    /// The buttons to hold next, given the state just saved. It presses nothing outside a garden.
    ///
    /// # Panics
    /// If `saved` is too short to be a state.
    pub fn buttons(&mut self, saved: &[u8]) -> Buttons {
        let state: State = bytemuck::pod_read_unaligned(&saved[saved.len() - State::SIZE..]);
        if state.screen() == Screen::Play {
            self.bot.play(&state.world, self.gardener)
        } else {
            Buttons::NONE
        }
    }
}
