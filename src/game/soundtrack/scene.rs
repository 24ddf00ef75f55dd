//! What should be heard in a state, before any fading.

use super::{NEAREST, RAIN_STEPS, Theme, ToolSound, pan_steps};
use crate::base::Frames;
use crate::game::State;
use crate::game::run::Outcome;
use crate::game::screens::Screen;
use crate::garden::{MOST_TOOLS, ToolKind};
use crate::world::tools::{Activity, Tool};
use crate::world::{Cheat, Phase, Season, World};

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
    pub scent: i32,
    pub is_paused: bool,
    pub rain: i32,
    pub ear: i32,
    pub tools: [Option<Heard>; MOST_TOOLS],
}

/// A tool within earshot.
#[derive(Clone, Copy, Debug)]
pub struct Heard {
    pub kind: ToolKind,
    pub sound: ToolSound,
    pub nearness: i32,
    /// As from [`pan_steps`].
    pub pan: i32,
}

impl Scene {
    pub fn of(state: &State) -> Self {
        let (world, is_paused) = (&state.world, state.is_paused());
        let (theme, quarters) = music(state);
        let mut scene = Self {
            theme,
            quarters,
            is_paused,
            ear: ear(state),
            ..Self::default()
        };
        if world.is_playing()
            && !state.run.attempt.waits.get()
            && (is_paused || matches!(state.screen(), Screen::Play | Screen::Demo))
        {
            scene.scent = world.scent().into();
            scene.rain = rain(world);
            if !world.cheats.has(Cheat::Freeze) {
                for (slot, (kind, tool)) in world.tools().enumerate() {
                    scene.tools[slot] = hear(world, kind, tool, scene.ear);
                }
            }
        }
        scene
    }
}

fn music(state: &State) -> (Option<Theme>, i32) {
    let world = &state.world;
    let has_won = state.run.outcome.get() == Outcome::Won;
    match state.screen() {
        Screen::Play if world.phase.get() == Phase::Ending => (None, 0),
        screen
            if state.is_paused()
                || matches!(screen, Screen::Play | Screen::RoundResult | Screen::Card) =>
        {
            let (sown, all) = (
                world.work_total.saturating_sub(world.work_left),
                world.work_total,
            );
            let quarters = (4 * i32::from(sown)).checked_div(all.into()).unwrap_or(4);
            (Some(garden_theme(world)), quarters)
        }
        Screen::Story => match state.menu.chapter.get().region() {
            Some(region) => (Some(Theme::of(region)), 2),
            None => (Some(Theme::Ending), 4),
        },
        Screen::GameOver if state.menu.age < LAMENT => (None, 0),
        Screen::GameOver => (Some(Theme::Title), 0),
        Screen::Victory | Screen::NameEntry | Screen::Rankings if has_won => {
            (Some(Theme::Ending), 4)
        }
        _ => (Some(Theme::Title), 4),
    }
}

fn garden_theme(world: &World) -> Theme {
    if let Some(region) = world.region.get() {
        return Theme::of(region);
    }
    match world.season.get() {
        _ if world.is_harvest() => Theme::Harvest,
        Season::Spring => Theme::Spring,
        Season::Summer => Theme::Summer,
        Season::Autumn => Theme::Autumn,
        Season::Winter => Theme::Winter,
    }
}

fn ear(state: &State) -> i32 {
    let width = state.world.garden.width();
    let column = match state.world.present().next() {
        Some((_, gardener)) if width > WIDEST_WHOLE => gardener.walker.spot.x,
        _ => width / 2,
    };
    (i32::from(column) + 1) / 2
}

fn rain(world: &World) -> i32 {
    let thinning = THINNING.0.min(world.laws.shower.0 / 2).max(1);
    RAIN_STEPS * i32::from(world.rain.0.min(thinning)) / i32::from(thinning)
}

fn hear(world: &World, kind: ToolKind, tool: &Tool, ear: i32) -> Option<Heard> {
    let sound = match tool.activity.get() {
        Activity::Working if tool.rusty.get() => ToolSound::Rusty,
        Activity::Working | Activity::Penned => ToolSound::Working,
        Activity::Blowing if !tool.rusty.get() => ToolSound::Working,
        Activity::Charging => ToolSound::Charging,
        Activity::Winding | Activity::Reeling => ToolSound::Winding,
        Activity::Squeezing => ToolSound::Squeezing,
        // Revving and rattling are cues.
        _ => return None,
    };
    let spot = tool.walker.spot;
    let tiles = world
        .present()
        .map(|(_, gardener)| gardener.walker.spot.tiles_to(spot))
        .min()?;
    // Full within four tiles, and half at twelve.
    let nearness = NEAREST * 8 / (i32::from(tiles.max(4)) + 4);
    Some(Heard {
        kind,
        sound,
        nearness,
        pan: pan_steps(spot.x, ear),
    })
}
