//! Players 2 to 4 joining, before a run or in the middle of a garden.

use crate::game::controls::Controls;
use crate::game::input::Buttons;
use crate::game::play::Role;
use crate::game::{CueKind, GARDENERS, State};

/// Gives every player of the party a gardener.
pub(super) fn muster(state: &mut State) {
    for who in (0..GARDENERS).filter(|&who| state.menu.has_joined(who)) {
        state.play.gardeners[who].role.set(Role::Player);
    }
    state.run.together.set(state.play.has_company());
}

/// Lets new players in with A or Start. That press is used up.
pub(in crate::game) fn welcome(state: &mut State, controls: &mut Controls, is_mid_run: bool) {
    for who in 1..GARDENERS {
        if state.menu.has_joined(who) || !controls.pressed[who].any_of(Buttons::A | Buttons::START)
        {
            continue;
        }
        controls.pressed[who] = Buttons::NONE;
        state.menu.party[who].set(true);
        let gardener = &mut state.play.gardeners[who];
        if is_mid_run {
            // A player who takes over from a bot carries on from where it stood.
            if !gardener.is_present() {
                gardener.drop_in();
            }
            gardener.role.set(Role::Player);
            state.run.together.set(true);
        }
        state
            .cues
            .raise(CueKind::Joined, gardener.walker.spot)
            .by(who);
    }
}

/// Lets players out again with B, before a run.
pub(in crate::game) fn see_off(state: &mut State, controls: &Controls) {
    for who in 1..GARDENERS {
        if state.menu.has_joined(who) && controls.pressed[who].any_of(Buttons::B) {
            state.menu.party[who].set(false);
            state.cues.announce(CueKind::MenuBack).by(who);
        }
    }
}
