//! The bouquet that a gardener carries: what it pays, and the scent that hurries the tools.

use super::{CueKind, Report, Rumble, World};
use crate::base::{Speed, Spot};

impl World {
    pub const fn has_bouquets(&self) -> bool {
        self.laws.most_flowers > 0
    }

    /// How many steps of scent a bouquet of this size gives off.
    pub fn scent_of(&self, flowers: u8) -> u8 {
        flowers
            .checked_div(self.laws.flowers_per_scent)
            .unwrap_or(0)
    }

    /// The tools smell the largest bouquet.
    pub fn scent(&self) -> u8 {
        let largest = self.gardeners.iter().map(|it| it.bouquet).max();
        self.scent_of(largest.unwrap_or(0))
    }

    /// That of a tool which is neither rusty nor charging.
    pub fn tool_speed(&self) -> Speed {
        let laws = &self.laws;
        if laws.unscented_percent == 0 {
            return self.tool_speed_at(100);
        }
        let gain = u16::from(self.scent()) * u16::from(laws.percent_per_scent);
        self.tool_speed_at(u16::from(laws.unscented_percent) + gain)
    }

    /// A share of the garden's speed for tools.
    pub fn tool_speed_at(&self, percent: u16) -> Speed {
        let speed = self.laws.tool_speed.percent(percent);
        if self.laws.no_tool_outruns.get() {
            speed.min(self.laws.gardener_speed)
        } else {
            speed
        }
    }
}

/// She has sown the tile at `spot`.
pub(super) fn add_flower(world: &mut World, who: usize, spot: Spot, report: &mut Report) {
    let scent = world.scent();
    let bouquet = &mut world.gardeners[who].bouquet;
    *bouquet = bouquet.saturating_add(1).min(world.laws.most_flowers);
    let now = world.scent();
    if now > scent {
        world
            .cues
            .raise(CueKind::ScentRose, spot)
            .by(who)
            .with_detail(now);
        world.gardeners[who].rumble(who, Rumble::ScentRose, report);
        report.scent_rose = true;
    }
}

/// Pays for her bouquet, and tells whether she had one.
pub(super) fn bank(world: &mut World, who: usize, report: &mut Report) -> bool {
    let gardener = &mut world.gardeners[who];
    let flowers = std::mem::take(&mut gardener.bouquet);
    if flowers == 0 {
        return false;
    }
    let points = u32::from(flowers).pow(2);
    gardener.rumble(who, Rumble::Banked(flowers), report);
    let cue = world.cues.raise(CueKind::Banked, gardener.walker.spot);
    cue.by(who).scoring(points).with_detail(flowers);
    world.banked = world.banked.saturating_add(points);
    world.award(who, points);
    true
}

pub(super) fn bank_all(world: &mut World, report: &mut Report) {
    for who in 0..world.gardeners.len() {
        bank(world, who, report);
    }
}

/// A catch or sundown: her bouquet is lost, and the garden will not pay double.
pub(super) fn drop(world: &mut World, who: usize) {
    world.is_scathed.set(true);
    let gardener = &mut world.gardeners[who];
    let flowers = std::mem::take(&mut gardener.bouquet);
    if flowers > 0 {
        let cue = world
            .cues
            .raise(CueKind::BouquetDropped, gardener.walker.spot);
        cue.by(who).with_detail(flowers);
    }
}
