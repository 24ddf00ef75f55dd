//! The fuzz targets in `tests/fuzz`. Each takes any bytes, and panics if a promise is broken.

mod shed;

pub use shed::{code, editor};

use crate::base::dice::Dice;
use crate::base::{Buttons, Direction};
use crate::content::{self, Content, Problem, hedge, text};
pub use crate::engine::fuzz::{prepare, score_file, sram, state};
use crate::game::screens::Screen;
use crate::game::{self, Input, Keepsakes, State};
use crate::garden::{Cover, Distances, Garden, Mover, Tile};
use crate::world::replay::Ghost;

/// Long enough for the tools to leave their sheds.
const FRAMES: usize = 240;

/// `data` as a config is refused with a sound message, or plays.
pub fn config(data: &[u8]) {
    load_and_play("fuzz.jsonc", data);
}

/// `data` as a map is refused with a sound message, or plays.
pub fn map(data: &[u8]) {
    load_and_play("fuzz.txt", data);
}

/// `data` as a pack's gardens is refused with sound messages. Or else each garden is written as it
/// was read, and the first plays.
///
/// # Panics
/// If that does not hold.
pub fn pack(data: &[u8]) {
    let text = text::decode(&[b"hedgebloom pack 1\n", data].concat());
    let no_files = |_: &str| Err(String::new());
    match content::load_over("fuzz.hedge", text.as_bytes(), &no_files, content::built_in) {
        Err(problems) => problems.iter().for_each(|it| check_message(it, &text)),
        Ok(content) => {
            content
                .warnings
                .iter()
                .for_each(|it| check_message(it, &text));
            assert!(content.rules.pack_size() > 0);
            for drawing in &content.drawings.pack.gardens {
                let written = hedge::write(&drawing.name, &drawing.full_header(), &drawing.garden);
                let again = content::load("fuzz.hedge", written.as_bytes());
                let again = again.expect("what is written loads").drawings.map;
                assert_eq!(again.map(|it| it.identity()), Some(drawing.identity()));
            }
            play_at_random(&content, FRAMES, &mut Dice::new(data.len() as u64));
        }
    }
}

/// `data` as a replay is refused with a sound message. Or else it is written as it was read, the
/// game shows what the checker finds, and it can be raced.
///
/// # Panics
/// If that does not hold.
pub fn replay(data: &[u8]) {
    let replay = match content::replay::load("fuzz.hedge", data) {
        None => return,
        Some(Err(problem)) => return check_message(&problem, &text::decode(data)),
        Some(Ok(replay)) => replay,
    };
    let written = content::replay::write(&replay);
    let content = content::load("fuzz.hedge", written.as_bytes()).expect("what is written loads");
    let again = content.drawings.replay.as_ref().expect("it is a replay");
    assert_eq!(content::replay::write(again), written);

    let mut state = State::new(&content.rules);
    state.adopt(&Keepsakes::default(), 1);
    for _ in 0..2 * FRAMES {
        if !state.run.viewer.is_over.get() {
            press(&mut state, Buttons::RIGHT, &content);
            assert!(state.is_watching() && state.is_sound());
        }
    }
    if state.run.viewer.is_over.get() {
        let (ghost, shown) = (Ghost::of(&replay), state.run.viewer.reel.frames);
        assert_eq!(
            (ghost.tally().score, ghost.tally().frames),
            (state.world.score, shown)
        );
    }
    let mut dice = Dice::new(data.len() as u64);
    press(&mut state, Buttons::A, &content);
    for _ in 0..FRAMES {
        let way = Buttons::toward(Direction::ALL[dice.below(4)]);
        press(&mut state, way, &content);
        assert!(!state.is_watching() && state.is_sound());
    }
}

fn load_and_play(name: &str, data: &[u8]) {
    let text = text::decode(data);
    match content::load(name, data) {
        Err(problem) => check_message(&problem, &text),
        Ok(content) if content.drawings.replay.is_some() => replay(data),
        Ok(content) => {
            for warning in &content.warnings {
                check_message(warning, &text);
            }
            let name = &content.highscore_filename;
            assert!(!name.contains(['/', '\\', '\0']) && !name.trim_matches('.').is_empty());
            for drawing in content.drawings.map.iter().chain(&content.drawings.levels) {
                check_garden(&drawing.garden);
            }
            play_at_random(&content, FRAMES, &mut Dice::new(data.len() as u64));
        }
    }
}

fn check_message(problem: &Problem, text: &str) {
    let line = text.split('\n').nth(problem.line - 1);
    assert!(
        line.is_some_and(|line| problem.column <= line.chars().count() + 1),
        "{problem}"
    );
    let shown = format!("{problem}{}{}", problem.before, problem.after);
    assert!(
        !shown.contains(char::is_control) && shown.chars().count() < 600,
        "{shown:?}"
    );
}

/// An accepted garden can be finished.
pub(crate) fn check_garden(garden: &Garden) {
    let reached = Distances::from(garden, garden.start, Mover::Gardener);
    let mut work = garden.find(Tile::SOIL).chain(garden.find(Tile::BELL));
    assert!(garden.count(Cover::Soil) > 0 && work.all(|spot| reached.to(spot).is_some()));
}

/// Presses A from the title until the mode that the content is for has begun.
pub(crate) fn begin_play(content: &Content) -> State {
    let mut state = State::new(&content.rules);
    state.adopt(&Keepsakes::default(), 1);
    for frame in 0..600 {
        press(
            &mut state,
            if frame % 2 == 0 {
                Buttons::NONE
            } else {
                Buttons::A
            },
            content,
        );
        if state.screen() == Screen::Play {
            return state;
        }
    }
    panic!("pressing A starts no game");
}

pub(crate) fn press(state: &mut State, buttons: Buttons, content: &Content) {
    let mut input = Input::default();
    input.pads[0] = buttons;
    game::step(state, &input, &content.drawings);
}

/// Plays for `frames` frames of random buttons, starting again whenever a run ends.
pub(crate) fn play_at_random(content: &Content, frames: usize, dice: &mut Dice) {
    let choices = [
        Buttons::UP,
        Buttons::DOWN,
        Buttons::LEFT,
        Buttons::RIGHT,
        Buttons::A,
    ];
    let first = begin_play(content);
    let (mut state, mut held) = (first, Buttons::NONE);
    for _ in 0..frames {
        if dice.chance(10) {
            held = dice.pick(&choices).unwrap_or_default();
        }
        press(&mut state, held, content);
        assert!(state.is_sound());
        let (garden, play) = (&state.world.garden, &state.world);
        assert!(
            garden
                .tile(play.gardeners[0].walker.spot)
                .admits(Mover::Gardener)
        );
        // A Blower never leaves its own tile, which is in the other tools' way.
        let may_stand = |tile: Tile| tile.admits(Mover::Tool) || tile.tenant().is_some();
        assert!((play.tools()).all(|(_, tool)| may_stand(garden.tile(tool.walker.spot))));
        if state.screen() != Screen::Play {
            state = first;
        }
    }
}
