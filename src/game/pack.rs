//! The loaded pack, whose gardens My garden offers ahead of its own: those of a text, or the levels
//! of a config that draws some.

use std::collections::BTreeMap;

use super::drawings::Drawings;
use super::rules::Level;
use super::{Drawing, Rules};

/// Version 1's states know My garden's own gardens by their places, so a pack's lie beyond them all.
const FIRST_PLACE: u8 = 128;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    pub name: String,
    /// Its name in other languages, by their two-letter codes.
    pub names: BTreeMap<String, String>,
    pub author: String,
    /// Each has a header. A config has none here, since its levels are the Tour's.
    pub gardens: Vec<Drawing>,
}

impl Pack {
    pub fn name_in(&self, language: &str) -> &str {
        self.names.get(language).unwrap_or(&self.name)
    }
}

/// The place in My garden of the pack's garden at `index`.
pub const fn place(index: usize) -> u8 {
    FIRST_PLACE.wrapping_add(index as u8)
}

/// Which of the pack's gardens is at a place in My garden, from 0.
pub fn index(place: u8) -> Option<usize> {
    place.checked_sub(FIRST_PLACE).map(usize::from)
}

impl Rules {
    /// How many gardens the loaded pack has; 0 if the content is no pack.
    pub fn pack_size(&self) -> usize {
        match (self.map_fingerprint, self.levels_fingerprint) {
            (0, 0) => 0,
            (0, _) => self.tour().len(),
            _ if self.has_replay.get() => 0,
            _ => usize::from(self.pack_gardens).min(Self::MOST_LEVELS),
        }
    }

    /// The level of the Tour that is at a place in My garden.
    pub fn level_at(&self, place: u8) -> Option<&Level> {
        let level = self.tour().get(index(place)?);
        level.filter(|_| self.map_fingerprint == 0)
    }

    /// The place of the garden on this line of the picker.
    pub fn place_on_line(&self, line: usize) -> u8 {
        (line.checked_sub(self.pack_size())).map_or(place(line), |own| own as u8)
    }

    pub fn line_of_place(&self, place: u8) -> usize {
        index(place).unwrap_or(self.pack_size() + usize::from(place))
    }
}

impl Drawings {
    /// The garden at a place in My garden, unless it is a level that is generated.
    pub fn at_place(&self, rules: &Rules, place: u8) -> Option<&Drawing> {
        match index(place) {
            None => self.on_offer(rules).nth(place.into()),
            Some(index) if rules.has_map() => self.pack.gardens.get(index),
            Some(index) => self.of_level(rules, index as u16 + 1),
        }
    }

    /// How many lines the picker has.
    pub fn lines(&self, rules: &Rules) -> usize {
        rules.pack_size() + self.on_offer(rules).count()
    }
}
