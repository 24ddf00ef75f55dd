//! The status bar. It is listed in every frame of play, so it keeps to digits and small pictures.

use super::pen::{Figures, Pen, Style};
use crate::base::units::FRAMES_PER_SECOND;
use crate::game::State;
use crate::game::modes::Mode;
use crate::video::paint::{Ink, Rect, Sprite};
use crate::video::{View, text};
use crate::world::gardener::MOST_SEEDS;
use crate::world::streak::Streak;
use crate::world::{Gardener, World};

const BAR: Rect = Rect::new(0, 0, Rect::SCREEN.width, 16);
/// The rest of the screen.
pub const BELOW: Rect = Rect::new(0, BAR.height, BAR.width, Rect::SCREEN.height - BAR.height);

const FIGURES: Style = Style::BOLD.ink(Ink::CREAM);
/// The largest number that has room; the rankings show a larger score whole.
const LONGEST_SCORE: u32 = 9_999_999;
const HURRY_SECONDS: u32 = 10;
/// By multiplier, from 1.
pub const STREAK_INKS: [Ink; 4] = [Ink::TAN, Ink::LIME, Ink::GOLD, Ink::BLUSH];

pub fn draw(pen: &mut Pen, view: &View) {
    let state = view.state;
    pen.scene.fill(BAR, Ink::UMBER);
    pen.scene
        .fill(Rect::new(0, BAR.height - 1, BAR.width, 1), Ink::OUTLINE);
    if state.run.mode.get() == Mode::Rivals {
        rivals(pen, state);
    } else if state.world.has_company() {
        company(pen, state);
    } else {
        alone(pen, view);
    }
    clock(pen, state);
}

const fn slot(x: i32, width: i32) -> Rect {
    Rect::new(x, 0, width, BAR.height)
}

/// A picture and, after it, a number.
fn tally(pen: &mut Pen, picture: Sprite, number: u32, area: Rect, style: Style) {
    const PICTURE_WIDTH: i32 = 12;
    pen.place(picture, area.x + 5, 8);
    pen.number(
        number,
        slot(area.x + PICTURE_WIDTH, area.width - PICTURE_WIDTH),
        style,
    );
}

fn alone(pen: &mut Pen, view: &View) {
    let (run, sorrel) = (&view.state.run, &view.state.world.gardeners[0]);
    pen.number(
        view.state.world.score.min(LONGEST_SCORE),
        slot(4, 50),
        FIGURES,
    );
    let best = run
        .table(&view.state.keepsakes.options)
        .map_or(0, |table| view.rankings[table].best());
    let (mark, best) = if run.cheated.get() {
        (pen.pictures.cheated, best)
    } else {
        (pen.pictures.crown, best.max(view.state.world.score))
    };
    tally(
        pen,
        mark,
        best.min(LONGEST_SCORE),
        slot(60, 56),
        Style::PLAIN.ink(Ink::TAN),
    );
    if view.state.world.harvest.kind.get().is_some() {
        basket(pen, &view.state.world);
    } else {
        streak(pen, sorrel.streak, 124);
        let seeds = FIGURES.ink(if sorrel.seeds == 0 {
            Ink::WOOD
        } else {
            Ink::CREAM
        });
        tally(
            pen,
            pen.pictures.bramble,
            sorrel.seeds.min(MOST_SEEDS).into(),
            slot(183, 20),
            seeds,
        );
    }
    progress(pen, view.state, 215, 249);
}

/// How much of a harvest is in.
fn basket(pen: &mut Pen, world: &World) {
    let total = world.work_total.min(99);
    let count = text::line(format_args!(
        "{}/{total}",
        total.saturating_sub(world.work_left)
    ));
    pen.place(pen.pictures.basket, 142, 8);
    pen.write(count.as_str(), slot(151, 50), FIGURES);
}

fn progress(pen: &mut Pen, state: &State, lives_x: i32, garden_x: i32) {
    tally(
        pen,
        pen.pictures.heart,
        state.world.lives.min(99).into(),
        slot(lives_x, 26),
        FIGURES,
    );
    tally(
        pen,
        pen.pictures.garden,
        state.run.garden_number.min(99).into(),
        slot(garden_x, 26),
        FIGURES,
    );
}

/// The multiplier, and a shoot that grows toward the next.
fn streak(pen: &mut Pen, streak: Streak, x: i32) {
    const METER: i32 = 30;
    let multiplier = streak.multiplier();
    let ink = STREAK_INKS[usize::from(multiplier - 1)];
    pen.write(times(multiplier), slot(x, 14), Style::BOLD.ink(ink));
    let sown = if multiplier == Streak::HIGHEST {
        Streak::SOWN_PER_STEP
    } else {
        streak.sown
    };
    let grown =
        i32::from(sown.min(Streak::SOWN_PER_STEP)) * METER / i32::from(Streak::SOWN_PER_STEP);
    pen.scene
        .fill(Rect::new(x + 16, 5, METER + 2, 6), Ink::OUTLINE);
    pen.scene.fill(Rect::new(x + 17, 6, grown, 4), ink);
}

pub fn times(multiplier: u8) -> &'static str {
    ["×1", "×2", "×3", "×4"][usize::from(multiplier.clamp(1, Streak::HIGHEST) - 1)]
}

fn company(pen: &mut Pen, state: &State) {
    pen.number(state.world.score.min(LONGEST_SCORE), slot(3, 50), FIGURES);
    for (who, gardener) in state.world.present() {
        let x = 55 + 43 * who as i32;
        pen.scene.sprite(pen.pictures.heads.frame(who as u32), x, 4);
        pen.number(
            gardener.score.min(999_999),
            Rect::new(x + 11, 1, 30, 6),
            Style::SMALL.ink(Ink::CREAM),
        );
        let multiplier = gardener.streak.multiplier();
        let style = Style::SMALL.ink(STREAK_INKS[usize::from(multiplier - 1)]);
        pen.write(times(multiplier), Rect::new(x + 11, 8, 9, 6), style);
        seed_pips(pen, gardener, x + 22, 10);
    }
    progress(pen, state, 228, 256);
}

fn seed_pips(pen: &mut Pen, gardener: &Gardener, x: i32, y: i32) {
    for seed in 0..gardener.seeds.min(MOST_SEEDS) {
        pen.scene
            .fill(Rect::new(x + 4 * i32::from(seed), y, 3, 3), Ink::LILAC);
    }
}

fn rivals(pen: &mut Pen, state: &State) {
    let most = state
        .world
        .present()
        .map(|(_, gardener)| gardener.flowers)
        .max();
    for (who, gardener) in state.world.present() {
        let x = 6 + 60 * who as i32;
        let leads = Some(gardener.flowers) == most;
        let style = if leads {
            FIGURES.ink(Ink::LEMON)
        } else {
            Style::PLAIN.ink(Ink::CREAM)
        };
        tally(
            pen,
            pen.pictures.heads.frame(who as u32),
            gardener.flowers.min(999).into(),
            slot(x, 33),
            style,
        );
        for win in 0..state.run.contest.wins[who].min(3) {
            pen.scene
                .fill(Rect::new(x + 35 + 5 * i32::from(win), 3, 4, 4), Ink::GOLD);
        }
        seed_pips(pen, gardener, x + 35, 9);
    }
    tally(
        pen,
        pen.pictures.garden,
        state.run.garden_number.min(99).into(),
        slot(250, 26),
        FIGURES,
    );
}

fn clock(pen: &mut Pen, state: &State) {
    if state.world.laws.clock == 0 {
        return;
    }
    let seconds = state.world.clock.div_ceil(FRAMES_PER_SECOND);
    let hurries = seconds <= HURRY_SECONDS;
    let is_on_the_beat =
        !pen.calm && state.world.clock % FRAMES_PER_SECOND >= FRAMES_PER_SECOND / 2;
    let ink = if hurries && !is_on_the_beat {
        Ink::PEACH
    } else {
        Ink::CREAM
    };
    let figures = Figures::of(seconds.min(9999));
    let face = if seconds > 999 {
        Style::PLAIN
    } else {
        Style::BOLD
    };
    pen.place(pen.pictures.sun.frame(hurries.into()), 289, 8);
    pen.write(figures.as_str(), slot(296, 24), face.ink(ink));
}
