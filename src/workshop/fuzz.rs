//! The fuzz targets in `tests/fuzz`. Each takes any bytes, and panics if a promise is broken.

use crate::base::Buttons;
use crate::base::dice::Dice;
use crate::content::{self, Content, Problem, text};
pub use crate::engine::fuzz::{score_file, sram, state};
use crate::game::screens::Screen;
use crate::game::{self, Input, Keepsakes, State};
use crate::garden::{Cover, Distances, Garden, Mover, Tile};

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

fn load_and_play(name: &str, data: &[u8]) {
    let text = text::decode(data);
    match content::load(name, data) {
        Err(problem) => check_message(&problem, &text),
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
        assert!(
            play.tools()
                .all(|(_, tool)| garden.tile(tool.walker.spot).admits(Mover::Tool))
        );
        if state.screen() != Screen::Play {
            state = first;
        }
    }
}
