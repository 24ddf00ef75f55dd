//! Ghosts, and replays that are watched.

use std::rc::Rc;

use super::Take;
use super::shots::{Shots, named};
use crate::base::Buttons;
use crate::content::{self, replay};
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::options::Pace;
use crate::game::recorder::Recording;
use crate::game::screens::{Item, Screen};
use crate::video::Notice;
use crate::world::replay::{Ghost, Move, Replay};
use crate::world::{Cheat, Cheats};

const LANE: &str = "Lane\nWWWWWWWWWWW\nW----P----W\nW-WWW-WWW-W\nW---------W\nWWWWWWWWWWW";

/// A bot's try from here, after it has stood still for so long.
fn recorded(start: &Take, dawdles: u32) -> Replay {
    let mut take = (start.clone().tap(Buttons::UP).wait(dawdles))
        .play_until(|state| state.run.recorder.is_whole());
    (take.state.replay(&take.drawings)).expect("a short try has a replay")
}

fn loaded(replay: &Replay) -> Take {
    let content = content::load("a.hedge", replay::write(replay).as_bytes());
    Take::of(content.expect("a written replay loads")).wait(1)
}

fn has_sown(quarters: usize) -> impl Fn(&State) -> bool {
    move |state| state.run.recorder.splits.0[quarters - 1] > 0
}

pub(super) fn replays(_: &Take) -> Shots {
    let start = Take::on_map(LANE);
    let best = recorded(&start, 25);
    let haunted = |dawdles| {
        let mut take = start.clone().tap(Buttons::UP).wait(dawdles);
        take.ghost = Some(Rc::new(Ghost::of(&best)));
        take.play_until(has_sown(2)).play(5)
    };
    let mut edited = best.clone();
    let (leg, mut cheats) = (&mut edited.legs[0], Cheats::default());
    cheats.set(Cheat::Invincible, true);
    leg.course.laws = Pace::Relaxed.applied_to(leg.course.laws);
    leg.moves.truncate(leg.moves.len() / 2);
    leg.moves.insert(0, Move::Cheat(cheats));
    let to_the_end = |take: Take| take.play_until(|state| state.run.viewer.is_over.get());
    let told = |notice| {
        let mut take = loaded(&best).wait(30);
        take.notice = Some(notice);
        take
    };
    let mut large = Take::new().start(Mode::MyGarden).tap(Buttons::A);
    let first = large.clone().play(300);
    let mut part = Replay::new(
        first.state.run.recorder.party(),
        large.state.legs(&large.drawings),
    );
    part.legs[0].moves.extend(first.state.tape.moves(0));
    large.ghost = Some(Rc::new(Ghost::of(&part)));
    let to_card = |take: Take| {
        take.play_until(|state| state.screen() == Screen::Card)
            .wait(40)
    };
    let raced = |replay: &Replay, dawdles| {
        let mut take = loaded(replay)
            .tap(Buttons::A)
            .tap(Buttons::UP)
            .wait(dawdles);
        take.ghost = Some(Rc::new(Ghost::of(replay)));
        to_card(take)
    };
    let card = to_card(start.clone());
    named([
        (
            "replay-own",
            card.clone().choose(Item::WatchReplay).wait(90),
        ),
        (
            "card-too-long",
            card.with(|state| state.run.recorder.status.set(Recording::TooLong)),
        ),
        ("race-won", raced(&edited, 0)),
        ("race-lost", raced(&best, 70)),
        (
            "replay-modes",
            loaded(&best).tap(Buttons::B).choose(Item::Play).wait(40),
        ),
        ("ghost", large.tap(Buttons::UP).wait(30).play(190)),
        ("ghost-ahead", haunted(0)),
        ("ghost-level", haunted(25)),
        ("ghost-behind", haunted(70)),
        ("replay", loaded(&best).wait(120)),
        (
            "replay-paused",
            loaded(&edited).wait(60).tap(Buttons::START),
        ),
        ("replay-over", to_the_end(loaded(&best)).wait(20)),
        ("replay-edited", to_the_end(loaded(&edited)).wait(20)),
        (
            "replay-saved",
            told(Notice::ReplaySaved("hedgebloom/replays/lane-6s-230.hedge")),
        ),
        ("replay-unsaved", told(Notice::ReplayUnsaved)),
    ])
}
