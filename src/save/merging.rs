//! Merges score lists into the Tour's ranking, so that no entry is doubled or comes back cleared.

use super::cleared::Cleared;
use super::score_list::ScoreList;
use crate::base::dice::{seeded_digest, stir};
use crate::game::rankings::{Entry, Name, Ranking};

/// The lists that are merged at every start.
#[derive(Default)]
pub struct Lists {
    /// The score file.
    pub own: ScoreList,
    /// The list beside the config.
    pub imported: Ranking,
}

impl Lists {
    /// Adds to `ranking` whatever it lacks and the player has not cleared.
    pub fn merge_into(&self, ranking: &mut Ranking, cleared: &Cleared) {
        merge(ranking, self.own.ranking.entries().copied(), cleared);
        let before = *ranking;
        let imported = self.imported.entries().map(|&entry| {
            // Each program numbers its entries from 1.
            let is_other = |held: &Entry| held.name != entry.name && held.score != entry.score;
            let own_id = made_up_id(entry.name, entry.score, 0);
            let clashes =
                |held: &Entry| held.id == own_id || (held.id == entry.id && is_other(held));
            let id = if before.entries().any(clashes) && !has_twins(&self.imported, &entry) {
                own_id
            } else {
                entry.id
            };
            Entry { id, ..entry }
        });
        merge(ranking, imported, cleared);
    }

    /// `ranking` is being cleared. Keeps any later merge from undoing that: the lists may hold
    /// entries that `ranking` lacks, or an old copy with no ids may turn up.
    pub fn bar(&self, ranking: &Ranking, cleared: &mut Cleared) {
        let listed = self.own.ranking.entries().chain(self.imported.entries());
        (self.own.others.iter().chain(listed)).for_each(|entry| cleared.add(entry));
        for entry in ranking.entries() {
            for twin in 0..twins(ranking, entry) {
                let id = made_up_id(entry.name, entry.score, twin);
                cleared.add(&Entry { id, ..*entry });
            }
        }
    }
}

fn merge(ranking: &mut Ranking, entries: impl Iterator<Item = Entry>, cleared: &Cleared) {
    let before = *ranking;
    for entry in entries {
        // Without an id, an entry can be recognised only by its name and score.
        let is_twin = |twin| made_up_id(entry.name, entry.score, twin) == entry.id;
        let is_held = (0..twins(&before, &entry)).any(is_twin);
        if !is_held && !cleared.holds(&entry) {
            ranking.record(entry);
        }
    }
}

/// How many entries of `ranking` have this one's name and score.
fn twins(ranking: &Ranking, entry: &Entry) -> usize {
    let is_twin = |held: &&Entry| (held.name, held.score) == (entry.name, entry.score);
    ranking.entries().filter(is_twin).count()
}

fn has_twins(ranking: &Ranking, entry: &Entry) -> bool {
    twins(ranking, entry) > 1
}

/// The id of an entry that came without one, after so many twins. It is the same at every start.
pub fn made_up_id(name: Name, score: u32, earlier_twins: usize) -> u64 {
    let seed = stir(score.into(), earlier_twins as u64);
    seeded_digest(name.as_str().as_bytes(), seed).max(1)
}

/// The first id for `entry`, counting on from its twins, that `ranking` has not given away.
pub fn free_id(ranking: &Ranking, entry: &Entry, id_after: impl Fn(usize) -> u64) -> u64 {
    let mut ids = (twins(ranking, entry)..).map(id_after);
    ids.find(|&id| ranking.entries().all(|held| held.id != id))
        .unwrap_or_default()
}
