//! Which records belong to a garden of My garden.

use super::pack::place;
use super::records::{Plot, Record};
use super::rules::Level;
use super::{Drawing, Drawings, State};
use crate::base::dice::{seeded_digest, stir};

impl State {
    /// Whose records the garden at a place in My garden has. A level's follow its config too.
    pub fn plot_at(&self, place: u8, drawings: &Drawings) -> Option<Plot> {
        let (rules, options) = (&self.rules, &self.keepsakes.options);
        let drawn = drawings.at_place(rules, place).map(Drawing::identity);
        let Some(&level) = rules.level_at(place) else {
            return drawn.map(Plot::Drawn);
        };
        let grown = || {
            let choices = stir(place.into(), options.symmetric().into());
            seeded_digest(bytemuck::bytes_of(&rules.emblem), choices)
        };
        let level = Level {
            drawing: 0,
            seed: if drawn.is_some() { 0 } else { level.seed },
            ..level
        };
        let edition = options.edition(rules).index() as u64;
        let hash = stir(drawn.unwrap_or_else(grown), edition);
        let hash = seeded_digest(bytemuck::bytes_of(&level), hash);
        let hash = seeded_digest(bytemuck::bytes_of(&rules.terms), hash);
        Some(Plot::Drawn(hash.max(1)))
    }

    pub fn record_at(&self, place: u8, drawings: &Drawings) -> Record {
        let plot = self.plot_at(place, drawings);
        plot.map_or_else(Record::default, |plot| self.progress.record(plot))
    }

    /// Those of the pack's gardens, in order.
    pub fn pack_records(&self, drawings: &Drawings) -> impl Iterator<Item = Record> {
        (0..self.rules.pack_size()).map(move |index| self.record_at(place(index), drawings))
    }
}
