//! The Tour: the config's gardens in order, through four seasons, each against the clock.

use crate::game::dice::stir;
use crate::game::garden::{Plan, generate, paths};
use crate::game::hints::Hint;
use crate::game::play::{Season, Weather};
use crate::game::rules::Level;
use crate::game::tools::ToolKind;
use crate::game::units::FRAMES_PER_SECOND;
use crate::game::{Drawings, Garden, Rules, Speed, State};

const SHORTEST_AUTOMATIC_CLOCK: u32 = 90 * FRAMES_PER_SECOND;

/// A level's garden. `run_seed` settles those that have no seed of their own.
pub fn lay_out(
    rules: &Rules,
    level: &Level,
    run_seed: u64,
    symmetric: bool,
    drawings: &Drawings,
) -> Garden {
    let drawing = usize::from(level.drawing)
        .checked_sub(1)
        .and_then(|index| drawings.levels.get(index));
    if let Some(drawing) = drawing.filter(|_| rules.levels_fingerprint != 0) {
        return drawing.garden;
    }
    let Level {
        width,
        height,
        soil,
        tools,
        ..
    } = *level;
    let seed = if level.seed == 0 {
        run_seed
    } else {
        level.seed.into()
    };
    generate(&Plan {
        seed,
        width,
        height,
        soil,
        tools,
        symmetric,
        emblem: rules.emblem,
    })
}

/// A level's clock in frames, for a gardener of this speed.
pub fn clock(level: &Level, garden: &Garden, speed: Speed) -> u32 {
    match level.clock_seconds {
        0 => {
            let ample = paths::quick_route(garden, speed)
                .saturating_mul(2)
                .max(SHORTEST_AUTOMATIC_CLOCK);
            ample
                .div_ceil(FRAMES_PER_SECOND)
                .saturating_mul(FRAMES_PER_SECOND)
        }
        seconds => u32::from(seconds) * FRAMES_PER_SECOND,
    }
}

pub(super) fn enter_garden(state: &mut State, drawings: &Drawings) {
    let (tour, run) = (state.rules.tour(), &state.run);
    let index = usize::from(run.garden_number).clamp(1, tour.len()) - 1;
    let symmetric = state.keepsakes.options.symmetric();
    let garden = lay_out(
        &state.rules,
        &tour[index],
        stir(run.seed, index as u64),
        symmetric,
        drawings,
    );
    let weather = Weather {
        clock: clock(&tour[index], &garden, run.terms.gardener_speed),
        tool_speed: tour[index].tool_speed,
        shower: run.terms.rain,
        season: Season::ALL[index * Season::ALL.len() / tour.len()],
    };
    super::open_garden(state, &garden, weather);
    plan_lesson(state, index);
}

/// A tool is introduced where it first works, and each garden after those has one more idea.
fn plan_lesson(state: &mut State, index: usize) {
    let idea = match index {
        0 => Some(Hint::Sow),
        4 => Some(Hint::Blossom),
        5 => Some(Hint::Streak),
        6 => Some(Hint::Burrow),
        _ => None,
    };
    let tools = ToolKind::ALL
        .into_iter()
        .filter(|&tool| state.garden.shed(tool).is_some());
    for hint in tools.map(Hint::about).chain(idea) {
        state.run.hints.teach(hint);
    }
}
