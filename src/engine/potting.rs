//! Looks after the Shed's gardens: between the state, which is played, and the files, which last.
//!
//! An edit reaches its file once the pen has rested for longer than a frame can be taken back.
//! A loaded state changes no file, and gets the newer gardens before its first frame.

use std::ffi::OsStr;

use super::outbox::Outbox;
use super::{Engine, Level, Purpose};
use crate::game::State;
use crate::game::screens::Screen;
use crate::game::shed::{SLOTS, Shed};
use crate::save::shed::{self, Source};
use crate::save::storage::Storage;
use crate::video::Notice;

/// In frames: alone, and in netplay.
const RESTS: [i32; 2] = [30, 70];

pub struct Potting {
    /// The player's own gardens, as they last stood for good.
    kept: Box<Shed>,
    slots: [Slot; SLOTS],
    /// The frame of the last edit that is not yet in `kept`.
    edited_at: Option<u32>,
    /// Whether the state may have older gardens than those.
    is_state_behind: bool,
    /// What has been said of files that have no slot, so that it is said once.
    complaints: Vec<String>,
}

#[derive(Default)]
struct Slot {
    source: Option<Source>,
    /// Its file lacks its last change.
    is_unwritten: bool,
    /// An old state is not to bring its garden back.
    was_emptied: bool,
}

impl Potting {
    pub fn new(storage: Option<&dyn Storage>) -> Self {
        let mut potting = Self {
            kept: bytemuck::zeroed_box(),
            slots: Default::default(),
            edited_at: None,
            is_state_behind: false,
            complaints: Vec::new(),
        };
        if let Some(storage) = storage {
            // What is wrong with a file is said at the Shed's door.
            potting.read(storage);
        }
        potting
    }

    pub fn lend_to(&mut self, state: &mut State) {
        state.shed = *self.kept;
        self.is_state_behind = false;
    }

    /// Takes up the files that are new, changed or gone, and tells why any has no slot.
    fn read(&mut self, storage: &dyn Storage) -> Vec<String> {
        let (names, mut problems) = (shed::list(storage), Vec::new());
        for (number, slot) in (0..).zip(&mut self.slots).filter(|it| !it.1.is_unwritten) {
            if slot
                .source
                .take_if(|it| !names.contains(&it.name))
                .is_some()
            {
                bytemuck::write_zeroes(self.kept.change(number));
            }
        }
        let mut waiting = None;
        for name in names {
            let holds_it = |slot: &Slot| slot.source.as_ref().is_some_and(|it| it.name == name);
            let held = self.slots.iter().position(holds_it);
            let is_current = |slot: &Slot| {
                slot.is_unwritten || slot.source.iter().all(|it| it.is_intact(storage))
            };
            if held.is_some_and(|slot| is_current(&self.slots[slot])) {
                continue;
            }
            let is_free = |&slot: &usize| {
                self.kept.slots()[slot].is_empty() && self.slots[slot].source.is_none()
            };
            let mut free = shed::own_slot(&name)
                .into_iter()
                .chain(0..SLOTS)
                .filter(is_free);
            let Some(slot) = held.or_else(|| free.next()) else {
                waiting.get_or_insert(name);
                continue;
            };
            match shed::read(storage, &name) {
                Ok((source, design)) => {
                    self.slots[slot].source = Some(source);
                    *self.kept.change(slot as u8) = design;
                }
                Err(problem) => problems.push(problem),
            }
        }
        let name = waiting.as_ref().and_then(|name| name.file_name());
        let words = |it: &OsStr| {
            format!(
                "The Potting Shed is full, so {} waits for a slot",
                it.display()
            )
        };
        problems.extend(name.map(words));
        problems
    }

    /// Takes the edits in `shed` as final, and writes whatever the files lack.
    fn keep(&mut self, shed: &Shed, storage: Option<&dyn Storage>, outbox: &mut Outbox) {
        if self.edited_at.take().is_some() {
            for (slot, (old, new)) in self
                .slots
                .iter_mut()
                .zip(self.kept.slots().iter().zip(shed.slots()))
            {
                slot.is_unwritten |= old != new;
                slot.was_emptied |= old != new && new.is_empty();
            }
            *self.kept = *shed;
        }
        let Some(storage) = storage else { return };
        for (number, slot) in self
            .slots
            .iter_mut()
            .enumerate()
            .filter(|it| it.1.is_unwritten)
        {
            let (design, mut result) = (&self.kept.slots()[number], Ok(()));
            storage.alone(&mut || {
                result = if design.is_empty() {
                    slot.source.take().map_or(Ok(()), |it| it.remove(storage))
                } else {
                    shed::write(storage, number, design, &mut slot.source)
                };
            });
            slot.is_unwritten = result.is_err();
            let words =
                result.map_err(|error| format!("The Potting Shed cannot keep a garden: {error}"));
            if let Some(words) = words.err().filter(|words| !self.complaints.contains(words)) {
                outbox.announce(Notice::ShedUnsaved, &words);
                self.complaints.push(words);
            }
        }
    }

    /// Gives the state the kept gardens. A garden that only it has stays, if its slot is free.
    fn bring_up_to_date(&mut self, state: &mut State) {
        for (number, design) in (0..).zip(state.shed.slots()) {
            let is_free =
                self.kept.slot(number).is_empty() && !self.slots[usize::from(number)].was_emptied;
            if is_free
                && self
                    .kept
                    .slots()
                    .iter()
                    .all(|kept| kept.grid != design.grid)
            {
                *self.kept.change(number) = *design;
            }
        }
        if self.kept.slots() == state.shed.slots() {
            *self.kept = state.shed;
        } else {
            state.shed = *self.kept;
            state.look_at_shed_again();
        }
        self.is_state_behind = false;
    }

    /// In netplay a loaded state must stay as it is. Its gardens then go on apart from the files,
    /// and are written beside them if they are edited.
    fn branch_off(&mut self, shed: &Shed) {
        for (slot, (old, new)) in self
            .slots
            .iter_mut()
            .zip(self.kept.slots().iter().zip(shed.slots()))
        {
            if old != new {
                *slot = Slot::default();
            }
        }
        *self.kept = *shed;
    }
}

impl Engine {
    /// Whether the state's gardens are this player's, and this instance's to write.
    fn owns_shed(&self) -> bool {
        !self.netplay.is_guest() && !self.keeper.is_second_instance
    }

    /// Keeps the edits that wait: their frames will not be taken back.
    pub(super) fn settle_shed(&mut self) {
        if self.owns_shed() {
            (self.potting).keep(&self.state.shed, self.store.as_deref(), &mut self.outbox);
        }
    }

    /// Called with the loaded state in the scratch's place, before it is taken up.
    pub(super) fn guard_shed(&mut self, purpose: Purpose) {
        match purpose {
            _ if !self.owns_shed() => {}
            Purpose::Player | Purpose::Untold => {
                self.settle_shed();
                if self.netplay.is_on() {
                    self.potting.branch_off(&self.scratch.shed);
                } else {
                    self.potting.is_state_behind = true;
                }
            }
            // Where the frontend does not tell, a rewind looks like run-ahead.
            Purpose::RunAhead => {
                self.potting.is_state_behind |=
                    self.scratch.shed.changes() < self.potting.kept.changes();
            }
            Purpose::SecondInstance | Purpose::Netplay => {}
        }
    }

    pub(super) fn catch_up_shed(&mut self) {
        if self.potting.is_state_behind && self.owns_shed() {
            if self.netplay.is_on() {
                self.potting.is_state_behind = false;
                return self.potting.branch_off(&self.state.shed);
            }
            // Else the run would set its record for a garden that it has not played.
            if (self.state).plays_shed_garden(self.drawings.under(&self.state.rules)) {
                return;
            }
            self.potting.bring_up_to_date(&mut self.state);
            self.note_new_state();
        }
    }

    /// After a frame, which `has_edited` the Shed or not.
    pub(super) fn tend_shed(&mut self, has_edited: bool) {
        if !self.owns_shed() {
            return;
        }
        let (frame, menu) = (self.state.frame, &self.state.menu);
        if has_edited {
            self.potting.edited_at = Some(frame);
        }
        let has_come_in =
            self.state.screen() == Screen::Shed && menu.previous.get() == Screen::Modes;
        let rest = RESTS[usize::from(self.netplay.is_on())];
        if has_come_in && menu.age.is_zero() {
            self.open_shed_door();
        } else if (self.potting.edited_at)
            .is_some_and(|at| frame.wrapping_sub(at).cast_signed() >= rest)
        {
            self.settle_shed();
        }
    }

    pub(super) fn open_shed_door(&mut self) {
        let Some(store) = self.store.clone() else {
            let words =
                "There is no save folder, so the Potting Shed's gardens last only in saved states";
            return self.outbox.announce(Notice::ShedUnsaved, words);
        };
        if let Err(error) = shed::try_writing(&*store) {
            let words = format_args!("The Potting Shed cannot keep gardens: {error}");
            self.outbox.announce(Notice::ShedUnsaved, words);
        }
        if self.netplay.is_on() {
            return;
        }
        self.settle_shed();
        for problem in self.potting.read(&*store) {
            if !self.potting.complaints.contains(&problem) {
                self.outbox.show(Level::Warning, &problem);
                self.potting.complaints.push(problem);
            }
        }
        for (slot, design) in self.potting.slots.iter().zip(self.potting.kept.slots()) {
            // The door has said so already, if nothing can be written.
            _ = (slot.source.as_ref()).map(|it| it.write_code(&*store, design));
        }
        if self.potting.kept.slots() != self.state.shed.slots() {
            self.potting.lend_to(&mut self.state);
            self.state.look_at_shed_again();
            self.note_new_state();
        }
    }
}
