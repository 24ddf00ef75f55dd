//! The config as whole numbers. It travels in the state, so a netplay guest plays by the host's.

use bytemuck::{Pod, Zeroable};

use crate::base::{Flag, Frames, Speed, Stored};
use crate::garden::{Emblem, Parts};
use crate::world::Laws;

stored_enum! {
    pub enum Edition { First, Second }
}

impl Edition {
    pub(crate) const fn has_bouquets(self) -> bool {
        self.laws().most_flowers > 0
    }

    /// At most `count` of these for a generated garden. The first edition's have none.
    pub(crate) fn some_of(self, parts: Parts, seed: u64, count: usize) -> Parts {
        match self {
            Self::First => Parts::NONE,
            Self::Second => parts.some(seed, count),
        }
    }

    pub(crate) const fn laws(self) -> Laws {
        match self {
            Self::First => Laws::FIRST_EDITION,
            Self::Second => Laws::SECOND_EDITION,
        }
    }
}

/// The numbers that hold for a whole run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Terms {
    pub points_per_soil: u32,
    pub points_per_bell: u32,
    pub points_per_tool: u32,
    pub rain: Frames,
    /// From a tool's breaking to its leaving the shed again.
    pub rebuild: Frames,
    pub gardener_speed: Speed,
    /// In a first garden; each [`Level`] of the Tour has its own.
    pub tool_speed: Speed,
    /// A rusty tool's share of its speed.
    pub rusty_percent: u8,
    pub lives: u8,
    /// Whether every tool of a shower is worth the same, rather than more than the last.
    pub flat_tool_points: Flag,
    /// See [`Self::tool_speed_gain`]: one more than it, or 0 for the usual.
    pub gain: u8,
}

impl Terms {
    const USUAL_GAIN: u8 = 4;

    /// The per cent of their first speed that tools gain with each garden.
    pub fn tool_speed_gain(&self) -> u16 {
        self.gain.checked_sub(1).unwrap_or(Self::USUAL_GAIN).into()
    }

    pub const fn set_tool_speed_gain(&mut self, percent: u8) {
        self.gain = if percent == Self::USUAL_GAIN {
            0
        } else {
            percent + 1
        };
    }

    /// What a config that sets nothing plays by.
    pub fn fallback() -> Self {
        let laws = Laws::FIRST_EDITION;
        Self {
            points_per_soil: laws.points_per_soil,
            points_per_bell: laws.points_per_bell,
            points_per_tool: laws.points_per_tool,
            rain: laws.shower,
            rebuild: laws.rebuild,
            gardener_speed: laws.gardener_speed,
            tool_speed: laws.tool_speed,
            rusty_percent: laws.rusty_percent,
            lives: 3,
            ..Self::zeroed()
        }
    }

    /// An edition's laws, as the config amends them.
    pub const fn laws(&self, edition: Edition) -> Laws {
        Laws {
            points_per_soil: self.points_per_soil,
            points_per_bell: self.points_per_bell,
            points_per_tool: self.points_per_tool,
            shower: self.rain,
            rebuild: self.rebuild,
            gardener_speed: self.gardener_speed,
            tool_speed: self.tool_speed,
            rusty_percent: self.rusty_percent,
            flat_tool_points: self.flat_tool_points,
            ..edition.laws()
        }
    }
}

/// One garden of the Tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Level {
    /// 0 is a different garden on every run.
    pub seed: u32,
    /// The most soil tiles in a generated garden; 0 is every path.
    pub soil: u16,
    pub tool_speed: Speed,
    /// 0 is automatic: 90, or twice a quick route where that is longer.
    pub clock_seconds: u16,
    /// In cells, 7 to 41.
    pub width: u8,
    pub height: u8,
    /// How many tools work in a generated garden.
    pub tools: u8,
    /// 0 is a generated garden; `n` is `Drawings::levels[n - 1]`.
    pub drawing: u8,
    /// Those that a generated garden has, or has some of.
    pub parts: Parts,
    pub spare: [u8; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Rules {
    /// Of the drawn levels that `levels` refers to; 0 when there are none.
    pub levels_fingerprint: u64,
    /// Of the lone map, the text pack or the replay that was loaded as content; 0 when there is none.
    pub map_fingerprint: u64,
    pub terms: Terms,
    /// The first `level_count` are the Tour; the rest are zero.
    pub levels: [Level; Rules::MOST_LEVELS],
    pub level_count: u8,
    pub emblem: Emblem,
    /// That of the Tour and Endless, unless the player chooses the first.
    pub edition: Stored<Edition>,
    /// Those that Endless and Rivals mix.
    pub parts: Parts,
    /// Whether the content is a replay.
    pub has_replay: Flag,
    /// One more than the number of the seed packet that is the content, or 0.
    packet: [u8; 4],
    /// How many gardens the content has, if it is a pack in one text.
    pub pack_gardens: u8,
    pub spare: [u8; 6],
}

impl Rules {
    pub const MOST_LEVELS: usize = 99;

    pub fn tour(&self) -> &[Level] {
        &self.levels[..usize::from(self.level_count).clamp(1, Self::MOST_LEVELS)]
    }

    /// The seed packet that was loaded as content.
    pub const fn packet(&self) -> Option<u32> {
        u32::from_le_bytes(self.packet).checked_sub(1)
    }

    pub const fn set_packet(&mut self, number: u32) {
        self.packet = (number + 1).to_le_bytes();
    }

    pub const fn has_map(&self) -> bool {
        self.map_fingerprint != 0 && !self.has_replay.get()
    }
}
