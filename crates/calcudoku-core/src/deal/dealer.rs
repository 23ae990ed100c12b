use super::Order;
use super::attempt::attempt;
use super::dice::Dice;
use super::library::Library;
use crate::puzzle::{Level, Puzzle, Solution};

/// A puzzle that reasoning has finished, so that this is its only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealt {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its solution.
    pub solution: Solution,
    /// The level that it was dealt at.
    pub level: Level,
}

/// Deals puzzles. It holds only a cache, of at most 16 MB: keep it to deal faster.
#[derive(Debug, Default)]
pub struct Dealer {
    library: Library,
}

impl Dealer {
 /// TEMP
 pub fn once(&mut self, order: Order, seed: u64) -> Option<Dealt> { attempt(order, &mut Dice::new(seed), &mut self.library) }

    /// The puzzle of this order and seed, the same on every target.
    pub fn deal(&mut self, order: Order, seed: u64) -> Dealt {
        let mut dice = Dice::new(seed);
        loop {
            if let Some(dealt) = attempt(order, &mut dice, &mut self.library) {
                return dealt;
            }
        }
    }
}

/// The seed of a batch's `n`th puzzle, from 0. The first is `seed` itself.
///
/// The stride is 2⁶⁴ over the golden ratio, which keeps the batches of nearby seeds apart.
pub const fn nth_seed(seed: u64, n: u64) -> u64 {
    seed.wrapping_add(n.wrapping_mul(0x9E37_79B9_7F4A_7C15))
}
