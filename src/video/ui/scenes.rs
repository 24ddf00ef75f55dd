//! The words of the short scenes in which nobody moves: a catch, a sundown, a garden done.

use super::furniture::{band, centred, row, settling};
use super::pen::{Figures, Pen, Style};
use super::status::BELOW;
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::run::Outcome;
use crate::video::paint::Ink;
use crate::video::text::Phrase;
use crate::world::Phase;

/// The catch itself is seen first.
const AFTER_A_CATCH: i32 = 14;

pub fn draw(pen: &mut Pen, state: &State) {
    let (world, age) = (&state.world, i32::from(state.world.phase_age.0));
    let is_dark = world.laws.clock > 0 && world.clock == 0;
    match (world.phase.get(), state.run.outcome.get()) {
        (Phase::Caught, _) => shout(pen, state, Phrase::Caught, age - AFTER_A_CATCH),
        (Phase::Sundown, _) => shout(pen, state, Phrase::Sundown, age),
        (Phase::Cleared, _) if world.work_left > 0 => shout(pen, state, Phrase::TimeUp, age),
        (Phase::Cleared, _) => tally(pen, state, age),
        (Phase::Ending, Outcome::Won) if is_dark && world.work_left > 0 => {
            shout(pen, state, Phrase::TimeUp, age);
        }
        // The ending is half as long as the scene after any other garden.
        (Phase::Ending, Outcome::Won) => tally(pen, state, age * 2),
        (Phase::Ending, Outcome::Lost) if is_dark => shout(pen, state, Phrase::Sundown, age),
        (Phase::Ending, Outcome::Lost) => shout(pen, state, Phrase::GameOver, age - AFTER_A_CATCH),
        (Phase::Ending | Phase::Playing | Phase::Watering, _) => {}
    }
}

/// The middle of the half of the screen where player 1 is not.
fn clear_of_sorrel(state: &State) -> i32 {
    let is_high = state.world.gardeners[0].walker.spot.y < state.world.garden.height() / 2;
    if is_high { 190 } else { 66 }
}

/// A dark band opens across the screen, and the words sweep into it.
fn shout(pen: &mut Pen, state: &State, words: Phrase, age: i32) {
    const HALF_HEIGHT: i32 = 17;
    let half = HALF_HEIGHT - settling(HALF_HEIGHT, age, 8);
    let area = centred(clear_of_sorrel(state) - half, BELOW.width, 2 * half);
    pen.scene.shade(area, Ink::OUTLINE, 150);
    let style = Style::HEADING.ink(Ink::CREAM);
    pen.within(area, |pen| {
        _ = pen.write(words, area.moved(settling(200, age, 14), 0), style);
    });
}

/// The bonus counts up into the score, once the finished garden has had a moment to itself.
fn tally(pen: &mut Pen, state: &State, age: i32) {
    const FROM: i32 = 30;
    const COUNT_TAKES: i32 = 50;
    let is_harvest = state.world.harvest.kind.get().is_some();
    let heading = if is_harvest {
        Phrase::HarvestHome
    } else {
        Phrase::InBloom
    };
    let (bonus, age) = (state.world.bonus, age - FROM);
    if bonus == 0 || state.run.mode.get() == Mode::Rivals {
        return shout(pen, state, heading, age);
    }
    if age < 0 {
        return;
    }
    let doubled = state.world.unscathed_bonus().min(bonus);
    let gains = [
        (Phrase::Bonus, bonus - doubled),
        (Phrase::PaidAgain, doubled),
    ];
    let gains = gains.into_iter().filter(|&(_, points)| points > 0);
    let rows = gains.clone().count();
    let lines = if doubled > 0 { 200 } else { 150 };
    let width = (pen.width(heading, Style::HEADING) + 56).max(lines + 24);
    let board = centred(
        clear_of_sorrel(state) - 20 + settling(16, age, 10),
        width,
        39 + 14 * rows as i32,
    );
    pen.headed_board(board, heading);
    let line = band(board, (width - lines) / 2, 17, 14);
    let mut score = state.world.score;
    for (place, (reason, points)) in gains.enumerate() {
        let counted = (u64::from(points) * age.min(COUNT_TAKES) as u64 / COUNT_TAKES as u64) as u32;
        let gain = Figures::of(counted).after(b'+');
        pen.write(reason, row(line, place), Style::PLAIN);
        pen.write(
            gain.as_str(),
            row(line, place),
            Style::BOLD.ink(Ink::GREEN).right(),
        );
        score = score.saturating_sub(points - counted);
    }
    pen.write(Phrase::Score, row(line, rows), Style::PLAIN);
    pen.number(score, row(line, rows), Style::BOLD.right());
}
