//! The Hose chases for a dozen tiles from its tap, and then reels in. Only its nozzle catches; its
//! length blocks tools and slows a gardener.
//!
//! It remembers how many steps it has taken, and then their directions, two bits each.

use super::{Activity, Habits, Intent, Junction, Tool};
use crate::base::{Direction, Frames, Spot};
use crate::garden::{Part, ToolKind};
use crate::world::{Figure, Footing, Report, Walker, World};

pub(super) const HABITS: Habits = Habits {
    choose_way,
    speed: |world| world.tool_speed().percent(LUNGE_PERCENT),
    roams: false,
    sets_off,
    crossed,
    busy,
    blocks: lies_on,
    sway,
    ..Habits::USUAL
};
const LONGEST: u8 = 12;
const LUNGE_PERCENT: u16 = 135;
const TANGLED_PERCENT: u16 = 60;
const RESTS_FOR: Frames = Frames(100);

impl Tool {
    /// The tiles that a Hose lies on, from its tap up to its nozzle's, and the way it leaves each.
    pub fn length(&self) -> impl Iterator<Item = (Spot, Direction)> + Clone {
        let is_laid = self.kind() == ToolKind::Hose && self.is_out();
        let steps = if is_laid {
            self.memory[0].min(LONGEST)
        } else {
            0
        };
        (0..usize::from(steps)).scan(self.shed, |spot, step| {
            let way =
                Direction::ALL[usize::from(self.memory[1 + step / 4] >> (2 * (step % 4)) & 3)];
            Some((std::mem::replace(spot, spot.step(way)), way))
        })
    }
}

fn choose_way(hose: &mut Tool, junction: &mut Junction) -> Option<Direction> {
    hose.intent.set(Intent::Chasing);
    junction.toward_nearest_gardener()
}

fn sets_off(world: &mut World, slot: usize) -> bool {
    let hose = &mut world.tools[slot];
    let is_spent = hose.memory[0] >= LONGEST || hose.activity.get() == Activity::Penned;
    if is_spent || hose.rusty.get() {
        hose.begin(Activity::Reeling, Frames::ZERO);
        world
            .cues
            .stir(Part::Tool(ToolKind::Hose), hose.walker.spot);
    }
    hose.is_driving()
}

fn crossed(world: &mut World, slot: usize, _: &mut Report) {
    let hose = &mut world.tools[slot];
    let step = hose.memory[0].min(LONGEST - 1);
    let (pairs, shift) = (&mut hose.memory[1 + usize::from(step / 4)], 2 * (step % 4));
    *pairs = *pairs & !(3 << shift) | (hose.walker.heading() as u8) << shift;
    hose.memory[0] = step + 1;
}

/// It is pulled back along its length, whatever has shut or sunk there since.
fn busy(world: &mut World, slot: usize) {
    let rusty_speed = world.tool_speed_at(world.laws.rusty_percent.into());
    let speed = if world.tools[slot].rusty.get() {
        rusty_speed
    } else {
        world.tool_speed_at(100)
    };
    let (hose, mut stride) = (&mut world.tools[slot], speed.per_frame());
    while stride > 0 && hose.activity.get() == Activity::Reeling {
        if hose.walker.is_at_centre() {
            let Some((_, way)) = hose.length().last() else {
                return hose.enter_shed(&world.garden, world.laws.span(RESTS_FOR).max(world.rain));
            };
            hose.walker = Walker::at(hose.walker.spot, way.opposite());
        }
        if hose.walker.travel(&mut stride) {
            hose.memory[0] = hose.memory[0].saturating_sub(1);
        }
    }
}

fn lies_on(world: &World, hose: &Tool, spot: Spot, heading: Direction) -> bool {
    hose.length()
        .any(|(under, way)| under == spot && world.is_one_path(spot, way, heading))
}

fn sway(world: &World, hose: &Tool, figure: Figure, footing: &mut Footing) {
    let walker = world.walker(figure);
    if matches!(figure, Figure::Gardener(_)) && lies_on(world, hose, walker.spot, walker.heading())
    {
        footing.scale(TANGLED_PERCENT);
    }
}
