//! What a `.hedge` garden says of itself, and the Course that it makes.

use std::collections::BTreeMap;

use super::rules::{Edition, Terms};
use crate::base::dice::seeded_digest;
use crate::base::units::FRAMES_PER_SECOND;
use crate::base::{Flag, Speed};
use crate::garden::Garden;
use crate::world::{Course, Laws, Region, Season, Targets};

/// What a garden looks and sounds like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenery {
    Season(Season),
    Region(Region),
}

impl Scenery {
    /// Share codes and states hold a place in this list.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let seasons = Season::ALL.into_iter().map(Self::Season);
        seasons.chain(Region::ALL.map(Self::Region))
    }

    /// As a Course has it.
    pub const fn dress(self) -> (Season, Option<Region>) {
        match self {
            Self::Season(season) => (season, None),
            Self::Region(region) => (region.season(), Some(region)),
        }
    }

    pub fn number(self) -> u8 {
        Self::all().take_while(|&it| it != self).count() as u8
    }
}

/// Nothing in it comes from a config, so the garden plays the same for everyone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub author: String,
    /// One line, shown as the garden begins.
    pub hint: String,
    /// What the garden is about. It is for whoever reads the file, and the game never shows it.
    pub idea: String,
    /// Its name and its hint in other languages, by their two-letter codes.
    pub names: BTreeMap<String, String>,
    pub hints: BTreeMap<String, String>,
    pub edition: Edition,
    /// Until sundown; 0 is no clock.
    pub clock_seconds: u16,
    pub gardener_speed: Speed,
    pub tool_speed: Speed,
    pub scenery: Scenery,
    pub targets: Targets,
    /// The score that its author made in it, or 0.
    pub to_beat: u32,
}

impl Default for Header {
    fn default() -> Self {
        let Terms {
            gardener_speed,
            tool_speed,
            ..
        } = Terms::fallback();
        Self {
            author: String::new(),
            hint: String::new(),
            idea: String::new(),
            names: BTreeMap::new(),
            hints: BTreeMap::new(),
            edition: Edition::Second,
            clock_seconds: 0,
            gardener_speed,
            tool_speed,
            scenery: Scenery::Season(Season::Spring),
            targets: Targets::default(),
            to_beat: 0,
        }
    }
}

impl Header {
    /// The longest clock, and the longest time to aim for, in frames.
    pub const LONGEST_TIME: u32 = 3600 * FRAMES_PER_SECOND;

    /// The one that comes nearest to how a map without one plays.
    pub fn of_plain_map() -> Self {
        Self {
            edition: Edition::First,
            ..Self::default()
        }
    }

    /// Folds all that shapes play into a garden's fingerprint. Words, looks and targets do not, so
    /// a garden keeps its records when they are edited.
    pub fn fingerprint(&self, garden: u64) -> u64 {
        let numbers = [
            self.edition.index() as u16,
            self.clock_seconds,
            self.gardener_speed.0,
            self.tool_speed.0,
        ];
        seeded_digest(bytemuck::bytes_of(&numbers), garden).max(1)
    }

    /// One try at the garden, at the normal pace. A catch costs no life, and the seed is always
    /// the same. With no tools it is to be sown in one stroke, so it has no can.
    pub fn course(&self, garden: &Garden) -> Course {
        let (edition, is_one_stroke) = (self.edition.laws(), garden.tools().is_empty());
        let laws = Laws {
            clock: u32::from(self.clock_seconds) * FRAMES_PER_SECOND,
            gardener_speed: self.gardener_speed,
            tool_speed: self.tool_speed,
            catches_are_free: Flag::ON,
            treading_scathes: is_one_stroke.into(),
            can_at_percent: if is_one_stroke {
                0
            } else {
                edition.can_at_percent
            },
            ..edition
        };
        let (season, region) = self.scenery.dress();
        Course {
            season,
            region,
            targets: self.targets,
            ..Course::new(garden, laws)
        }
    }
}
