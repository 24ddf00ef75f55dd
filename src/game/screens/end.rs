//! Game over and victory. The score is kept under the last name by now, so playing again is
//! immediate; any other choice comes after name entry and the ranking.

use super::controls::Controls;
use super::{Item, Screen, Visit, name_entry, playing, quit, to_title};
use crate::base::Buttons;
use crate::game::modes::Mode;
use crate::game::{Drawings, State};
use crate::world::GARDENERS;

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

/// Select is player 1's, or anyone's in the party while she is away.
pub(super) fn asks_to_go_again(state: &State, controls: &Controls) -> bool {
    let is_away = state.world.gardeners[0].is_away();
    let has_a_say = |&who: &usize| who == 0 || is_away && state.menu.has_joined(who);
    (0..GARDENERS)
        .filter(has_a_say)
        .any(|who| controls.pressed[who].any_of(Buttons::SELECT))
}

pub(super) fn advance(visit: &mut Visit) {
    if asks_to_go_again(visit.state, visit.controls) {
        return carry_on(visit.state, Sequel::Restart, visit.drawings);
    }
    visit.move_cursor(visit.sideways(), items(visit.state).len());
    let sequel = match visit.choose() {
        Some(Item::GoOn) => Sequel::GoOn,
        Some(_) if !visit.has_final_say() => return,
        Some(Item::Restart) => return carry_on(visit.state, Sequel::Restart, visit.drawings),
        Some(_) => Sequel::Title,
        None => return take_shortcut(visit),
    };
    visit.state.menu.sequel.set(Some(sequel));
    name_entry::open(visit.state);
}

/// R and Q need not ask, since the score is recorded by now.
pub(super) fn take_shortcut(visit: &mut Visit) {
    if visit.controls.typed(b'R') {
        carry_on(visit.state, Sequel::Restart, visit.drawings);
    } else if visit.controls.typed(b'Q') {
        quit(visit.state, visit.events);
    }
}

pub(super) fn carry_on(state: &mut State, sequel: Sequel, drawings: &Drawings) {
    state.menu.sequel.set(None);
    match sequel {
        Sequel::Title => to_title(state),
        Sequel::Restart => playing::start_again(state, 1, drawings),
        Sequel::GoOn => {
            let lost = state.run;
            playing::start_again(state, lost.garden_number, drawings);
            // A garden reached by cheating is no clean start.
            state
                .run
                .cheated
                .set(lost.cheated.get() && lost.garden_number > 1);
            state.run.album = lost.album;
        }
    }
}
