//! What a World asks of the palette and of the garden layer.

use super::{Stage, cues};
use crate::base::Spot;
use crate::game::options::Options;
use crate::game::wardrobe::Outfit;
use crate::garden::Tile;
use crate::garden::hedges::Hedge;
use crate::video::art::Crop;
use crate::video::layer::{Beds, FULL_BLOOM, Layout, Pose, Poses, Style};
use crate::video::palette::Mood;
use crate::video::{Border, Look};
use crate::world::tools::{Activity, Tool};
use crate::world::{CueKind, HarvestKind, Phase, World};

/// How long a windfall takes to land.
pub const FALLS_FOR: u32 = 20;
/// Blossom runs along a hedge at a tile in this many frames.
pub const BLOSSOM_PACE: u32 = 3;
/// By now all of a hedge is in blossom, however long it is.
pub const BLOSSOM_SPREADS_FOR: u32 = 45;

/// How far the garden is sown, from 0 to `steps`.
fn progress(world: &World, steps: u8) -> u8 {
    let sown = u32::from(world.work_total.saturating_sub(world.work_left)) * u32::from(steps);
    sown.checked_div(world.work_total.into())
        .filter(|_| !world.is_harvest())
        .map_or(steps, |step| step as u8)
}

/// How a World is dressed, which is no business of its own.
#[derive(Clone, Copy)]
pub struct Decor {
    pub options: Options,
    pub garden_number: u16,
    pub outfit: Outfit,
}

pub fn mood(world: &World, decor: Decor, look: Look) -> Mood {
    let options = decor.options;
    let spent = u64::from(world.laws.clock.saturating_sub(world.clock)) * u64::from(Mood::SUNDOWN);
    // Clouds gather in half a second, and part over the shower's last two.
    let cloud = (world.laws.shower.0.saturating_sub(world.rain.0) / 8).min(world.rain.0 / 40);
    Mood {
        season: world.season.get(),
        region: world.region.get(),
        wall_shape: options.wall_shape(),
        paint: options
            .changing_wall_colour()
            .then_some(decor.garden_number),
        hour: spent
            .checked_div(world.laws.clock.into())
            .map_or(Mood::FAIR.hour, |hour| hour as u8),
        cloud: if is_raining(world) {
            cloud.min(Mood::OVERCAST.into()) as u8
        } else {
            0
        },
        vigour: progress(world, Mood::GLORIOUS),
        border: look.border,
        vision: look.colour_vision,
    }
}

/// The sun comes out on a finished garden, whatever was left of the shower.
pub fn is_raining(world: &World) -> bool {
    !world.rain.is_zero()
        && !matches!(
            world.phase.get(),
            Phase::Cleared | Phase::Ending | Phase::Watering
        )
}

/// What is left of the shower, from `steps` down to 0.
pub fn rain_left(world: &World, steps: i32) -> i32 {
    let left = u32::from(world.rain.0) * u32::from(is_raining(world));
    let whole = u32::from(world.laws.shower.0).max(left).max(1);
    (left * steps as u32).div_ceil(whole) as i32
}

pub fn style(world: &World, decor: Decor, look: Look) -> Style {
    let harvest = world.harvest.kind.get();
    Style {
        layout: Layout::of(&world.garden),
        wall_shape: decor.options.wall_shape(),
        region: None,
        beds: if world.laws.is_contest.get() {
            Beds::Claimed
        } else if world.has_company() {
            Beds::Own
        } else {
            Beds::Mixed
        },
        flowers: decor.outfit.flowers.get(),
        lawn: harvest.is_some(),
        crop: match harvest {
            Some(HarvestKind::VegetablePatch) => Crop::Seedling,
            Some(HarvestKind::BerryThicket) => Crop::Berry,
            Some(HarvestKind::NutGrove) | None => Crop::Nut,
        },
        scenery: decor.garden_number.into(),
        wildflowers: (look.border == Border::Meadow).then(|| progress(world, FULL_BLOOM)),
    }
    .in_region(world.region.get())
}

/// A gust crosses every 32 diagonals. Its front and its back move on different frames, to spread the work.
pub fn gust(tick: u32) -> u32 {
    let (front, back) = (tick / 10, tick.wrapping_add(5) / 10);
    let breadth = 5 + front.wrapping_sub(back).wrapping_add(1) % 2;
    ((1u32 << breadth) - 1).rotate_left(back)
}

/// The vegetable whose turn it is.
pub fn ripe_vegetable(world: &World) -> Option<Spot> {
    let harvest = &world.harvest;
    let is_patch = harvest.kind.get() == Some(HarvestKind::VegetablePatch);
    is_patch.then(|| world.garden.find(Tile::crop(harvest.gathered)).next())?
}

/// How long after its cue the blossom reaches a tile of the hedge.
pub fn blossom_delay(from: Spot, tile: Spot) -> u32 {
    (u32::from(from.tiles_to(tile)) * BLOSSOM_PACE).min(BLOSSOM_SPREADS_FOR)
}

pub fn poses(staging: &Stage, world: &World) -> Poses {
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
    if let Some(spot) = ripe_vegetable(world) {
        pose(spot, Pose::Sprout);
    }
    for (_, tool) in world.tools() {
        if is_rattling(tool) {
            pose(
                tool.walker.spot,
                swing(staging.tick / staging.jitter_period()),
            );
        }
    }
    for (kind, cue, age) in cues(world, staging.tick) {
        match (kind, age) {
            (CueKind::Sown, ..9) | (CueKind::Windfall, ..FALLS_FOR) => pose(cue.spot, Pose::Sprout),
            (CueKind::Sown, ..20) => pose(cue.spot, Pose::Bud),
            (CueKind::Bell, ..60) => pose(cue.spot, swing(age / 10)),
            (CueKind::Blossom, ..BLOSSOM_SPREADS_FOR) => {
                let mut hedge = Hedge::default();
                hedge.trace(&world.garden, cue.spot);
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
