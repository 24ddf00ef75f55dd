//! From the D-pad to a gardener's movement: early turns, late turns, diagonals and burrows.

use super::{Condition, Gardener, Walker, sowing};
use crate::game::cheats::Cheat;
use crate::game::garden::Mover;
use crate::game::input::Buttons;
use crate::game::units::TILE;
use crate::game::{CueKind, Direction, Events, Frames, Garden, Speed, State};

const LATE_TURN_FRAMES: i32 = 3;
const GLANCE: Frames = Frames(10);
const BOOST_PERCENT: u16 = 150;

impl State {
    pub fn gardener_speed(&self) -> Speed {
        let speed = self
            .keepsakes
            .options
            .pace()
            .gardener_speed(self.run.terms.gardener_speed);
        if self.run.is_on(Cheat::Speed) {
            speed.percent(BOOST_PERCENT)
        } else {
            speed
        }
    }
}

pub(super) fn steer(
    state: &mut State,
    who: usize,
    held: Buttons,
    pressed: Buttons,
    events: &mut Events,
) {
    let stride = state.gardener_speed().per_frame();
    let gardener = &mut state.play.gardeners[who];
    gardener.glance.count_down();
    let is_new_wish = gardener.take_wishes(held, pressed);
    if is_new_wish {
        gardener.glance = GLANCE;
        gardener.turn_late(&state.garden, stride * LATE_TURN_FRAMES);
    }
    gardener.turn_back_if_asked(&state.garden);
    walk(state, who, stride, events);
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
        } else if self.came_from == walker.spot.step(heading.opposite()) {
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
            self.walker.turn_back();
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

fn walk(state: &mut State, who: usize, mut stride: i32, events: &mut Events) {
    while stride > 0 {
        let gardener = &mut state.play.gardeners[who];
        let here = gardener.walker.spot;
        if gardener.walker.is_at_centre() {
            let Some(way) = gardener.way_on(&state.garden) else {
                return gardener.enter(Condition::Standing);
            };
            gardener.walker = Walker::at(here, way);
            if let Some(far_end) = state.garden.burrow(here, way) {
                gardener.enter(Condition::Walking);
                gardener.walker.spot = far_end;
                state.cues.raise(CueKind::BurrowIn, here).by(who);
                state.cues.raise(CueKind::BurrowOut, far_end).by(who);
                state.play.trails[who].break_off();
                return sowing::tread(state, who, here, events);
            }
        }
        gardener.enter(Condition::Walking);
        if gardener.walker.travel(&mut stride) {
            sowing::tread(state, who, here, events);
        }
    }
}
