//! Drawing: A paints, B rubs out, Select opens the toolbox and Start tries the garden.

use super::aim::{Over, Pointing};
use super::toolbox::{self, Command};
use super::{Visit, redraw, try_out};
use crate::base::{Buttons, Direction, Spot};
use crate::game::shed::{Act, Brush, Edit};
use crate::world::CueKind;

/// Quicker than a menu's, since a garden is 32 tiles wide.
const REPEATS_AFTER: u8 = 13;
const REPEATS_EVERY: u8 = 4;

stored_enum! {
    pub enum Stroke { Painting, RubbingOut }
}

impl Stroke {
    const fn button(self) -> Buttons {
        match self {
            Self::Painting => Buttons::A,
            Self::RubbingOut => Buttons::B,
        }
    }
}

pub(super) fn advance(visit: &mut Visit, pointing: Pointing) {
    let mut pressed = visit.pressed | pointing.prompted();
    if pressed.any_of(Buttons::START) {
        return try_out(visit);
    }
    if pressed.any_of(Buttons::SELECT) {
        visit.chime(CueKind::MenuConfirm);
        return toolbox::open(visit.state);
    }
    if let Some(command) = Command::typed(visit.controls) {
        return command.carry_out(visit);
    }

    let (held, bench) = (
        visit.controls.held[0] | pointing.held,
        &mut visit.state.bench,
    );
    bench
        .stroke
        .set(bench.stroke.get().filter(|it| held.any_of(it.button())));
    if let Some(Over::Tile(target)) = pointing.over {
        pressed |= pointing.pressed;
        while let Some(way) = way_to(visit.state.bench.cursor, target) {
            if !move_cursor(visit, way) {
                break;
            }
        }
    }
    if let Some(stroke) = Stroke::ALL
        .into_iter()
        .find(|it| pressed.any_of(it.button()))
    {
        begin(visit, stroke);
    }
    if let Some(way) = nudge(visit) {
        move_cursor(visit, way);
    }
}

fn way_to(from: Spot, to: Spot) -> Option<Direction> {
    let is_across = from.x.abs_diff(to.x) >= from.y.abs_diff(to.y);
    match (is_across, from.x < to.x, from.y < to.y) {
        _ if from == to => None,
        (true, true, _) => Some(Direction::Right),
        (true, false, _) => Some(Direction::Left),
        (false, _, true) => Some(Direction::Down),
        (false, _, false) => Some(Direction::Up),
    }
}

/// A direction that is still held from play or from a menu moves nothing.
fn nudge(visit: &mut Visit) -> Option<Direction> {
    let (held, repeat) = (visit.controls.held[0], &mut visit.state.bench.repeat);
    if let Some(way) = visit.pressed.directions().next() {
        *repeat = REPEATS_AFTER;
        return Some(way);
    }
    if *repeat != 1 {
        *repeat = repeat.saturating_sub(1);
        return None;
    }
    // With two held they take turns, which makes a diagonal.
    let count = held.directions().count();
    let cursor = visit.state.bench.cursor;
    *repeat = if count == 0 { 0 } else { REPEATS_EVERY };
    let turn = usize::from(cursor.x.wrapping_add(cursor.y)) % count.max(1);
    held.directions().nth(turn)
}

/// A thing that faces a way is turned by painting it again.
fn begin(visit: &mut Visit, stroke: Stroke) {
    let under = Brush::new(visit.state.design().grid.sign(visit.state.bench.cursor));
    let bench = &mut visit.state.bench;
    (bench.stroke, bench.has_dabbed) = (Some(stroke).into(), false.into());
    if let Some(way) = under.heading().filter(|_| stroke == Stroke::Painting)
        && under.is_like(bench.brush)
    {
        bench.brush = under.facing(way.cycled(1));
    }
    let spot = bench.cursor;
    dab(visit, spot, spot);
}

/// Tells whether there was room. What is being painted faces the way that the cursor goes.
fn move_cursor(visit: &mut Visit, way: Direction) -> bool {
    let from = visit.state.bench.cursor;
    let to = from.step(way);
    if !visit.state.design().grid.contains(to) {
        return false;
    }
    let bench = &mut visit.state.bench;
    bench.cursor = to;
    if bench.stroke.get() == Some(Stroke::Painting) {
        bench.brush = bench.brush.facing(way);
    }
    dab(visit, from, to);
    true
}

fn dab(visit: &mut Visit, from: Spot, to: Spot) {
    let bench = visit.state.bench;
    let (brush, sound) = match bench.stroke.get() {
        Some(Stroke::Painting) => (bench.brush, CueKind::MenuChange),
        Some(Stroke::RubbingOut) => (Brush::SOIL, CueKind::MenuMove),
        None => return,
    };
    let act = if bench.has_dabbed.get() {
        Act::Bend
    } else {
        Act::Stroke
    };
    let edit = Edit {
        act: act.into(),
        mirror: bench.mirror,
        brush,
        from,
        to,
    };
    if redraw(visit.state, |history, grid| history.make(edit, grid)) {
        visit.state.bench.has_dabbed.set(true);
        visit.chime(sound);
    }
}
