//! Playing through RetroArch's network pad. It reads one message a frame, so none is ever lost.

use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::retroarch::send;
use super::{Ram, RetroArch, Screen, eventually};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Start = 3,
    Up = 4,
    Down = 5,
    Left = 6,
    Right = 7,
    A = 8,
}

/// Chooses directions at random.
pub struct Hand(Xoshiro128PlusPlus);

impl Hand {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    pub fn direction(&mut self) -> Button {
        [Button::Up, Button::Down, Button::Left, Button::Right][self.0.next_u32() as usize % 4]
    }
}

const JOYPAD: i32 = 1;
const ANALOG: i32 = 5;

impl RetroArch {
    /// The message is: user, device, stick, button or axis, value.
    fn pad_message(&self, device: i32, id: i32, value: i16) {
        let words = [self.pad_user.into(), device, 0, id, value.into()];
        send(
            self.pad_port + self.pad_user,
            &words.map(i32::to_le_bytes).concat(),
        );
    }

    pub fn set_button(&self, button: Button, down: bool) {
        self.pad_message(JOYPAD, button as i32, down.into());
    }

    pub fn lean_stick(&self, x: i16, y: i16) {
        self.pad_message(ANALOG, 0, x);
        self.pad_message(ANALOG, 1, y);
    }

    pub fn hold(&self, button: Button, frames: u32) -> Ram {
        self.set_button(button, true);
        self.wait_frames(frames);
        self.set_button(button, false);
        self.wait_frames(2)
    }

    /// Down for two frames exactly, however slow the machine is.
    pub fn tap(&self, button: Button) -> Ram {
        for down in [true, true, false] {
            self.set_button(button, down);
        }
        self.wait_frames(10)
    }

    #[track_caller]
    pub fn tap_a_until(&self, screen: Screen) -> Ram {
        eventually(&format!("A to lead to {screen:?}"), || {
            Some(self.ram())
                .filter(|ram| ram.screen == screen)
                .or_else(|| Some(self.tap(Button::A)).filter(|ram| ram.screen == screen))
        })
    }

    #[track_caller]
    pub fn wander_until(&self, hand: &mut Hand, what: &str, holds: impl Fn(&Ram) -> bool) -> Ram {
        eventually(what, || {
            Some(self.hold(hand.direction(), 14)).filter(&holds)
        })
    }

    /// Wanders until some more soil is sown.
    #[track_caller]
    pub fn sow(&self, hand: &mut Hand, tiles: u16) -> Ram {
        let goal = self.ram().soil - tiles;
        self.wander_until(hand, "soil to be sown", |ram| ram.soil <= goal)
    }

    /// Scores, waits for sundown to take the last life, and passes back to the title. Gives the score.
    pub fn lose_the_run(&self, hand: &mut Hand) -> u32 {
        // A direction that is still down at the game over would choose another go.
        self.wander_until(hand, "a score", |ram| ram.score > 0);
        let end = self.wait_for("game over", |ram| ram.screen != Screen::Play);
        assert_eq!((end.screen, end.lives), (Screen::GameOver, 0));
        self.tap_a_until(Screen::Title);
        end.score
    }
}
