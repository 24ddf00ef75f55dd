//! A gardener, and her part of a frame.

use bytemuck::{Pod, Zeroable};

use super::streak::Streak;
use super::{Member, Press, Report, Rumble, Walker, World, brambles, steering};
use crate::base::{Buttons, Direction, Flag, Frames, Maybe, Spot, Stored};

pub const MOST_SEEDS: u8 = 3;
/// In company, how long a caught gardener lies there before she is back at her start.
pub const DAZED_FOR: Frames = Frames::seconds(2);
const SAFE_AFTER_RETURN: Frames = Frames::seconds(3);
const SAFE_AFTER_NAP: Frames = Frames::seconds(1);
const NAPS_AFTER: Frames = Frames::seconds(10);

stored_enum! {
    /// A bot never naps, and has no pad to shake.
    pub enum Role { Absent, Player, Bot }
}

stored_enum! {
    pub enum Condition { Standing, Walking, Napping, Caught }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Gardener {
    /// Her own share of the party's score.
    pub score: u32,
    pub walker: Walker,
    pub start: Spot,
    /// The tile she was on before this one.
    pub came_from: Spot,
    /// How many of the garden's flowers are hers.
    pub flowers: u16,
    pub condition_age: Frames,
    /// While this runs, tools pass her by.
    pub safe: Frames,
    pub idle: Frames,
    /// While this runs, she looks the way she was told to turn, though she cannot yet.
    pub glance: Frames,
    pub streak: Streak,
    pub role: Stored<Role>,
    pub condition: Stored<Condition>,
    /// The turn she will take at the first chance.
    pub wish: Maybe<Direction>,
    /// The other half of a diagonal.
    pub second_wish: Maybe<Direction>,
    pub seeds: u8,
    /// Her pad is on another machine, which may go without a word.
    pub is_guest: Flag,
    /// She was caught as a guest with a still pad, and it has not moved since.
    pub(super) owes_life: Flag,
    /// The flowers that she carries.
    pub bouquet: u8,
    /// While this runs, a thing keeps her where she is.
    pub held: Frames,
    /// No tool can touch her, until she presses or is held no longer.
    pub is_sheltered: Flag,
    /// For how many she has had no way to any work.
    pub(super) beats_shut_in: u8,
}

impl Gardener {
    pub(super) fn new(member: Member, start: Spot) -> Self {
        Self {
            score: member.score,
            start,
            idle: member.idle,
            role: member.role.into(),
            seeds: member.seeds,
            ..Self::zeroed()
        }
    }

    pub fn is_present(&self) -> bool {
        self.role.get() != Role::Absent
    }

    /// Whether she is up and about.
    pub fn is_active(&self) -> bool {
        self.is_present()
            && matches!(
                self.condition.get(),
                Condition::Standing | Condition::Walking
            )
    }

    /// Whether tools can catch her.
    pub fn is_exposed(&self) -> bool {
        self.is_active() && self.safe.is_zero() && !self.is_sheltered.get()
    }

    /// Whether her pad has been still for long enough to nap.
    pub fn is_away(&self) -> bool {
        self.idle >= NAPS_AFTER && self.role.get() == Role::Player
    }

    /// Her player has gone: she naps from now on, until somebody takes up the pad.
    pub fn abandon(&mut self) {
        (self.idle, self.is_guest, self.owes_life) = (NAPS_AFTER, Flag::OFF, Flag::OFF);
    }

    /// The way to draw her.
    pub fn facing(&self) -> Direction {
        let looks_aside = !self.glance.is_zero() || self.condition.get() == Condition::Standing;
        self.wish
            .get()
            .filter(|_| looks_aside)
            .unwrap_or(self.walker.heading())
    }

    pub(super) fn return_to_start(&mut self) {
        self.walker = Walker::at(self.start, Direction::Down);
        self.came_from = self.start;
        (self.held, self.is_sheltered) = (Frames::ZERO, Flag::OFF);
        self.wish.set(None);
        self.second_wish.set(None);
        self.enter(Condition::Standing);
    }

    /// Puts her at her start while the tools are already out.
    pub(super) fn drop_in(&mut self) {
        self.return_to_start();
        self.safe = SAFE_AFTER_RETURN;
    }

    /// If her pad has been still since the catch, she comes back napping: a player who has
    /// walked away must not use up the party's lives.
    fn come_round(&mut self) {
        self.drop_in();
        if self.idle >= DAZED_FOR {
            self.idle = NAPS_AFTER;
        }
    }

    pub(super) fn enter(&mut self, condition: Condition) {
        if self.condition.get() != condition {
            self.condition.set(condition);
            self.condition_age = Frames::ZERO;
        }
    }

    pub(super) fn rumble(&self, who: usize, rumble: Rumble, report: &mut Report) {
        if self.role.get() == Role::Player {
            report.rumble[who] = Some(rumble);
        }
    }
}

pub(super) fn advance(world: &mut World, who: usize, press: Press, report: &mut Report) {
    let Press { held, pressed } = press;
    let has_company = world.has_company();
    world.trails[who].forget_old(world.time);

    let gardener = &mut world.gardeners[who];
    gardener.condition_age.grow();
    gardener.safe.count_down();
    gardener.idle.grow();
    if held != Buttons::NONE {
        gardener.idle = Frames::ZERO;
        if std::mem::take(&mut gardener.owes_life).get() {
            return world.lose_life(None, report);
        }
    }
    let is_sleepy = has_company && gardener.is_away();
    match gardener.condition.get() {
        Condition::Caught if gardener.condition_age >= DAZED_FOR => return gardener.come_round(),
        Condition::Caught => return,
        _ if is_sleepy => return gardener.enter(Condition::Napping),
        Condition::Napping => gardener.safe = SAFE_AFTER_NAP,
        Condition::Standing | Condition::Walking => {}
    }

    steering::steer(world, who, held, pressed, report);
    if pressed.any_of(Buttons::A | Buttons::B) {
        brambles::plant(world, who);
    }
}
