//! Game over and victory. Whatever is chosen here comes after name entry and the ranking.

use super::{Item, Screen, Visit, name_entry, playing, quit, to_title};
use crate::game::State;
use crate::game::modes::Mode;

stored_enum! {
    pub enum Sequel { Title, GoOn, Restart }
}

pub(super) fn items(state: &State) -> &'static [Item] {
    if state.screen() == Screen::GameOver && state.run.mode.get() == Mode::Tour {
        &[Item::Finish, Item::GoOn, Item::Restart]
    } else {
        &[Item::Finish, Item::Restart]
    }
}

pub(super) fn advance(visit: &mut Visit) {
    visit.move_cursor(visit.sideways(), items(visit.state).len());
    let sequel = match visit.choose() {
        Some(Item::GoOn) => Sequel::GoOn,
        Some(_) if !visit.has_final_say() => return,
        Some(Item::Restart) => Sequel::Restart,
        Some(_) => Sequel::Title,
        None => return take_shortcut(visit),
    };
    visit.state.menu.sequel.set(Some(sequel));
    name_entry::open(visit.state);
}

/// R and Q need not ask, since the score is recorded by now.
pub(super) fn take_shortcut(visit: &mut Visit) {
    if visit.controls.typed(b'R') {
        carry_on(visit, Sequel::Restart);
    } else if visit.controls.typed(b'Q') {
        quit(visit.state, visit.events);
    }
}

pub(super) fn carry_on(visit: &mut Visit, sequel: Sequel) {
    let state = &mut *visit.state;
    state.menu.sequel.set(None);
    match sequel {
        Sequel::Title => to_title(state),
        Sequel::Restart => playing::start_again(state, 1, visit.drawings),
        Sequel::GoOn => {
            let lost = state.run;
            playing::start_again(state, lost.garden_number, visit.drawings);
            // A garden reached by cheating is no clean start.
            state
                .run
                .cheated
                .set(lost.cheated.get() && lost.garden_number > 1);
            state.run.album = lost.album;
        }
    }
}
