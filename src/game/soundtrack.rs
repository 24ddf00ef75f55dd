//! What sound must remember: where the music has got to, and every level on its way somewhere.
//!
//! The game may jump from one frame to the next; the soundtrack follows a step at a time and
//! keeps each last step, which is all that the synthesizer needs to join frames without a click.

mod scene;

use bytemuck::{Pod, Zeroable};

use crate::base::Maybe;
use crate::game::State;
use crate::garden::MOST_TOOLS;
use crate::world::Region;
pub use scene::{Heard, Scene};

/// How long a tune takes to fade before the next begins.
pub const FADE_FRAMES: i32 = 20;
/// How long a new voice takes to swell.
pub const VOICE_FRAMES: i32 = 15;
/// How long a voice that the scent brings takes to swell.
pub const SCENT_FRAMES: i32 = 10;
/// How long a tool's sound takes to stop, and its next to start.
pub const SWITCH_FRAMES: i32 = 3;
/// The nearness of a tool that is right beside a gardener.
pub const NEAREST: i32 = 32;
/// Steps from the middle to either side: two for each tile.
pub const PAN_STEPS: i32 = 30;
/// The rain at its heaviest.
pub const RAIN_STEPS: i32 = 25;

stored_enum! {
    pub enum Theme {
        Title, Spring, Summer, Autumn, Winter, Harvest, Ending,
        Cottage, Meadow, Orchard, Glasshouse, Parterre, WinterWalk,
    }
}

impl Theme {
    pub const fn of(region: Region) -> Self {
        match region {
            Region::Cottage => Self::Cottage,
            Region::Meadow => Self::Meadow,
            Region::Orchard => Self::Orchard,
            Region::Glasshouse => Self::Glasshouse,
            Region::Parterre => Self::Parterre,
            Region::WinterWalk => Self::WinterWalk,
        }
    }
}

stored_enum! {
    /// Each kind of tool has a `Working` sound of its own.
    pub enum ToolSound { Working, Charging, Winding, Rusty, Squeezing }
}

/// A level from 0 to 63 that moves by at most one a frame. The top two bits hold its last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Glide(u8);

impl Glide {
    const MOST: u8 = 63;

    fn at(level: i32) -> Self {
        Self(level.clamp(0, Self::MOST.into()) as u8)
    }

    fn level(self) -> i32 {
        (self.0 & Self::MOST).into()
    }

    /// The level as this frame starts, and as it ends.
    pub fn sweep(self) -> [i32; 2] {
        let last_move = i32::from(self.0 as i8 >> 6);
        [(self.level() - last_move).max(0), self.level()]
    }

    fn approach(&mut self, target: i32) {
        let step = (Self::at(target).level() - self.level()).signum();
        self.0 = Self::at(self.level() + step).0 | (step << 6) as u8;
    }

    /// For when nothing is sounding that could click.
    fn jump_or_approach(&mut self, may_jump: bool, target: i32) {
        if may_jump {
            *self = Self::at(target);
        } else {
            self.approach(target);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct ToolVoice {
    pub sound: Maybe<ToolSound>,
    /// The id of the kind of tool that makes it.
    pub kind: u8,
    /// Up to [`SWITCH_FRAMES`].
    pub presence: Glide,
    /// Up to [`NEAREST`].
    pub nearness: Glide,
    /// [`PAN_STEPS`] is the middle.
    pub place: Glide,
}

impl ToolVoice {
    fn follow(&mut self, heard: Option<Heard>) {
        if heard.is_none() && self.sound.get().is_none() {
            return;
        }
        let wanted = heard.map(|heard| heard.sound);
        let kind = heard.map_or(self.kind, |heard| heard.kind.id());
        let is_silent = self.presence.level() == 0;
        if is_silent {
            self.sound.set(wanted);
            self.kind = kind;
        }
        let goes_on = wanted.is_some() && self.sound.get() == wanted && self.kind == kind;
        self.presence
            .approach(if goes_on { SWITCH_FRAMES } else { 0 });
        let (nearness, place) = heard
            .map_or((self.nearness.level(), self.place.level()), |heard| {
                (heard.nearness, PAN_STEPS + heard.pan)
            });
        self.nearness.jump_or_approach(is_silent, nearness);
        self.place.jump_or_approach(is_silent, place);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Soundtrack {
    /// Frames of the tune played before this one.
    pub position: u32,
    pub theme: Maybe<Theme>,
    /// Up to [`FADE_FRAMES`].
    pub fade: Glide,
    /// [`VOICE_FRAMES`] for each quarter of the garden sown.
    pub fullness: Glide,
    /// 1, or 0 in a pause.
    pub unpaused: Glide,
    /// It stays at its limit.
    pub frames_since_pause: u8,
    /// Up to [`RAIN_STEPS`].
    pub rain: Glide,
    /// Half the column that is heard in the middle.
    pub ear: Glide,
    /// [`SCENT_FRAMES`] for each step of scent.
    pub haste: Glide,
    /// As in `World::tools`.
    pub tools: [ToolVoice; MOST_TOOLS],
}

impl Soundtrack {
    /// A tune alone and at full level, `position` frames in.
    pub fn playing(theme: Theme, quarters: u8, position: u32) -> Self {
        let mut track = Self {
            position,
            fade: Glide::at(FADE_FRAMES),
            fullness: Glide::at(i32::from(quarters) * VOICE_FRAMES),
            unpaused: Glide::at(1),
            frames_since_pause: u8::MAX,
            ..Self::zeroed()
        };
        track.theme.set(Some(theme));
        track
    }

    pub fn follow(&mut self, scene: &Scene) {
        let was_silent = self.unpaused.level() == 0;
        self.unpaused
            .jump_or_approach(was_silent && scene.is_paused, (!scene.is_paused).into());
        if was_silent && scene.is_paused {
            return;
        }
        self.frames_since_pause = if was_silent {
            0
        } else {
            self.frames_since_pause.saturating_add(1)
        };
        self.follow_music(scene, was_silent);
        self.haste
            .jump_or_approach(was_silent, scene.scent * SCENT_FRAMES);
        self.rain.jump_or_approach(was_silent, scene.rain);
        self.ear.jump_or_approach(was_silent, scene.ear);
        for (voice, heard) in self.tools.iter_mut().zip(scene.tools) {
            voice.follow(heard);
        }
    }

    fn follow_music(&mut self, scene: &Scene, was_silent: bool) {
        let fullness = scene.quarters * VOICE_FRAMES;
        let is_wanted = self.theme.get() == scene.theme;
        if !is_wanted && (was_silent || self.fade.level() == 0 || self.theme.get().is_none()) {
            // A tune needs no fading in: its first notes have attacks of their own.
            self.theme.set(scene.theme);
            self.position = 0;
            self.fade = Glide::at(FADE_FRAMES);
            self.fullness = Glide::at(fullness);
        } else {
            self.position = self.position.wrapping_add(1);
            self.fade.approach(if is_wanted { FADE_FRAMES } else { 0 });
            self.fullness.approach(if is_wanted {
                fullness
            } else {
                self.fullness.level()
            });
        }
    }
}

/// How far right of the middle a column is heard, for an [`ear`](Soundtrack::ear).
pub fn pan_steps(column: u8, ear: i32) -> i32 {
    (2 * (i32::from(column) - 2 * ear)).clamp(-PAN_STEPS, PAN_STEPS)
}

/// Runs at the end of every frame.
pub(super) fn advance(state: &mut State) {
    let scene = Scene::of(state);
    state.soundtrack.follow(&scene);
}
