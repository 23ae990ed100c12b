//! The figures of one size and level, in memory that does not grow with the count.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use calcudoku_core::deal::{Order, Recipe};
use calcudoku_core::logic::passes;

use super::promise::{Breach, breaches};
use crate::batch;

/// What the audit finds in one puzzle.
pub struct Finding {
    seed: u64,
    breaches: Vec<Breach>,
    givens: usize,
    passes: Option<usize>,
    dealing: Duration,
}

impl Finding {
    /// Deals the puzzle and examines it.
    pub fn new(order: Order, seed: u64) -> Self {
        let start = Instant::now();
        let dealt = batch::deal(order, seed);
        let dealing = start.elapsed();
        let givens = dealt.puzzle.cages().iter().filter(|cage| cage.cells().len() == 1).count();
        Self {
            seed,
            breaches: breaches(order, &dealt),
            givens,
            passes: passes(&dealt.puzzle),
            dealing,
        }
    }
}

/// How often each value came up.
#[derive(Default)]
struct Histogram(BTreeMap<usize, u64>);

impl Histogram {
    fn add(&mut self, value: usize) {
        *self.0.entry(value).or_default() += 1;
    }

    fn median(&self) -> Option<f64> {
        let count: u64 = self.0.values().sum();
        let nth = |place: u64| {
            let mut seen = 0;
            self.0.iter().find_map(|(&value, &times)| {
                seen += times;
                (seen > place).then_some(value as f64)
            })
        };
        Some(nth(count.checked_sub(1)? / 2)?.midpoint(nth(count / 2)?))
    }
}

/// A row of the table.
pub struct Tally {
    pub order: Order,
    pub puzzles: u64,
    /// How many puzzles broke each promise, and the seed of the first.
    breaches: BTreeMap<Breach, (u64, u64)>,
    givens: Histogram,
    passes: Histogram,
    dealing: Duration,
}

impl Tally {
    /// The heads of the columns of [`Self::row`].
    pub const HEADS: &str = "\
size  level        puzzles  ambiguous  one-cell cages    passes  time to deal
                                             (median)  (median)        (mean)";

    pub fn new(order: Order) -> Self {
        let (givens, passes) = Default::default();
        Self {
            order,
            puzzles: 0,
            breaches: BTreeMap::new(),
            givens,
            passes,
            dealing: Duration::ZERO,
        }
    }

    pub fn add(&mut self, finding: Finding) {
        self.puzzles += 1;
        for breach in finding.breaches {
            self.breaches.entry(breach).or_insert((0, finding.seed)).0 += 1;
        }
        self.givens.add(finding.givens);
        finding.passes.into_iter().for_each(|passes| self.passes.add(passes));
        self.dealing += finding.dealing;
    }

    pub fn ambiguous(&self) -> u64 {
        self.breaches.get(&Breach::Ambiguous).map_or(0, |&(count, _)| count)
    }

    pub fn row(&self) -> String {
        let median = |of: &Histogram| of.median().map_or("-".to_owned(), |value| value.to_string());
        let milliseconds = self.dealing.as_secs_f64() * 1e3 / self.puzzles as f64;
        format!(
            "{}   {:<11} {:>8} {:>10} {:>15} {:>9} {milliseconds:>10.3} ms",
            self.order.size(),
            self.order.level().key(),
            self.puzzles,
            self.ambiguous(),
            median(&self.givens),
            median(&self.passes),
        )
    }

    /// A line for each promise that was broken.
    pub fn broken_promises(&self) -> Vec<String> {
        let (size, level) = (self.order.size(), self.order.level());
        let of_puzzles = self.breaches.iter().map(|(breach, (count, seed))| {
            format!("{} in {count} puzzles, the first from seed {seed}", breach.words())
        });
        let most = Recipe::of(level).most_givens(size);
        let of_median = (self.givens.median() > Some(most as f64))
            .then(|| format!("the median of one-cell cages is over {most}"));
        of_puzzles.chain(of_median).map(|what| format!("{size} {}: {what}", level.key())).collect()
    }
}

#[cfg(test)]
mod tests {
    use calcudoku_core::puzzle::{Level, Size};

    use super::*;

    #[test]
    fn the_median_of_an_even_count_lies_between_the_middle_two() {
        let mut histogram = Histogram::default();
        assert_eq!(histogram.median(), None);
        [9, 1, 2, 1].into_iter().for_each(|value| histogram.add(value));
        assert_eq!(histogram.median(), Some(1.5));
        histogram.add(7);
        assert_eq!(histogram.median(), Some(2.0));
    }

    #[test]
    fn a_broken_promise_is_reported_with_a_seed_that_shows_it() {
        let order = Order::new(Size::clamped(6), Level::Easy).unwrap();
        let mut tally = Tally::new(order);
        for seed in [5, 6] {
            tally.add(Finding {
                breaches: vec![Breach::Ambiguous],
                givens: 7,
                ..Finding::new(order, seed)
            });
        }
        assert_eq!(tally.ambiguous(), 2);
        assert_eq!(
            tally.broken_promises(),
            [
                "6×6 easy: more than one solution in 2 puzzles, the first from seed 5",
                "6×6 easy: the median of one-cell cages is over 6",
            ]
        );
    }
}
