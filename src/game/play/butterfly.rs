//! The butterfly that visits a garden twice.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::{Walker, award};
use crate::game::hints::Hint;
use crate::game::modes::Mode;
use crate::game::{CueKind, Direction, Frames, Speed, Spot, State, Tile};

/// How many kinds there are, and so how many pages the album has.
pub const SPECIES: u8 = 10;
const VISITS: u8 = 2;
const SPEED: Speed = Speed::tiles_per_second(2);
/// It appears this far from the sower, so that catching it is a choice.
const APPEARS_WITHIN: std::ops::RangeInclusive<u16> = 5..=12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Butterfly {
    pub walker: Walker,
    /// Zero when there is none about.
    pub left: Frames,
    visits: u8,
    species: u8,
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

    pub const fn points(&self) -> u32 {
        300 + 100 * self.species() as u32
    }
}

/// Brings the butterfly once a third of the soil is sown, and again at two thirds.
pub(super) fn arrive_if_due(state: &mut State, sower: Spot) {
    let play = &mut state.play;
    let sown = u32::from(play.soil_total.saturating_sub(play.soil_left));
    let visits = play.butterfly.visits;
    if visits >= VISITS || sown * 3 < u32::from(play.soil_total) * u32::from(visits + 1) {
        return;
    }
    let garden = &state.garden;
    let is_perch = |&spot: &Spot| {
        APPEARS_WITHIN.contains(&spot.tiles_to(sower))
            && matches!(garden.tile(spot), Tile::Flower(_))
    };
    let reach = i32::from(*APPEARS_WITHIN.end());
    let nearby =
        (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| sower.offset(dx, dy)));
    let Some(perch) = play.dice.pick_from(nearby.filter(is_perch)) else {
        return;
    };

    let own_garden = if state.run.mode.get() == Mode::MyGarden {
        state.run.drawing.into()
    } else {
        0
    };
    let species = (state
        .run
        .garden_number
        .wrapping_sub(1)
        .wrapping_add(own_garden)
        % u16::from(SPECIES)) as u8;
    let walker = Walker::at(perch, Direction::Up);
    play.butterfly = Butterfly {
        walker,
        left: Butterfly::STAYS,
        visits: visits + 1,
        species,
        spare: [0; 2],
    };
    state.cues.raise(CueKind::ButterflyAppeared, perch);
    if state.run.garden_number > 1 {
        state.run.hints.teach(Hint::Butterfly);
    }
}

pub(super) fn advance(state: &mut State) {
    if !state.play.butterfly.is_about() {
        return;
    }
    state.play.butterfly.left.count_down();
    drift(state);

    let butterfly = state.play.butterfly;
    let catcher = (state.play.present())
        .find(|(_, gardener)| gardener.is_active() && gardener.walker.touches(butterfly.walker));
    if let Some((who, _)) = catcher {
        state.play.butterfly.left = Frames::ZERO;
        state.run.album |= 1 << butterfly.species();
        let cue = state
            .cues
            .raise(CueKind::ButterflyCaught, butterfly.walker.spot);
        cue.by(who)
            .scoring(butterfly.points())
            .with_detail(butterfly.species());
        award(state, who, butterfly.points());
    }
}

fn drift(state: &mut State) {
    let walker = &mut state.play.butterfly.walker;
    let mut stride = state
        .keepsakes
        .options
        .pace()
        .gardener_speed(SPEED)
        .per_frame();
    while stride > 0 {
        if walker.is_at_centre() {
            let (here, back) = (walker.spot, walker.heading().opposite());
            let has_flower =
                |&way: &Direction| matches!(state.garden.tile(here.step(way)), Tile::Flower(_));
            let onward: ArrayVec<_, 4> = Direction::ALL
                .into_iter()
                .filter(|&way| way != back)
                .filter(has_flower)
                .collect();
            let Some(way) = state
                .play
                .dice
                .pick(&onward)
                .or(Some(back).filter(has_flower))
            else {
                return;
            };
            *walker = Walker::at(here, way);
        }
        walker.travel(&mut stride);
    }
}
