//! Endless: no clock and no last garden, but ever faster tools and shorter showers.

use super::Referee;
use super::tour::MOST_PARTS;
use crate::base::Frames;
use crate::base::dice::stir;
use crate::game::options::{Lives, Options};
use crate::game::run::Run;
use crate::garden::{Plan, generate};
use crate::world::{Course, Laws, Party, Season};

/// Past this garden the tools are as fast as they get.
const HARDEST_GARDEN: u16 = 25;
const SHOWER_LOSS_PERCENT: u32 = 3;
/// A season ends with its harvest round.
pub(super) const GARDENS_PER_SEASON: u16 = 3;

pub(super) fn prepare(run: &mut Run, party: &mut Party, options: &Options, laws: &Laws) {
    if let Some(seed) = options.seed() {
        run.seed = seed.into();
    }
    if options.lives() != Lives::OneShot {
        party.next_extra_life = laws.points_for_first_extra_life;
    }
}

pub(super) fn course(referee: &Referee) -> Course {
    let (number, laws) = (referee.run.garden_number, referee.laws());
    let (width, height, soil) = match number {
        ..=3 => (11, 9, 0),
        4..=6 => (13, 9, 0),
        _ => (15, 11, 270),
    };
    let (seed, edition) = (
        stir(referee.run.seed, number.into()),
        referee.run.edition.get(),
    );
    let kinds = usize::from(number / 2).min(MOST_PARTS);
    let garden = generate(&Plan {
        seed,
        width,
        height,
        soil,
        tools: number.min(3) as u8 + 1,
        symmetric: referee.options.symmetric(),
        emblem: referee.rules.emblem,
        basket: edition.has_bouquets(),
        parts: edition.some_of(referee.rules.parts, seed, kinds),
    });
    let gardens_behind = number.clamp(1, HARDEST_GARDEN) - 1;
    let shower_percent = 100 - SHOWER_LOSS_PERCENT * u32::from(gardens_behind);
    let laws = Laws {
        tool_speed: laws
            .tool_speed
            .percent(100 + referee.rules.terms.tool_speed_gain() * gardens_behind),
        shower: Frames((u32::from(laws.shower.0) * shower_percent / 100) as u16),
        ..laws
    };
    Course {
        season: Season::Spring.cycled((number / GARDENS_PER_SEASON).into()),
        ..Course::new(&garden, laws)
    }
}
