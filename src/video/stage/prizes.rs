//! What draws the eye to things worth having: the butterfly, the last soil, and ripe produce.

use super::brush::{Brush, hop, wave};
use super::conditions::ripe_vegetable;
use crate::base::{Frames, Spot};
use crate::garden::Cover;
use crate::video::art::Crop;
use crate::video::noise::noise;
use crate::video::paint::Ink;
use crate::world::{GARDENERS, HarvestKind, World};

/// With no more than this much left to sow, it glints.
const LAST_FEW: u16 = 10;
/// The butterfly spends this long climbing away.
const LEAVES_IN: Frames = Frames(90);

pub fn on_the_ground(brush: &mut Brush, world: &World) {
    let garden = &world.garden;
    match world.harvest.kind.get() {
        None if world.work_left <= LAST_FEW => {
            let left = garden
                .covered(Cover::Soil)
                .chain(garden.covered(Cover::Bell));
            left.take(2 * usize::from(LAST_FEW))
                .for_each(|spot| glint(brush, spot, 1));
        }
        // A berry winks now and then, so that the dark is a search and not a guess.
        Some(HarvestKind::BerryThicket) => garden
            .covered(Cover::Crop)
            .take(32)
            .for_each(|spot| glint(brush, spot, 6)),
        _ => {}
    }
    if let Some(spot) = ripe_vegetable(world) {
        let ((x, y), bounce) = (brush.on(spot), hop(brush.tick % 32, 20, 3));
        let vegetable = brush
            .art
            .crop(Crop::Vegetable, world.harvest.gathered.into());
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            brush.tint(vegetable, (x + dx, y - 1 - bounce + dy), Ink::WHITE);
        }
        brush.put(vegetable, (x, y - 1 - bounce));
        brush.put(
            brush.effects.pointers.frame(GARDENERS as u32),
            (x, y - 11 - bounce),
        );
    }
}

/// A glint that shows for one in every `rarity` of its cycles.
fn glint(brush: &mut Brush, spot: Spot, rarity: u32) {
    let glint = brush.effects.glint;
    let step = (brush.tick / 8).wrapping_add(noise(spot.x.into(), spot.y.into()))
        % (glint.count() * rarity);
    if step < glint.count() {
        brush.put(
            glint.frame(if brush.reduced_flashing { 1 } else { step }),
            brush.on(spot),
        );
    }
}

pub fn butterfly(brush: &mut Brush, world: &World) {
    let butterfly = &world.butterfly;
    if !butterfly.is_about() {
        return;
    }
    let (x, y) = brush.at(butterfly.walker.position());
    let is_leaving = butterfly.left < LEAVES_IN;
    let climb = i32::from(LEAVES_IN.0.saturating_sub(butterfly.left.0)) / 10;
    let sprite = brush.art.butterfly(
        butterfly.species().into(),
        brush.tick / if is_leaving { 2 } else { 4 },
    );
    brush.veil(brush.effects.puff.frame(0), (x, y + 4), Ink::OUTLINE, 80);
    brush.put(
        sprite,
        (
            x + wave(brush.tick / 3, 2),
            y - 3 - climb + wave(brush.tick / 2, 2),
        ),
    );
}
