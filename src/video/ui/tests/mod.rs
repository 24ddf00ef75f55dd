//! Every screen, drawn from the gallery's takes.

mod fit;
mod flashes;

pub use fit::{note_fit, note_phrase};

use crate::base::dice::stir;
use crate::base::{Buttons, Frames};
use crate::game::State;
use crate::game::hints::Hint;
use crate::game::modes::Mode;
use crate::game::screens::{Item, Screen};
use crate::video::Video;
use crate::workshop::gallery::{Take, shots};
use crate::world::World;

/// Everything but the garden's tiles and the rules, which the stage's own tests forge.
fn forge(state: &mut State, seed: u64) {
    let mut luck = seed;
    let mut roll = move || {
        luck = stir(luck, 1);
        (luck >> 16) as usize
    };
    state.frame = [roll() as u32, u32::MAX][roll() % 2];
    let screen = state.menu.screen;
    for part in [
        bytemuck::bytes_of_mut(&mut state.menu),
        bytemuck::bytes_of_mut(&mut state.run),
        &mut bytemuck::bytes_of_mut(&mut state.world)[..std::mem::offset_of!(World, garden)],
        bytemuck::bytes_of_mut(&mut state.keepsakes),
    ] {
        for _ in 0..=roll() % (part.len() / 16).max(8) {
            let (start, byte) = (
                roll() % part.len(),
                [0, 0x7f, 0x80, 0xff, roll() as u8, roll() as u8 % 8][roll() % 6],
            );
            part[start..]
                .iter_mut()
                .take(1 + roll() % 4)
                .for_each(|forged| *forged = byte);
        }
    }
    state.menu.screen = screen;
}

#[test]
fn every_screen_draws_a_forged_state_without_a_panic() {
    let mut video = Video::new();
    let mut screens_drawn = Vec::new();
    for (seed, (_, take)) in (0..).step_by(1000).zip(shots()) {
        let forged = (seed..seed + 40).map(|seed| take.clone().with(|state| forge(state, seed)));
        for take in forged.filter(|take| take.state.is_sound()) {
            video.draw(&take.view());
            screens_drawn.push(take.state.screen());
        }
    }
    for screen in Screen::ALL {
        assert!(
            screens_drawn.contains(&screen),
            "{screen:?} was never forged"
        );
    }
}

#[test]
fn a_screen_looks_the_same_whatever_was_drawn_before() {
    let mut used = Video::new();
    for (name, take) in shots() {
        assert!(
            used.draw(&take.view()) == Video::new().draw(&take.view()),
            "{name}"
        );
    }
}

#[test]
fn a_rewound_lesson_looks_as_it_did() {
    let lesson = Take::new().choose(Item::HowTo).tap(Buttons::RIGHT);
    let at = |frame| lesson.clone().with(|state| state.menu.idle = Frames(frame));
    let mut video = Video::new();
    let early = video.draw(&at(100).view()).to_vec();
    assert!(video.draw(&at(200).view()) != early);
    assert!(video.draw(&at(100).view()) == early);
}

#[test]
fn the_hint_to_bump_the_tools_shows_only_in_the_rain() {
    let playing = Take::new().start(Mode::Tour).wait(60);
    let shows = |rain| {
        let [with, without] = [Some(Hint::Rain), None].map(|hint| {
            let take = playing.clone().with(|state| {
                state.world.rain = Frames(rain);
                state.run.hints.show(hint);
            });
            Video::new().draw(&take.view()).to_vec()
        });
        with != without
    };
    assert!(shows(200));
    assert!(!shows(0));
}
