//! The title, and the landscape that stands behind every menu.

use super::furniture::{band, centred, menu, middle, narrowed, row, settling};
use super::pen::{Figures, Pen, Style};
use super::{labels, packs};
use crate::base::units::FRAMES_PER_SECOND;
use crate::game::rankings::{Ranking, Table};
use crate::video::View;
use crate::video::paint::{Ink, Rect};

const SIGNPOST: Rect = centred(139, 104, 17);
const SCORES: Rect = Rect::new(221, 110, 96, 58);
const SCORES_SHOWN: usize = 3;
const EACH_TABLE_FOR: u32 = 4 * FRAMES_PER_SECOND;
const SORREL: (i32, i32) = (14, 142);

pub fn draw(pen: &mut Pen, view: &View) {
    landscape(pen);
    birds(pen);
    let logo = pen.pictures.title.logo;
    pen.place(
        logo,
        Rect::SCREEN.width / 2,
        40 - settling(10, pen.age, 20) + pen.swing(240, 0, 1),
    );
    packs::sign(pen, view);
    mower(pen);
    sorrel(pen);
    top_scores(pen, view);
    signpost(pen, view);
    butterfly(pen);
}

pub fn landscape(pen: &mut Pen) {
    let title = &pen.pictures.title;
    for x in (0..Rect::SCREEN.width).step_by(title.sky.width() as usize) {
        pen.scene.sprite(title.sky, x, 0);
    }
    for (size, start, y, frames_per_pixel) in [
        (0, 70, 64, 22),
        (1, 330, 72, 34),
        (1, 60, 6, 28),
        (0, 350, 18, 18),
    ] {
        pen.scene.sprite(
            title.clouds[size],
            drifted(pen.tick / frames_per_pixel + start),
            y,
        );
    }
    pen.scene
        .sprite(title.land, 0, Rect::SCREEN.height - title.land.height());
}

/// Where something is after moving `pixels` to the right, coming back in at the left.
const fn drifted(pixels: u32) -> i32 {
    const OFF_SCREEN: u32 = 70;
    (pixels % (Rect::SCREEN.width as u32 + OFF_SCREEN)) as i32 - OFF_SCREEN as i32
}

fn birds(pen: &mut Pen) {
    for (ahead, y) in [(120, 76), (111, 80), (104, 74)] {
        let wings = pen.pictures.title.bird.frame(pen.tick / 10 + ahead);
        pen.scene.sprite(
            wings,
            drifted(pen.tick / 4 + ahead),
            y + pen.swing(200, ahead * 7, 2),
        );
    }
}

/// She scatters seed from her pouch, and it arcs to the ground.
pub fn sorrel(pen: &mut Pen) {
    const THROW: u32 = 64;
    let (title, (x, y)) = (&pen.pictures.title, SORREL);
    let pose = pen.tick % THROW / (THROW / 4);
    pen.scene.sprite(title.sorrel.frame(pose), x, y);
    if pen.tick % (3 * THROW) < 8 {
        pen.scene.sprite(title.blink, x + 33, y + 30);
    }
    let flight = (pen.tick.wrapping_add(THROW / 2) % THROW) as i32;
    for (reach, lift) in [(6, 9), (10, 14), (14, 11), (18, 16), (12, 6)] {
        let drop = flight * flight / 28 - flight * lift / 16;
        if drop < 30 {
            let seed = Rect::new(x + 70 + flight * reach / 32, y + 44 + drop, 2, 2);
            pen.scene.fill(seed.moved(0, 1), Ink::BARK);
            pen.scene.fill(seed, Ink::LEMON);
        }
    }
}

fn mower(pen: &mut Pen) {
    let x = 246 + pen.swing(420, 0, 9);
    pen.scene.shade(Rect::new(x + 5, 223, 38, 4), Ink::PINE, 90);
    pen.scene
        .sprite(pen.pictures.title.mower.frame(pen.tick / 9), x, 178);
}

fn butterfly(pen: &mut Pen) {
    let wings = pen
        .pictures
        .title
        .butterfly
        .frame([0, 1, 2, 1][(pen.tick / 6 % 4) as usize]);
    pen.place(
        wings,
        52 + pen.swing(530, 0, 36),
        104 + pen.swing(190, 0, 12) + pen.swing(47, 0, 2),
    );
}

fn signpost(pen: &mut Pen, view: &View) {
    pen.slab(
        centred(SIGNPOST.y - 4, 8, 94),
        [Ink::UMBER, Ink::BARK, Ink::WOOD],
    );
    for (place, item, chosen) in menu(view.state) {
        let plank = Rect {
            height: SIGNPOST.height - 1,
            ..row(SIGNPOST, place)
        };
        if chosen {
            pen.choice(labels::item(item), narrowed(plank, -3, -3), true);
        } else {
            pen.slab(plank, [Ink::TAN, Ink::PARCHMENT, Ink::CREAM]);
            pen.choice(labels::item(item), plank, false);
        }
    }
}

/// Each of this edition's rankings that has a score takes its turn.
fn top_scores(pen: &mut Pen, view: &View) {
    let tables = Table::ALL
        .into_iter()
        .filter(|&table| table.edition() == view.state.edition() || table == Table::MyGarden)
        .filter(|&table| view.rankings[table].entries().next().is_some());
    let turn = (pen.tick / EACH_TABLE_FOR) as usize % tables.clone().count().max(1);
    if let Some(table) = tables.into_iter().nth(turn) {
        score_board(pen, table, &view.rankings[table]);
    }
}

fn score_board(pen: &mut Pen, table: Table, ranking: &Ranking) {
    let rows = ranking.entries().take(SCORES_SHOWN).count() as i32;
    let board = Rect {
        height: 20 + rows * 12,
        ..SCORES
    };
    for x in [board.x + 10, board.right() - 15] {
        pen.slab(
            Rect::new(x, board.y + 4, 5, board.height + 4),
            [Ink::UMBER, Ink::BARK, Ink::WOOD],
        );
    }
    pen.slab(board, [Ink::UMBER, Ink::BARK, Ink::WOOD]);
    let top = band(board, 3, 3, 13);
    pen.write(
        labels::table(table),
        top,
        Style::BOLD.ink(Ink::GOLD).centred(),
    );
    for (place, entry) in ranking.entries().take(SCORES_SHOWN).enumerate() {
        let line = row(band(board, 4, 16, 12), place);
        let score = Figures::of(entry.score);
        let score_width = pen.width(score.as_str(), Style::SMALL) + 3;
        let mark = if entry.rules.is_other() {
            Some(pen.pictures.other_rules)
        } else {
            entry.cheated.get().then_some(pen.pictures.cheated)
        };
        if let Some(mark) = mark {
            pen.place(mark, line.x + 4, middle(line));
        }
        pen.write_cut(
            entry.name.as_str(),
            narrowed(line, mark.map_or(0, |mark| mark.width()), score_width),
            Style::PLAIN.ink(Ink::CREAM),
        );
        pen.write(
            score.as_str(),
            line.moved(0, 1),
            Style::SMALL.ink(Ink::LEMON).right(),
        );
    }
}
