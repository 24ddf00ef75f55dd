//! What a state asks of the palette and of the garden layer.

use super::{Stage, cues};
use crate::game::garden::hedges::Hedge;
use crate::game::modes::Mode;
use crate::game::modes::harvest::HarvestKind;
use crate::game::play::{Phase, Play};
use crate::game::tools::{Activity, Tool};
use crate::game::{CueKind, Spot, State, Tile};
use crate::video::art::Crop;
use crate::video::layer::{Beds, FULL_BLOOM, Layout, Pose, Poses, Style};
use crate::video::palette::Mood;
use crate::video::{Border, Look};

/// How long a windfall takes to land.
pub const FALLS_FOR: u32 = 20;
/// Blossom runs along a hedge at a tile in this many frames.
pub const BLOSSOM_PACE: u32 = 3;
/// By now all of a hedge is in blossom, however long it is.
pub const BLOSSOM_SPREADS_FOR: u32 = 45;

/// How far the garden is sown, from 0 to `steps`.
fn progress(play: &Play, steps: u8) -> u8 {
    let sown = u32::from(play.soil_total.saturating_sub(play.soil_left)) * u32::from(steps);
    let is_harvest = play.harvest.kind.get().is_some();
    sown.checked_div(play.soil_total.into())
        .filter(|_| !is_harvest)
        .map_or(steps, |step| step as u8)
}

pub fn mood(state: &State, look: Look) -> Mood {
    let (play, options) = (&state.play, &state.keepsakes.options);
    let spent = u64::from(play.full_clock.saturating_sub(play.clock)) * u64::from(Mood::SUNDOWN);
    // Clouds gather in half a second, and part over the shower's last two.
    let cloud = (play.shower.0.saturating_sub(play.rain.0) / 8).min(play.rain.0 / 40);
    Mood {
        season: play.season.get(),
        wall_shape: options.wall_shape(),
        paint: options
            .changing_wall_colour()
            .then_some(state.run.garden_number),
        hour: spent
            .checked_div(play.full_clock.into())
            .map_or(Mood::FAIR.hour, |hour| hour as u8),
        cloud: if is_raining(play) {
            cloud.min(Mood::OVERCAST.into()) as u8
        } else {
            0
        },
        vigour: progress(play, Mood::GLORIOUS),
        border: look.border,
        vision: look.colour_vision,
    }
}

/// The sun comes out on a finished garden, whatever was left of the shower.
pub fn is_raining(play: &Play) -> bool {
    !play.rain.is_zero() && !matches!(play.phase.get(), Phase::Cleared | Phase::Ending)
}

pub fn style(state: &State, look: Look) -> Style {
    let (play, harvest) = (&state.play, state.play.harvest.kind.get());
    Style {
        layout: Layout::of(&state.garden),
        wall_shape: state.keepsakes.options.wall_shape(),
        beds: match state.run.mode.get() {
            Mode::Rivals => Beds::Claimed,
            _ if play.has_company() => Beds::Own,
            _ => Beds::Mixed,
        },
        lawn: harvest.is_some(),
        crop: match harvest {
            Some(HarvestKind::VegetablePatch) => Crop::Seedling,
            Some(HarvestKind::BerryThicket) => Crop::Berry,
            Some(HarvestKind::NutGrove) | None => Crop::Nut,
        },
        scenery: state.run.garden_number.into(),
        wildflowers: (look.border == Border::Meadow).then(|| progress(play, FULL_BLOOM)),
    }
}

/// A gust crosses every 32 diagonals. Its front and its back move on different frames, to spread the work.
pub fn gust(tick: u32) -> u32 {
    let (front, back) = (tick / 10, tick.wrapping_add(5) / 10);
    let breadth = 5 + front.wrapping_sub(back).wrapping_add(1) % 2;
    ((1u32 << breadth) - 1).rotate_left(back)
}

/// The vegetable whose turn it is.
pub fn ripe_vegetable(state: &State) -> Option<Spot> {
    let harvest = &state.play.harvest;
    let is_patch = harvest.kind.get() == Some(HarvestKind::VegetablePatch);
    is_patch.then(|| super::find(&state.garden, Tile::Crop(harvest.gathered)).next())?
}

/// How long after its cue the blossom reaches a tile of the hedge.
pub fn blossom_delay(from: Spot, tile: Spot) -> u32 {
    (u32::from(from.tiles_to(tile)) * BLOSSOM_PACE).min(BLOSSOM_SPREADS_FOR)
}

pub fn poses(staging: &Stage, state: &State) -> Poses {
    let mut poses = Poses::new();
    // More than there is room for only skip a little of their animation.
    let mut pose = |spot, pose| _ = poses.try_push((spot, pose));
    let swing = |beat: u32| {
        if beat.is_multiple_of(2) {
            Pose::Left
        } else {
            Pose::Right
        }
    };
    if let Some(spot) = ripe_vegetable(state) {
        pose(spot, Pose::Sprout);
    }
    for (_, tool) in state.play.tools() {
        if is_rattling(tool) {
            pose(
                tool.walker.spot,
                swing(staging.tick / staging.jitter_period()),
            );
        }
    }
    for (kind, cue, age) in cues(state, staging.tick) {
        match (kind, age) {
            (CueKind::Sown, ..9) | (CueKind::Windfall, ..FALLS_FOR) => pose(cue.spot, Pose::Sprout),
            (CueKind::Sown, ..20) => pose(cue.spot, Pose::Bud),
            (CueKind::Bell, ..60) => pose(cue.spot, swing(age / 10)),
            (CueKind::Blossom, ..BLOSSOM_SPREADS_FOR) => {
                let mut hedge = Hedge::default();
                hedge.trace(&state.garden, cue.spot);
                let waiting = hedge
                    .tiles()
                    .iter()
                    .filter(|&&tile| age < blossom_delay(cue.spot, tile));
                waiting.for_each(|&tile| pose(tile, Pose::Bud));
            }
            _ => {}
        }
    }
    poses
}

pub fn is_rattling(tool: &Tool) -> bool {
    tool.activity.get() == Activity::InShed && tool.timer <= Tool::RATTLES_FOR
}
