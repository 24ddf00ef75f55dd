//! From the D-pad to a gardener's movement: early turns, late turns, diagonals and burrows.

use super::{Cheat, Condition, CueKind, Gardener, Report, Walker, World, sowing};
use crate::base::units::TILE;
use crate::base::{Buttons, Direction, Frames, Speed};
use crate::garden::{Garden, Mover};

const LATE_TURN_FRAMES: i32 = 3;
const GLANCE: Frames = Frames(10);
const BOOST_PERCENT: u16 = 150;

impl World {
    pub fn gardener_speed(&self) -> Speed {
        let speed = self.laws.gardener_speed;
        if self.cheats.has(Cheat::Speed) {
            speed.percent(BOOST_PERCENT)
        } else {
            speed
        }
    }
}

pub(super) fn steer(
    world: &mut World,
    who: usize,
    held: Buttons,
    pressed: Buttons,
    report: &mut Report,
) {
    let stride = world.gardener_speed().per_frame();
    let gardener = &mut world.gardeners[who];
    gardener.glance.count_down();
    let is_new_wish = gardener.take_wishes(held, pressed);
    if is_new_wish {
        gardener.glance = GLANCE;
        gardener.turn_late(&world.garden, stride * LATE_TURN_FRAMES);
    }
    gardener.turn_back_if_asked(&world.garden);
    walk(world, who, stride, report);
}

impl Gardener {
    /// The newest direction held is the wish. With none held, the last wish is remembered.
    fn take_wishes(&mut self, held: Buttons, pressed: Buttons) -> bool {
        // Of two pressed at once, the turn is the one that was meant.
        let is_straight = |way: &Direction| *way == self.walker.heading();
        let newest = pressed.directions().min_by_key(is_straight);
        let kept = self
            .wish
            .get()
            .filter(|&wish| held.any_of(Buttons::toward(wish)));
        let wish = newest
            .or(kept)
            .or(held.directions().next())
            .or(self.wish.get());
        let crosses_wish = |&way: &Direction| Some(way) != wish && Some(way.opposite()) != wish;
        self.second_wish.set(held.directions().find(crosses_wish));
        self.wish.set(wish);
        newest.is_some()
    }

    /// Takes a turning that she passed within the last few frames.
    fn turn_late(&mut self, garden: &Garden, allowance: i32) {
        let (walker, heading) = (self.walker, self.walker.heading());
        let Some(wish) = self
            .wish
            .get()
            .filter(|&wish| wish != heading && wish != heading.opposite())
        else {
            return;
        };
        let is_open = |spot| garden.neighbour(spot, wish, Mover::Gardener).is_some();
        let (turning, overshoot) = if is_open(walker.spot) {
            (walker.spot, walker.past_centre())
        } else if garden.next_to(walker.spot, heading.opposite(), Mover::Gardener)
            == Some(self.came_from)
        {
            (self.came_from, walker.past_centre() + TILE)
        } else {
            return;
        };
        if (1..=allowance).contains(&overshoot) && is_open(turning) {
            self.walker = Walker::at(turning, heading);
        }
    }

    fn turn_back_if_asked(&mut self, garden: &Garden) {
        let back = Some(self.walker.heading().opposite());
        let can_turn_here = |wish| {
            garden
                .neighbour(self.walker.spot, wish, Mover::Gardener)
                .is_some()
        };
        let wish_is_open =
            self.walker.past_centre() < 0 && self.wish.get().is_some_and(can_turn_here);
        let asked = self.wish.get() == back || self.second_wish.get() == back && !wish_is_open;
        if asked && !self.walker.is_at_centre() {
            self.walker.turn_back(garden, Mover::Gardener);
        }
    }

    /// At a tile's centre: the wish, or its diagonal, or straight on, whichever is first open.
    fn way_on(&self, garden: &Garden) -> Option<Direction> {
        let is_under_way = self.condition.get() == Condition::Walking && self.wish.get().is_some();
        let straight_on = is_under_way.then(|| self.walker.heading());
        let ways = [self.wish.get(), self.second_wish.get(), straight_on];
        ways.into_iter().flatten().find(|&way| {
            garden
                .neighbour(self.walker.spot, way, Mover::Gardener)
                .is_some()
        })
    }
}

fn walk(world: &mut World, who: usize, mut stride: i32, report: &mut Report) {
    while stride > 0 && world.is_playing() {
        let gardener = &mut world.gardeners[who];
        let here = gardener.walker.spot;
        if gardener.walker.is_at_centre() {
            let Some(way) = gardener.way_on(&world.garden) else {
                return gardener.enter(Condition::Standing);
            };
            gardener.walker = Walker::at(here, way);
            if let Some(far_end) = world.garden.burrow(here, way) {
                gardener.enter(Condition::Walking);
                gardener.walker.spot = far_end;
                world.cues.raise(CueKind::BurrowIn, here).by(who);
                world.cues.raise(CueKind::BurrowOut, far_end).by(who);
                world.trails[who].break_off();
                return sowing::tread(world, who, here, report);
            }
        }
        gardener.enter(Condition::Walking);
        if gardener.walker.travel(&mut stride) {
            sowing::tread(world, who, here, report);
        }
    }
}
