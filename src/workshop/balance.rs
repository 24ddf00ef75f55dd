//! Bots playing whole runs with no picture, and what happened to them.

use crate::base::Buttons;
use crate::bots::Bot;
pub use crate::bots::Skill;
use crate::game::modes::{Lineup, Mode};
pub use crate::game::options::Pace;
use crate::game::options::Preference;
use crate::game::run::Outcome;
use crate::game::{Drawings, Input, Keepsakes, Rules, State, screens, step};
pub use crate::garden::ToolKind;
use crate::garden::paths;
use crate::world::{CueKind, GARDENERS, Phase, Role};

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
    pub catches: [u32; ToolKind::ALL.len()],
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
            .set(Preference::Pace, entrant.pace.index() as u8);
        keepsakes.options.set(Preference::Lives, entrant.lives);
        let mut state = State::new(&self.rules);
        state.adopt(&keepsakes, seed);
        screens::start(&mut state, Mode::Tour, first, &self.drawings);
        let mut bot = Bot::new(entrant.skill, seed);
        bot.plants_no_brambles.set(!entrant.plants_brambles);
        bot.ignores_streak.set(!entrant.minds_streak);

        let mut visits = Vec::new();
        while state.world.phase.get() != Phase::Ending && state.run.garden_number <= last {
            visits.push(self.visit(&mut state, &mut bot));
        }
        let won =
            state.world.phase.get() == Phase::Ending && state.run.outcome.get() == Outcome::Won;
        Tour {
            won,
            score: state.world.score,
            visits,
        }
    }

    fn visit(&self, state: &mut State, bot: &mut Bot) -> Visit {
        let quick_route = paths::quick_route(&state.world.garden, state.world.gardener_speed());
        let mut visit = Visit {
            clock: state.world.laws.clock,
            quick_route,
            ..Visit::default()
        };
        let (number, mut started) = (state.run.garden_number, 0);
        while state.run.garden_number == number && state.world.phase.get() != Phase::Ending {
            visit.frames = state.world.time;
            let pads = [
                bot.play(&state.world, 0),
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
            for (kind, cue) in state.world.cues.iter().filter(|(_, cue)| cue.age.is_zero()) {
                match kind {
                    CueKind::Start => started = state.world.time,
                    CueKind::Cleared => visit.cleared = true,
                    CueKind::Sown => {
                        visit.tiles_sown += 1;
                        visit.multipliers += u32::from(cue.detail);
                    }
                    CueKind::Sundown => visit.sundowns += 1,
                    CueKind::Caught => {
                        visit.catches[ToolKind::from_id(cue.detail).index()] += 1;
                        let after = state.world.time - started;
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
        let lineup = Lineup {
            roles: [Role::Bot; GARDENERS],
            skill,
            ..screens::lineup(&state, Mode::Rivals, 1)
        };
        let mut referee = state.referee(&self.drawings);
        referee.start(&lineup);
        while referee.world.is_playing() {
            _ = referee.step(&Default::default());
        }
        (
            std::array::from_fn(|who| state.world.leads(who)),
            state.world.time,
        )
    }
}
