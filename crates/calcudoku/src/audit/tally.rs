//! The figures of one size and level, in memory that does not grow with the count.

use std::collections::BTreeMap;
use std::time::Duration;

use calcudoku_core::deal::Order;
use calcudoku_core::puzzle::Variant;

use super::finding::{AMBIGUOUS, Finding};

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
    breaches: BTreeMap<&'static str, (u64, u64)>,
    givens: Histogram,
    passes: Histogram,
    dealing: Duration,
}

impl Tally {
    /// The heads of the columns of [`Self::row`].
    pub fn heads(variant: Variant) -> String {
        let free = if variant.cages_cover() { "one-cell cages" } else { "digits given" };
        let first =
            format!("size  level        puzzles  ambiguous  {free:>14}    passes  time to deal");
        format!("{first}\n{:>53}  (median)        (mean)", "(median)")
    }

    pub fn new(order: Order) -> Self {
        Self {
            order,
            puzzles: 0,
            breaches: BTreeMap::new(),
            givens: Histogram::default(),
            passes: Histogram::default(),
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
        self.breaches.get(AMBIGUOUS).map_or(0, |&(count, _)| count)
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
        let (size, level) = (self.order.size(), self.order.level().key());
        let line = |(breach, (count, seed)): (&&str, &(u64, u64))| {
            format!("{size} {level}, {count} of {}, first with seed {seed}: {breach}", self.puzzles)
        };
        self.breaches.iter().map(line).collect()
    }
}

#[cfg(test)]
mod tests {
    use calcudoku_core::deal::Dealt;
    use calcudoku_core::notation::{Letters, read};
    use calcudoku_core::puzzle::{Level, Size};

    use super::*;
    use crate::audit::finding::breaches;
    use crate::batch;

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
    fn an_ambiguous_puzzle_is_reported_with_its_seed() {
        let order = Order::new(Size::clamped(4), Level::Easy).unwrap();
        let puzzle = read("4:abbba_12,a3a7a3a7a7a3a7a3", Letters::Rows).unwrap().puzzle;
        let breaches = breaches(order, &Dealt { puzzle, ..batch::deal(order, 6) });
        let mut tally = Tally::new(order);
        tally.add(Finding::new(order, 5));
        assert_eq!(tally.broken_promises(), [""; 0]);
        tally.add(Finding { breaches, ..Finding::new(order, 6) });
        assert_eq!(tally.ambiguous(), 1);
        let report = "4×4 easy, 1 of 2, first with seed 6: it has more than one solution";
        assert!(tally.broken_promises().contains(&report.to_owned()));
    }
}
