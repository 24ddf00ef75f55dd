//! The butterfly that visits a garden twice.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::{CueKind, Report, Walker, World};
use crate::base::{Direction, Frames, Spot};
use crate::garden::Cover;

/// How many kinds there are, and so how many pages the album has.
pub const SPECIES: u8 = 10;
const VISITS: u8 = 2;
/// It appears this far from the sower, so that catching it is a choice.
const APPEARS_WITHIN: std::ops::RangeInclusive<u16> = 5..=12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Butterfly {
    pub walker: Walker,
    /// Zero when there is none about.
    pub left: Frames,
    pub visits: u8,
    pub species: u8,
    spare: [u8; 2],
}

impl Butterfly {
    pub const STAYS: Frames = Frames::seconds(12);

    pub const fn is_about(&self) -> bool {
        !self.left.is_zero()
    }

    pub const fn species(&self) -> u8 {
        self.species % SPECIES
    }
}

/// Brings the butterfly once a third of the soil is sown, and again at two thirds.
pub(super) fn arrive_if_due(world: &mut World, sower: Spot, report: &mut Report) {
    let sown = u32::from(world.work_total.saturating_sub(world.work_left));
    let visits = world.butterfly.visits;
    if visits >= VISITS || sown * 3 < u32::from(world.work_total) * u32::from(visits + 1) {
        return;
    }
    let garden = &world.garden;
    let is_perch = |&spot: &Spot| {
        APPEARS_WITHIN.contains(&spot.tiles_to(sower)) && garden.cover(spot) == Cover::Flower
    };
    let reach = i32::from(*APPEARS_WITHIN.end());
    let nearby =
        (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| sower.offset(dx, dy)));
    let Some(perch) = world.dice.pick_from(nearby.filter(is_perch)) else {
        return;
    };

    let butterfly = &mut world.butterfly;
    butterfly.walker = Walker::at(perch, Direction::Up);
    (butterfly.left, butterfly.visits) = (Butterfly::STAYS, visits + 1);
    world.cues.raise(CueKind::ButterflyAppeared, perch);
    report.butterfly_came = true;
}

pub(super) fn advance(world: &mut World, report: &mut Report) {
    if !world.butterfly.is_about() {
        return;
    }
    world.butterfly.left.count_down();
    drift(world);

    let butterfly = world.butterfly;
    let catcher = (world.present())
        .find(|(_, gardener)| gardener.is_active() && gardener.walker.touches(butterfly.walker));
    if let Some((who, _)) = catcher {
        world.butterfly.left = Frames::ZERO;
        let (species, laws) = (butterfly.species(), &world.laws);
        let points = (laws.points_per_species.saturating_mul(species.into()))
            .saturating_add(laws.points_per_butterfly);
        let cue = world
            .cues
            .raise(CueKind::ButterflyCaught, butterfly.walker.spot);
        cue.by(who).scoring(points).with_detail(species);
        world.award(who, points);
        report.butterfly_caught = Some(species);
    }
}

fn drift(world: &mut World) {
    let walker = &mut world.butterfly.walker;
    let mut stride = world.laws.butterfly_speed.per_frame();
    while stride > 0 {
        if walker.is_at_centre() {
            let (here, back) = (walker.spot, walker.heading().opposite());
            let has_flower = |&way: &Direction| world.garden.cover(here.step(way)) == Cover::Flower;
            let onward: ArrayVec<_, 4> = Direction::ALL
                .into_iter()
                .filter(|&way| way != back)
                .filter(has_flower)
                .collect();
            let Some(way) = world.dice.pick(&onward).or(Some(back).filter(has_flower)) else {
                return;
            };
            *walker = Walker::at(here, way);
        }
        walker.travel(&mut stride);
    }
}
