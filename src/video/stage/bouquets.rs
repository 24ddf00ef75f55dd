//! The second edition's sights: the bouquet and its scent, the basket, and the can's wave.

use super::brush::{Brush, Pixel, hop, wave};
use crate::base::Direction;
use crate::garden::{Cover, Part};
use crate::video::noise::noise;
use crate::video::paint::{Ink, Rect};
use crate::world::{GARDENERS, Gardener, Phase, World};

/// From this much scent on, a pointer bobs over the basket.
const BECKONS_FROM: u8 = 2;
/// The wave's wet band, and the bright crest at its front, in tiles.
const WAKE: i32 = 3;
const CREST_DROPS: u32 = 64;

/// The bouquet in her arms, for a figure whose middle is at `(x, y)`.
pub fn in_arms(brush: &mut Brush, world: &World, gardener: &Gardener, (x, y): Pixel) {
    if gardener.bouquet == 0 {
        return;
    }
    let sizes = &brush.effects.bouquets;
    let sprite = sizes[usize::from(world.scent_of(gardener.bouquet)).min(sizes.len() - 1)];
    // It rests on her shoulder and rises over her head, where it hides a hedge and no path.
    let aside = 6 + sprite.width() / 5;
    let dx = match gardener.facing() {
        Direction::Left | Direction::Down => aside,
        Direction::Right | Direction::Up => -aside,
    };
    brush.put(
        sprite,
        (
            x + dx,
            y - brush.half_height() / 2 + 2 - sprite.height() / 2,
        ),
    );
}

/// Curls of scent hang over her last steps: more of them, and for longer, as the bouquet grows.
pub fn scent(brush: &mut Brush, world: &World) {
    for (who, gardener) in world.present() {
        let scent = u32::from(world.scent_of(gardener.bouquet).min(6));
        let lasts = 16 + 14 * scent;
        let steps = world.trails[who].steps().skip(1).take(2 * scent as usize);
        for step in steps.filter(|step| u32::from(step.age(world.time).0) < lasts) {
            let age = u32::from(step.age(world.time).0);
            let ((x, y), chance) = (
                brush.on(step.spot),
                noise(step.spot.x.into(), step.spot.y.into()),
            );
            let curls = brush.effects.curls;
            let at = (x + wave(age / 3 + chance % 32, 2), y - 2 - age as i32 / 8);
            brush.put(curls.frame(age * curls.count() / lasts), at);
        }
    }
}

/// What has been banked heaps up in the basket, and a pointer calls her home.
pub fn basket(brush: &mut Brush, world: &World) {
    if !world.has_bouquets() {
        return;
    }
    let (x, y) = brush.on(world.watering.basket);
    let is_can_out = world.is_can_out();
    if world.banked > 0 && !is_can_out {
        let heaps = brush.effects.heaps;
        brush.put(
            heaps.frame((world.banked / 6000).min(heaps.count() - 1)),
            (x, y - 3),
        );
    }
    if is_can_out {
        let (glints, turn) = (brush.effects.glint, brush.tick / 3);
        for side in [0, 16] {
            let glint = glints.frame(if brush.reduced_flashing {
                1
            } else {
                brush.tick / 8
            });
            brush.put(
                glint,
                (x + wave(turn + side, 10), y + wave(turn + side + 8, 8)),
            );
        }
    }
    if world.is_playing() && (is_can_out || world.scent() >= BECKONS_FROM) {
        let pointer = brush.effects.pointers.frame(GARDENERS as u32);
        brush.put(pointer, (x, y - 13 - hop(brush.tick % 32, 20, 3)));
    }
}

/// Whoever took the can holds it over her head.
pub fn can_aloft(brush: &mut Brush, world: &World, who: usize, (x, y): Pixel) {
    if world.phase.get() == Phase::Watering && usize::from(world.watering.who) == who {
        let can = brush.art.thing(brush.size, Part::Cover(Cover::Can), 0);
        brush.put(can, (x, y - 5));
    }
}

/// A ring of water runs out from the basket, with spray on its crest.
pub fn watering(brush: &mut Brush, world: &World) {
    const ROW: i32 = 3;
    if world.phase.get() != Phase::Watering {
        return;
    }
    let (tile, (x, y)) = (brush.layout.tile, brush.on(world.watering.basket));
    let garden = brush
        .camera
        .project_area(brush.layout.garden)
        .within(brush.camera.pane);
    let front = world.wave_radius() as i32 * tile / 16;
    let half_chord = |radius: i32, rise: i32| (radius.max(0).pow(2) - rise * rise).max(0).isqrt();
    for top in (garden.y..garden.bottom()).step_by(ROW as usize) {
        let [wake, crest, front] =
            [WAKE * tile, tile / 2, 0].map(|behind| half_chord(front - behind, top + 1 - y));
        for (inner, outer, ink, opacity) in [
            (wake, crest, Ink::SKY, 110),
            (crest, front, Ink::WHITE, 190),
        ] {
            for left in [x - outer, x + inner] {
                let piece = Rect::new(left, top, outer - inner, ROW).within(garden);
                if !piece.is_empty() {
                    brush.scene.shade(piece, ink, opacity);
                }
            }
        }
    }
    for drop in 0..CREST_DROPS {
        // Two drops share each of the sine's 32 steps, one on the crest and one thrown behind it.
        let (turn, chance) = (drop / 2, noise(drop, 7));
        let reach = front - (drop % 2) as i32 * (tile + (chance % 8) as i32);
        let at = (x + wave(turn, reach), y + wave(turn + 8, reach));
        if reach > 0 && garden.contains(at.0, at.1) {
            let leap = hop((brush.tick.wrapping_add(chance)) % 16, 16, 7);
            brush.put(brush.effects.droplet.frame(chance), (at.0, at.1 - leap));
        }
    }
}
