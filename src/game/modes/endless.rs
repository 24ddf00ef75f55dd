//! Endless: no clock and no last garden, but ever faster tools and shorter showers.

use crate::game::dice::stir;
use crate::game::garden::{Plan, generate};
use crate::game::options::Lives;
use crate::game::play::{Season, Weather};
use crate::game::{CueKind, Frames, State};

const FIRST_EXTRA_LIFE: u32 = 10_000;
const BETWEEN_EXTRA_LIVES: u32 = 50_000;
const SPEED_GAIN_PERCENT: u16 = 4;
/// Past this garden the tools are as fast as they get.
const HARDEST_GARDEN: u16 = 25;
const SHOWER_LOSS_PERCENT: u32 = 3;
/// A season ends with its harvest round.
pub(super) const GARDENS_PER_SEASON: u16 = 3;

pub(super) fn prepare(state: &mut State) {
    let options = state.keepsakes.options;
    if let Some(seed) = options.seed() {
        state.run.seed = seed.into();
    }
    if options.lives() != Lives::OneShot {
        state.run.next_extra_life = FIRST_EXTRA_LIFE;
    }
}

pub(super) fn enter_garden(state: &mut State) {
    let (number, terms) = (state.run.garden_number, state.run.terms);
    let (width, height, soil) = match number {
        ..=3 => (11, 9, 0),
        4..=6 => (13, 9, 0),
        _ => (15, 11, 270),
    };
    let garden = generate(&Plan {
        seed: stir(state.run.seed, number.into()),
        width,
        height,
        soil,
        tools: number.min(3) as u8 + 1,
        symmetric: state.keepsakes.options.symmetric(),
        emblem: state.rules.emblem,
    });
    let gardens_behind = number.clamp(1, HARDEST_GARDEN) - 1;
    let shower_percent = 100 - SHOWER_LOSS_PERCENT * u32::from(gardens_behind);
    let weather = Weather {
        clock: 0,
        tool_speed: terms
            .tool_speed
            .percent(100 + SPEED_GAIN_PERCENT * gardens_behind),
        shower: Frames((u32::from(terms.rain.0) * shower_percent / 100) as u16),
        season: Season::Spring.cycled((number / GARDENS_PER_SEASON).into()),
    };
    super::open_garden(state, &garden, weather);
}

pub(super) fn grant_extra_lives(state: &mut State) {
    let run = &mut state.run;
    if run.next_extra_life == 0 || run.score < run.next_extra_life {
        return;
    }
    while run.next_extra_life != 0 && run.score >= run.next_extra_life {
        run.gain_life();
        run.next_extra_life = run
            .next_extra_life
            .checked_add(BETWEEN_EXTRA_LIVES)
            .unwrap_or(0);
    }
    state.cues.announce(CueKind::ExtraLife);
}
