use super::cache::FillingCache;
use super::dice::Dice;
use super::{Order, caging, giving, latin};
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

/// Deals puzzles. It holds only a cache, which stays within about 4 MB: keep it to deal faster.
#[derive(Debug, Default)]
pub struct Dealer {
    cache: FillingCache,
}

/// Attempts that a seed gets: far more than any order needs.
const ATTEMPTS: usize = 20_000;
/// A seed that is tested to succeed with every order, so that a deal always ends.
const SURE_SEED: u64 = 0;

impl Dealer {
    /// The puzzle of this order and seed, the same on every target.
    pub fn deal(&mut self, order: Order, mut seed: u64) -> Dealt {
        loop {
            match self.try_seed(order, seed) {
                Some(dealt) => return dealt,
                None => seed = SURE_SEED,
            }
        }
    }

    fn try_seed(&mut self, order: Order, seed: u64) -> Option<Dealt> {
        let mut dice = Dice::new(seed ^ order.salt());
        (0..ATTEMPTS).find_map(|_| {
            let solution = latin::draw(order.rules(), &mut dice)?;
            match order.rules().variant().has_cages() {
                true => caging::attempt(order, solution, &mut dice, &mut self.cache),
                false => giving::attempt(order, solution, &mut dice),
            }
        })
    }
}

/// The seed of a batch's `n`th puzzle, from 0. The first is `seed` itself.
///
/// The stride is 2⁶⁴ over the golden ratio, which keeps the batches of nearby seeds apart.
pub const fn nth_seed(seed: u64, n: u64) -> u64 {
    seed.wrapping_add(n.wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Operation, Rules, Size, Variant};

    fn every_order() -> Vec<Order> {
        let plain = Size::all().flat_map(|size| Level::ALL.map(|level| Order::new(size, level)));
        let mixed = plain.flatten().flat_map(|order| {
            (0..16).map(move |mix| {
                let chosen = (0..4).filter(|place| mix >> place & 1 == 1);
                let chosen: Vec<_> = chosen.map(|place| Operation::ARITHMETIC[place]).collect();
                order.with_operations(chosen)
            })
        });
        let signed = mixed.flatten().flat_map(|order| [Ok(order), order.hiding_operations()]);
        let boxed = [Variant::Killer, Variant::Sudoku].into_iter().flat_map(|variant| {
            let rules = variant.sizes().map(move |size| Rules::at_least(variant, size));
            rules.flat_map(|rules| Level::ALL.map(|level| Order::new(rules, level)))
        });
        signed.chain(boxed).flatten().collect()
    }

    #[test]
    fn the_sure_seed_keeps_the_promise_of_every_order() {
        let (mut dealer, orders) = (Dealer::default(), every_order());
        assert_eq!(orders.len(), 742 + 14 + 11);
        for order in orders {
            let dealt = dealer.try_seed(order, SURE_SEED).unwrap_or_else(|| panic!("{order:?}"));
            assert_eq!(order.breaches(&dealt), [], "{order:?}");
        }
    }
}
