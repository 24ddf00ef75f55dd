//! Players 2 to 4 joining and leaving, before a run or in the middle of a garden.

use super::controls::Controls;
use crate::base::{Buttons, Frames};
use crate::game::State;
use crate::world::replay::Move;
use crate::world::{CueKind, GARDENERS, Role};

/// A press of B this soon after play was meant for a bramble.
const SETTLES_IN: Frames = Frames(30);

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
            state.act(Move::Join(who));
            state.run.together.set(true);
        }
        let spot = state.world.gardeners[who].walker.spot;
        state.world.cues.raise(CueKind::Joined, spot).by(who);
    }
}

/// Lets players out again with B. In Rivals a bot carries on for her.
pub(super) fn see_off(state: &mut State, controls: &Controls, follows_play: bool) {
    if follows_play && state.menu.age < SETTLES_IN {
        return;
    }
    for who in 1..GARDENERS {
        if !state.menu.has_joined(who) || !controls.pressed[who].any_of(Buttons::B) {
            continue;
        }
        state.menu.party[who].set(false);
        if state.is_paused() {
            state.act(Move::Leave(who));
        } else {
            state.world.cues.announce(CueKind::MenuBack).by(who);
        }
    }
}

impl State {
    /// In netplay, before each step: every player but the first is on another machine.
    pub fn mark_guests(&mut self) {
        for who in 1..GARDENERS {
            if self.is_player(who) && !self.world.gardeners[who].is_guest.get() {
                self.act(Move::Guest(who));
            }
        }
    }

    /// Netplay is over. The next run is player 1's alone, and in this one the others nap.
    pub fn dismiss_guests(&mut self) {
        self.menu.party = Default::default();
        for who in 1..GARDENERS {
            if self.is_player(who) {
                self.act(Move::Abandon(who));
            }
        }
    }

    /// Nobody in a replay is.
    fn is_player(&self, who: usize) -> bool {
        self.world.gardeners[who].role.get() == Role::Player && !self.is_watching()
    }
}
