//! My garden: one drawn garden, with no clock.

use crate::game::play::{Season, Weather};
use crate::game::rules::Terms;
use crate::game::{Drawings, Frames, State};

/// A map says nothing of points, so all maps score alike and can share a ranking.
pub(super) fn prepare(state: &mut State) {
    state.run.terms = Terms {
        points_per_soil: 10,
        points_per_bell: 200,
        points_per_tool: 500,
        flat_tool_points: true.into(),
        rain: Frames::seconds(15),
        lives: 3,
        ..state.run.terms
    };
}

pub(super) fn enter_garden(state: &mut State, drawings: &Drawings) {
    let Some(drawing) = drawings
        .on_offer(&state.rules)
        .nth(state.run.drawing.into())
    else {
        return super::tour::enter_garden(state, drawings);
    };
    let terms = state.run.terms;
    let season = season(state.run.drawing);
    let weather = Weather {
        clock: 0,
        tool_speed: terms.tool_speed,
        shower: terms.rain,
        season,
    };
    super::open_garden(state, &drawing.garden, weather);
}

/// The season of the garden at this position in `Drawings::on_offer`.
pub fn season(drawing: u8) -> Season {
    Season::Spring.cycled(drawing.into())
}
