//! The title's demo: the best bot plays one of the Tour's gardens.

use bytemuck::Zeroable;

use super::{Screen, Visit, end_run, modes as mode_list, open};
use crate::game::bots::Skill;
use crate::game::modes::{self, Mode};
use crate::game::play::{self, Phase};
use crate::game::{Drawings, Frames, State};

const LASTS: Frames = Frames::seconds(60);
const LINGERS: Frames = Frames::seconds(1);

pub(super) fn start(state: &mut State, drawings: &Drawings) {
    let garden_number = 1 + state.input_hash % state.rules.tour().len() as u64;
    modes::start(state, Mode::Tour, garden_number as u16, drawings);
    state.run.hints = Zeroable::zeroed();
    for gardener in &mut state.play.gardeners[1..] {
        *gardener = Zeroable::zeroed();
    }
    modes::seat_bot(state, 0, Skill::Expert);
    state.menu.screen.set(Screen::Title);
    open(state, Screen::Demo);
}

pub(super) fn advance(visit: &mut Visit) {
    let (confirmed, state) = (visit.confirmed(), &mut *visit.state);
    // Leaving this early in an ending is what keeps a demo out of the rankings.
    let is_over = matches!(state.play.phase.get(), Phase::Cleared | Phase::Ending)
        && state.play.phase_age >= LINGERS;
    if is_over || visit.controls.anything_pressed() || state.menu.age >= LASTS {
        end_run(state);
        if confirmed {
            mode_list::open_for_content(state);
        }
    } else {
        play::advance(state, visit.controls, visit.drawings, visit.events);
    }
}
