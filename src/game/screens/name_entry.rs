//! Signing the ranking, on a grid or by typing.

use super::controls::Controls;
use super::{Screen, Visit};
use crate::base::Buttons;
use crate::game::State;
use crate::game::events::Change;
use crate::game::input::Key;
use crate::world::CueKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A capital or a digit.
    Character(u8),
    Space,
    /// Switches `Menu::lower_case`.
    Case,
    Erase,
    Done,
}

pub const COLUMNS: usize = 10;
const CHARACTERS: &[u8; 36] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// Row by row.
pub const GRID: [Cell; 40] = {
    let mut grid = [Cell::Done; 40];
    let mut index = 0;
    while index < CHARACTERS.len() {
        grid[index] = Cell::Character(CHARACTERS[index]);
        index += 1;
    }
    (grid[36], grid[37], grid[38]) = (Cell::Space, Cell::Case, Cell::Erase);
    grid
};
const DONE: u8 = GRID.len() as u8 - 1;

/// The cursor starts on Done, so that signing with the last name is one press.
pub(super) fn open(state: &mut State) {
    super::open(state, Screen::NameEntry);
    state.menu.name = state.keepsakes.last_name;
    state.menu.cursor = DONE;
    state.menu.lower_case.set(false);
}

pub(super) fn advance(visit: &mut Visit) {
    let mut name = visit.state.menu.name;
    let is_done = read(visit, &mut |letter| match letter {
        Some(letter) => name.push(letter),
        None => name.pop(),
    });
    visit.state.menu.name = name;
    if is_done {
        sign(visit);
    }
}

/// Is given each letter, or `None` to erase one.
type Writer<'a> = &'a mut dyn FnMut(Option<u8>);

/// Follows the grid and the keys for a frame, and tells whether the player is done.
pub(super) fn read(visit: &mut Visit, write: Writer) -> bool {
    // A letter that comes with a button wins. The libretro core lifts a key that is bound to one.
    if type_keys(visit.controls, write) {
        visit.chime(CueKind::MenuChange);
        return false;
    }
    let column = i32::from(visit.state.menu.cursor) % COLUMNS as i32;
    let within_row = (column + visit.sideways()).rem_euclid(COLUMNS as i32) - column;
    visit.move_cursor(within_row + visit.downward() * COLUMNS as i32, GRID.len());

    let cell = match visit.pressed {
        pressed if pressed.any_of(Buttons::START) => Cell::Done,
        pressed if pressed.any_of(Buttons::A) => GRID[usize::from(visit.state.menu.cursor)],
        pressed if pressed.any_of(Buttons::B) => Cell::Erase,
        _ => return false,
    };
    visit.chime(if cell == Cell::Done {
        CueKind::MenuConfirm
    } else {
        CueKind::MenuChange
    });
    let menu = &mut visit.state.menu;
    match cell {
        Cell::Character(capital) => write(Some(in_case(capital, menu.lower_case.get()))),
        Cell::Space => write(Some(b' ')),
        Cell::Case => menu.lower_case.toggle(),
        Cell::Erase => write(None),
        Cell::Done => {}
    }
    cell == Cell::Done
}

/// Tells whether a key changed the name.
fn type_keys(controls: &Controls, write: Writer) -> bool {
    let mut was_typed = false;
    for &capital in CHARACTERS
        .iter()
        .filter(|&&capital| controls.typed(capital))
    {
        write(Some(in_case(capital, !controls.keys_held.has(Key::Shift))));
        was_typed = true;
    }
    if controls.keys_pressed.has(Key::Space) {
        write(Some(b' '));
        was_typed = true;
    }
    if controls.keys_pressed.has(Key::Backspace) || controls.keys_pressed.has(Key::Delete) {
        write(None);
        was_typed = true;
    }
    was_typed
}

const fn in_case(capital: u8, lower_case: bool) -> u8 {
    if lower_case {
        capital.to_ascii_lowercase()
    } else {
        capital
    }
}

fn sign(visit: &mut Visit) {
    let state = &mut *visit.state;
    if let Some(table) = state.run.table(&state.keepsakes.options) {
        let entry = state.entry(state.menu.name);
        visit.events.change = Some(Change::Named(table, entry));
        state.menu.table.set(table);
    }
    super::open(state, Screen::Rankings);
}
