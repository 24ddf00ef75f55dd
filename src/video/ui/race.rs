//! The results card of a race against a replay.

use std::cmp::Ordering;

use super::furniture::{ASIDE, band, narrowed, row};
use super::pen::{Pen, Style};
use super::{labels, records, replays};
use crate::game::options::Pace;
use crate::game::run::Outcome;
use crate::video::View;
use crate::video::paint::{Ink, Rect};
use crate::video::text::{self, Phrase};
use crate::world::replay::{Ghost, Tally};

fn own(view: &View) -> Tally {
    let run = &view.state.run;
    Tally {
        finished: run.outcome.get() == Outcome::Won,
        score: view.state.world.score,
        frames: run.recorder.frames,
        cheated: run.cheated.get(),
        ..Tally::default()
    }
}

fn ghosts(view: &View) -> Tally {
    view.ghost.map(Ghost::tally).unwrap_or_default()
}

fn gardens(view: &View) -> usize {
    let file = view.drawings.replay_under(&view.state.rules);
    file.map_or(1, |file| file.legs.len())
}

pub fn verdict(view: &View) -> Phrase {
    let [own, ghosts] = [own(view), ghosts(view)].map(|it| it.merit(gardens(view)));
    match own.cmp(&ghosts) {
        Ordering::Greater => Phrase::RaceWon,
        Ordering::Equal => Phrase::Tie,
        Ordering::Less => Phrase::RaceLost,
    }
}

/// A line for each, with what decides the race in bold.
pub fn results(pen: &mut Pen, view: &View, area: Rect) {
    let line = band(area, 10, 5, 15);
    let columns = |line| (narrowed(line, 84, 84), narrowed(line, 184, 0));
    let (time, score) = columns(line);
    pen.write(Phrase::TimeTaken, time, ASIDE.right());
    pen.write(Phrase::Score, score, ASIDE.right());
    let (time_style, score_style) = match gardens(view) {
        1 => (Style::BOLD, Style::PLAIN),
        _ => (Style::PLAIN, Style::BOLD),
    };
    let runners = [(Phrase::You, own(view)), (Phrase::Ghost, ghosts(view))];
    for (place, (name, tally)) in (1..).zip(runners) {
        let line = row(line, place);
        let end = pen.write(name, line, Style::BOLD);
        if tally.cheated {
            pen.place(pen.pictures.cheated, end + 9, line.y + 7);
        }
        let taken = if tally.finished {
            records::time(pen, tally.frames)
        } else {
            text::line(pen.say(Phrase::Unfinished))
        };
        let (time, score) = columns(line);
        pen.write(taken.as_str(), time, time_style.right());
        pen.number(tally.score, score, score_style.right());
    }
    let pace = Some(Pace::of(&view.state.world.laws)).filter(|&pace| pace != Pace::Normal);
    let cheated = runners
        .iter()
        .any(|it| it.1.cheated)
        .then_some(Phrase::Cheated);
    let notes = replays::joined(pen, pace.map(labels::pace).into_iter().chain(cheated));
    pen.write(
        notes.as_str(),
        row(line, 3).moved(0, 2),
        Style::PLAIN.ink(Ink::WINE).centred(),
    );
}
