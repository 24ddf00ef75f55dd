//! The toolbox: a row of commands, and under it every brush. Select leads from any brush to Undo.

use super::aim::{Over, Pointing};
use super::{Page, Visit, redraw, refuse, try_out, turn_to};
use crate::base::{Buttons, Spot};
use crate::game::State;
use crate::game::screens::controls::Controls;
use crate::game::shed::brush::COLUMNS;
use crate::game::shed::{Act, Brush, Edit};
use crate::world::CueKind;

stored_enum! {
    pub enum Command { Undo, Redo, Mirror, Grow, Clear, Details, Share, Done }
}

const _: () = assert!(Command::ALL.len() == COLUMNS);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Command(Command),
    Brush(Brush),
}

/// Row by row.
pub fn cells() -> impl Iterator<Item = Cell> + Clone {
    let brushes = Brush::all().iter().copied().map(Cell::Brush);
    Command::ALL.into_iter().map(Cell::Command).chain(brushes)
}

pub fn chosen(state: &State) -> Option<Cell> {
    cells().nth(state.menu.cursor.into())
}

pub(super) fn open(state: &mut State) {
    let brush = state.bench.brush;
    let is_in_hand = |cell| matches!(cell, Cell::Brush(it) if it.is_like(brush));
    turn_to(state, Page::Toolbox);
    state.menu.cursor = cells().position(is_in_hand).unwrap_or(0) as u8;
}

pub(super) fn advance(visit: &mut Visit, pointing: Pointing) {
    let (count, columns) = (cells().count() as i32, COLUMNS as i32);
    let cursor = i32::from(visit.state.menu.cursor).min(count - 1);
    let (row, column) = (cursor / columns, cursor % columns);
    let row = (row + visit.downward()).rem_euclid((count + columns - 1) / columns);
    let in_row = (count - row * columns).min(columns);
    let column = (column.min(in_row - 1) + visit.sideways()).rem_euclid(in_row);
    let mut place = row * columns + column;
    let mut pressed = visit.pressed;
    if let Some(Over::Cell(cell)) = pointing.over {
        place = i32::from(cell).min(count - 1);
        // The brushes are folded away while a command is chosen, and a first touch unfolds them.
        if cursor >= columns || place < columns {
            pressed |= pointing.pressed;
        }
    } else if pointing.pressed != Buttons::NONE {
        pressed |= Buttons::B;
    }
    if pressed.any_of(Buttons::SELECT) && cursor >= columns {
        place = Command::Undo.index() as i32;
        pressed = Buttons::NONE;
    }
    if place != cursor {
        visit.chime(CueKind::MenuMove);
    }
    visit.state.menu.cursor = place as u8;

    match chosen(visit.state) {
        _ if pressed.any_of(Buttons::START) => try_out(visit),
        Some(Cell::Command(command)) if pressed.any_of(Buttons::A) => command.carry_out(visit),
        Some(Cell::Brush(brush)) if pressed.any_of(Buttons::A) => {
            visit.state.bench.brush = brush;
            visit.chime(CueKind::MenuConfirm);
            turn_to(visit.state, Page::Canvas);
        }
        _ if pressed.any_of(Buttons::B | Buttons::SELECT) => {
            visit.chime(CueKind::MenuBack);
            turn_to(visit.state, Page::Canvas);
        }
        _ => {}
    }
}

impl Command {
    pub(super) fn typed(controls: &Controls) -> Option<Self> {
        let keys = [(b'U', Self::Undo), (b'R', Self::Redo), (b'M', Self::Mirror)];
        keys.into_iter()
            .find(|it| controls.typed(it.0))
            .map(|it| it.1)
    }

    /// Whether there is anything for it to do.
    pub fn is_ready(self, state: &State) -> bool {
        let (history, grid) = (state.shed.history(), &state.design().grid);
        match self {
            Self::Undo => history.can_undo(grid),
            Self::Redo => history.can_redo(grid),
            _ => true,
        }
    }

    pub(super) fn carry_out(self, visit: &mut Visit) {
        if !self.is_ready(visit.state) {
            return refuse(visit);
        }
        visit.chime(CueKind::MenuConfirm);
        let state = &mut *visit.state;
        state.bench.stroke.set(None);
        let (size, mirror) = (state.design().grid.size(), state.bench.mirror);
        let [x, y, ..] = state.input_hash.to_le_bytes();
        let anew = |act| Edit {
            mirror,
            from: Spot::new(x, y),
            ..Edit::of_all(act, size)
        };
        match self {
            Self::Undo => _ = redraw(state, |history, grid| history.undo(grid)),
            Self::Redo => _ = redraw(state, |history, grid| history.redo(grid)),
            Self::Mirror => state.bench.mirror.set(mirror.get().cycled(1)),
            Self::Grow => _ = redraw(state, |history, grid| history.make(anew(Act::Grow), grid)),
            Self::Clear => _ = redraw(state, |history, grid| history.make(anew(Act::Clear), grid)),
            Self::Details => turn_to(state, Page::Details),
            Self::Share => turn_to(state, Page::Sharing),
            Self::Done => turn_to(state, Page::Shelf),
        }
    }
}
