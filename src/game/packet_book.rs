//! The best scores of the seed packets that were last played.

use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    /// Higher for one that was played later. 0 is an empty place.
    turn: u32,
    number: u32,
    score: u32,
}

/// The latest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct PacketBook([Entry; PacketBook::MOST]);

impl PacketBook {
    pub const MOST: usize = 30;

    fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.0.iter().filter(|entry| entry.turn != 0)
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> + Clone {
        self.entries().map(|entry| entry.number)
    }

    pub fn best(&self, number: u32) -> Option<u32> {
        let entry = self.entries().find(|entry| entry.number == number);
        entry.map(|entry| entry.score)
    }

    /// A packet has been played to its end.
    pub fn note(&mut self, number: u32, score: u32) {
        let is_again = self.numbers().next() == Some(number);
        let turn = self.0[0].turn.saturating_add((!is_again).into());
        self.take(Entry {
            turn,
            number,
            score,
        });
    }

    pub fn merge(&mut self, other: &Self) {
        other.entries().for_each(|&entry| self.take(entry));
    }

    fn take(&mut self, new: Entry) {
        let order = |entry: &Entry| (entry.turn, entry.number);
        let is_it = |entry: &&mut Entry| entry.turn != 0 && entry.number == new.number;
        if let Some(held) = self.0.iter_mut().find(is_it) {
            (held.turn, held.score) = (held.turn.max(new.turn), held.score.max(new.score));
        } else if order(&new) > order(&self.0[Self::MOST - 1]) {
            self.0[Self::MOST - 1] = new;
        }
        self.0
            .sort_unstable_by_key(|entry| std::cmp::Reverse(order(entry)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_thirty_played_keep_their_best_scores() {
        let mut book = PacketBook::zeroed();
        (0..30).for_each(|number| book.note(number, 1000 + number));
        book.note(0, 5);
        book.note(77, 9);
        book.note(77, 12);
        assert!(book.numbers().eq([77, 0].into_iter().chain((2..30).rev())));
        assert_eq!(
            [0, 1, 77].map(|it| book.best(it)),
            [Some(1000), None, Some(12)]
        );
    }

    #[test]
    fn two_books_merge_alike_either_way_round() {
        let (mut one, mut other) = (PacketBook::zeroed(), PacketBook::zeroed());
        (0..20).for_each(|number| one.note(number, 100));
        (19..39).rev().for_each(|number| other.note(number, 200));
        let before = one;
        one.merge(&other);
        other.merge(&before);
        assert_eq!((one, one.best(19)), (other, Some(200)));
        assert_eq!(one.numbers().count(), PacketBook::MOST);
    }
}
