//! Which rules a score was made under. Configs that have one file name share a ranking.

use bytemuck::{Pod, Zeroable};

use super::Rules;
use crate::base::dice::stir;

/// A digest of the rules, and whether they are others than the loaded ones. Zero is not known, as
/// in version 1, and counts as the loaded rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct RulesMark(u16);

const OTHER: u16 = 1 << 15;

impl RulesMark {
    /// Of all that bears on a score in the Tour. Saved scores hold the result, so a new rule may
    /// join in only where it is not as before.
    pub fn of(rules: &Rules) -> Self {
        let terms = &rules.terms;
        let of_terms = [
            terms.points_per_soil,
            terms.points_per_bell,
            terms.points_per_tool,
            terms.rain.0.into(),
            terms.rebuild.0.into(),
            terms.gardener_speed.0.into(),
            terms.rusty_percent.into(),
            terms.lives.into(),
        ];
        let of_levels = rules.tour().iter().flat_map(|level| {
            [
                level.seed,
                level.soil.into(),
                level.tool_speed.0.into(),
                level.clock_seconds.into(),
                level.width.into(),
                level.height.into(),
                level.tools.into(),
            ]
        });
        let numbers = of_terms.into_iter().chain(of_levels).map(u64::from);
        Self::from_digest((numbers.fold(rules.levels_fingerprint, stir) as u16 & !OTHER).max(1))
    }

    pub const fn from_digest(digest: u16) -> Self {
        Self(digest & !OTHER)
    }

    pub const fn digest(self) -> u16 {
        self.0 & !OTHER
    }

    pub const fn is_other(self) -> bool {
        self.0 & OTHER != 0
    }

    /// The same rules, as they stand to those that are `loaded`.
    #[must_use]
    pub const fn seen_from(self, loaded: Self) -> Self {
        let is_other = self.digest() != 0 && self.digest() != loaded.digest();
        Self(self.digest() | if is_other { OTHER } else { 0 })
    }
}
