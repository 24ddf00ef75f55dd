//! What should be heard in a state, before any fading.

use super::{NEAREST, RAIN_STEPS, Theme, ToolSound, pan_steps};
use crate::game::cheats::Cheat;
use crate::game::play::{Phase, Play, Season};
use crate::game::run::Outcome;
use crate::game::screens::Screen;
use crate::game::tools::{Activity, Tool, ToolKind};
use crate::game::{Frames, State};

/// The widest garden that is heard from its middle; in a wider one the ear goes with a gardener.
const WIDEST_WHOLE: u8 = 45;
/// A shower thins for this long, or for the second half of a short one.
const THINNING: Frames = Frames::seconds(3);
/// What is left of the game-over lament when its screen opens.
const LAMENT: Frames = Frames::seconds(1);

#[derive(Clone, Copy, Debug, Default)]
pub struct Scene {
    pub theme: Option<Theme>,
    /// 0 to 4: how many of the tune's added voices play.
    pub quarters: i32,
    pub is_paused: bool,
    pub rain: i32,
    pub ear: i32,
    pub tools: [Option<Heard>; 4],
}

/// A tool within earshot.
#[derive(Clone, Copy, Debug)]
pub struct Heard {
    pub sound: ToolSound,
    pub nearness: i32,
    /// As from [`pan_steps`].
    pub pan: i32,
}

impl Scene {
    pub fn of(state: &State) -> Self {
        let (play, is_paused) = (&state.play, state.is_paused());
        let (theme, quarters) = music(state);
        let mut scene = Self {
            theme,
            quarters,
            is_paused,
            ear: ear(state),
            ..Self::default()
        };
        if play.is_playing() && (is_paused || matches!(state.screen(), Screen::Play | Screen::Demo))
        {
            scene.rain = rain(play);
            if !state.run.is_on(Cheat::Freeze) {
                for (kind, tool) in play.tools() {
                    scene.tools[kind.index()] = hear(play, kind, tool, scene.ear);
                }
            }
        }
        scene
    }
}

fn music(state: &State) -> (Option<Theme>, i32) {
    let play = &state.play;
    let has_won = state.run.outcome.get() == Outcome::Won;
    match state.screen() {
        Screen::Play if play.phase.get() == Phase::Ending => (None, 0),
        screen if state.is_paused() || matches!(screen, Screen::Play | Screen::RoundResult) => {
            let (sown, all) = (
                play.soil_total.saturating_sub(play.soil_left),
                play.soil_total,
            );
            let quarters = (4 * i32::from(sown)).checked_div(all.into()).unwrap_or(4);
            (Some(garden_theme(play)), quarters)
        }
        Screen::GameOver if state.menu.age < LAMENT => (None, 0),
        Screen::GameOver => (Some(Theme::Title), 0),
        Screen::Victory | Screen::NameEntry | Screen::Rankings if has_won => {
            (Some(Theme::Ending), 4)
        }
        _ => (Some(Theme::Title), 4),
    }
}

fn garden_theme(play: &Play) -> Theme {
    match play.season.get() {
        _ if play.harvest.kind.get().is_some() => Theme::Harvest,
        Season::Spring => Theme::Spring,
        Season::Summer => Theme::Summer,
        Season::Autumn => Theme::Autumn,
        Season::Winter => Theme::Winter,
    }
}

fn ear(state: &State) -> i32 {
    let width = state.garden.width();
    let column = match state.play.present().next() {
        Some((_, gardener)) if width > WIDEST_WHOLE => gardener.walker.spot.x,
        _ => width / 2,
    };
    (i32::from(column) + 1) / 2
}

fn rain(play: &Play) -> i32 {
    let thinning = THINNING.0.min(play.shower.0 / 2).max(1);
    RAIN_STEPS * i32::from(play.rain.0.min(thinning)) / i32::from(thinning)
}

fn hear(play: &Play, kind: ToolKind, tool: &Tool, ear: i32) -> Option<Heard> {
    let sound = match (tool.activity.get(), kind) {
        (Activity::Working, _) if tool.rusty.get() => ToolSound::Rusty,
        (Activity::Working | Activity::Penned, ToolKind::Mower) => ToolSound::Mower,
        (Activity::Working | Activity::Penned, ToolKind::Rake) => ToolSound::Rake,
        (Activity::Working | Activity::Penned, ToolKind::Barrow) => ToolSound::Barrow,
        (Activity::Working | Activity::Penned, ToolKind::Shears) => ToolSound::Shears,
        (Activity::Charging, _) => ToolSound::Charging,
        (Activity::Winding, _) => ToolSound::Winding,
        (Activity::Squeezing, _) => ToolSound::Squeezing,
        // Revving and rattling are cues.
        _ => return None,
    };
    let spot = tool.walker.spot;
    let tiles = play
        .present()
        .map(|(_, gardener)| gardener.walker.spot.tiles_to(spot))
        .min()?;
    // Full within four tiles, and half at twelve.
    let nearness = NEAREST * 8 / (i32::from(tiles.max(4)) + 4);
    Some(Heard {
        sound,
        nearness,
        pan: pan_steps(spot.x, ear),
    })
}
