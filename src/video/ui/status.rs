//! The status bar. It is listed in every frame of play, so it keeps to digits and small pictures.

use super::furniture::narrowed;
use super::pen::{Pen, Style};
use super::pictures::Badge;
use crate::base::units::FRAMES_PER_SECOND;
use crate::game::State;
use crate::game::modes::Mode;
use crate::garden::Cover;
use crate::video::paint::{Ink, Rect, Sprite};
use crate::video::stage::conditions::rain_left;
use crate::video::{View, text};
use crate::world::gardener::MOST_SEEDS;
use crate::world::streak::Streak;
use crate::world::{Gardener, Rosette, World};

pub const BAR: Rect = Rect::new(0, 0, Rect::SCREEN.width, 16);
/// The rest of the screen.
pub const BELOW: Rect = Rect::new(0, BAR.height, BAR.width, Rect::SCREEN.height - BAR.height);
/// Room for seven bold digits.
/// From this many tiles on, the bar counts down to the watering can.
const CAN_IS_NEAR: u16 = 25;
const SCORE: Rect = slot(3, 49);
/// Room for a picture and three bold digits.
const STREAK: Rect = slot(102, 34);

const FIGURES: Style = Style::BOLD.ink(Ink::CREAM);
const SMALL_FIGURES: Style = Style::SMALL.ink(Ink::CREAM);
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
    shower(pen, &state.world);
}

const fn slot(x: i32, width: i32) -> Rect {
    Rect::new(x, 0, width, BAR.height)
}

/// The upper or the lower half of a slot, for small figures.
const fn half(x: i32, width: i32, is_lower: bool) -> Rect {
    Rect::new(x, if is_lower { 8 } else { 1 }, width, 6)
}

/// A picture and, after it, a number, which is dim at 0.
fn tally(pen: &mut Pen, picture: Sprite, number: u32, area: Rect, style: Style) {
    let top = area.y + (area.height - picture.height()) / 2;
    pen.scene.sprite(picture, area.x, top);
    let style = if number == 0 {
        style.ink(Ink::WOOD)
    } else {
        style
    };
    pen.squeezed(number, narrowed(area, picture.width() + 2, 0), style);
}

/// The bells that must still be rung, in a garden that asks for them.
fn bells_left(world: &World) -> Option<u32> {
    if world.has_bouquets() {
        return Some(world.garden.count(Cover::Bell).into());
    }
    let are_needed = !world.laws.bells_are_optional.get() && !world.is_harvest();
    are_needed.then_some(world.bells_left.into())
}

/// What is hers comes first, and then what is the garden's.
fn alone(pen: &mut Pen, view: &View) {
    let (run, world, pictures) = (&view.state.run, &view.state.world, pen.pictures);
    let sorrel = &world.gardeners[0];
    pen.squeezed(world.score, SCORE, FIGURES);
    let best = run
        .table(&view.state.keepsakes.options)
        .map_or(run.attempt.before.score, |table| {
            view.rankings[table].best()
        });
    let (mark, best) = if run.cheated.get() {
        (Badge::Cheated, best)
    } else {
        (Badge::Best, best.max(world.score))
    };
    let faint = Style::PLAIN.ink(Ink::TAN);
    tally(pen, pictures.badge(mark), best, slot(55, 43), faint);
    if world.is_harvest() {
        basket(pen, world);
    } else {
        if world.has_bouquets() {
            let style = FIGURES.ink(bouquet_ink(world, sorrel));
            tally(pen, pictures.bouquet, sorrel.bouquet.into(), STREAK, style);
        } else {
            streak(pen, sorrel.streak);
        }
        let seeds = sorrel.seeds.min(MOST_SEEDS).into();
        tally(pen, pictures.bramble, seeds, slot(139, 19), FIGURES);
        tally(
            pen,
            pictures.soil,
            world.work_left.into(),
            slot(220, 31),
            FIGURES,
        );
    }
    if world.laws.catches_are_free.get() && !world.is_harvest() {
        let rosette = Rosette::Unscathed;
        if !world.is_scathed.get() {
            pen.place(pictures.estate.small_rosette(rosette, true), 173, 8);
        }
    } else {
        tally(
            pen,
            pictures.heart,
            world.lives.into(),
            slot(163, 25),
            FIGURES,
        );
    }
    tally(
        pen,
        pictures.garden,
        run.garden_number.into(),
        slot(191, 25),
        FIGURES,
    );
    if let Some(tiles @ 1..=CAN_IS_NEAR) = world.tiles_until_can() {
        tally(
            pen,
            pictures.can,
            tiles.into(),
            slot(256, 27),
            FIGURES.ink(Ink::MIST),
        );
    } else if let Some(bells) = bells_left(world) {
        tally(pen, pictures.bell, bells, slot(256, 25), FIGURES);
    }
}

/// It warms with the scent.
fn bouquet_ink(world: &World, gardener: &Gardener) -> Ink {
    STREAK_INKS[usize::from(world.scent_of(gardener.bouquet).min(6).div_ceil(2))]
}

/// How much of a harvest is in.
fn basket(pen: &mut Pen, world: &World) {
    let total = world.work_total.min(99);
    let count = text::line(format_args!(
        "{}/{total}",
        total.saturating_sub(world.work_left)
    ));
    pen.place(pen.pictures.basket, 227, 8);
    pen.write(count.as_str(), slot(236, 45), FIGURES);
}

/// The multiplier, and a shoot that grows toward the next.
fn streak(pen: &mut Pen, streak: Streak) {
    let multiplier = streak.multiplier();
    let ink = STREAK_INKS[usize::from(multiplier - 1)];
    pen.write(times(multiplier), STREAK, Style::BOLD.ink(ink));
    let sown = if multiplier == Streak::HIGHEST {
        Streak::SOWN_PER_STEP
    } else {
        streak.sown.min(Streak::SOWN_PER_STEP)
    };
    let meter = Rect::new(STREAK.x + 16, 6, STREAK.width - 17, 4);
    let width = meter.width * i32::from(sown) / i32::from(Streak::SOWN_PER_STEP);
    pen.scene.fill(meter.inset(-1), Ink::OUTLINE);
    pen.scene.fill(Rect { width, ..meter }, ink);
}

pub fn times(multiplier: u8) -> &'static str {
    ["×1", "×2", "×3", "×4"][usize::from(multiplier.clamp(1, Streak::HIGHEST) - 1)]
}

fn company(pen: &mut Pen, state: &State) {
    pen.squeezed(state.world.score, SCORE, FIGURES);
    for (who, gardener) in state.world.present() {
        let x = 56 + 42 * who as i32;
        pen.squeezed(gardener.score, half(x, 39, false), SMALL_FIGURES);
        pen.scene.sprite(pen.pictures.heads.frame(who as u32), x, 8);
        let (multiplier, area) = (gardener.streak.multiplier(), half(x + 11, 15, true));
        if state.world.has_bouquets() {
            let style = Style::SMALL.ink(bouquet_ink(&state.world, gardener));
            pen.number(gardener.bouquet.into(), area, style);
        } else {
            let style = Style::SMALL.ink(STREAK_INKS[usize::from(multiplier - 1)]);
            pen.write(times(multiplier), area, style);
        }
        seed_pips(pen, gardener, x + 27, 10);
    }
    let world = &state.world;
    let work = if world.is_harvest() {
        Badge::Crop
    } else {
        Badge::Soil
    };
    for (badge, number, area) in [
        (
            Badge::Lives,
            (!world.laws.catches_are_free.get()).then_some(world.lives.into()),
            half(226, 23, false),
        ),
        (
            Badge::Garden,
            Some(state.run.garden_number.into()),
            half(226, 23, true),
        ),
        (work, Some(world.work_left.into()), half(253, 28, false)),
        (Badge::Bell, bells_left(world), half(253, 28, true)),
    ] {
        if let Some(number) = number {
            tally(pen, pen.pictures.badge(badge), number, area, SMALL_FIGURES);
        }
    }
}

fn seed_pips(pen: &mut Pen, gardener: &Gardener, x: i32, y: i32) {
    for seed in 0..gardener.seeds.min(MOST_SEEDS) {
        pen.scene
            .fill(Rect::new(x + 4 * i32::from(seed), y, 3, 3), Ink::LILAC);
    }
}

fn rivals(pen: &mut Pen, state: &State) {
    let (world, pictures) = (&state.world, pen.pictures);
    let most = world.present().map(|(_, gardener)| gardener.flowers).max();
    for (who, gardener) in world.present() {
        let x = 4 + 54 * who as i32;
        let style = if Some(gardener.flowers) == most {
            FIGURES.ink(Ink::LEMON)
        } else {
            Style::PLAIN.ink(Ink::CREAM)
        };
        let head = pictures.heads.frame(who as u32);
        tally(pen, head, gardener.flowers.into(), slot(x, 31), style);
        for win in 0..state.run.contest.wins[who].min(3) {
            pen.scene
                .fill(Rect::new(x + 34 + 5 * i32::from(win), 3, 4, 4), Ink::GOLD);
        }
        seed_pips(pen, gardener, x + 34, 9);
    }
    let round = state.run.garden_number.into();
    tally(pen, pictures.garden, round, slot(222, 25), FIGURES);
    tally(
        pen,
        pictures.soil,
        world.work_left.into(),
        slot(248, 31),
        FIGURES,
    );
}

fn clock(pen: &mut Pen, state: &State) {
    if state.world.laws.clock == 0 {
        return stopwatch(pen, state);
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
    pen.place(pen.pictures.sun.frame(hurries.into()), 290, 8);
    pen.squeezed(seconds, slot(297, 22), FIGURES.ink(ink));
}

/// A try's clock counts up. It is blue, like Swift, for as long as that can be won.
fn stopwatch(pen: &mut Pen, state: &State) {
    let world = &state.world;
    if state.run.mode.get().is_recorded() {
        let is_swift = world.time < world.targets.swift;
        let style = FIGURES.ink(if is_swift { Ink::SKY } else { Ink::CREAM });
        pen.place(pen.pictures.estate.stopwatch, 290, 8);
        pen.squeezed(world.time / FRAMES_PER_SECOND, slot(297, 22), style);
    }
}

/// A line of water under the bar, which drains as the shower passes.
fn shower(pen: &mut Pen, world: &World) {
    /// Only the last piece changes from frame to frame, so only that is painted.
    const PIECE: i32 = 32;
    let length = rain_left(world, BAR.width);
    let whole = length / PIECE * PIECE;
    for (x, width) in [(0, whole), (whole, length - whole)] {
        for (y, height, ink) in [(0, 1, Ink::MIST), (1, 2, Ink::SKY), (3, 1, Ink::NAVY)] {
            pen.scene
                .fill(Rect::new(x, BAR.height - 1 + y, width, height), ink);
        }
    }
}
