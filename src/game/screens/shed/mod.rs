//! The Potting Shed: its pages, and the bench on which one garden is drawn and tried.
//!
//! The state's World always shows the garden at hand, so the picture is the one that play has.

mod aim;
mod canvas;
pub mod details;
pub mod shelf;
pub mod toolbox;

use bytemuck::{Pod, Zeroable};

pub use aim::{Aim, Over};

use super::controls::Controls;
use super::{Screen, Visit};
use crate::base::{Buttons, Flag, Maybe, Spot, Stored};
use crate::game::modes::{Mode, rivals};
use crate::game::run::Outcome;
use crate::game::shed::grid::LARGEST;
use crate::game::shed::{Brush, Design, Grid, History, Mirror, SLOTS};
use crate::game::{Drawings, State};
use crate::garden::{self, Flaw};
use crate::world::{CueKind, GARDENERS, Party, Phase, Role};

stored_enum! {
    pub enum Page {
        /// The twelve slots.
        Shelf,
        /// `Menu::cursor` is a position in `shelf::tasks`, as it is on the next.
        Tasks,
        Discarding,
        /// `Menu::cursor` is a position in `shelf::originals`.
        Copying,
        Canvas,
        /// `Menu::cursor` is a `toolbox::Cell`'s number.
        Toolbox,
        Details,
        /// `Menu::cursor` is a position in `name_entry::GRID`, as it is on the next.
        Naming,
        Signing,
        Sharing,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Bench {
    /// The layout that is being tried, since a newer one may come into its slot meanwhile.
    tried: u64,
    /// A bit for each tile with a flaw.
    marks: [u32; LARGEST.y as usize],
    pub cursor: Spot,
    pub page: Stored<Page>,
    pub slot: u8,
    pub brush: Brush,
    pub mirror: Stored<Mirror>,
    /// The first.
    pub flaw: Maybe<Flaw>,
    stroke: Maybe<canvas::Stroke>,
    /// Whether the stroke has changed a tile yet.
    has_dabbed: Flag,
    /// Frames until a held direction moves the cursor again.
    repeat: u8,
    /// What Rivals is to be played in, as for `rivals::drawn`.
    pub rivals_garden: u8,
    /// Where the start last was, and so where its lack is marked.
    start: Spot,
    spare: [u8; 3],
}

impl Bench {
    pub fn marks(&self) -> impl Iterator<Item = Spot> {
        (0..).zip(self.marks).flat_map(|(y, row)| {
            let columns = (0..LARGEST.x).filter(move |x| row >> x & 1 == 1);
            columns.map(move |x| Spot::new(x, y))
        })
    }
}

impl State {
    /// The garden at hand in the Shed.
    pub const fn design(&self) -> &Design {
        self.shed.slot(self.bench.slot)
    }

    /// `None` outside the Shed.
    pub fn shed_page(&self) -> Option<Page> {
        (self.screen() == Screen::Shed).then(|| self.bench.page.get())
    }

    pub fn takes_pointer(&self) -> bool {
        matches!(self.shed_page(), Some(Page::Canvas | Page::Toolbox))
    }

    /// Whether a run outside the Shed knows one of its gardens by its place among them.
    pub fn plays_shed_garden(&self, drawings: &Drawings) -> bool {
        let first = drawings.on_offer(&self.rules).count() - drawings.shed.len();
        match self.run.mode.get() {
            Mode::MyGarden => (first..first + SLOTS).contains(&self.run.drawing.into()),
            Mode::Rivals => self.run.drawing >= rivals::FIRST_DRAWN,
            _ => false,
        }
    }

    /// The Shed's gardens have been changed from outside, as by a file.
    pub fn look_at_shed_again(&mut self) {
        if self.screen() != Screen::Shed {
            return;
        }
        if self.design().is_empty() && !self.bench.page.get().suits_empty_slot() {
            turn_to(self, Page::Shelf);
        }
        show(self);
    }
}

impl Page {
    pub const fn shows_garden(self) -> bool {
        matches!(self, Self::Canvas | Self::Toolbox | Self::Details)
    }

    pub const fn takes_text(self) -> bool {
        matches!(self, Self::Naming | Self::Signing)
    }

    const fn suits_empty_slot(self) -> bool {
        matches!(self, Self::Shelf | Self::Tasks | Self::Copying)
    }
}

pub(super) fn open(state: &mut State) {
    come_to(state, Page::Shelf);
}

fn come_to(state: &mut State, page: Page) {
    state.run = Zeroable::zeroed();
    state.run.mode.set(Mode::Shed);
    turn_to(state, page);
    state.look_at_shed_again();
}

fn turn_to(state: &mut State, page: Page) {
    super::open(state, Screen::Shed);
    state.bench.page.set(page);
    (state.bench.stroke, state.bench.repeat) = (None.into(), 0);
}

pub(super) fn advance(visit: &mut Visit, aim: Aim) {
    let mut pointing = aim.since(visit.state.previous_input.aim);
    if visit.state.menu.age.0 <= 1 && pointing.pressed == Buttons::NONE {
        // The page has opened under a resting mouse, which moves no cursor.
        pointing.over = None;
    }
    match visit.state.bench.page.get() {
        Page::Shelf => shelf::advance(visit),
        Page::Tasks | Page::Discarding => shelf::advance_tasks(visit),
        Page::Copying => shelf::advance_copying(visit),
        Page::Canvas => canvas::advance(visit, pointing),
        Page::Toolbox => toolbox::advance(visit, pointing),
        Page::Details => details::advance(visit),
        Page::Naming | Page::Signing => details::advance_naming(visit),
        Page::Sharing => shelf::advance_sharing(visit),
    }
}

/// Lays the garden at hand out in the World, and marks its flaws.
fn show(state: &mut State) {
    lay_out(state);
    let (garden, bench) = (&state.world.garden, &mut state.bench);
    if garden.contains(garden.start) {
        bench.start = garden.start;
    }
    for spot in [&mut bench.cursor, &mut bench.start] {
        spot.x = spot.x.min(garden.width().saturating_sub(1));
        spot.y = spot.y.min(garden.height().saturating_sub(1));
    }
    let mut first = None;
    bench.marks.fill(0);
    for (flaw, spot) in garden::flaws(garden) {
        first.get_or_insert(flaw);
        let spot = if flaw == Flaw::NoStart {
            bench.start
        } else {
            spot
        };
        if garden.contains(spot) {
            bench.marks[usize::from(spot.y)] |= 1 << spot.x;
        }
    }
    bench.flaw.set(first);
}

/// Out of line, so that its Course is off a small stack before the flaws are looked for.
#[inline(never)]
fn lay_out(state: &mut State) {
    let (course, cues) = (state.design().course(), state.world.cues);
    let party = if course.garden.contains(course.garden.start) {
        Party::solo(1)
    } else {
        Party::new([Role::Absent; GARDENERS], 1)
    };
    state.world.begin(&course, &party);
    state.world.cues = cues;
}

/// Changes the tiles by way of their history, and tells whether any did.
fn redraw(state: &mut State, draw: impl FnOnce(&mut History, &mut Grid)) -> bool {
    let slot = state.bench.slot;
    let has_changed = state.shed.redraw(slot, draw);
    if has_changed {
        show(state);
        let is_playable = state.bench.flaw.get().is_none();
        state.shed.change(slot).is_playable.set(is_playable);
    }
    has_changed
}

fn refuse(visit: &mut Visit) {
    visit.chime(CueKind::NoSeed);
}

fn try_out(visit: &mut Visit) {
    if visit.state.bench.flaw.get().is_some() {
        return refuse(visit);
    }
    begin_try(visit.state, visit.drawings);
}

fn begin_try(state: &mut State, drawings: &Drawings) {
    state.bench.tried = state.design().layout();
    super::start(state, Mode::Shed, 1, drawings);
}

/// Start goes back to the bench, and Select tries again. Tells whether either was pressed.
pub(super) fn interrupt_try(state: &mut State, controls: &Controls, drawings: &Drawings) -> bool {
    let pressed = controls.pressed[0];
    // A garden that is as good as finished is seen out, so that it counts.
    if !pressed.any_of(Buttons::START | Buttons::SELECT)
        || state.world.phase.get() == Phase::Watering
    {
        return false;
    }
    end_try(state);
    if pressed.any_of(Buttons::SELECT) && state.bench.flaw.get().is_none() {
        begin_try(state, drawings);
    }
    true
}

/// Only a fair try by one gardener makes a share code.
pub(super) fn end_try(state: &mut State) {
    let (run, slot) = (&state.run, state.bench.slot);
    let is_won = run.outcome.get() == Outcome::Won;
    let is_fair = !run.cheated.get() && !run.together.get();
    if is_won && is_fair && state.bench.tried == state.design().layout() {
        state.shed.change(slot).prove(&state.world);
    }
    come_to(state, if is_won { Page::Sharing } else { Page::Canvas });
}
