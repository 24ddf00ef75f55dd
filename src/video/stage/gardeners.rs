//! The gardeners, and what they leave behind: footprints and brambles.

use super::brush::{Brush, Pixel, hop, wave};
use super::{bouquets, parts};
use crate::base::units::TILE;
use crate::base::{Direction, Frames};
use crate::game::wardrobe::Hat;
use crate::garden::ToolKind;
use crate::video::art::{Action, Dressed};
use crate::video::paint::Ink;
use crate::world::tools::Intent;
use crate::world::trail::Footprint;
use crate::world::{Condition, Gardener, Phase, World};

/// How long a pointer shows where a gardener starts.
const POINTED_OUT_FOR: Frames = Frames::seconds(2);

/// The longest that she stays in a cold frame.
const SHELTERED_FOR: Frames = Frames::seconds(3);

/// Prints last as long as the Rake can follow them, and stand out while it does.
pub fn footprints(brush: &mut Brush, world: &World) {
    let mut rakes = world
        .tools()
        .filter(|&(kind, _)| kind == ToolKind::Rake)
        .peekable();
    if rakes.peek().is_none() {
        return;
    }
    let is_tracking = rakes.any(|(_, rake)| rake.is_out() && rake.intent.get() == Intent::Tracking);
    for (who, _) in world.present() {
        for print in world.trails[who].footprints().skip(1) {
            let is_old = print.age(world.time).0 > Footprint::LASTS.0 * 3 / 4;
            let (prints, way) = (
                brush.effects.footprints,
                print.heading.get().index() as u32 % 2,
            );
            let (sprite, at) = (
                prints.frame(way + 2 * u32::from(is_tracking)),
                brush.on(print.spot),
            );
            if is_old {
                brush.veil(sprite, at, Ink::UMBER, 110);
            } else {
                brush.put(sprite, at);
            }
        }
    }
}

pub fn brambles(brush: &mut Brush, world: &World) {
    let lasts = world.laws.bramble_lasts.0;
    for bramble in world.brambles.iter() {
        let (x, y) = brush.on(bramble.spot);
        let age = u32::from(lasts.saturating_sub(bramble.left.0));
        let (frame, shiver) = match bramble.left.0 {
            _ if age < 4 => (0, 0),
            ..20 => (2, 0),
            20..45 => (1, brush.shiver()),
            _ => (1, 0),
        };
        brush.put(
            brush.art.bramble(frame),
            (x + shiver, y - 1 - hop(age, 12, 3)),
        );
    }
}

pub fn draw(brush: &mut Brush, world: &World, hat: Hat) {
    // The camera's own gardener is never behind another.
    for turn in 1..=world.gardeners.len() {
        let who = (brush.camera.who + turn) % world.gardeners.len();
        if world.gardeners[who].is_present() {
            let walker = world.gardeners[who].walker;
            if parts::under_bridges(brush, world, walker, |brush| {
                gardener(brush, world, who, hat)
            }) {
                let pointer = brush.effects.pointers.frame(who as u32);
                brush.put(pointer, brush.at(walker.position()));
            }
        }
    }
}

fn gardener(brush: &mut Brush, world: &World, who: usize, hat: Hat) {
    let gardener = &world.gardeners[who];
    let ((x, y), (aside, behind)) = (brush.at(gardener.walker.position()), elbow_room(world, who));
    let (x, y) = (x + aside, y + behind);
    let scene_age = if world.is_playing() {
        0
    } else {
        world.phase_age.0.into()
    };
    let age = u32::from(gardener.condition_age.0) + scene_age;
    let (action, lift) = action(
        world,
        gardener,
        brush.tick.wrapping_add(who as u32 * 50),
        age,
    );
    let (dressed, middle) = (
        brush.art.dressed(brush.size, who, hat, action),
        (x, y - 2 - lift),
    );
    let head = (x, middle.1 - brush.half_height());

    brush.shadow((x, y));
    bouquets::in_arms(brush, world, gardener, middle);
    in_rim(brush, &dressed, middle, !gardener.safe.is_zero());
    parts::cover(brush, world, gardener.walker, (x, y));
    bouquets::can_aloft(brush, world, who, head);
    match action {
        _ if gardener.condition.get() == Condition::Caught => stars(brush, head, age),
        _ if gardener.is_sheltered.get() && !gardener.held.is_zero() => {
            brush.gauge(
                (x, head.1 - 6),
                [gardener.held.0, SHELTERED_FOR.0],
                Ink::CREAM,
            );
        }
        Action::Napping => snores(brush, head),
        _ if world.is_playing()
            && (world.phase_age < POINTED_OUT_FOR || !gardener.safe.is_zero()) =>
        {
            let pointer = brush.effects.pointers.frame(who as u32);
            brush.put(pointer, (head.0, head.1 - 7 + wave(brush.tick, 1)));
        }
        _ => {}
    }
}

/// A bold white rim is what no tool has; it turns blue while she cannot be caught.
fn in_rim(brush: &mut Brush, dressed: &Dressed, middle: Pixel, is_safe: bool) {
    let hat = dressed
        .hat
        .map(|hat| (hat, (middle.0, middle.1 + hat.drop)));
    let brim = hat.map(|(hat, at)| (hat.rimmed, at));
    for (rimmed, at) in brim.into_iter().chain([(dressed.rimmed, middle)]) {
        if is_safe {
            brush.tint(rimmed, at, Ink::SKY);
        } else {
            brush.put(rimmed, at);
        }
    }
    if let Some((hat, at)) = hat {
        brush.put(if is_safe { hat.outlined } else { hat.ringed }, at);
        brush.put(dressed.figure, middle);
        brush.put(hat.plain, at);
    } else if is_safe {
        brush.put(dressed.figure, middle);
    }
}

/// Gardeners who share a place each lean their own way, so that all of them show.
fn elbow_room(world: &World, who: usize) -> Pixel {
    let here = world.gardeners[who].walker.position();
    let others = world.present().filter(|&(other, _)| other != who);
    let nearest = others
        .map(|(_, other)| other.walker.position().distance_to(here))
        .fold(TILE, i32::min);
    let (dx, dy) = [(-3, 2), (4, 1), (-4, -3), (3, -4)][who];
    (dx * (TILE - nearest) / TILE, dy * (TILE - nearest) / TILE)
}

/// What she is doing, and how far off the ground.
fn action(world: &World, gardener: &Gardener, tick: u32, age: u32) -> (Action, i32) {
    const SPINS_FOR: u32 = 32;
    let facing = gardener.facing();
    let has_won = match world.phase.get() {
        Phase::Cleared => world.work_left == 0,
        Phase::Ending => world.has_won.get(),
        _ => false,
    };
    match gardener.condition.get() {
        Condition::Caught if age < SPINS_FOR => (
            Action::Standing(facing.cycled(age as i32 / 4)),
            hop(age, SPINS_FOR, 10),
        ),
        Condition::Caught | Condition::Napping => (Action::Napping, 0),
        _ if world.phase.get() == Phase::Watering => (Action::Cheering, 0),
        _ if has_won && tick % 32 < 22 => (Action::Cheering, hop(tick % 32, 22, 6)),
        _ if has_won => (Action::Standing(Direction::Down), 0),
        _ if world.phase.get() == Phase::Sundown => (Action::Napping, 0),
        Condition::Walking if world.is_playing() => (Action::Walking(facing, age / 5), 0),
        _ if facing == Direction::Down && tick % 170 > 162 => (Action::Blinking, 0),
        _ => (Action::Standing(facing), 0),
    }
}

fn stars(brush: &mut Brush, (x, y): Pixel, age: u32) {
    for star in 0..3 {
        let turn = age * 2 / 3 + star * 11;
        brush.put(
            brush.effects.star.frame(age / 12 + star),
            (x + wave(turn, 8), y - 5 + wave(turn + 8, 2)),
        );
    }
}

pub fn snores(brush: &mut Brush, (x, y): Pixel) {
    for delay in [0, 45] {
        let rise = (brush.tick.wrapping_add(delay) % 90 / 6) as i32;
        brush.put(brush.effects.snore.frame(0), (x + 8 + rise / 2, y - rise));
    }
}
