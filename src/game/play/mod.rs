//! One garden being played: who is where, and what a frame of it does.

pub mod brambles;
pub mod butterfly;
mod clock;
mod contact;
pub mod ending;
pub mod gardener;
mod rain;
pub(super) mod sowing;
mod steering;
pub mod streak;
pub mod trail;
pub mod walker;

use bytemuck::{Pod, Zeroable};

pub use gardener::{Condition, Gardener, Role};
pub use walker::Walker;

use super::cheats::Cheat;
use super::controls::Controls;
use super::dice::{Dice, stir};
use super::garden::hedges;
use super::modes::{self, Mode, harvest::Harvest};
use super::tools::{self, Tool, ToolKind};
use super::{CueKind, Drawings, Events, Frames, GARDENERS, Speed, State, Stored, Tile};
use brambles::Brambles;
use butterfly::Butterfly;
use trail::Trail;

stored_enum! {
    /// Figures move only while `Playing`; the others are short scenes.
    pub enum Phase {
        Playing,
        /// A lone gardener was caught.
        Caught,
        Sundown,
        /// The garden, harvest or round is over. `Play::bonus` is already in the score.
        Cleared,
        /// The run is over, for the reason in `Run::outcome`.
        Ending,
    }
}

impl Phase {
    pub const fn length(self) -> Frames {
        Frames(match self {
            Self::Playing => u16::MAX,
            Self::Caught => 75,
            Self::Sundown => 100,
            Self::Cleared => 170,
            Self::Ending => 90,
        })
    }
}

stored_enum! {
    pub enum Season { Spring, Summer, Autumn, Winter }
}

/// What a mode settles about a garden, besides its ground.
#[derive(Clone, Copy, Debug)]
pub struct Weather {
    /// In frames; 0 is no clock.
    pub clock: u32,
    pub tool_speed: Speed,
    pub shower: Frames,
    pub season: Season,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Play {
    /// Frames left until sundown.
    pub clock: u32,
    /// What the clock starts from; 0 where there is none.
    pub full_clock: u32,
    /// Frames of `Phase::Playing` in this garden.
    pub time: u32,
    /// What clearing the garden added to the score.
    pub bonus: u32,
    pub dice: Dice,
    /// Sorrel, Tansy, Yarrow and Clover.
    pub gardeners: [Gardener; GARDENERS],
    pub trails: [Trail; GARDENERS],
    /// By `ToolKind::index`.
    pub tools: [Tool; 4],
    pub brambles: Brambles,
    pub butterfly: Butterfly,
    pub harvest: Harvest,
    pub phase_age: Frames,
    /// What is left of the current shower.
    pub rain: Frames,
    /// How long a shower lasts here.
    pub shower: Frames,
    /// Soil still bare, or a harvest's produce still to gather.
    pub soil_left: u16,
    pub soil_total: u16,
    pub bells_left: u16,
    pub tool_speed: Speed,
    pub phase: Stored<Phase>,
    pub season: Stored<Season>,
    pub broken_in_shower: u8,
    spare: [u8; 19],
}

impl Play {
    /// The gardeners in the garden, each with her number.
    pub fn present(&self) -> impl Iterator<Item = (usize, &Gardener)> + Clone {
        self.gardeners
            .iter()
            .enumerate()
            .filter(|(_, gardener)| gardener.is_present())
    }

    pub fn has_company(&self) -> bool {
        self.present().count() > 1
    }

    /// The tools at work in this garden, wherever they are.
    pub fn tools(&self) -> impl Iterator<Item = (ToolKind, &Tool)> + Clone {
        ToolKind::ALL
            .into_iter()
            .zip(&self.tools)
            .filter(|(_, tool)| tool.is_present())
    }

    pub fn is_playing(&self) -> bool {
        self.phase.get() == Phase::Playing
    }

    pub(super) fn is_sound(&self) -> bool {
        let walkers = self.gardeners.iter().map(|gardener| gardener.walker);
        let mut walkers = walkers
            .chain(self.tools.map(|tool| tool.walker))
            .chain([self.butterfly.walker]);
        walkers.all(Walker::is_sound)
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase.set(phase);
        self.phase_age = Frames::ZERO;
    }
}

/// Begins play in `state.garden`. Gardeners keep their score and seeds.
pub(super) fn begin(state: &mut State, weather: Weather) {
    let pace = state.keepsakes.options.pace();
    hedges::mark_buds(&mut state.garden);
    let (clock, soil) = (pace.clock(weather.clock), state.garden.count(Tile::Soil));
    state.play = Play {
        clock,
        full_clock: clock,
        dice: Dice::new(stir(state.run.id, state.run.garden_number.into())),
        gardeners: state
            .play
            .gardeners
            .map(|gardener| gardener.moved_to(state.garden.start)),
        shower: pace.span(weather.shower),
        soil_left: soil,
        soil_total: soil,
        bells_left: state.garden.count(Tile::Bell),
        tool_speed: pace.tool_speed(weather.tool_speed),
        season: weather.season.into(),
        ..Play::zeroed()
    };
    take_places(state);
}

/// Sends everyone to their starts. The flowers stay.
fn take_places(state: &mut State) {
    let play = &mut state.play;
    play.gardeners
        .iter_mut()
        .for_each(Gardener::return_to_start);
    play.trails = Zeroable::zeroed();
    play.brambles = Zeroable::zeroed();
    play.rain = Frames::ZERO;
    play.tools = ToolKind::ALL.map(|kind| Tool::in_shed(&state.garden, kind));
    play.enter(Phase::Playing);
    state.cues.raise(CueKind::Start, state.garden.start);
}

pub(super) fn advance(
    state: &mut State,
    controls: &Controls,
    drawings: &Drawings,
    events: &mut Events,
) {
    state.play.phase_age.grow();
    let phase = state.play.phase.get();
    let is_over = state.play.phase_age >= phase.length();
    match phase {
        Phase::Playing => play_frame(state, controls, events),
        Phase::Caught if is_over => take_places(state),
        Phase::Sundown if is_over => {
            state.play.clock = state.play.full_clock;
            take_places(state);
        }
        Phase::Cleared if is_over => modes::move_on(state, drawings),
        Phase::Ending => ending::advance(state, drawings, events),
        Phase::Caught | Phase::Sundown | Phase::Cleared => {}
    }
}

fn play_frame(state: &mut State, controls: &Controls, events: &mut Events) {
    state.play.time = state.play.time.wrapping_add(1);
    if state.run.mode.get() == Mode::Tour {
        state.run.hints.advance(state.play.rain);
    }
    rain::advance(state);
    state.play.brambles.advance(&mut state.cues);

    // Drawing lots keeps player 1 from winning every tile that two reach together.
    let mut order: [usize; GARDENERS] = std::array::from_fn(|who| who);
    if state.play.has_company() {
        state.play.dice.shuffle(&mut order);
    }
    // Touches are looked for after each figure's move, so no two can pass through each other.
    for who in order {
        if state.play.is_playing() && state.play.gardeners[who].is_present() {
            gardener::advance(state, who, controls, events);
            if state.play.soil_left == 0 && state.play.bells_left == 0 {
                modes::clear_garden(state);
            }
            contact::resolve(state, events);
        }
    }
    for kind in ToolKind::ALL {
        if state.play.is_playing() && !state.run.is_on(Cheat::Freeze) {
            tools::advance(state, kind);
            contact::resolve(state, events);
        }
    }
    if state.play.is_playing() {
        butterfly::advance(state);
        modes::harvest::advance(state);
        clock::advance(state);
    }
}

/// Adds points to a gardener's score and the party's.
pub(super) fn award(state: &mut State, who: usize, points: u32) {
    let gardener = &mut state.play.gardeners[who];
    gardener.score = gardener.score.saturating_add(points);
    modes::add_to_score(state, points);
}

/// Takes a life, and plays `scene` unless it was the last.
fn lose_life(state: &mut State, scene: Option<Phase>) {
    state.run.lives = state.run.lives.saturating_sub(1);
    if state.run.lives == 0 {
        ending::begin(state, super::run::Outcome::Lost);
    } else if let Some(scene) = scene {
        state.play.enter(scene);
    }
}
