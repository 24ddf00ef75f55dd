//! The top tens.

use super::furniture::{ASIDE, Button, FOOTER, PAGE, band, middle, narrowed, row};
use super::pen::{Figures, Pen, Style};
use super::{ending, labels};
use crate::base::Buttons;
use crate::game::State;
use crate::game::options::{Lives, Pace};
use crate::game::rankings::{Entry, Ranking, Table};
use crate::game::rules::Edition;
use crate::game::screens::rankings::HOLD_TO_CLEAR;
use crate::video::View;
use crate::video::paint::{Ink, Rect, Target};
use crate::video::text::{self, Line, Phrase};

pub fn draw(pen: &mut Pen, view: &View) {
    let (menu, table) = (&view.state.menu, view.state.menu.table.get());
    ending::backdrop(pen, view.state);
    let board = pen.open(PAGE, Phrase::Rankings);
    let tabs = band(board, 24, 17, 14);
    pen.write(
        name(pen, view.state, table).as_str(),
        narrowed(tabs, 8, 8),
        Style::BOLD.ink(Ink::FOREST).centred(),
    );
    pen.arrows(tabs, Ink::GREEN);
    for (x, way) in [(tabs.x, Buttons::LEFT), (tabs.right() - 24, Buttons::RIGHT)] {
        let arrow = Rect::new(x, tabs.y, 24, tabs.height);
        pen.scene.targets.add(arrow, Target::Button(way));
    }

    let first = band(board, 12, 33, 14);
    let ranking = &view.rankings[table];
    if ranking.entries().next().is_none() {
        pen.place(
            pen.pictures.asleep.frame(pen.tick / 50),
            board.x + board.width / 2,
            board.y + 94,
        );
        pen.write(Phrase::NoScores, band(board, 10, 126, 14), ASIDE.centred());
    } else {
        let mut entries = ranking.entries();
        for place in 0..Ranking::PLACES {
            let entry = entries.next();
            let is_new =
                menu.follows_run() && entry.is_some_and(|entry| entry.id == view.state.run.id);
            line(pen, row(first, place), place, entry, is_new);
        }
        let has_others = ranking.entries().any(|entry| entry.rules.is_other());
        legend(pen, band(board, 16, 177, 14), has_others);
    }

    let leave = if menu.follows_run() {
        (Button::A, Phrase::Next)
    } else {
        (Button::B, Phrase::Back)
    };
    pen.prompts(&[
        (Button::Across, Phrase::Turn),
        leave,
        (Button::Select, Phrase::HoldToClear),
    ]);
    let held = i32::from(menu.held.0) * FOOTER.width / i32::from(HOLD_TO_CLEAR.0);
    pen.scene
        .fill(Rect::new(0, FOOTER.y - 1, held, 3), Ink::GOLD);
}

/// It names the edition, where that is not the config's own.
fn name(pen: &Pen, state: &State, table: Table) -> Line {
    let mode = mode_and_lives(pen, table);
    let edition = match table.edition() {
        edition if edition == state.rules.edition.get() || table == Table::MyGarden => return mode,
        Edition::First => Phrase::FirstEdition,
        Edition::Second => Phrase::SecondEdition,
    };
    text::line(format_args!("{mode} · {}", pen.say(edition)))
}

fn mode_and_lives(pen: &Pen, table: Table) -> Line {
    let mode = pen.say(labels::table(table));
    let lives = match table.lives() {
        None | Some(Lives::AsConfigured) => return text::line(mode),
        Some(Lives::OneShot) => text::line(pen.say(Phrase::OneShot)),
        Some(numbered) => pen.fill_in(Phrase::LivesSetting, numbered.count(0)),
    };
    text::line(format_args!("{mode} · {lives}"))
}

fn line(pen: &mut Pen, area: Rect, place: usize, entry: Option<&Entry>, is_new: bool) {
    if place.is_multiple_of(2) {
        pen.well(area);
    }
    let style = pen.highlight(area, is_new);
    let column = |x: i32, width: i32| Rect::new(area.x + x, area.y, width, area.height);
    let number = Figures::of(place as u32 + 1);
    let Some(entry) = entry else {
        pen.write(
            number.as_str(),
            column(7, 15),
            Style::PLAIN.ink(Ink::TAN).centred(),
        );
        return;
    };
    let (pictures, y) = (pen.pictures, middle(area));
    let style = if entry.rules.is_other() && !is_new {
        ASIDE
    } else {
        style
    };
    if entry.rules.is_other() {
        pen.place(pictures.other_rules, area.x + 14, y);
    } else if (place as u32) < pictures.medals.count() {
        pen.place(pictures.medals.frame(place as u32), area.x + 14, y);
        pen.write(number.as_str(), column(7, 15), Style::SMALL.centred());
    } else {
        pen.write(number.as_str(), column(7, 15), style.centred());
    }
    pen.write(entry.name.as_str(), column(27, 90), style);
    pen.number(entry.score, column(119, 70), style.right());
    if entry.garden > 0 {
        pen.place(
            if entry.won.get() {
                pictures.crown
            } else {
                pictures.garden
            },
            area.x + 205,
            y,
        );
        pen.number(entry.garden.min(999).into(), column(213, 22), style);
    }
    match entry.pace.get() {
        Pace::Relaxed => pen.place(pictures.relaxed, area.x + 246, y),
        Pace::Brisk => pen.place(pictures.brisk, area.x + 246, y),
        Pace::Normal => {}
    }
    if entry.cheated.get() {
        pen.place(pictures.cheated, area.x + 265, y);
    }
}

fn legend(pen: &mut Pen, area: Rect, has_others: bool) {
    let pictures = pen.pictures;
    let marks = [
        (pictures.relaxed, Phrase::Relaxed),
        (pictures.brisk, Phrase::Brisk),
        (pictures.cheated, Phrase::Cheated),
        (pictures.other_rules, Phrase::OtherRules),
    ];
    // There is no room for all four, and the paces are the easiest to guess.
    let marks = if has_others { &marks[2..] } else { &marks[..3] };
    let width: i32 = marks
        .iter()
        .map(|&(mark, meaning)| mark.width() + 13 + pen.width(meaning, ASIDE))
        .sum();
    let mut x = area.x + (area.width - width) / 2 + 5;
    for &(mark, meaning) in marks {
        pen.scene.sprite(mark, x, middle(area) - mark.height() / 2);
        x = pen.write(
            meaning,
            narrowed(area, x + mark.width() + 3 - area.x, 0),
            ASIDE,
        ) + 10;
    }
}
