//! The title's demo: the best bot plays one of the Tour's gardens.

use bytemuck::Zeroable;

use super::{Screen, Visit, end_run, modes as mode_list, open, playing};
use crate::base::Frames;
use crate::bots::Skill;
use crate::game::modes::{Lineup, Mode};
use crate::game::{Drawings, State};
use crate::world::{Phase, Role};

const LASTS: Frames = Frames::seconds(60);
const LINGERS: Frames = Frames::seconds(1);

pub(super) fn start(state: &mut State, drawings: &Drawings) {
    let garden_number = 1 + state.input_hash % state.rules.tour().len() as u64;
    let lineup = Lineup {
        roles: [Role::Bot, Role::Absent, Role::Absent, Role::Absent],
        skill: Skill::Expert,
        ..playing::lineup(state, Mode::Tour, garden_number as u16)
    };
    state.referee(drawings).start(&lineup);
    state.run.hints = Zeroable::zeroed();
    open(state, Screen::Demo);
}

pub(super) fn advance(visit: &mut Visit) {
    let (confirmed, state) = (visit.confirmed(), &mut *visit.state);
    // Leaving this early in an ending is what keeps a demo out of the rankings.
    let is_over = matches!(state.world.phase.get(), Phase::Cleared | Phase::Ending)
        && state.world.phase_age >= LINGERS;
    if is_over || visit.controls.anything_pressed() || state.menu.age >= LASTS {
        end_run(state);
        if confirmed {
            mode_list::open_for_content(state);
        }
    } else {
        playing::play_frame(state, visit.controls, visit.drawings, visit.events);
    }
}
