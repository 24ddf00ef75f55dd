//! From the D-pad to a gardener's movement: early turns, late turns, diagonals and burrows.

use super::{
    Cheat, Condition, CueKind, Figure, Footing, Gardener, Report, Walker, World, sowing, things,
};
use crate::base::units::TILE;
use crate::base::{Buttons, Direction, Flag, Frames, Speed, Spot};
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
    let figure = Figure::Gardener(who);
    let gardener = &mut world.gardeners[who];
    gardener.glance.count_down();
    let is_new_wish = gardener.take_wishes(held, pressed);
    if is_new_wish {
        gardener.glance = GLANCE;
    }
    if gardener.held.count_down() || is_new_wish && gardener.is_sheltered.get() {
        (gardener.held, gardener.is_sheltered) = (Frames::ZERO, Flag::OFF);
        things::release(world, figure, report);
    } else if !gardener.held.is_zero() {
        return gardener.enter(Condition::Standing);
    }

    let footing = world.footing(figure);
    let stride = footing.stride(world.gardener_speed());
    let gardener = &mut world.gardeners[who];
    if is_new_wish && !footing.insists {
        gardener.turn_late(
            &world.garden,
            stride * LATE_TURN_FRAMES,
            world.has_things.get(),
        );
    }
    gardener.turn_back_if_asked(&world.garden, footing);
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

    fn can_take(&self, garden: &Garden, spot: Spot, way: Direction) -> bool {
        garden.neighbour(spot, way, Mover::Gardener).is_some()
            && garden.may_turn(spot, self.walker.heading(), way, Mover::Gardener)
    }

    /// Takes a turning that she passed within the last few frames. Among things it must be on her
    /// own tile, since what her step has done cannot be undone.
    fn turn_late(&mut self, garden: &Garden, allowance: i32, is_among_things: bool) {
        let (walker, heading) = (self.walker, self.walker.heading());
        let Some(wish) = self
            .wish
            .get()
            .filter(|&wish| wish != heading && wish != heading.opposite())
        else {
            return;
        };
        let is_open = |spot| self.can_take(garden, spot, wish);
        let (turning, overshoot) = if is_open(walker.spot) {
            (walker.spot, walker.past_centre())
        } else if !is_among_things
            && garden.next_to(walker.spot, heading.opposite(), Mover::Gardener)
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

    fn turn_back_if_asked(&mut self, garden: &Garden, footing: Footing) {
        let (here, heading) = (self.walker.spot, self.walker.heading());
        let back = heading.opposite();
        let can_turn_here = |wish| self.can_take(garden, here, wish);
        let wish_is_open =
            self.walker.past_centre() < 0 && self.wish.get().is_some_and(can_turn_here);
        let asked =
            self.wish.get() == Some(back) || self.second_wish.get() == Some(back) && !wish_is_open;
        let is_borne = footing.gale() == Some(heading)
            || self.is_sheltered.get()
            || !garden.tile(here).ways().let_out(Mover::Gardener, back);
        if asked && !is_borne && !self.walker.is_at_centre() {
            self.walker.turn_back(garden, Mover::Gardener);
        }
    }

    /// At a tile's centre: the wish, or its diagonal, or straight on, whichever is first open.
    /// A gust comes before them all, and a current before going straight on.
    fn way_on(&self, garden: &Garden, footing: Footing) -> Option<Direction> {
        let is_under_way = self.condition.get() == Condition::Walking && self.wish.get().is_some();
        let straight_on = is_under_way.then(|| self.walker.heading());
        let ways = [
            footing.gale(),
            self.wish.get(),
            self.second_wish.get(),
            footing.current,
            straight_on,
        ];
        (ways.into_iter().flatten()).find(|&way| self.can_take(garden, self.walker.spot, way))
    }
}

fn walk(world: &mut World, who: usize, mut stride: i32, report: &mut Report) {
    let figure = Figure::Gardener(who);
    while stride > 0 && world.is_playing() && world.gardeners[who].held.is_zero() {
        let walker = &mut world.gardeners[who].walker;
        let (here, heading) = (walker.spot, walker.heading());
        if walker.past_centre() > 0
            && world
                .garden
                .neighbour(here, heading, Mover::Gardener)
                .is_none()
        {
            // It has shut in her face.
            *walker = Walker::at(here, heading);
        }
        if walker.is_at_centre() {
            let footing = world.footing(figure);
            let gardener = &mut world.gardeners[who];
            let Some(way) = gardener.way_on(&world.garden, footing) else {
                return gardener.enter(Condition::Standing);
            };
            gardener.walker = Walker::at(here, way);
            if let Some(far_end) = world.garden.burrow(here, way) {
                gardener.enter(Condition::Walking);
                gardener.walker.spot = far_end;
                world.cues.raise(CueKind::BurrowIn, here).by(who);
                world.cues.raise(CueKind::BurrowOut, far_end).by(who);
                world.trails[who].break_off();
                sowing::tread(world, who, here, report);
                return things::reach(world, figure, report);
            }
        }
        let gardener = &mut world.gardeners[who];
        gardener.enter(Condition::Walking);
        if gardener.walker.travel(&mut stride) {
            sowing::tread(world, who, here, report);
        } else if gardener.walker.is_at_centre() {
            things::reach(world, figure, report);
        }
    }
}
