//! The clockwork tools: what they all do, and a file each for how one chooses its way.

mod barrow;
mod driving;
mod junction;
mod mower;
mod rake;
mod shears;

use bytemuck::{Pod, Zeroable};

use super::{CueKind, Report, Walker, World};
use crate::base::units::TILE;
use crate::base::{Direction, Flag, Frames, Spot, Stored};
use crate::garden::{Distances, Garden, Mover, ToolKind};
use junction::Junction;

/// What sets one tool apart from the others.
struct Habits {
    /// Called at the centre of every tile; `None` is any way at all.
    choose_way: fn(&mut Tool, &mut Junction) -> Option<Direction>,
    /// Working time between stops to wind its key.
    runs_for: Frames,
}

macro_rules! find_habits {
    ($($id:literal $kind:ident $sign:literal $file:ident,)+) => {
        const fn habits(kind: ToolKind) -> &'static Habits {
            match kind { $(ToolKind::$kind => &$file::HABITS),+ }
        }
    };
}
tool_kinds!(find_habits);

stored_enum! {
    pub enum Activity {
        /// An empty place in `World::tools`.
        Absent,
        /// Harmless. It rattles for the last `Tool::RATTLES_FOR` of its timer.
        InShed,
        Working,
        /// The Mower has seen a gardener down its heading.
        Revving,
        Charging,
        Winding,
        /// In the mouth of a burrow.
        Squeezing,
        /// Shut in by brambles or hedges.
        Penned,
        /// Rusty, and outside its shed.
        Waiting,
        /// In pieces, until it is back `InShed`.
        Broken,
    }
}

stored_enum! {
    /// What a tool is up to, for the player to read.
    pub enum Intent {
        Roaming,
        /// On its way out of the shed.
        SettingOut,
        /// The Rake is on footprints.
        Tracking,
        /// The Rake's trail has broken.
        Lost,
        /// Making for a gardener.
        Chasing,
        /// The Barrow or the Shears is making for `Tool::target`.
        Aiming,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Tool {
    pub walker: Walker,
    pub shed: Spot,
    /// The nearest tile outside its shed that a gardener can reach.
    pub porch: Spot,
    /// Meaningful while its intent is `Aiming`.
    pub target: Spot,
    /// What is left of an activity that ends by itself.
    pub timer: Frames,
    pub activity_age: Frames,
    /// Working time left before it stops to wind.
    pub until_winding: Frames,
    /// How long it keeps to its intent before it thinks again.
    pub patience: Frames,
    pub activity: Stored<Activity>,
    pub intent: Stored<Intent>,
    pub rusty: Flag,
    /// The id of its kind.
    pub kind: u8,
    spare: [u8; 8],
}

impl Tool {
    pub const RATTLES_FOR: Frames = Frames::seconds(1);
    const FIRST_WAIT: Frames = Frames::seconds(3);

    pub(super) fn new(garden: &Garden, kind: ToolKind, shed: Spot) -> Self {
        Self {
            kind: kind.id(),
            shed,
            porch: porch(garden, shed),
            activity: Activity::InShed.into(),
            ..Self::zeroed()
        }
    }

    pub const fn kind(&self) -> ToolKind {
        ToolKind::from_id(self.kind)
    }

    pub fn is_present(&self) -> bool {
        self.activity.get() != Activity::Absent
    }

    /// Whether it is on the paths, where it can catch or be broken.
    pub fn is_out(&self) -> bool {
        !matches!(
            self.activity.get(),
            Activity::Absent | Activity::InShed | Activity::Broken
        )
    }

    pub fn can_catch(&self) -> bool {
        self.is_out() && !self.rusty.get()
    }

    /// Back in its shed, as at the start of a garden.
    pub(super) fn start_over(&mut self, garden: &Garden) {
        *self = Self {
            kind: self.kind,
            shed: self.shed,
            porch: self.porch,
            ..Self::zeroed()
        };
        // One frame more, since its first is spent on the frame that play begins.
        self.enter_shed(garden, Frames(Self::FIRST_WAIT.0 + 1));
    }

    /// A shower begins: it turns back and makes for its shed.
    pub(super) fn rust(&mut self, garden: &Garden) {
        match self.activity.get() {
            Activity::Absent | Activity::Broken => return,
            Activity::InShed | Activity::Squeezing | Activity::Waiting => {}
            _ => {
                self.walker.turn_back(garden, Mover::Tool);
                self.begin(Activity::Working, Frames::ZERO);
            }
        }
        self.rusty.set(true);
    }

    pub(super) fn dry(&mut self) {
        if self.rusty.get() && self.is_out() {
            self.intent.set(Intent::Roaming);
        }
        self.rusty.set(false);
    }

    pub(super) fn fall_apart(&mut self, rebuild: Frames) {
        self.rusty.set(false);
        self.begin(Activity::Broken, rebuild);
    }

    fn enter_shed(&mut self, garden: &Garden, wait: Frames) {
        let shed = self.shed;
        let way_out = garden
            .exits(shed, Mover::Tool)
            .min_by_key(|&(_, next)| next != self.porch);
        self.walker = Walker::at(shed, way_out.map_or(Direction::Down, |(way, _)| way));
        self.until_winding = habits(self.kind()).runs_for;
        self.intent.set(Intent::SettingOut);
        self.begin(Activity::InShed, wait);
    }

    fn begin(&mut self, activity: Activity, lasts: Frames) {
        self.activity.set(activity);
        self.activity_age = Frames::ZERO;
        self.timer = lasts;
    }
}

fn porch(garden: &Garden, shed: Spot) -> Spot {
    let gardeners_reach = Distances::from(garden, garden.start, Mover::Gardener);
    let is_porch = |spot, distance| distance > 0 && gardeners_reach.to(spot).is_some();
    Distances::search(garden, [shed], Mover::Tool, is_porch)
        .1
        .unwrap_or(shed)
}

pub(super) fn advance(world: &mut World, slot: usize, report: &mut Report) {
    let mut tool = world.tools[slot];
    let kind = tool.kind();
    tool.activity_age.grow();
    tool.timer.count_down();
    tool.patience.count_down();
    let (here, is_done) = (tool.walker.spot, tool.timer.is_zero());
    match tool.activity.get() {
        Activity::Broken if tool.timer <= Tool::RATTLES_FOR => {
            // However short the delay, the rattle gives its full warning.
            tool.enter_shed(&world.garden, Tool::RATTLES_FOR);
            world
                .cues
                .raise(CueKind::ShedRattled, tool.walker.spot)
                .by_tool(kind);
        }
        Activity::InShed if tool.timer == Tool::RATTLES_FOR => {
            world.cues.raise(CueKind::ShedRattled, here).by_tool(kind);
        }
        Activity::InShed if is_done && !is_occupied(world, here) => {
            tool.begin(Activity::Working, Frames::ZERO);
            world.cues.raise(CueKind::ToolLeftShed, here).by_tool(kind);
        }
        Activity::Revving if is_done => {
            tool.begin(Activity::Charging, Frames::ZERO);
            world.cues.raise(CueKind::MowerCharged, here).by_tool(kind);
        }
        Activity::Squeezing if is_done => {
            tool.walker.spot = world
                .garden
                .burrow(here, tool.walker.heading())
                .unwrap_or(here);
            tool.begin(Activity::Working, Frames::ZERO);
            driving::cross(world, slot, &mut tool, here, report);
        }
        Activity::Winding if is_done => tool.begin(Activity::Working, Frames::ZERO),
        Activity::Waiting if !tool.rusty.get() => tool.begin(Activity::Working, Frames::ZERO),
        Activity::Working | Activity::Charging | Activity::Penned => {
            driving::drive(world, slot, &mut tool, report);
        }
        _ => {}
    }
    world.tools[slot] = tool;
}

fn is_occupied(world: &World, shed: Spot) -> bool {
    let is_on_it = |walker: Walker| walker.position().distance_to(shed.centre()) < TILE;
    world
        .present()
        .any(|(_, gardener)| gardener.is_active() && is_on_it(gardener.walker))
}
