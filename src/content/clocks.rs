//! Warns of a clock that is too short for its garden.

use super::Content;
use super::problem::Warnings;
use crate::base::units::FRAMES_PER_SECOND;
use crate::game::Drawing;
use crate::game::modes::{packet, tour};
use crate::game::options::{Options, Pace};
use crate::garden::Garden;
use crate::garden::paths::quick_route;

impl Content {
    /// The Tour's garden at `index`, or an example of it if it differs from run to run.
    pub(crate) fn example_garden(&self, index: usize) -> Garden {
        let level = &self.rules.levels[index];
        tour::lay_out(
            &self.rules,
            level,
            index as u64,
            &Options::default(),
            &self.drawings,
        )
    }

    /// How many gardens the file is about: its own, or else those of its Tour.
    pub(crate) fn own_gardens(&self) -> usize {
        match self.drawings.loaded().len() {
            _ if self.rules.packet().is_some() => packet::GARDENS.into(),
            0 => self.rules.tour().len(),
            count => count,
        }
    }

    pub(crate) fn own_garden(&self, index: usize) -> Garden {
        if let Some(number) = self.rules.packet() {
            return packet::course(number, index as u16 + 1, Pace::Normal).garden;
        }
        let loaded = self.drawings.loaded().get(index);
        loaded.map_or_else(|| self.example_garden(index), |it| *it.garden)
    }

    /// Seconds to sow a garden with no tool in the way.
    pub(super) fn quick_seconds(&self, garden: &Garden) -> u32 {
        quick_route(garden, self.rules.terms.gardener_speed).div_ceil(FRAMES_PER_SECOND)
    }
}

/// `clocks_at` has, for each level, the offset of the `level_max_time` that it plays by. Each of
/// those gets one warning at most.
pub fn check(content: &Content, clocks_at: &[Option<usize>], warnings: &mut Warnings) {
    let mut warned = Vec::new();
    for (index, (level, at)) in content.rules.tour().iter().zip(clocks_at).enumerate() {
        let Some(at) = at.filter(|at| !warned.contains(at)) else {
            continue;
        };
        let needed = content.quick_seconds(&content.example_garden(index));
        let (number, clock) = (index + 1, level.clock_seconds);
        if needed > clock.into() {
            warned.push(at);
            warnings.add(at, || {
                format!(
                    "\"level_max_time\" of {clock} s is too short for level {number}, where a \
                     quick route takes about {needed} s"
                )
            });
        }
    }
}

/// Likewise for a garden with a header, whose map begins at `at`.
pub fn check_own(drawing: &Drawing, at: usize, warnings: &mut Warnings) {
    let Some(header) = drawing.header.as_ref().filter(|it| it.clock_seconds > 0) else {
        return;
    };
    let needed = quick_route(&drawing.garden, header.gardener_speed).div_ceil(FRAMES_PER_SECOND);
    let clock = header.clock_seconds;
    if needed > clock.into() {
        warnings.add(at, || {
            format!("a clock of {clock} s is too short: a quick route takes about {needed} s")
        });
    }
}
