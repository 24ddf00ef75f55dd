//! The watering can's coming, and the wave that it sends through the garden.

use bytemuck::{Pod, Zeroable};

use super::{CueKind, Phase, Report, Rumble, World, bouquet, sowing};
use crate::base::{Flag, Frames, Spot};
use crate::garden::{Cover, Part};

/// More would push one another out of the ring of cues, and sound no richer.
const MOST_CUES_IN_A_FRAME: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Watering {
    /// The garden's first basket, where the can comes and the wave begins.
    pub basket: Spot,
    /// The gardener who took the can.
    pub who: u8,
    /// Whether the can has come, taken or not.
    pub has_come: Flag,
}

impl World {
    pub fn is_can_out(&self) -> bool {
        self.watering.has_come.get() && self.is_unfinished()
    }

    /// How many more must be sown for it to come; `None` where it never does.
    pub fn tiles_until_can(&self) -> Option<u16> {
        let due = (u32::from(self.work_total) * u32::from(self.laws.can_at_percent)).div_ceil(100);
        let sown = self.work_total.saturating_sub(self.work_left);
        (due > 0 && self.has_bouquets()).then(|| (due as u16).saturating_sub(sown))
    }

    /// How far the wave has got from its source, in 16ths of a tile. In any garden it reaches the
    /// farthest corner as its phase ends.
    pub fn wave_radius(&self) -> u32 {
        let Spot { x, y } = self.watering.basket;
        let far = |at: u8, side: u8| u32::from(at.max(side.saturating_sub(at)));
        let corner = far(x, self.garden.width()).pow(2) + far(y, self.garden.height()).pow(2);
        let Frames(lasts) = Phase::Watering.length();
        16 * (corner.isqrt() + 1) * u32::from(self.phase_age.0.min(lasts)) / u32::from(lasts)
    }
}

/// Sets the can in the basket once enough is sown.
pub(super) fn bring_can_if_due(world: &mut World, report: &mut Report) {
    if world.tiles_until_can() != Some(0) || world.work_left == 0 || world.watering.has_come.get() {
        return;
    }
    let basket = world.watering.basket;
    // A drawn basket may stand on soil, which must be sown first.
    if world.garden.tile(basket).is_work() {
        return;
    }
    world.watering.has_come.set(true);
    world.garden.lay(basket, Cover::Can, 0);
    world.cues.stir(Part::Cover(Cover::Can), basket);
    report.can_came = true;
}

pub(super) fn begin(world: &mut World, who: usize, report: &mut Report) {
    bouquet::bank_all(world, report);
    world.watering.who = who as u8;
    world
        .cues
        .raise(CueKind::Watered, world.watering.basket)
        .by(who);
    world.gardeners[who].rumble(who, Rumble::Watered, report);
    world.enter(Phase::Watering);
}

/// Sows whatever the wave has reached. It pays nothing, for soil or for blossom.
pub(super) fn spread(world: &mut World) {
    let (source, radius) = (world.watering.basket, world.wave_radius());
    let who = usize::from(world.watering.who) % world.gardeners.len();
    let apart = |from: u8, to: u8| (16 * u32::from(from.abs_diff(to))).pow(2);
    let mut sown = 0;
    for spot in world.garden.spots() {
        let is_reached = apart(spot.x, source.x) + apart(spot.y, source.y) <= radius * radius;
        if !is_reached || !world.garden.tile(spot).awaits_sowing() {
            continue;
        }
        sowing::give_flower(world, spot, who);
        sown += 1;
        if sown <= MOST_CUES_IN_A_FRAME {
            world.cues.raise(CueKind::Sown, spot).by(who).with_detail(4);
        }
        sowing::open_blossom(world, spot, |world, _, at| {
            world.cues.raise(CueKind::Blossom, at).by(who);
        });
    }
}
