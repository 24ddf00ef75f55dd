//! The clockwork tools: what they all do, and a file each for how one chooses its way.

mod barrow;
mod blower;
mod dibber;
mod driving;
mod habits;
mod hose;
mod junction;
mod mower;
mod rake;
mod roller;
mod shears;
mod shift;

use bytemuck::{Pod, Zeroable};

pub(super) use habits::{hear_sowing, sway};
pub(super) use shift::advance;

use super::Walker;
use crate::base::{Direction, Flag, Frames, Spot, Stored};
use crate::garden::{Distances, Garden, Mover, ToolKind};
use habits::Habits;
use junction::Junction;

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
        /// In a cold frame or a drift.
        Held,
        /// The Hose is going back to its tap.
        Reeling,
        /// The Blower, until its next turn.
        Blowing,
        /// The Dibber, between hops.
        Poised,
        /// The Dibber has sunk into the ground, and is harmless.
        Dozing,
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
        /// Making for `World::noise`.
        Heeding,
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
    /// The frames that water's rust has yet to last.
    damp: u8,
    /// Whether it has been broken for points with no rain.
    pub(super) has_paid: Flag,
    /// Its own file says what it keeps here. It is forgotten in the shed.
    memory: [u8; 6],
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
        let is_harmless = matches!(self.activity.get(), Activity::Blowing | Activity::Dozing);
        self.is_out() && !self.rusty.get() && !is_harmless
    }

    fn is_driving(&self) -> bool {
        matches!(
            self.activity.get(),
            Activity::Working | Activity::Charging | Activity::Penned
        )
    }

    /// Back in its shed, as at the start of a garden.
    pub(super) fn start_over(&mut self, garden: &Garden) {
        *self = Self {
            kind: self.kind,
            shed: self.shed,
            porch: self.porch,
            has_paid: self.has_paid,
            ..Self::zeroed()
        };
        // One frame more, since its first is spent on the frame that play begins.
        self.enter_shed(garden, Frames(Self::FIRST_WAIT.0 + 1));
    }

    /// A shower begins: one that roams turns back and makes for its shed.
    pub(super) fn rust(&mut self, garden: &Garden) {
        match self.activity.get() {
            Activity::Absent | Activity::Broken => return,
            Activity::InShed | Activity::Squeezing | Activity::Waiting | Activity::Held => {}
            _ if !self.habits().roams => {}
            _ => {
                self.walker.turn_back(garden, Mover::Tool);
                self.resume();
            }
        }
        self.rusty.set(true);
    }

    pub(super) fn dry(&mut self) {
        if self.damp > 0 {
            return;
        }
        if self.rusty.get() && self.is_out() {
            self.intent.set(Intent::Roaming);
        }
        self.rusty.set(false);
    }

    pub(super) fn fall_apart(&mut self, rebuild: Frames) {
        (self.rusty, self.damp) = (Flag::OFF, 0);
        self.begin(Activity::Broken, rebuild);
    }

    pub(super) fn hold(&mut self, span: Frames) {
        self.begin(Activity::Held, span);
    }

    fn resume(&mut self) {
        self.begin(Activity::Working, Frames::ZERO);
    }

    fn enter_shed(&mut self, garden: &Garden, wait: Frames) {
        let shed = self.shed;
        let way_out = garden
            .exits(shed, Mover::Tool)
            .min_by_key(|&(_, next)| next != self.porch);
        self.walker = Walker::at(shed, way_out.map_or(Direction::Down, |(way, _)| way));
        (self.until_winding, self.memory) = (self.habits().runs_for, [0; 6]);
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
    let gardeners_reach = Distances::from(garden, garden.start, Mover::Patient);
    let is_porch = |spot, distance| distance > 0 && gardeners_reach.to(spot).is_some();
    Distances::search(garden, [shed], Mover::Tool, is_porch)
        .1
        .unwrap_or(shed)
}
