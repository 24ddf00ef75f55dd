//! Every screen, drawn from the gallery's takes.

mod fit;
mod flashes;

pub use fit::{note_fit, note_phrase, take_misfits};

use crate::base::dice::stir;
use crate::base::{Buttons, Frames, Spot};
use crate::game::State;
use crate::game::hints::Hint;
use crate::game::modes::Mode;
use crate::game::screens::{Item, Screen};
use crate::garden::Cover;
use crate::video::{Language, Video, WIDTH};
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
        bytemuck::bytes_of_mut(&mut state.progress),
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

fn picture(take: &Take) -> Vec<u32> {
    Video::new().draw(&take.view()).to_vec()
}

#[test]
fn a_lesson_left_for_twenty_minutes_still_moves() {
    let lesson = Take::new().choose(Item::HowTo).wait(20 * 60 * 60);
    let mut video = Video::new();
    let mut times = [lesson.clone(), lesson.wait(30)].into_iter().map(|take| {
        video.draw(&take.view());
        video.ui.stand_in().gardeners[0]
    });
    assert_ne!(times.next(), times.next());
}

#[test]
fn the_status_bar_tells_large_numbers_apart_and_counts_soil_bells_and_rain() {
    let changes: [fn(&mut State, u16); 5] = [
        |state, more| state.world.score = 123_456_780 + u32::from(more),
        |state, more| state.run.garden_number = 100 + more,
        |state, more| state.world.work_left = 1000 + more,
        |state, more| {
            state.world.garden.lay(
                Spot::new(3, 3),
                [Cover::Soil, Cover::Bell][usize::from(more)],
                0,
            )
        },
        |state, more| state.world.rain = Frames(200 + 10 * more),
    ];
    let (alone, mut video) = (Take::new().start(Mode::Tour), Video::new());
    for take in [alone.clone(), alone.tap_on(1, Buttons::A)] {
        let take = take.wait(175);
        for (number, change) in changes.into_iter().enumerate() {
            let [before, after] = [0, 1].map(|more| {
                let changed = take.clone().with(|state| change(state, more));
                video.draw(&changed.view())[..16 * WIDTH].to_vec()
            });
            assert!(before != after, "change {number}");
        }
    }
}

#[test]
fn neither_the_gardens_name_nor_the_pause_menu_hides_the_maze() {
    let maze = |take: &Take| picture(take)[16 * WIDTH..224 * WIDTH].to_vec();
    let opening = Take::new().start(Mode::Tour).wait(60);
    let french = opening.clone().speaking(Language::French);
    assert!(picture(&opening) != picture(&french));
    assert!(maze(&opening) == maze(&french));
    let paused = opening.tap(Buttons::START).wait(20);
    let moved = paused.clone().tap(Buttons::RIGHT);
    assert!(picture(&paused) != picture(&moved));
    assert!(maze(&paused) == maze(&moved));
}

#[test]
fn a_guest_shows_on_every_menu_where_she_can_join_until_she_leaves() {
    let title = Take::new();
    for menu in [
        title.clone().choose(Item::Play),
        title.clone().start(Mode::MyGarden),
        title,
    ] {
        let joined = menu.clone().tap_on(2, Buttons::A);
        assert!(picture(&joined) != picture(&menu.clone().wait(2)));
        assert!(picture(&joined.tap_on(2, Buttons::B)) == picture(&menu.wait(4)));
    }
}
