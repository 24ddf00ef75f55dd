//! Seeded chance that lives in the state.

use bytemuck::{Pod, Zeroable};
use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use twox_hash::XxHash3_64;

/// The words of a xoshiro128++ generator. Ranges are mapped here, not by a crate,
/// so that no upgrade changes the gardens of a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Dice([u8; 16]);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let words = [stir(seed, 1), stir(seed, 2)].map(u64::to_le_bytes);
        Self(bytemuck::cast(words))
    }

    pub fn roll(&mut self) -> u32 {
        let mut generator = Xoshiro128PlusPlus::from_seed(self.0);
        let value = generator.next_u32();
        self.0 = generator.state();
        value
    }

    /// A number in `0..count`, or 0 when `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.roll()) * count as u64) >> 32) as usize
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        self.below(100) < usize::from(percent)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }

    /// Like [`Self::pick`], for choices that are never collected.
    pub fn pick_from<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        choices.nth(self.below(choices.clone().count()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Folds `value` into a running hash.
pub fn stir(hash: u64, value: u64) -> u64 {
    XxHash3_64::oneshot_with_seed(hash, &value.to_le_bytes())
}

/// The 64-bit XXH3 of `bytes`.
pub fn digest(bytes: &[u8]) -> u64 {
    seeded_digest(bytes, 0)
}

pub fn seeded_digest(bytes: &[u8], seed: u64) -> u64 {
    XxHash3_64::oneshot_with_seed(seed, bytes)
}
