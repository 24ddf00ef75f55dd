//! The twelve slots, and what can be done with one as a whole.

use arrayvec::ArrayVec;
use bytemuck::Zeroable;

use super::{Page, Visit, show, try_out, turn_to};
use crate::base::{Buttons, Spot};
use crate::game::modes::Mode;
use crate::game::screens::{Item, Screen, open_at};
use crate::game::shed::grid::LARGEST;
use crate::game::shed::{Brush, Design, Grid, SLOTS};
use crate::game::{Drawing, Drawings, State};
use crate::world::CueKind;

/// The generator's mazes are at least fifteen tiles each way.
const FIRST_SIZE: Spot = Spot::new(21, 15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Blank,
    Grow,
    /// One of the [`originals`].
    Copy,
    /// The garden or the share code that was loaded.
    Keep,
    Draw,
    Try,
    Share,
    Discard,
    No,
    Yes,
}

pub fn tasks(state: &State, drawings: &Drawings) -> ArrayVec<Task, 4> {
    let design = state.design();
    let offered: &[_] = match state.bench.page.get() {
        Page::Discarding => &[(Task::No, true), (Task::Yes, true)],
        _ if design.is_empty() => &[
            (Task::Keep, loaded(state, drawings).is_some()),
            (Task::Blank, true),
            (Task::Grow, true),
            (Task::Copy, originals(state, drawings).next().is_some()),
        ],
        _ => &[
            (Task::Draw, true),
            (Task::Try, design.is_playable.get()),
            (Task::Share, true),
            (Task::Discard, true),
        ],
    };
    offered.iter().filter(|it| it.1).map(|it| it.0).collect()
}

fn fits(drawing: &&Drawing) -> bool {
    drawing.garden.width() <= LARGEST.x && drawing.garden.height() <= LARGEST.y
}

pub fn loaded<'a>(state: &State, drawings: &'a Drawings) -> Option<&'a Drawing> {
    let map = drawings.map.as_ref().filter(|_| state.rules.has_map());
    map.filter(fits)
}

/// The Estate's gardens that have been finished.
pub fn originals<'a>(state: &State, drawings: &'a Drawings) -> impl Iterator<Item = &'a Drawing> {
    let gardens = drawings.estate.iter().enumerate();
    let finished = gardens.filter(|&(place, _)| state.progress.is_finished(place));
    finished.map(|it| it.1).filter(fits)
}

pub(super) fn advance(visit: &mut Visit) {
    visit.state.menu.cursor = visit.state.bench.slot % SLOTS as u8;
    visit.move_cursor(visit.downward(), SLOTS);
    if visit.state.bench.slot != visit.state.menu.cursor {
        visit.state.bench.slot = visit.state.menu.cursor;
        show(visit.state);
    }
    if visit.confirmed() {
        turn_to(visit.state, Page::Tasks);
    } else if visit.went_back() {
        visit.state.run = Zeroable::zeroed();
        visit.state.world.clear();
        open_at(visit.state, Screen::Modes, Item::Mode(Mode::Shed));
    }
}

pub(super) fn advance_tasks(visit: &mut Visit) {
    let tasks = tasks(visit.state, visit.drawings);
    visit.move_cursor(visit.downward(), tasks.len());
    if visit.went_back() {
        return turn_to(visit.state, Page::Shelf);
    }
    if !visit.confirmed() {
        return;
    }
    let (state, drawings) = (&mut *visit.state, visit.drawings);
    let (seed, author) = (state.input_hash, state.keepsakes.last_name);
    let new = |grid| Some(Design::new(grid, author.as_str(), seed));
    match tasks[usize::from(state.menu.cursor)] {
        Task::Blank => put(state, new(Grid::blank(FIRST_SIZE))),
        Task::Grow => put(state, new(Grid::grown(FIRST_SIZE, seed, true))),
        Task::Copy => turn_to(state, Page::Copying),
        Task::Keep => put(state, loaded(state, drawings).and_then(Design::of)),
        Task::Draw => take_down(state),
        Task::Try => try_out(visit),
        Task::Share => turn_to(state, Page::Sharing),
        Task::Discard => turn_to(state, Page::Discarding),
        Task::No => turn_to(state, Page::Shelf),
        Task::Yes => {
            *state.shed.change(state.bench.slot) = Design::zeroed();
            show(state);
            turn_to(state, Page::Shelf);
        }
    }
}

pub(super) fn advance_copying(visit: &mut Visit) {
    let count = originals(visit.state, visit.drawings).count();
    visit.move_cursor(visit.downward() + visit.sideways(), count);
    if visit.confirmed() {
        let original = originals(visit.state, visit.drawings).nth(visit.state.menu.cursor.into());
        let author = visit.state.keepsakes.last_name;
        put(
            visit.state,
            original.and_then(|it| Design::copy_of(it, author.as_str())),
        );
    } else if visit.went_back() {
        turn_to(visit.state, Page::Shelf);
    }
}

/// A garden that has come into the slot meanwhile stays there.
fn put(state: &mut State, design: Option<Design>) {
    if let Some(design) = design.filter(|_| state.design().is_empty()) {
        *state.shed.change(state.bench.slot) = design;
        state.bench.brush = Brush::zeroed();
    }
    take_down(state);
}

/// The cursor begins off the start, so that a first dab does not paint over it.
fn take_down(state: &mut State) {
    let size = state.design().grid.size();
    state.bench.cursor = Spot::new(size.x / 4, size.y / 4 + 1);
    turn_to(state, Page::Canvas);
    state.look_at_shed_again();
}

pub(super) fn advance_sharing(visit: &mut Visit) {
    if visit.pressed.any_of(Buttons::START) {
        try_out(visit);
    } else if visit.pressed.any_of(Buttons::B) {
        visit.chime(CueKind::MenuBack);
        turn_to(visit.state, Page::Canvas);
    }
}
