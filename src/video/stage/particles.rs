//! What flies when something happens. Every particle is a function of its cue and that cue's age.

use super::brush::{Brush, Pixel, hop, wave};
use super::conditions::{BLOSSOM_SPREADS_FOR, FALLS_FOR, blossom_delay};
use super::{cues, parts};
use crate::garden::ToolKind;
use crate::garden::hedges::Hedge;
use crate::video::art::Crop;
use crate::video::noise::noise;
use crate::video::paint::{Ink, Strip};
use crate::world::{Cue, CueKind, HarvestKind, World};

/// Particles thrown out all round a place.
#[derive(Clone, Copy)]
pub struct Burst {
    count: u32,
    lasts: u32,
    radius: i32,
    /// How high they hop; or, if negative, how far they float up.
    lift: i32,
}

impl Burst {
    pub const fn new(count: u32, lasts: u32, radius: i32, lift: i32) -> Self {
        Self {
            count,
            lasts,
            radius,
            lift,
        }
    }
}

pub const SPECKS: Burst = Burst::new(3, 14, 8, 5);
pub const CLODS: Burst = Burst::new(7, 14, 12, 5);
pub const DUST: Burst = Burst::new(5, 20, 11, -3);
const SPARKLE: Burst = Burst::new(6, 30, 16, -4);
const RIPPLE: Burst = Burst::new(16, 36, 44, 0);
const HALO: Burst = Burst::new(8, 36, 26, 0);
const FLAKES: Burst = Burst::new(6, 30, 24, 14);
const COGS: Burst = Burst::new(3, 44, 28, 12);
const SPRINGS: Burst = Burst::new(2, 44, 24, 22);
const PETALS: Burst = Burst::new(3, 40, 15, 9);
const CLIPPINGS: Burst = Burst::new(5, 24, 15, 9);
pub const BUMP: Burst = Burst::new(2, 20, 11, -3);
const SPILL: Burst = Burst::new(0, 56, 34, 12);
const FLIGHT: Burst = Burst::new(1, 40, 0, -30);
const LEAP: Burst = Burst::new(1, 18, 0, -18);

const BLOOMS: [Ink; 5] = [Ink::PINK, Ink::WHITE, Ink::LEMON, Ink::LILAC, Ink::ROSE];
const GREAT_BOUQUET: u32 = 100;

/// No particle shows this many pixels from its cue.
const FARTHEST: i32 = 72;
/// The most tiles of one hedge that throw petals.
const MOST_PETAL_TILES: usize = 12;

/// A cue, as it looks at its age.
pub struct Effect<'a, 'b> {
    pub brush: &'a mut Brush<'b>,
    at: Pixel,
    pub age: u32,
    seed: u32,
}

impl Effect<'_, '_> {
    fn each(&mut self, burst: Burst, mut draw: impl FnMut(&mut Brush, u32, Pixel)) {
        if self.age >= burst.lasts {
            return;
        }
        self.seed = noise(self.seed, 1);
        let left = (burst.lasts - self.age) as i32;
        let eased = 256 - 256 * left * left / (burst.lasts * burst.lasts) as i32;
        let rise = match burst.lift {
            0.. => hop(self.age, burst.lasts, burst.lift),
            _ => -burst.lift * eased / 256,
        };
        for number in 0..burst.count {
            let turn = self.seed % 32 + number * 32 / burst.count;
            let shortfall = if burst.lift == 0 {
                0
            } else {
                (self.seed.rotate_right(number + 5) & 3) as i32
            };
            let reach = burst.radius * (8 - shortfall) * eased / (8 * 256);
            draw(
                self.brush,
                number,
                (
                    self.at.0 + wave(turn, reach),
                    self.at.1 + wave(turn + 8, reach) - rise,
                ),
            );
        }
    }

    /// Particles that tumble, in these inks by turns.
    pub fn scatter(&mut self, burst: Burst, strip: Strip, inks: &[Ink]) {
        let spin = self.age / 5;
        self.each(burst, |brush, number, at| {
            brush.tint(
                strip.frame(spin + number),
                at,
                inks[number as usize % inks.len()],
            );
        });
    }

    /// Particles in their own colours.
    pub fn throw(&mut self, burst: Burst, strip: Strip) {
        let spin = self.age / 6;
        self.each(burst, |brush, number, at| {
            brush.put(strip.frame(spin + number), at);
        });
    }

    pub fn dust(&mut self, ink: Ink) {
        let puff = self.brush.effects.puff;
        let puff = puff.frame(self.age * puff.count() / DUST.lasts);
        self.each(DUST, |brush, _, at| brush.veil(puff, at, ink, 210));
    }

    pub fn ripple(&mut self) {
        self.throw(RIPPLE, self.brush.effects.droplet);
        self.sparkle(6);
    }

    fn sparkle(&mut self, count: u32) {
        let glint = self.brush.effects.glint;
        let glint = glint.frame(self.age * glint.count() / SPARKLE.lasts);
        self.each(Burst { count, ..SPARKLE }, |brush, _, at| {
            brush.put(glint, at);
        });
    }
}

pub fn draw(brush: &mut Brush, world: &World) {
    let reach = brush.camera.pane.inset(-FARTHEST);
    for (kind, cue, age) in cues(world, brush.tick) {
        let at = brush.on(cue.spot);
        let shows_elsewhere = matches!(kind, CueKind::Blossom | CueKind::ExtraLife);
        if !shows_elsewhere && !reach.contains(at.0, at.1) {
            continue;
        }
        let seed = noise(cue.spot.x.into(), cue.spot.y.into());
        show(
            &mut Effect {
                brush,
                at,
                age,
                seed,
            },
            world,
            kind,
            cue,
        );
    }
}

fn show(effect: &mut Effect, world: &World, kind: CueKind, cue: &Cue) {
    let effects = effect.brush.effects;
    let (crumb, petal) = (effects.crumb, effects.petal);
    match kind {
        CueKind::Sown => effect.scatter(
            SPECKS,
            crumb,
            &[Ink::SOIL_DARK, Ink::LIME, Ink::LEMON][..cue.detail.clamp(2, 3).into()],
        ),
        CueKind::StreakUp => effect.sparkle(2 + u32::from(cue.detail.min(4))),
        CueKind::StreakDown => effect.scatter(SPECKS, petal, &[Ink::TAN, Ink::BARK]),
        CueKind::Blossom => blossom(effect, world, cue),
        CueKind::BramblePlanted | CueKind::ToolBalked => {
            effect.scatter(DUST, petal, &[Ink::LEAF, Ink::PLUM]);
        }
        CueKind::BrambleWilted => effect.scatter(DUST, petal, &[Ink::BARK, Ink::TAN]),
        CueKind::NoSeed | CueKind::WrongCrop => effect.scatter(SPECKS, crumb, &[Ink::SILVER]),
        CueKind::Bell => {
            effect.throw(RIPPLE, effects.droplet);
            effect.sparkle(4);
        }
        CueKind::BurrowIn | CueKind::BurrowOut => {
            effect.scatter(CLODS, crumb, &[Ink::TAN, Ink::UMBER]);
        }
        CueKind::Joined | CueKind::ButterflyAppeared => effect.sparkle(5),
        CueKind::ButterflyCaught => {
            effect.sparkle(8);
            let butterfly = effect
                .brush
                .art
                .butterfly(cue.detail.into(), effect.age / 3);
            effect.each(FLIGHT, |brush, _, at| brush.put(butterfly, at));
        }
        CueKind::Caught | CueKind::ToolLeftShed => effect.dust(Ink::CREAM),
        CueKind::ToolBroken => {
            let paint = effect.brush.art.paint(ToolKind::from_id(cue.who));
            effect.dust(Ink::PARCHMENT);
            effect.scatter(FLAKES, petal, &paint);
            effect.throw(COGS, effects.cog);
            effect.throw(SPRINGS, effects.spring);
        }
        CueKind::MowerCharged => effect.scatter(DUST, petal, &[Ink::LIME, Ink::LEAF]),
        CueKind::MowerBumped => {
            effect.scatter(CLIPPINGS, petal, &[Ink::WALL_TIP, Ink::WALL_LIGHT]);
            effect.throw(BUMP, effects.star);
        }
        CueKind::Mown => effect.scatter(
            CLIPPINGS,
            petal,
            &[Ink::GARDENERS[usize::from(cue.who) % 4], Ink::LIME],
        ),
        CueKind::Banked => fountain(effect, cue.detail.into()),
        CueKind::BouquetDropped => {
            let count = 4 + u32::from(cue.detail) / 8;
            effect.scatter(Burst { count, ..SPILL }, effects.bloom, &BLOOMS);
        }
        CueKind::ScentRose => effect.scatter(DUST, petal, &[Ink::PINK, Ink::LILAC]),
        CueKind::Stirred => parts::stirred(effect, world, cue),
        CueKind::Windfall => windfall(effect),
        CueKind::Gathered => gathered(effect, world, cue),
        CueKind::ExtraLife => {
            for (_, gardener) in world.present() {
                effect.at = effect.brush.at(gardener.walker.position());
                effect.throw(HALO, effects.star);
            }
        }
        // These show in the figures, the weather or the screens.
        _ => {}
    }
}

fn blossom(effect: &mut Effect, world: &World, cue: &Cue) {
    let age = effect.age;
    if age >= BLOSSOM_SPREADS_FOR + PETALS.lasts {
        return;
    }
    let mut hedge = Hedge::default();
    hedge.trace(&world.garden, cue.spot);
    for &tile in hedge
        .tiles()
        .iter()
        .step_by(1 + hedge.tiles().len() / MOST_PETAL_TILES)
    {
        if let Some(age) = age.checked_sub(blossom_delay(cue.spot, tile)) {
            (effect.at, effect.age) = (effect.brush.on(tile), age);
            effect.seed = noise(tile.x.into(), tile.y.into());
            effect.scatter(
                PETALS,
                effect.brush.effects.petal,
                &[Ink::BLOSSOM_LIGHT, Ink::BLOSSOM, Ink::WHITE],
            );
            effect.sparkle(1);
        }
    }
}

/// Spout after spout of flowers leaps from the basket, one for every twenty, and the more there
/// are the higher the first. A great bouquet ends in a ring of stars.
fn fountain(effect: &mut Effect, flowers: u32) {
    const SPOUTS_EVERY: u32 = 4;
    let (age, effects) = (effect.age, effect.brush.effects);
    let spouts = (1 + flowers / 20).min(8);
    for spout in 0..spouts {
        if let Some(age) = age.checked_sub((spouts - 1 - spout) * SPOUTS_EVERY) {
            let (radius, lift) = (18 + 6 * spout as i32, 14 + 2 * spout as i32);
            effect.age = age;
            effect.scatter(
                Burst::new(6 + spout, 44, radius, lift),
                effects.bloom,
                &BLOOMS,
            );
        }
    }
    if let Some(age) = age.checked_sub(spouts * SPOUTS_EVERY) {
        effect.age = age;
        effect.sparkle(spouts);
        if flowers >= GREAT_BOUQUET {
            effect.throw(Burst::new(16, 40, 64, 0), effects.star);
        }
    }
}

fn windfall(effect: &mut Effect) {
    let (x, y) = effect.at;
    if let Some(landed) = effect.age.checked_sub(FALLS_FOR) {
        effect.age = landed;
        effect.scatter(DUST, effect.brush.effects.petal, &[Ink::AMBER, Ink::RUST]);
    } else {
        let height = (FALLS_FOR * FALLS_FOR - effect.age * effect.age) as i32 / 8;
        effect.brush.shadow((x, y - 3));
        effect.brush.put(
            effect.brush.art.crop(Crop::Nut, effect.seed),
            (x, y - 1 - height),
        );
    }
}

/// The produce leaps from the ground.
fn gathered(effect: &mut Effect, world: &World, cue: &Cue) {
    let crop = match world.harvest.kind.get() {
        Some(HarvestKind::VegetablePatch) => effect
            .brush
            .art
            .crop(Crop::Vegetable, cue.detail.wrapping_sub(1).into()),
        Some(HarvestKind::BerryThicket) => effect.brush.art.crop(Crop::Berry, effect.seed),
        Some(HarvestKind::NutGrove) | None => effect.brush.art.crop(Crop::Nut, effect.seed),
    };
    effect.sparkle(4);
    effect.each(LEAP, |brush, _, at| brush.put(crop, at));
}
