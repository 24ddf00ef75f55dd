//! What is in the air: rain, drifting leaves, the petals of a finished garden, and dusk.

use super::brush::{Brush, wave};
use super::conditions::is_raining;
use crate::video::noise::noise;
use crate::video::paint::{Gloom, Ink, Rect};
use crate::world::{HarvestKind, Phase, Region, Season, World};

/// The most raindrops on the whole screen.
const DOWNPOUR: i32 = 44;
/// A shower thins over its last frames.
const THINS_FOR: i32 = 150;
/// The radius of the lamplight, and of its dim rim, in tiles.
const LAMP: [(Gloom, i32); 2] = [(Gloom::Dusk, 4), (Gloom::None, 3)];

/// The garden layer as the camera sees it.
pub fn ground(brush: &mut Brush, world: &World) {
    let (camera, stride) = (brush.camera, brush.layout.whole.width);
    let is_dusk = world.harvest.kind.get() == Some(HarvestKind::BerryThicket) && world.is_playing();
    let gloom = if is_dusk { Gloom::Night } else { Gloom::None };
    brush.scene.layer(
        camera.pane,
        (camera.window.x, camera.window.y),
        stride,
        gloom,
    );
    if !is_dusk {
        return;
    }
    for (gloom, tiles) in LAMP {
        let radius = tiles * brush.layout.tile;
        for (_, gardener) in world.present() {
            let (x, y) = brush.layout.pixel(gardener.walker.position());
            for row in (-radius..radius).step_by(2) {
                let half = (radius * radius - (row + 1) * (row + 1)).isqrt();
                let strip = Rect::new(x - half, y + row, 2 * half, 2).within(camera.window);
                if !strip.is_empty() {
                    brush.scene.layer(
                        camera.project_area(strip),
                        (strip.x, strip.y),
                        stride,
                        gloom,
                    );
                }
            }
        }
    }
}

pub fn draw(brush: &mut Brush, world: &World) {
    let is_won = world.phase.get() == Phase::Ending && world.has_won.get();
    if is_raining(world) {
        let strength = i32::from(world.rain.0)
            .min(i32::from(world.laws.shower.0.saturating_sub(world.rain.0)) * 6);
        rain(brush, DOWNPOUR * (strength + 10).min(THINS_FOR) / THINS_FOR);
    } else if is_won || world.phase.get() == Phase::Cleared && world.work_left == 0 {
        let inks = [
            Ink::BLOSSOM_LIGHT,
            Ink::BLOSSOM,
            Ink::LEMON,
            Ink::WHITE,
            Ink::LILAC,
        ];
        drift(brush, i32::from(world.phase_age.0).min(60), &inks, 1);
    } else {
        match world.season.get() {
            _ if world.region.get() == Some(Region::Meadow) => drift(brush, 4, &[Ink::CREAM], 6),
            Season::Spring => drift(brush, 3, &[Ink::BLOSSOM_LIGHT], 3),
            Season::Summer => {}
            Season::Autumn => drift(brush, 4, &[Ink::AMBER, Ink::GOLD], 3),
            Season::Winter => drift(brush, 8, &[Ink::WHITE], 4),
        }
    }
    if world.phase.get() == Phase::Sundown {
        brush.scene.shade(
            brush.camera.pane,
            Ink::INDIGO,
            (world.phase_age.0 / 6).min(10) as u8 * 13,
        );
    }
}

/// The pane's share of so many things on the whole screen.
fn share(pane: Rect, count: i32) -> u32 {
    ((count * pane.width * pane.height + 30_000) / (320 * 224)) as u32
}

/// Where `chance` puts a thing that has moved by `(dx, dy)`. It keeps its place as the garden scrolls.
fn place(brush: &Brush, chance: u32, (dx, dy): (i32, i32)) -> (i32, i32) {
    let (pane, window) = (brush.camera.pane, brush.camera.window);
    let x = ((chance & 0xfff) as i32 + dx - window.x).rem_euclid(pane.width);
    let y = ((chance >> 12 & 0xfff) as i32 + dy - window.y).rem_euclid(pane.height);
    (pane.x + x, pane.y + y)
}

fn rain(brush: &mut Brush, drops: i32) {
    const FALLS_FOR: u32 = 12;
    const LIVES: u32 = FALLS_FOR + 12;
    for drop in 0..share(brush.camera.pane, drops) {
        let time = brush.tick.wrapping_add(drop * 7);
        let ((x, y), age) = (
            place(brush, noise(drop, time / LIVES), (0, 0)),
            time % LIVES,
        );
        if let Some(landed) = age.checked_sub(FALLS_FOR) {
            brush.put(brush.effects.splash.frame(landed / 4), (x, y));
        } else {
            let height = (FALLS_FOR - age) as i32;
            brush.put(
                brush.effects.raindrop.frame(0),
                (x + height * 3 / 2, y - height * 5),
            );
        }
    }
}

/// Things that flutter down, a pixel in every `slowness` frames.
fn drift(brush: &mut Brush, count: i32, inks: &[Ink], slowness: u32) {
    let strip = if inks == [Ink::WHITE] {
        brush.effects.crumb
    } else {
        brush.effects.petal
    };
    for number in 0..share(brush.camera.pane, count) {
        let step = brush.tick.wrapping_add(number) / slowness % 0x10000;
        let at = place(
            brush,
            noise(number, 0),
            (
                step as i32 / 2 + wave(step / 2 + number * 5, 5),
                step as i32,
            ),
        );
        brush.tint(
            strip.frame(step / 6 + number),
            at,
            inks[number as usize % inks.len()],
        );
    }
}
