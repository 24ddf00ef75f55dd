//! Players 2 to 4 joining and leaving, before a run or in the middle of a garden.

use super::controls::Controls;
use crate::base::Buttons;
use crate::game::State;
use crate::world::{CueKind, GARDENERS, Gardener, Role};

/// Lets new players in with A or Start. That press is used up.
pub(super) fn welcome(state: &mut State, controls: &mut Controls, is_mid_run: bool) {
    for who in 1..GARDENERS {
        if state.menu.has_joined(who) || !controls.pressed[who].any_of(Buttons::A | Buttons::START)
        {
            continue;
        }
        controls.pressed[who] = Buttons::NONE;
        state.menu.party[who].set(true);
        if is_mid_run {
            state.world.join(who);
            state.run.together.set(true);
        }
        let spot = state.world.gardeners[who].walker.spot;
        state.world.cues.raise(CueKind::Joined, spot).by(who);
    }
}

/// Lets players out again with B, before a run.
pub(super) fn see_off(state: &mut State, controls: &Controls) {
    for who in 1..GARDENERS {
        if state.menu.has_joined(who) && controls.pressed[who].any_of(Buttons::B) {
            state.menu.party[who].set(false);
            state.world.cues.announce(CueKind::MenuBack).by(who);
        }
    }
}

impl State {
    /// In netplay, before each step: every player but the first is on another machine.
    pub fn mark_guests(&mut self) {
        self.guests().for_each(|guest| guest.is_guest.set(true));
    }

    /// Netplay is over. The next run is player 1's alone, and in this one the others nap.
    pub fn dismiss_guests(&mut self) {
        self.menu.party = Default::default();
        self.guests().for_each(Gardener::abandon);
    }

    fn guests(&mut self) -> impl Iterator<Item = &mut Gardener> {
        (self.world.gardeners[1..].iter_mut()).filter(|it| it.role.get() == Role::Player)
    }
}
