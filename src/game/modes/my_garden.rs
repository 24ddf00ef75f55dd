//! My garden: one drawn garden, or one of a pack's levels as its Tour has it.

use super::{Referee, tour};
use crate::base::{Flag, Frames};
use crate::world::{Course, Laws, Season};

pub(super) const LIVES: u8 = 3;

/// A map says nothing of points, so all maps score alike.
pub const fn laws(laws: Laws) -> Laws {
    Laws {
        points_per_soil: 10,
        points_per_bell: 200,
        points_per_tool: 500,
        flat_tool_points: Flag::ON,
        shower: Frames::seconds(15),
        ..laws
    }
}

pub(super) fn course(referee: &Referee) -> Course {
    let (rules, picked) = (referee.rules, referee.run.drawing);
    let drawing = referee.drawings.at_place(rules, picked);
    let Some(drawing) = drawing.filter(|_| rules.level_at(picked).is_none()) else {
        return tour::course(referee);
    };
    if let Some(header) = &drawing.header {
        return header.course(&drawing.garden);
    }
    Course {
        season: season(picked),
        ..Course::new(&drawing.garden, laws(referee.laws()))
    }
}

/// The season of the garden at this position in `Drawings::on_offer`.
pub fn season(drawing: u8) -> Season {
    Season::Spring.cycled(drawing.into())
}
