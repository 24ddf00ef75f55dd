//! The transition into and out of a garden: a hedge grows over the screen, then parts.

use super::pen::Pen;
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::screens::Screen;
use crate::video::paint::Rect;
use crate::world::Phase;

/// Short, since play has begun behind it.
const FRAMES: i32 = 14;
const CELL: i32 = 16;
/// How many frames after the edges of the screen its middle is covered.
const LAG: i32 = 9;
const PIXELS_A_FRAME: i32 = 22;

/// The part of the screen outside which the leaves are full grown, and hide everything.
pub fn opening(state: &State) -> Rect {
    let middle = Rect::new(Rect::SCREEN.width / 2, Rect::SCREEN.height / 2, 0, 0);
    match growth(state) {
        ..=0 => Rect::SCREEN,
        FRAMES.. => middle,
        growth => middle.inset(-(FRAMES - growth) * PIXELS_A_FRAME - CELL),
    }
}

pub fn draw(pen: &mut Pen, state: &State) {
    let growth = growth(state);
    if growth <= 0 {
        return;
    }
    let (columns, rows) = (Rect::SCREEN.width / CELL, Rect::SCREEN.height / CELL);
    let leaves = pen.pictures.leaves;
    for row in 0..=rows {
        for column in 0..=columns {
            let (x, y) = (column * CELL - row % 2 * CELL / 2, row * CELL);
            let (across, down) = (
                (x - Rect::SCREEN.width / 2).abs(),
                (y - Rect::SCREEN.height / 2).abs(),
            );
            let from_middle = across.max(down) + across.min(down) / 2;
            let size = growth - (LAG - from_middle / PIXELS_A_FRAME).max(0);
            if size > 0 {
                pen.place(leaves.frame((size as u32).min(leaves.count()) - 1), x, y);
            }
        }
    }
}

/// From 0 or less when open to [`FRAMES`] when shut.
fn growth(state: &State) -> i32 {
    let (menu, world) = (&state.menu, &state.world);
    let viewer = &state.run.viewer;
    let age = match (state.screen(), world.phase.get()) {
        // The Shed's garden is on show before a try and after it.
        _ if state.run.mode.get() == Mode::Shed => FRAMES,
        (Screen::Play, _) if viewer.leaving > 0 => (FRAMES - i32::from(viewer.leaving)).max(0),
        (Screen::Play, _) if state.is_paused() => FRAMES,
        (Screen::Play | Screen::Demo, Phase::Playing) => {
            state.garden_age().min(FRAMES as u32) as i32
        }
        (Screen::Play, phase @ (Phase::Cleared | Phase::Ending)) => {
            i32::from(phase.length().0.saturating_sub(world.phase_age.0))
        }
        (Screen::Play | Screen::Demo, _) => FRAMES,
        _ if !state.is_paused() && matches!(menu.previous.get(), Screen::Play | Screen::Demo) => {
            menu.age.0.into()
        }
        _ => FRAMES,
    };
    FRAMES - age
}
