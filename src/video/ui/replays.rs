//! What is said over a replay that is watched, and of a ghost that is raced.

use super::banners;
use super::furniture::{ASIDE, Button, FOOTER, band, centred, narrowed, row};
use super::pen::{Pen, Style};
use super::status::BELOW;
use crate::base::units::FRAMES_PER_SECOND;
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::options::Pace;
use crate::game::screens::HURRIED_STEPS;
use crate::game::viewer::Show;
use crate::video::View;
use crate::video::paint::{Ink, Rect};
use crate::video::text::{self, Line, Phrase};
use crate::world::replay::Haunt;

const PROMPTED_FOR: i32 = 200;
const SPLIT_SHOWN_FOR: u32 = 150;
const TAG_HEIGHT: i32 = 13;

/// Seconds and hundredths, rounded up so that a single frame shows.
pub fn seconds(frames: u32) -> Line {
    let hundredths = (u64::from(frames) * 100).div_ceil(FRAMES_PER_SECOND.into());
    text::line(format_args!("{}.{:02}", hundredths / 100, hundredths % 100))
}

/// How a time stands to the ghost's, and an ink that says the same on a dark ground.
fn lead(pen: &Pen, own: u32, ghosts: u32) -> (Line, Ink) {
    let gap = seconds(own.abs_diff(ghosts));
    match own.cmp(&ghosts) {
        std::cmp::Ordering::Less => (pen.fill_in(Phrase::Ahead, gap), Ink::LIME),
        std::cmp::Ordering::Equal => (text::line(pen.say(Phrase::DeadHeat)), Ink::CREAM),
        std::cmp::Ordering::Greater => (pen.fill_in(Phrase::Behind, gap), Ink::PEACH),
    }
}

/// The time ahead or behind, for a while after each quarter. Says whether it shows.
pub fn split(pen: &mut Pen, state: &State, haunt: Option<&Haunt>) -> bool {
    let latest = state.run.recorder.splits.latest();
    let Some(((quarter, own), haunt)) = latest.zip(haunt) else {
        return false;
    };
    let ghosts = haunt.splits.0[quarter];
    if ghosts == 0 || state.world.time.wrapping_sub(own) >= SPLIT_SHOWN_FOR {
        return false;
    }
    let (words, ink) = lead(pen, own, ghosts);
    let style = Style::BOLD.ink(ink);
    let tag = centred(
        BELOW.bottom() - TAG_HEIGHT,
        pen.width(words.as_str(), style) + 38,
        TAG_HEIGHT,
    );
    pen.scene.shade(tag, Ink::OUTLINE, 215);
    for pip in 0..4 {
        let ink = if pip <= quarter { ink } else { Ink::BARK };
        let pip = Rect::new(tag.x + 5 + 6 * pip as i32, tag.y + 4, 4, 5);
        pen.scene.fill(pip, ink);
    }
    pen.write(words.as_str(), narrowed(tag, 33, 0), style);
    true
}

/// What was unusual in the try on show.
fn marks(state: &State) -> impl Iterator<Item = Phrase> + Clone {
    let pace = Some(Pace::of(&state.world.laws)).filter(|&pace| pace != Pace::Normal);
    let cheated = state.run.cheated.get().then_some(Phrase::Cheated);
    pace.map(super::labels::pace).into_iter().chain(cheated)
}

pub fn joined(pen: &Pen, phrases: impl Iterator<Item = Phrase>) -> Line {
    phrases.fold(Line::new(), |line, phrase| {
        let dot = if line.is_empty() { "" } else { " · " };
        text::line(format_args!("{line}{dot}{}", pen.say(phrase)))
    })
}

pub fn watching(pen: &mut Pen, view: &View) {
    let (state, viewer) = (view.state, &view.state.run.viewer);
    if viewer.is_over.get() {
        return verdict(pen, view);
    }
    let is_prompted = viewer.is_paused.get() || pen.age < PROMPTED_FOR;
    let (pause, hurry, back) = (
        (Button::Start, Phrase::PauseReplay),
        (Button::Across, Phrase::Hurry),
        (Button::B, Phrase::Back),
    );
    match viewer.show.get() {
        _ if !is_prompted => {}
        Some(Show::File) => pen.prompts(&[(Button::A, Phrase::Race), pause, hurry, back]),
        _ => pen.prompts(&[pause, hurry, back]),
    }
    let what = if viewer.is_paused.get() {
        Phrase::Paused
    } else {
        Phrase::Replay
    };
    let mut words = joined(pen, [what].into_iter().chain(marks(state)));
    if viewer.is_hurried.get() && !viewer.is_paused.get() {
        words = text::line(format_args!("{words} ×{HURRIED_STEPS}"));
    }
    let style = Style::BOLD.ink(Ink::LEMON);
    let floor = if is_prompted {
        FOOTER.y
    } else {
        BELOW.bottom()
    };
    let width = pen.width(words.as_str(), style) + 10;
    let tag = Rect::new(0, floor - TAG_HEIGHT, width, TAG_HEIGHT);
    pen.scene.shade(tag, Ink::OUTLINE, 190);
    pen.write(words.as_str(), narrowed(tag, 5, 0), style);
}

/// The name of the whole try, which may have had several gardens.
pub fn title(pen: &Pen, view: &View) -> Line {
    let run = &view.state.run;
    match (
        run.mode.get(),
        view.drawings.replay_under(&view.state.rules),
    ) {
        (Mode::Packet, _) => pen.fill_in(Phrase::PacketNumber, run.packet.number),
        (Mode::Race, Some(file)) if !file.title().is_empty() => text::line(file.title()),
        _ => banners::garden_name(pen, view),
    }
}

/// What a file's replay came to, and whether that is what it claims.
fn verdict(pen: &mut Pen, view: &View) {
    let (state, frames) = (view.state, view.state.run.viewer.reel.frames);
    let file = view.drawings.replay_under(&state.rules);
    let is_false = file.is_some_and(|file| !file.claims.are(state.world.score, frames));
    let is_cut_short = state.world.is_unfinished() || state.world.lives == 0;
    let unfinished = is_cut_short.then_some(Phrase::Unfinished);
    let notes = joined(pen, marks(state).chain(unfinished));
    pen.dim(BELOW);
    let board = pen.open(
        centred(
            80,
            220,
            if is_false {
                112
            } else if notes.is_empty() {
                78
            } else {
                98
            },
        ),
        Phrase::Replay,
    );
    let line = band(board, 14, 20, 14);
    let name = title(pen, view);
    pen.write_cut(name.as_str(), line, Style::BOLD.centred());
    let figures = narrowed(line, 24, 24).moved(0, 3);
    let time = pen.fill_in(Phrase::InSeconds, seconds(frames));
    pen.write(Phrase::Score, row(figures, 1), Style::PLAIN);
    pen.number(state.world.score, row(figures, 1), Style::BOLD.right());
    pen.write(Phrase::TimeTaken, row(figures, 2), Style::PLAIN);
    pen.write(time.as_str(), row(figures, 2), Style::BOLD.right());

    pen.write_cut(notes.as_str(), row(line, 3).moved(0, 8), ASIDE.centred());
    if is_false {
        let style = Style::PLAIN.ink(Ink::RED).centred();
        pen.write(Phrase::FalseClaim, row(line, 4).moved(0, 8), style);
    }
    pen.prompts(&[
        (Button::A, Phrase::Race),
        (Button::Start, Phrase::WatchAgain),
        (Button::B, Phrase::Back),
    ]);
}
