//! The sets of digits that make each target, in a cage whose shape is not known.

use std::collections::BTreeMap;
use std::iter::repeat_n;
use std::ops::RangeInclusive;

use crate::puzzle::{Clue, Digit, Digits, Operation, Size};

/// The most combinations in one table: enough for six cells on 9×9, with every target.
pub const MOST_COMBINATIONS: usize = 3000;

/// Which combinations to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The grid, which gives the digits.
    pub size: Size,
    /// A hidden operation stands for each that it could be.
    pub operation: Operation,
    /// The number of cells in the cage.
    pub cells: usize,
    /// One target, or else all of them.
    pub target: Option<u64>,
    /// Whether a digit may come more than once, as it can in a cage that bends.
    pub repeats: bool,
}

/// The ways to meet one clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClueWays {
    /// The clue, whose operation is never hidden.
    pub clue: Clue,
    /// Each has its smallest digit first, and they are in rising order.
    pub combinations: Vec<Vec<Digit>>,
}

impl ClueWays {
    /// The digits that the cage must hold, whichever combination it has.
    pub fn certain_digits(&self) -> Digits {
        let sets = self.combinations.iter().map(|each| each.iter().copied().collect::<Digits>());
        sets.reduce(|common, set| common & set).unwrap_or_default()
    }
}

/// Whether a combination has a digit twice, and so cannot lie in one line.
pub fn has_repeat(combination: &[Digit]) -> bool {
    combination.windows(2).any(|pair| pair[0] == pair[1])
}

impl Question {
    /// A row for each clue that can be met, smallest target first.
    /// `None` past [`MOST_COMBINATIONS`].
    pub fn table(self) -> Option<Vec<ClueWays>> {
        let mut found = Vec::new();
        for &operation in self.operation.readings(self.cells) {
            Search::new(self, operation, &mut found).extend(self.size.get() as u64)?;
        }
        found.sort_unstable();
        let mut rows: BTreeMap<(u64, Operation), Vec<Vec<Digit>>> = BTreeMap::new();
        found.into_iter().for_each(|(clue, digits)| rows.entry(clue).or_default().push(digits));
        let row = |((target, operation), combinations)| ClueWays {
            clue: Clue::new(target, operation),
            combinations,
        };
        Some(rows.into_iter().map(row).collect())
    }

    /// Two copies of a digit share no line, so a cage needs a further cell to join each pair.
    fn most_copies(self) -> usize {
        if self.repeats { self.cells.div_ceil(2).min(self.size.get()) } else { 1 }
    }
}

type Found = ((u64, Operation), Vec<Digit>);

/// Chooses how many of each digit, largest first, and gives up on a choice as soon as no
/// way to finish it has a wanted total. The work then follows the length of the answer.
struct Search<'a> {
    question: Question,
    operation: Operation,
    /// What the digits' sum or product, whichever goes with the operation, may be.
    totals: RangeInclusive<u128>,
    chosen: Vec<Digit>,
    found: &'a mut Vec<Found>,
}

impl<'a> Search<'a> {
    fn new(question: Question, operation: Operation, found: &'a mut Vec<Found>) -> Self {
        let largest = question.size.get() as u128;
        let totals = match (operation, question.target) {
            // The other digits together come to no more than the largest.
            (Operation::Subtract, _) => 0..=2 * largest,
            (Operation::Divide, _) => 0..=largest * largest,
            (_, Some(target)) => target.into()..=target.into(),
            (_, None) => 0..=u64::MAX.into(),
        };
        Self { question, operation, totals, chosen: Vec::new(), found }
    }

    /// Finishes the chosen digits in every way with digits up to `largest`.
    fn extend(&mut self, largest: u64) -> Option<()> {
        let (so_far, left) = (self.chosen.len(), self.question.cells - self.chosen.len());
        if left == 0 {
            return self.keep();
        }
        let Some(digit) = Digit::new(largest).filter(|_| self.can_finish(largest, left)) else {
            return Some(());
        };
        for copies in 0..=self.question.most_copies().min(left) {
            self.chosen.resize(so_far + copies, digit);
            self.extend(largest - 1)?;
        }
        self.chosen.truncate(so_far);
        Some(())
    }

    fn keep(&mut self) -> Option<()> {
        let is_wanted = |made: &u64| self.question.target.is_none_or(|target| target == *made);
        if let Some(made) = self.operation.apply(&self.chosen).filter(is_wanted) {
            self.found.push(((made, self.operation), self.chosen.iter().rev().copied().collect()));
        }
        (self.found.len() <= MOST_COMBINATIONS).then_some(())
    }

    fn can_finish(&self, largest: u64, left: usize) -> bool {
        let copies = self.question.most_copies();
        let supply = (1..=largest).flat_map(|value| repeat_n(value, copies));
        largest as usize * copies >= left
            && self.total_with(supply.clone().take(left)) <= *self.totals.end()
            && self.total_with(supply.rev().take(left)) >= *self.totals.start()
            && self.has_the_factors(largest)
    }

    /// Whether what a product still lacks can be made of digits up to `largest`.
    fn has_the_factors(&self, largest: u64) -> bool {
        let (Operation::Multiply, Some(target @ 1..)) = (self.operation, self.question.target)
        else {
            return true;
        };
        let product =
            self.operation.apply(&self.chosen).filter(|&so_far| target.is_multiple_of(so_far));
        let Some(mut rest) = product.map(|so_far| target / so_far) else { return false };
        for factor in 2..=largest {
            while rest.is_multiple_of(factor) {
                rest /= factor;
            }
        }
        rest == 1
    }

    fn total_with(&self, more: impl Iterator<Item = u64>) -> u128 {
        let values = self.chosen.iter().map(|digit| digit.value()).chain(more).map(u128::from);
        match self.operation {
            Operation::Multiply | Operation::Divide => values.fold(1, u128::saturating_mul),
            _ => values.sum(),
        }
    }
}
