//! The results card, on which a try ends.

use super::end::{self, Sequel};
use super::{
    Item, Items, Screen, Visit, garden_picker, map, open_at, packets, put_run_away, story,
    to_title, tries, watching,
};
use crate::base::{Buttons, Frames};
use crate::game::events::Keep;
use crate::game::modes::{Mode, estate};
use crate::game::story::Chapter;
use crate::game::{State, pack};
use crate::world::{CueKind, Rosette};

/// When a rosette that the try has earned is pinned on.
pub const fn pinned_at(rosette: Rosette) -> Frames {
    Frames(20 + 14 * rosette.index() as u16)
}

/// The Estate's garden that follows this one.
fn next(state: &State) -> Option<usize> {
    let (run, progress) = (&state.run, &state.progress);
    let place = estate::place(run.garden_number);
    let leads_on = run.mode.get() == Mode::Estate && progress.is_finished(place);
    progress.garden_after(place).filter(|_| leads_on)
}

/// The place of the pack's garden that follows this one.
fn next_of_pack(state: &State) -> Option<u8> {
    let run = &state.run;
    let record = (run.attempt.before).with(run.earned(&state.world).unwrap_or_default());
    let next = run.pack_index()? + 1;
    (record.is_finished.get() && next < state.rules.pack_size()).then_some(pack::place(next))
}

pub(super) fn items(state: &State) -> Items {
    let is_the_end = state.run.mode.get() == Mode::Estate
        && state.progress.chapter_due(None) == Some(Chapter::Ending);
    let listed = [
        (Item::Ending, is_the_end),
        (Item::NextGarden, !is_the_end && next(state).is_some()),
        (Item::NextGarden, next_of_pack(state).is_some()),
        (Item::TryAgain, true),
        (Item::WatchReplay, state.run.recorder.is_whole()),
        (Item::SaveReplay, state.run.recorder.is_whole()),
        (tries::way_back(state), true),
    ];
    let offered = listed.into_iter().filter(|&(_, is_offered)| is_offered);
    offered.map(|(item, _)| item).collect()
}

pub(super) fn open(state: &mut State) {
    state.menu.sequel.set(None);
    state.menu.is_saving.set(false);
    super::open(state, Screen::Card);
}

pub(super) fn return_from_replay(state: &mut State) {
    open_at(state, Screen::Card, Item::WatchReplay);
}

pub(super) fn advance(visit: &mut Visit) {
    sound_rosettes(visit.state);
    if visit.pressed != Buttons::NONE && has_lost_its_garden(visit) {
        visit.state.break_recording();
        return open(visit.state);
    }
    // A frame late, since run-ahead's second instance draws the answer and never sees a press.
    if std::mem::take(&mut visit.state.menu.is_saving).get() {
        visit.events.replay = Some(Keep::AsFile);
        return;
    }
    if end::asks_to_go_again(visit.state, visit.controls) {
        return tries::again(visit.state, visit.drawings);
    }
    match visit.choose() {
        Some(Item::NextGarden) => leave(visit, Sequel::GoOn),
        Some(Item::Ending) => leave(visit, Sequel::Title),
        Some(_) if !visit.has_final_say() => {}
        Some(Item::WatchReplay) => watching::watch_own(visit.state, visit.drawings),
        Some(Item::SaveReplay) => visit.state.menu.is_saving.set(true),
        Some(Item::TryAgain) => tries::again(visit.state, visit.drawings),
        Some(_) => leave(visit, Sequel::Title),
        // On any other pad, B leaves the party.
        None if visit.controls.pressed[0].any_of(Buttons::B) && visit.went_back() => {
            leave(visit, Sequel::Title);
        }
        None => end::take_shortcut(visit),
    }
}

fn has_lost_its_garden(visit: &Visit) -> bool {
    let run = &visit.state.run;
    run.recorder.is_whole()
        && run.attempt.garden_mark != tries::garden_mark(visit.state, visit.drawings)
}

fn sound_rosettes(state: &mut State) {
    if matches!(state.run.mode.get(), Mode::Packet | Mode::Race) {
        return;
    }
    let earned = state.run.earned(&state.world).unwrap_or_default().rosettes;
    let due = (earned.iter()).position(|rosette| pinned_at(rosette) == state.menu.age);
    if let Some(earlier) = due {
        let cue = state.world.cues.announce(CueKind::Rosette);
        cue.with_detail(earlier as u8 + 1);
    }
}

/// For the next garden with `GoOn`, and else for where this one was picked. Any chapter that is
/// due comes between.
pub(super) fn leave(visit: &mut Visit, sequel: Sequel) {
    let state = &mut *visit.state;
    if state.run.mode.get() != Mode::Estate {
        return match next_of_pack(state).filter(|_| sequel == Sequel::GoOn) {
            Some(place) => garden_picker::enter(state, place, visit.drawings),
            None => to_picker(state),
        };
    }
    let onward = next(state);
    if let Some(chapter) = state.progress.chapter_due(onward) {
        state.menu.sequel.set(Some(sequel));
        return story::tell(visit, chapter);
    }
    state.menu.sequel.set(None);
    match onward.filter(|_| sequel == Sequel::GoOn) {
        Some(place) => map::enter(state, place, visit.drawings),
        // A garden that was new leads on to her next; one that she came back to keeps the cursor.
        None if state.run.attempt.before.is_finished.get() => to_picker(state),
        None => map::open(
            state,
            onward.unwrap_or(estate::place(state.run.garden_number)),
        ),
    }
}

pub(super) fn to_picker(state: &mut State) {
    match state.run.mode.get() {
        Mode::Estate => map::open(state, estate::place(state.run.garden_number)),
        Mode::Packet => packets::come_back(state),
        Mode::Race => to_title(state),
        _ => {
            put_run_away(state);
            garden_picker::open(state);
        }
    }
}
