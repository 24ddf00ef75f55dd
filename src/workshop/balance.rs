//! Bots playing whole runs with no picture, and what happened to them.

use crate::game::bots::Bot;
pub use crate::game::bots::Skill;
use crate::game::garden::paths;
use crate::game::input::Buttons;
use crate::game::modes::{self, Mode};
pub use crate::game::options::Pace;
use crate::game::options::Setting;
use crate::game::play::Phase;
use crate::game::run::Outcome;
use crate::game::screens::Screen;
pub use crate::game::tools::ToolKind;
use crate::game::{CueKind, Drawings, GARDENERS, Input, Keepsakes, Rules, State, step};

/// Who plays a Tour, and with which options.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub skill: Skill,
    pub pace: Pace,
    /// 0 is as the config says.
    pub lives: u8,
    pub plants_brambles: bool,
    pub minds_streak: bool,
}

/// One visit to one garden.
#[derive(Clone, Copy, Debug, Default)]
pub struct Visit {
    pub cleared: bool,
    pub frames: u32,
    pub clock: u32,
    /// Frames for a walk through all its work with no tool in the way.
    pub quick_route: u32,
    pub sundowns: u32,
    pub tiles_sown: u32,
    /// The streak's multiplier, summed over the tiles sown.
    pub multipliers: u32,
    /// By tool.
    pub catches: [u32; 4],
    /// The fewest frames from a start to a catch.
    pub soonest_catch: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Tour {
    pub won: bool,
    pub score: u32,
    /// From the garden that it began with.
    pub visits: Vec<Visit>,
}

/// A game's rules and gardens, ready to be played many times.
pub struct Trials {
    rules: Rules,
    drawings: Drawings,
}

impl Trials {
    /// The shipped game, or the config in `bytes`.
    ///
    /// # Errors
    /// The loader's message, if the config cannot be used.
    pub fn new(config: Option<(&str, &[u8])>) -> Result<Self, String> {
        let content = match config {
            Some((name, bytes)) => {
                crate::content::load(name, bytes).map_err(|problem| problem.to_string())?
            }
            None => crate::content::built_in(),
        };
        Ok(Self {
            rules: *content.rules,
            drawings: content.drawings,
        })
    }

    #[must_use]
    pub fn gardens(&self) -> usize {
        self.rules.tour().len()
    }

    /// Plays the Tour from garden `first` until it ends or garden `last` is cleared.
    #[must_use]
    pub fn tour(&self, entrant: Entrant, seed: u64, first: u16, last: u16) -> Tour {
        let mut keepsakes = Keepsakes::default();
        keepsakes
            .options
            .set(Setting::Pace, entrant.pace.index() as u8);
        keepsakes.options.set(Setting::Lives, entrant.lives);
        let mut state = State::new(&self.rules);
        state.adopt(&keepsakes, seed);
        modes::start(&mut state, Mode::Tour, first, &self.drawings);
        let mut bot = Bot::new(entrant.skill, seed);
        bot.plants_no_brambles.set(!entrant.plants_brambles);
        bot.ignores_streak.set(!entrant.minds_streak);

        let mut visits = Vec::new();
        while state.play.phase.get() != Phase::Ending && state.run.garden_number <= last {
            visits.push(self.visit(&mut state, &mut bot));
        }
        let won =
            state.play.phase.get() == Phase::Ending && state.run.outcome.get() == Outcome::Won;
        Tour {
            won,
            score: state.run.score,
            visits,
        }
    }

    fn visit(&self, state: &mut State, bot: &mut Bot) -> Visit {
        let quick_route = paths::quick_route(&state.garden, state.gardener_speed());
        let mut visit = Visit {
            clock: state.play.full_clock,
            quick_route,
            ..Visit::default()
        };
        let (number, mut started) = (state.run.garden_number, 0);
        while state.run.garden_number == number && state.play.phase.get() != Phase::Ending {
            visit.frames = state.play.time;
            let pads = [
                bot.play(state, 0),
                Buttons::NONE,
                Buttons::NONE,
                Buttons::NONE,
            ];
            step(
                state,
                &Input {
                    pads,
                    ..Input::default()
                },
                &self.drawings,
            );
            for (kind, cue) in state.cues.iter().filter(|(_, cue)| cue.age.is_zero()) {
                match kind {
                    CueKind::Start => started = state.play.time,
                    CueKind::Cleared => visit.cleared = true,
                    CueKind::Sown => {
                        visit.tiles_sown += 1;
                        visit.multipliers += u32::from(cue.detail);
                    }
                    CueKind::Sundown => visit.sundowns += 1,
                    CueKind::Caught => {
                        visit.catches[usize::from(cue.detail)] += 1;
                        let after = state.play.time - started;
                        visit.soonest_catch = Some(
                            visit
                                .soonest_catch
                                .map_or(after, |soonest| soonest.min(after)),
                        );
                    }
                    _ => {}
                }
            }
        }
        visit
    }

    /// The first round of a match between four equal bots: who had the most flowers, and its frames.
    #[must_use]
    pub fn rivals_round(&self, skill: Skill, seed: u64) -> ([bool; GARDENERS], u32) {
        let mut state = State::new(&self.rules);
        state.adopt(&Keepsakes::default(), seed);
        state.menu.contest.skill.set(skill);
        modes::start(&mut state, Mode::Rivals, 1, &self.drawings);
        modes::seat_bot(&mut state, 0, skill);
        while state.screen() == Screen::Play && state.play.is_playing() {
            step(&mut state, &Input::default(), &self.drawings);
        }
        (
            std::array::from_fn(|who| state.leads_round(who)),
            state.play.time,
        )
    }
}
