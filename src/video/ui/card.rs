//! The results card: what a try came to, and what it has brought.

use super::furniture::{
    ASIDE, Button, band, centred, halved, menu, middle, narrowed, row, settling,
};
use super::pen::{Pen, Style};
use super::records::{self, Offer};
use super::{labels, packets, race, replays, status};
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::recorder::Recording;
use crate::game::records::Handicap;
use crate::game::run::Outcome;
use crate::game::screens::{self, pinned_at};
use crate::game::wardrobe::{FlowerKind, Hat, Outfit};
use crate::video::View;
use crate::video::paint::{Ink, Rect};
use crate::video::text::{self, Line, Phrase};
use crate::world::{Region, Rosette};

const COLUMN: i32 = 94;
const MENU_AT: i32 = 127;
const ROW: i32 = 13;
/// Each piece of news has its turn for this long.
const NEWS_FOR: i32 = 130;

pub fn draw(pen: &mut Pen, view: &View) {
    let (state, mode) = (view.state, view.state.run.mode.get());
    pen.scene.fill(status::BAR, Ink::UMBER);
    pen.dim(status::BELOW);
    let is_too_long = state.run.recorder.status.get() == Recording::TooLong;
    // A race has no records, and so no totals and no news.
    let menu_at = MENU_AT - if mode == Mode::Race { 2 * ROW } else { 0 };
    let items = screens::items(state).len();
    let height = menu_at + ROW * (items as i32 + i32::from(is_too_long)) + 7;
    let heading = match (mode, state.run.outcome.get()) {
        (Mode::Race, _) => race::verdict(view),
        (Mode::Packet, _) => Phrase::SeedPacket,
        (_, Outcome::Lost) => Phrase::GameOver,
        _ => Phrase::InBloom,
    };
    let board = pen.open(centred(121 - height / 2, 300, height), heading);
    let name = replays::title(pen, view);
    pen.write_cut(&name, band(board, 12, 14, 13), Style::BOLD.centred());

    let well = band(board, 8, 28, 69);
    pen.well(well);
    match mode {
        Mode::Race => race::results(pen, view, well),
        Mode::Packet => packets::results(pen, state, well),
        _ => rosettes(pen, state, well),
    }
    if mode != Mode::Race {
        totals(pen, state, band(board, 12, 99, 13));
        let outfit = news(pen, view, band(board, 10, 112, 13));
        if mode == Mode::Estate && state.run.attempt.is_finished.get() && items > 2 {
            show_off(pen, outfit, band(board, 0, board.height - 50, 44));
        }
    }
    for (place, item, chosen) in menu(state) {
        let line = row(band(board, 70, menu_at, ROW), place);
        pen.choice(labels::item(item), line, chosen);
    }
    if is_too_long {
        let line = row(band(board, 12, menu_at, ROW), items);
        pen.write(Phrase::TooLongToRecord, line, ASIDE.centred());
    }
    pen.prompts(&[
        (Button::A, Phrase::Choose),
        (Button::Select, Phrase::TryAgain),
    ]);
}

/// Sorrel on one side of the menu, and her flowers on the other.
fn show_off(pen: &mut Pen, outfit: Outfit, area: Rect) {
    let (cast, half) = (&pen.pictures.cast, halved(area));
    pen.doubled(half, |pen| {
        let hop = pen.swing(44, 0, 1).max(0);
        let sorrel = cast.sorrel(outfit.hat.get()).frame(0);
        pen.place(sorrel, half.x + 18, middle(half) - hop);
        let spots = [(25, 0), (16, -5), (18, 4), (10, -1)];
        for ((x, y), flower) in spots.into_iter().zip(cast.flowers(outfit.flowers.get())) {
            pen.place(flower, half.right() - x, middle(half) + y);
        }
    });
}

fn rosettes(pen: &mut Pen, state: &State, well: Rect) {
    let offer = Offer::in_play(&state.world);
    let left = (Rect::SCREEN.width - COLUMN * offer.rosettes().count() as i32) / 2;
    for (place, rosette) in (0..).zip(offer.rosettes()) {
        let area = Rect::new(left + COLUMN * place, well.y + 1, COLUMN, 67);
        column(pen, state, offer, rosette, area);
    }
}

/// A rosette, what this try did for it, and what it asks.
fn column(pen: &mut Pen, state: &State, offer: Offer, rosette: Rosette, area: Rect) {
    let (world, pictures) = (&state.world, &pen.pictures.estate);
    let earned = state.run.earned(world).unwrap_or_default();
    let since = pen.age - i32::from(pinned_at(rosette).0);
    let is_earned = earned.rosettes.has(rosette) && since >= 0;
    let was_held = state.run.attempt.before.rosettes.has(rosette);
    let (x, y) = (area.x + area.width / 2, area.y + 15);
    let drop = if is_earned { settling(8, since, 8) } else { 0 };
    pen.place(
        pictures.rosette(rosette, is_earned || was_held),
        x,
        y - drop,
    );
    if is_earned && !was_held {
        for (spark, (dx, dy)) in (0..).zip([(-19, -6), (18, -8), (-15, 8), (20, 5)]) {
            let frame = if pen.calm { 0 } else { pen.tick / 10 + spark };
            pen.place(pen.pictures.twinkle.frame(frame), x + dx, y + dy);
        }
    }

    let line = band(area, 1, 30, 12);
    pen.write(offer.name(rosette), line, Style::BOLD.centred());
    let is_unscathed = !world.is_scathed.get() && state.run.attempt.is_finished.get();
    let result = match rosette {
        Rosette::Swift => records::time(pen, world.time),
        Rosette::Bountiful => text::line(world.plain_score()),
        Rosette::Unscathed => text::line(pen.say(if is_unscathed {
            Phrase::Yes
        } else {
            Phrase::No
        })),
    };
    let (tick, ink) = if is_earned {
        (" ✓", Ink::GREEN)
    } else {
        ("", Ink::UMBER)
    };
    let result = text::line(format_args!("{result}{tick}"));
    pen.write_cut(&result, row(line, 1), Style::BOLD.ink(ink).centred());
    match offer.target(pen, rosette) {
        Some(target) => pen.write_cut(
            &pen.fill_in(Phrase::Aim, target),
            row(line, 2),
            ASIDE.centred(),
        ),
        None => _ = pen.write(offer.care(), row(line, 2), ASIDE.centred()),
    }
}

/// The whole score, and the garden's records as they now stand.
fn totals(pen: &mut Pen, state: &State, line: Rect) {
    let (world, score) = (&state.world, pen.say(Phrase::Score));
    let is_packet = state.run.mode.get() == Mode::Packet;
    let own = match world.targets.swift {
        0 if !is_packet => text::line(format_args!(
            "{} · {}",
            records::time(pen, world.time),
            world.score
        )),
        // Bountiful counts only the first part, so the rest is named.
        _ if !is_packet && world.plain_score() < world.score => text::line(format_args!(
            "{} +{} = {}",
            pen.say(Phrase::PaidAgain),
            world.score - world.plain_score(),
            world.score
        )),
        _ => text::line(format_args!("{score} {}", world.score)),
    };
    let earned = state.run.earned(world).unwrap_or_default();
    let record = state.run.attempt.before.with(earned);
    let best = if is_packet {
        let best = format_args!("{} {}", pen.say(Phrase::Best), record.score);
        (record.score > 0).then_some(text::line(best))
    } else {
        records::best(pen, record)
    };
    match best {
        Some(best) => {
            let room = pen.width(own.as_str(), Style::BOLD).min(line.width);
            pen.write_cut(&own, line, Style::BOLD);
            pen.write_cut(&best, narrowed(line, room + 6, 0), ASIDE.right());
        }
        None => pen.write_cut(&own, line, Style::BOLD.centred()),
    }
}

/// Gives the outfit to show with it: a prize is tried on while it is told of.
fn news(pen: &mut Pen, view: &View, line: Rect) -> Outfit {
    let state = view.state;
    let mut all = arrayvec::ArrayVec::<(Line, Outfit), 6>::new();
    let mut tell = |words: &str, outfit| _ = all.try_push((text::line(words), outfit));
    let (attempt, progress) = (&state.run.attempt, &state.progress);
    let worn = progress.outfit();
    if state.run.mode.get() == Mode::Estate {
        let open = progress.open_regions();
        if open > attempt.regions_before.into() {
            let region = pen.say(labels::region(Region::ALL[open - 1]));
            tell(&pen.fill_in(Phrase::NowOpen, region), worn);
        }
        let won = u16::from(attempt.rosettes_before) + 1..=progress.rosettes();
        let prize = |name| pen.fill_in(Phrase::InWardrobe, pen.say(name));
        for new in Hat::ALL
            .into_iter()
            .filter(|it| won.contains(&it.rosettes()))
        {
            let hat = new.into();
            tell(&prize(labels::hat(new)), Outfit { hat, ..worn });
        }
        for new in (FlowerKind::ALL.into_iter()).filter(|it| won.contains(&it.rosettes())) {
            let flowers = new.into();
            tell(&prize(labels::flowers(new)), Outfit { flowers, ..worn });
        }
    }
    if let Some(score) = records::to_beat(view) {
        let tick = if state.world.score > score {
            " ✓"
        } else {
            ""
        };
        let words = pen.fill_in(Phrase::ToBeat, format_args!("{score}{tick}"));
        tell(&words, worn);
    }
    let (before, earned) = (attempt.before, state.run.earned(&state.world));
    let after = before.with(earned.unwrap_or_default());
    let handicap = state.run.handicap(&state.world);
    let remarks = [
        (Phrase::NewBestTime, after.time < before.time),
        (
            Phrase::NewBestScore,
            before.score > 0 && after.score > before.score,
        ),
        (
            Phrase::CheatsEarnNothing,
            handicap == Some(Handicap::Cheated),
        ),
        (Phrase::RecordsAreSolo, handicap == Some(Handicap::Company)),
        (Phrase::RecordsNeedPace, handicap == Some(Handicap::Pace)),
    ];
    for (remark, _) in remarks.into_iter().filter(|&(_, holds)| holds) {
        tell(pen.say(remark), worn);
    }
    let turn = (pen.age / NEWS_FOR) as usize % all.len().max(1);
    let Some((words, outfit)) = all.get(turn) else {
        return worn;
    };
    pen.write(words.as_str(), line, Style::PLAIN.ink(Ink::WINE).centred());
    *outfit
}
