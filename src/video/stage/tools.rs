//! The tools, and the signs of what each is about to do.

use arrayvec::ArrayVec;

use super::brush::{Brush, Pixel, hop, wave};
use super::conditions::is_rattling;
use super::gardeners::snores;
use super::parts;
use crate::base::geometry::Point;
use crate::base::units::TILE;
use crate::base::{Direction, Frames};
use crate::garden::{MOST_TOOLS, Mover, ToolKind};
use crate::video::paint::{Ink, Rect};
use crate::world::World;
use crate::world::tools::{Activity, Intent, Tool};

/// For the last of a shower, rusty tools show their paint by turns.
const DRYING: Frames = Frames::seconds(2);
/// Rust from a rill or a jet lasts this long, and fades likewise for the last third.
const DAMP: Frames = Frames::seconds(2);
/// How high a Blower stands.
const ON_STAND: i32 = 3;
/// The most tiles of its lane that the Mower marks.
const LANE: usize = 24;

/// Marks on the ground: the Mower's lane, and where a tool is bound.
pub fn plans(brush: &mut Brush, world: &World) {
    let at_work = |(_, tool): &(ToolKind, &Tool)| tool.can_catch() && world.is_playing();
    for (kind, tool) in world.tools().filter(at_work) {
        let ((x, y), beat) = (brush.on(tool.target), brush.tick / 20);
        match (kind, tool.intent.get()) {
            _ if matches!(tool.activity.get(), Activity::Revving | Activity::Charging) => {
                lane(brush, world, tool);
            }
            (ToolKind::Barrow, Intent::Aiming) => {
                brush.put(brush.effects.flag.frame(beat), (x + 1, y - 2));
            }
            (_, Intent::Aiming) => {
                brush.put(brush.effects.cross.frame(beat), (x, y));
            }
            _ => {}
        }
    }
}

fn lane(brush: &mut Brush, world: &World, mower: &Tool) {
    let way = mower.walker.heading();
    let is_open =
        |spot: &_| world.garden.tile(*spot).admits(Mover::Tool) && !world.brambles.grow_at(*spot);
    // The marks run out ahead of it as it revs.
    let length = if mower.activity.get() == Activity::Revving {
        usize::from(mower.activity_age.0) + 2
    } else {
        LANE
    };
    let ahead = std::iter::successors(Some(mower.walker.spot), |spot| Some(spot.step(way))).skip(1);
    for spot in ahead.take(length.min(LANE)).take_while(is_open) {
        brush.shade_tile(spot, Ink::MOWER, 130);
        let chevron = brush.effects.chevrons.frame(way.index() as u32);
        brush.put(chevron, brush.on(spot));
    }
}

pub fn draw(brush: &mut Brush, world: &World) {
    let places: Places = world
        .tools()
        .map(|(_, tool)| tool.is_out().then(|| tool.walker.position()))
        .collect();
    for (slot, (kind, tool)) in world.tools().enumerate() {
        let (at, lean) = (brush.at(tool.walker.position()), elbow_room(&places, slot));
        match tool.activity.get() {
            Activity::Absent | Activity::Broken => {}
            Activity::InShed => at_home(brush, world, kind, tool, at),
            Activity::Squeezing => squeezing(brush, world, kind, tool, at),
            _ => {
                let at = (at.0 + lean.0, at.1 + lean.1);
                let draw = |brush: &mut Brush| on_path(brush, world, kind, tool, at);
                if parts::hides_tool(world, tool)
                    || parts::under_bridges(brush, world, tool.walker, draw)
                {
                    hidden(brush, world, tool, at);
                }
            }
        }
    }
}

/// Where each tool is, if it is out.
type Places = ArrayVec<Option<Point>, MOST_TOOLS>;

/// Tools that share a place each lean their own way, so that all of them show.
fn elbow_room(places: &Places, slot: usize) -> Pixel {
    let others = places[..slot].iter().chain(&places[slot + 1..]).flatten();
    let nearest = others
        .filter_map(|other| Some(other.distance_to(places[slot]?)))
        .fold(TILE, i32::min);
    let (dx, dy) = [(-5, -5), (5, -4), (-5, 3), (5, 4)][slot % 4];
    (dx * (TILE - nearest) / TILE, dy * (TILE - nearest) / TILE)
}

/// Long grass or a bridge leaves only its key to be seen.
fn hidden(brush: &mut Brush, world: &World, tool: &Tool, (x, y): Pixel) {
    let key = brush.effects.winding_key.frame(brush.tick / 6);
    brush.put(key, (x, y - 3 + wave(brush.tick.wrapping_mul(2), 1)));
    parts::cover(brush, world, tool.walker, (x, y));
    if tool.activity.get() == Activity::Revving {
        brush.put(brush.effects.alarm.frame(0), (x, y - 12));
    }
}

/// The frames that its rust has yet to last, of how many, and whether it is all but gone.
fn rust(world: &World, tool: &Tool) -> ([u16; 2], bool) {
    let left = world.rust_left(tool);
    if left > world.rain {
        ([left.0, DAMP.0], left.0 < DAMP.0 / 3)
    } else {
        ([left.0, world.laws.shower.0], left < DRYING)
    }
}

fn on_path(brush: &mut Brush, world: &World, kind: ToolKind, tool: &Tool, (x, y): Pixel) {
    let (activity, age) = (tool.activity.get(), u32::from(tool.activity_age.0));
    let facing = match activity {
        Activity::Reeling => tool.walker.heading().opposite(),
        _ => tool.walker.heading(),
    };
    let (rust, is_fading) = rust(world, tool);
    let is_drying = tool.rusty.get() && is_fading;
    let looks_rusty = tool.rusty.get()
        && !(is_drying && !brush.reduced_flashing && (rust[0] / 15).is_multiple_of(2));
    let frame = match activity {
        Activity::Revving | Activity::Charging => age / 2,
        Activity::Blowing if !tool.rusty.get() => age / 4,
        Activity::Poised => age / 16,
        Activity::Working if tool.rusty.get() => age / 14,
        // The Shears only snap open for a moment: spread, they are like wings.
        Activity::Working if kind == ToolKind::Shears => u32::from(age % 20 < 12),
        Activity::Working => age / 7,
        _ => 0,
    };
    let is_straining = matches!(
        activity,
        Activity::Revving | Activity::Penned | Activity::Held
    );
    let shiver = if is_drying || is_straining {
        brush.shiver()
    } else {
        0
    };
    let lift = match (kind, activity) {
        (_, Activity::Blowing) => ON_STAND,
        (ToolKind::Dibber, _) => wave((tool.walker.past_centre().abs() * 16 / TILE) as u32, 6),
        _ => 0,
    };
    let middle = (x + shiver, y - 1 - lift);
    let over = (x, y - brush.half_height() - 6 - lift);
    let sprite = brush.art.tool(brush.size, kind, facing, frame, looks_rusty);
    if activity == Activity::Dozing {
        let above_ground = Rect::new(x - 10, y - 18, 20, 21);
        let sunk = (age as i32 / 2).min(brush.half_height() - 2);
        brush.clipped(above_ground, |brush| brush.put(sprite, (x, y - 1 + sunk)));
        return snores(brush, (x - 3, y - 4));
    }

    brush.shadow((x, y));
    if matches!(activity, Activity::Revving | Activity::Charging) {
        exhaust(brush, (x, y), facing, age);
    }
    brush.put(sprite, middle);
    parts::cover(brush, world, tool.walker, (x, y));
    match activity {
        Activity::Winding => {
            brush.put(
                brush.effects.winding_key.frame(age / 4),
                (x, over.1 + 1 - hop(age, 10, 2)),
            );
        }
        Activity::Revving => brush.put(brush.effects.alarm.frame(0), (x, over.1 - hop(age, 10, 3))),
        // With no blinking to warn of it, the end of the rust has a sign.
        _ if is_drying && brush.reduced_flashing => brush.put(brush.effects.alarm.frame(0), over),
        _ if tool.rusty.get() && rust[0] == 0 => {}
        _ if tool.rusty.get() => brush.gauge(over, rust, Ink::SKY),
        Activity::Held => {
            let whole = tool.timer.0.saturating_add(tool.activity_age.0);
            brush.gauge(over, [tool.timer.0, whole], Ink::CREAM);
        }
        _ if tool.intent.get() == Intent::Heeding => {
            brush.put(brush.effects.noise.frame(1), (x, over.1 - 1));
        }
        _ if tool.intent.get() == Intent::Tracking => {
            brush.put(
                brush.effects.scent.frame(0),
                (x, over.1 - 1 + wave(brush.tick, 1)),
            );
        }
        _ => brush.put(
            brush
                .art
                .key(brush.size, age / (8 - u32::from(world.scent().min(6)))),
            key_place(brush, middle, facing),
        ),
    }
}

/// A tool's key sticks out of its back. In the middle, its two lobes would pass for eyes.
const fn key_place(brush: &Brush, (x, y): Pixel, facing: Direction) -> Pixel {
    let rise = brush.half_height();
    match facing {
        Direction::Down => (x, y - rise),
        Direction::Up => (x, y + rise - 1),
        Direction::Left => (x + 1, y - rise + 2),
        Direction::Right => (x - 1, y - rise + 2),
    }
}

fn exhaust(brush: &mut Brush, (x, y): Pixel, facing: Direction, age: u32) {
    let (dx, dy) = facing.delta();
    for delay in [0, 5, 10] {
        let life = (age + delay) % 15;
        let (back, rise) = (6 + life as i32, life as i32 / 3);
        brush.veil(
            brush.effects.puff.frame(life / 3),
            (x - dx * back, y - dy * back - rise),
            Ink::WHITE,
            190,
        );
    }
}

/// All that shows of a tool in its shed is a glimpse through the door. One on a stand shows whole.
fn at_home(brush: &mut Brush, world: &World, kind: ToolKind, tool: &Tool, (x, y): Pixel) {
    let sprite = |facing| (brush.art).tool(brush.size, kind, facing, 0, tool.rusty.get());
    let (front, own) = (sprite(Direction::Down), sprite(tool.walker.heading()));
    let shiver = if is_rattling(tool) { brush.shiver() } else { 0 };
    if brush.art.has_door(kind) {
        let door = Rect::new(x - 3, y, 7, brush.half_height() - 1);
        brush.clipped(door, |brush| brush.put(front, (x + shiver, y + 2)));
    } else if !world.garden.tile(tool.shed).is_path() {
        brush.put(own, (x + shiver, y - 1 - ON_STAND));
    }
    if is_rattling(tool) {
        brush.put(
            brush.effects.alarm.frame(0),
            (x, y - brush.half_height() - 3),
        );
    }
}

/// It sinks into one hole as it rises from the other.
fn squeezing(brush: &mut Brush, world: &World, kind: ToolKind, tool: &Tool, here: Pixel) {
    let (facing, age) = (tool.walker.heading(), i32::from(tool.activity_age.0));
    let sprite = brush
        .art
        .tool(brush.size, kind, facing, brush.tick / 4, tool.rusty.get());
    let (height, shiver) = (sprite.height(), brush.shiver());
    let sunk = (height - 5) * age / (age + i32::from(tool.timer.0)).max(1);
    let far = world
        .garden
        .burrow(tool.walker.spot, facing)
        .map(|spot| (brush.on(spot), height - 5 - sunk));
    for ((x, y), depth) in far.into_iter().chain([(here, sunk)]) {
        let above_ground = Rect::new(x - height, y + 4 - 2 * height, 2 * height, 2 * height);
        brush.scene.clipped(above_ground, |scene| {
            scene.sprite(
                sprite,
                x - sprite.width() / 2 + shiver,
                y - height / 2 - 1 + depth,
            );
        });
    }
}
