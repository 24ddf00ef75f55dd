//! A sprinkler: each tread turns its jet a quarter clockwise. The jet rusts tools, and halves a
//! gardener's speed.

use super::{Happenings, Step, inert, set_detail, stir};
use crate::base::Spot;
use crate::world::{Figure, Footing, Report, World};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered,
    sway,
    reach: JET,
    ..inert::HAPPENINGS
};

const JET: usize = 3;

impl World {
    /// The tiles that the sprinkler at `spot` wets.
    pub fn jet(&self, spot: Spot) -> impl Iterator<Item = Spot> + Clone {
        self.garden
            .line(spot, self.garden.tile(spot).facing())
            .take(JET)
    }
}

fn entered(world: &mut World, Step { spot, .. }: Step, _: &mut Report) {
    set_detail(
        world,
        spot,
        world.garden.tile(spot).facing().cycled(1) as u8,
    );
    stir(world, spot);
}

fn sway(world: &World, spot: Spot, figure: Figure, footing: &mut Footing) {
    let here = world.walker(figure).spot;
    if world.jet(spot).any(|wet| wet == here) {
        footing.is_wet = true;
        if matches!(figure, Figure::Gardener(_)) {
            footing.scale(50);
        }
    }
}
