//! Bots playing whole runs with no picture, and what happened to them.

use crate::base::Buttons;
use crate::bots::Bot;
pub use crate::bots::Skill;
use crate::game::modes::{Lineup, Mode, Referee};
pub use crate::game::options::Pace;
use crate::game::options::Preference;
pub use crate::game::rules::Edition;
use crate::game::{Drawings, Keepsakes, Rules, State, screens};
pub use crate::garden::ToolKind;
use crate::garden::paths;
use crate::world::{CueKind, GARDENERS, Phase, Press, Role, World};

/// Who plays a Tour, and with which options.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub edition: Edition,
    pub skill: Skill,
    pub pace: Pace,
    /// 0 is as the config says.
    pub lives: u8,
    pub plants_brambles: bool,
    pub minds_streak: bool,
    /// The bouquet at which it heads home; 0 is as its skill says.
    pub banks_at: u8,
    /// Whether it keeps away from the can until the sun has set once, to see if that pays.
    pub stalls: bool,
}

impl Entrant {
    #[must_use]
    pub const fn new(edition: Edition, skill: Skill) -> Self {
        Self {
            edition,
            skill,
            pace: Pace::Normal,
            lives: 0,
            plants_brambles: true,
            minds_streak: true,
            banks_at: 0,
            stalls: false,
        }
    }
}

/// One visit to one garden.
#[derive(Clone, Copy, Debug, Default)]
pub struct Visit {
    pub cleared: bool,
    pub points: u32,
    pub frames: u32,
    /// Those after 85% of the soil was sown.
    pub late_frames: u32,
    pub clock: u32,
    /// Frames for a walk through all its work with no tool in the way.
    pub quick_route: u32,
    pub sundowns: u32,
    pub steps: u32,
    pub tiles_sown: u32,
    pub bouquets_banked: u32,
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

    /// The config's own.
    #[must_use]
    pub fn edition(&self) -> Edition {
        self.rules.edition.get()
    }

    /// Plays the Tour from garden `first` until it ends or garden `last` is cleared.
    #[must_use]
    pub fn tour(&self, entrant: Entrant, seed: u64, first: u16, last: u16) -> Tour {
        let mut keepsakes = Keepsakes::default();
        let options = &mut keepsakes.options;
        options.set(Preference::Pace, entrant.pace.index() as u8);
        options.set(Preference::Lives, entrant.lives);
        options.set(
            Preference::Edition,
            (entrant.edition == Edition::First).into(),
        );
        let mut state = State::new(&self.rules);
        state.adopt(&keepsakes, seed);
        screens::start(&mut state, Mode::Tour, first, &self.drawings);
        let mut bot = Bot::new(entrant.skill, seed);
        bot.plants_no_brambles.set(!entrant.plants_brambles);
        bot.ignores_streak.set(!entrant.minds_streak);
        bot.banks_at = entrant.banks_at;

        let (mut referee, mut visits) = (state.referee(&self.drawings), Vec::new());
        while referee.world.phase.get() != Phase::Ending && referee.run.garden_number <= last {
            visits.push(visit(&mut referee, &mut bot, entrant.stalls));
        }
        Tour {
            won: state.world.has_won.get(),
            score: state.world.score,
            visits,
        }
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
        while referee.step(&Default::default()).0.finish.is_none() {}
        (
            std::array::from_fn(|who| state.world.leads(who)),
            state.world.time,
        )
    }
}

fn visit(referee: &mut Referee, bot: &mut Bot, stalls: bool) -> Visit {
    let world = &referee.world;
    let mut visit = Visit {
        clock: world.laws.clock,
        quick_route: paths::quick_route(&world.garden, world.gardener_speed()),
        ..Visit::default()
    };
    let (number, mut started) = (referee.run.garden_number, 0);
    let mut held = Buttons::NONE;
    while referee.run.garden_number == number && referee.world.phase.get() != Phase::Ending {
        let world = &mut *referee.world;
        let (was_playing, was_at) = (world.is_playing(), world.gardeners[0].walker.spot);
        let is_late = u32::from(world.work_left) * 100 <= u32::from(world.work_total) * 15;
        visit.frames = world.time;
        visit.late_frames += u32::from(was_playing && is_late);
        bot.dawdles.set(stalls && !world.has_sun_set.get());
        let mut pads = [Press::default(); GARDENERS];
        let before = std::mem::replace(&mut held, bot.play(world, 0));
        pads[0] = Press::after(before, held);
        world.cues.grow_older();
        visit.points += referee.step(&pads).0.points;
        if was_playing {
            visit.steps += u32::from(referee.world.gardeners[0].walker.spot != was_at);
        }
        visit.note_cues(referee.world, was_playing, &mut started);
    }
    visit
}

impl Visit {
    /// `started` is the time of the last start.
    fn note_cues(&mut self, world: &World, was_playing: bool, started: &mut u32) {
        for (kind, cue) in world.cues.iter().filter(|(_, cue)| cue.age.is_zero()) {
            match kind {
                CueKind::Start => *started = world.time,
                CueKind::Cleared => self.cleared = true,
                CueKind::Sown if was_playing => {
                    self.tiles_sown += 1;
                    self.multipliers += u32::from(cue.detail);
                }
                CueKind::Banked => self.bouquets_banked += 1,
                CueKind::Sundown => self.sundowns += 1,
                CueKind::Caught => {
                    self.catches[ToolKind::from_id(cue.detail).index()] += 1;
                    let after = world.time - *started;
                    self.soonest_catch = Some(self.soonest_catch.map_or(after, |it| it.min(after)));
                }
                _ => {}
            }
        }
    }
}
