//! A seed pod: whoever enters bursts it, and it sows straight ahead to the first hedge.

use super::{Happenings, Step, inert};
use crate::garden::{Cover, Part};
use crate::world::{Figure, Report, World, sowing};

pub(super) const HAPPENINGS: Happenings = Happenings {
    entered,
    ..inert::HAPPENINGS
};

fn entered(world: &mut World, Step { figure, spot, .. }: Step, report: &mut Report) {
    let way = world.walker(figure).heading();
    let who = match figure {
        Figure::Gardener(who) => who,
        Figure::Tool(_) => {
            let nearest = world
                .present()
                .min_by_key(|(_, it)| it.walker.spot.tiles_to(spot));
            nearest.map_or(0, |(who, _)| who)
        }
    };
    sowing::sow(world, who, spot, report);
    let mut sown = spot;
    for _ in 0..world.garden.line(spot, way).count() {
        sown = sown.step(way);
        if world.garden.cover(sown) == Cover::Soil {
            sowing::sow(world, who, sown, report);
        }
    }
    world
        .cues
        .stir(Part::Cover(Cover::Pod), spot)
        .by(way.index());
}
