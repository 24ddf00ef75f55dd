//! Game over and victory.

use super::furniture::{ASIDE, Button, band, centred, menu, narrowed, row, settling};
use super::pen::{Pen, Style};
use super::{banners, labels, title};
use crate::game::State;
use crate::game::rankings::Name;
use crate::game::run::Outcome;
use crate::game::screens::Item;
use crate::video::View;
use crate::video::paint::{Ink, Rect};
use crate::video::text::{self, Phrase};

/// What stands behind name entry and the rankings: after a run, the picture that it ended on.
pub fn backdrop(pen: &mut Pen, state: &State) {
    match state.run.outcome.get() {
        _ if !state.menu.follows_run() => title::landscape(pen),
        Outcome::Won => pen.scene.sprite(pen.pictures.sunset, 0, 0),
        _ => night(pen),
    }
}

fn night(pen: &mut Pen) {
    title::landscape(pen);
    pen.scene.shade(Rect::SCREEN, Ink::INDIGO, 150);
    pen.scene.shade(Rect::SCREEN, Ink::NIGHT, 110);
    for (star, (x, y)) in (0..).zip([
        (14, 20),
        (52, 8),
        (30, 54),
        (96, 6),
        (226, 9),
        (270, 14),
        (304, 30),
        (290, 60),
    ]) {
        pen.place(pen.pictures.twinkle.frame(pen.tick / 24 + star), x, y);
    }
}

pub fn game_over(pen: &mut Pen, view: &View) {
    let state = view.state;
    night(pen);
    let board = pen.open(centred(32, 236, 182), Phrase::GameOver);
    let bed = Rect::new(board.x + 12, board.y + 21, 90, 76);
    pen.rounded(bed, Ink::INDIGO);
    pen.place(
        pen.pictures.asleep.frame(pen.tick / 50),
        bed.x + 45,
        bed.y + 50,
    );
    for snore in 0..=(pen.tick / 34 % 3) as i32 {
        let area = Rect::new(bed.x + 10 + 8 * snore, bed.y + 18 - 7 * snore, 8, 8);
        pen.write(
            if snore == 2 { "Z" } else { "z" },
            area,
            Style::PLAIN.ink(Ink::LILAC),
        );
    }

    let side = narrowed(band(board, 10, 22, 14), 98, 0);
    pen.write_cut(
        banners::garden_name(pen, view).as_str(),
        side,
        ASIDE.centred(),
    );
    pen.write(
        Phrase::Score,
        row(side, 1).moved(0, 3),
        Style::BOLD.centred(),
    );
    score(
        pen,
        state.world.score,
        Rect {
            height: 24,
            ..side.moved(0, 32)
        },
    );
    standing(
        pen,
        view,
        side.moved(0, 60),
        Style::PLAIN.ink(Ink::GREEN).centred(),
    );
    for (place, item, chosen) in menu(state) {
        pen.choice(label(item), row(band(board, 36, 104, 17), place), chosen);
    }
    let note = band(board, 10, 159, 14);
    if menu(state).any(|(_, item, chosen)| chosen && item == Item::GoOn) {
        pen.explain(state, note, ASIDE);
    } else {
        let kept = pen.fill_in(
            Phrase::KeptAs,
            Name::new(state.keepsakes.last_name.as_str()).as_str(),
        );
        pen.write(kept.as_str(), note, ASIDE.centred());
    }
    pen.prompts(&[
        (Button::A, Phrase::Choose),
        (Button::Select, Phrase::PlayAgain),
    ]);
}

const fn label(item: Item) -> Phrase {
    if matches!(item, Item::Restart) {
        Phrase::PlayAgain
    } else {
        labels::item(item)
    }
}

/// In large figures, unless it is too long for them.
fn score(pen: &mut Pen, score: u32, area: Rect) {
    let style = if score < 100_000_000 {
        Style::HEADING
    } else {
        Style::BOLD.outlined().centred()
    };
    pen.number(score, area, style.ink(Ink::GOLD));
}

/// How the run compares with the best of its ranking.
fn standing(pen: &mut Pen, view: &View, area: Rect, style: Style) {
    let run = &view.state.run;
    let Some(table) = run.table(&view.state.keepsakes.options) else {
        return;
    };
    let best = view.rankings[table]
        .entries()
        .find(|entry| !entry.cheated.get() && !entry.rules.is_other());
    match best {
        _ if run.cheated.get() => pen.write(Phrase::Cheated, area, style),
        Some(best) if best.id != run.id => {
            let words = text::line(format_args!("{} {}", pen.say(Phrase::Best), best.score));
            pen.write(words.as_str(), area, style)
        }
        Some(_) if view.state.world.score > 0 => pen.write(Phrase::NewBest, area, style),
        _ => return,
    };
}

pub fn victory(pen: &mut Pen, view: &View) {
    pen.scene.sprite(pen.pictures.sunset, 0, 0);
    lanterns(pen);
    for fly in 0..9 {
        let x = 14 + fly as i32 * 36 + pen.swing(380 + 31 * fly, 97 * fly, 14);
        let y = 168 + (fly * 23 % 44) as i32 + pen.swing(230 + 17 * fly, 41 * fly, 8);
        pen.place(pen.pictures.twinkle.frame(pen.tick / 16 + fly), x, y);
    }
    for (who, x) in [(1, 81), (2, 153), (0, 117), (3, 189)] {
        let sway = [0, 1, 2, 1][(pen.tick / 20 + who) as usize % 4];
        pen.scene
            .sprite(pen.pictures.watchers[who as usize].frame(sway), x, 162);
    }

    let sky = centred(8 - settling(30, pen.age, 30), Rect::SCREEN.width - 8, 24);
    let glow = Style::PLAIN.ink(Ink::CREAM).outlined().centred();
    pen.write(Phrase::Victory, sky, Style::HEADING);
    pen.write(Phrase::AboutVictory, band(sky, 0, 25, 14), glow);
    score(pen, view.state.world.score, band(sky, 0, 41, 24));
    standing(pen, view, band(sky, 0, 64, 14), glow.ink(Ink::LEMON));
    for (place, item, chosen) in menu(view.state) {
        let plank = Rect::new(26 + 110 * place as i32, 222, 106, 16);
        pen.slab(plank, [Ink::TAN, Ink::PARCHMENT, Ink::CREAM]);
        pen.choice(label(item), plank, chosen);
    }
    let shortcut = Rect::new(241, 222, pen.button_width(Button::Select) + 10, 16);
    pen.slab(shortcut, [Ink::UMBER, Ink::UMBER, Ink::BARK]);
    pen.button(Button::Select, narrowed(shortcut, 5, 0), Ink::GOLD);
}

/// Paper lanterns that rise from the garden for ever.
fn lanterns(pen: &mut Pen) {
    const CLIMB: u32 = 160;
    for (number, x) in (0..).zip([22, 58, 40, 84, 236, 262, 300, 282]) {
        let risen = (pen.tick / (7 + number % 3) + number * 59) % CLIMB;
        pen.place(
            pen.pictures.lantern,
            x + pen.swing(300, number * 70, 3),
            150 - risen as i32,
        );
    }
}
