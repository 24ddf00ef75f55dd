//! The Tour: the config's gardens in order, through four seasons, each against the clock.

use super::Referee;
use crate::base::Speed;
use crate::base::dice::stir;
use crate::base::units::FRAMES_PER_SECOND;
use crate::game::hints::Hint;
use crate::game::options::Options;
use crate::game::rules::Level;
use crate::game::{Drawings, Rules};
use crate::garden::{Garden, Plan, generate, paths};
use crate::world::{Course, Laws, Season};

/// More kinds than this would crowd one garden.
pub const MOST_PARTS: usize = 4;
const SHORTEST_AUTOMATIC_CLOCK: u32 = 90 * FRAMES_PER_SECOND;

/// A level's garden. `run_seed` settles those that have no seed of their own.
pub fn lay_out(
    rules: &Rules,
    level: &Level,
    run_seed: u64,
    options: &Options,
    drawings: &Drawings,
) -> Garden {
    let drawing = usize::from(level.drawing)
        .checked_sub(1)
        .and_then(|index| drawings.levels.get(index));
    if let Some(drawing) = drawing.filter(|_| rules.levels_fingerprint != 0) {
        return *drawing.garden;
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
    let edition = options.edition(rules);
    generate(&Plan {
        seed,
        width,
        height,
        soil,
        tools,
        symmetric: options.symmetric(),
        emblem: rules.emblem,
        basket: edition.has_bouquets(),
        parts: edition.some_of(level.parts, seed, MOST_PARTS),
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

pub fn level_seed(run_seed: u64, index: usize) -> u64 {
    stir(run_seed, index as u64)
}

pub fn season(rules: &Rules, index: usize) -> Season {
    Season::Spring.cycled((index * Season::ALL.len() / rules.tour().len()) as i32)
}

fn index(referee: &Referee) -> usize {
    usize::from(referee.run.garden_number).clamp(1, referee.rules.tour().len()) - 1
}

pub(super) fn course(referee: &Referee) -> Course {
    let (rules, tour, index) = (referee.rules, referee.rules.tour(), index(referee));
    let seed = level_seed(referee.run.seed, index);
    let garden = lay_out(
        rules,
        &tour[index],
        seed,
        &referee.options,
        referee.drawings,
    );
    let laws = Laws {
        clock: clock(&tour[index], &garden, rules.terms.gardener_speed),
        tool_speed: tour[index].tool_speed,
        ..referee.laws()
    };
    Course {
        season: season(rules, index),
        ..Course::new(&garden, laws)
    }
}

/// A tool or a thing is introduced where it is first met, and some gardens have one more idea.
pub(super) fn plan_lesson(referee: &mut Referee) {
    let idea = match index(referee) {
        0 => Some(Hint::Sow),
        1 if referee.world.has_bouquets() => Some(Hint::Unscathed),
        4 => Some(Hint::Blossom),
        5 if !referee.world.has_bouquets() => Some(Hint::Streak),
        6 => Some(Hint::Burrow),
        _ => None,
    };
    for hint in referee.world.garden.parts().map(Hint::About).chain(idea) {
        referee.run.hints.teach(hint);
    }
    referee.run.hints.suit(&referee.world.garden);
}
