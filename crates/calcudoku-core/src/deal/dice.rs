//! Random choices that are the same on every target.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A named generator, asked only for 32-bit numbers.
pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of the members of a set.
    #[inline]
    pub fn pick<I: Iterator>(&mut self, mut set: I) -> Option<I::Item> {
        let count = set.size_hint().0 as u32;
        set.nth(self.below(count)? as usize)
    }

    /// A place in `weights`, as likely as its weight. `None` if all are 0.
    #[inline]
    pub fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let (roll, mut total) = (self.below(weights.iter().sum())?, 0);
        weights.iter().position(|weight| {
            total += weight;
            roll < total
        })
    }

    #[inline]
    pub fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == Some(0)
    }

    #[inline]
    fn below(&mut self, count: u32) -> Option<u32> {
        (count > 0).then(|| self.0.random_range(0..count))
    }
}
