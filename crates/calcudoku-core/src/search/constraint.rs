use super::amount::Amount;
use super::bounds;
use crate::puzzle::{Cage, Cell, Cells, Clue, Digit, Digits, Givens, Grid, Operation};

/// What some cells must make: a cage's clue, or a total that the houses imply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Constraint {
    pub cells: Cells,
    pub demand: Demand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Demand {
    Clue(Clue),
    /// A hidden operation that may be any of the four, however many cells there are.
    AnyOperation(u64),
    Amount(Amount),
}

/// One way to meet a constraint: a total, made with no digit above the largest.
type Reading = (Amount, Digit);

impl From<&Cage> for Constraint {
    fn from(cage: &Cage) -> Self {
        Self { cells: cage.cells(), demand: Demand::Clue(cage.clue()) }
    }
}

impl Constraint {
    /// All that these cages and givens demand.
    pub fn all<'a>(cages: impl IntoIterator<Item = &'a Cage>, givens: &Givens) -> Vec<Self> {
        let given = |(cell, digit): (Cell, Digit)| Self {
            cells: Cells::only(cell),
            demand: Demand::Clue(Clue::new(digit.value(), Operation::Given)),
        };
        cages.into_iter().map(Self::from).chain(givens.each().map(given)).collect()
    }

    /// The clues of which the cells must meet one. A total too large for a clue has none.
    pub fn clues(&self) -> impl Iterator<Item = Clue> {
        let mut clues = [None; 3];
        match self.demand {
            Demand::Clue(clue) => clues[0] = Some(clue),
            Demand::Amount(total) => clues[0] = total.clue(),
            Demand::AnyOperation(target) => {
                clues = [Operation::Hidden, Operation::Subtract, Operation::Divide]
                    .map(|operation| Some(Clue::new(target, operation)));
            }
        }
        clues.into_iter().flatten()
    }

    /// Its target, if it is a cage of different digits.
    pub const fn distinct_sum(&self) -> Option<u64> {
        match self.demand {
            Demand::Clue(clue) if clue.operation.is_distinct() => Some(clue.target),
            _ => None,
        }
    }

    /// Whether its fillings are far fewer than those of a sum on the same cells.
    pub fn is_product(&self) -> bool {
        match self.demand {
            Demand::Clue(clue) => clue.operation == Operation::Multiply,
            Demand::Amount(total) => total.operation() == Operation::Multiply,
            Demand::AnyOperation(_) => false,
        }
    }

    /// The candidates that the bounds of some reading leave to its cells, and the work
    /// that this took, in cells weighed. It is exact once every cell is decided.
    pub fn bound(&self, candidates: &Grid<Digits>) -> (Grid<Digits>, usize) {
        let mut allowed = Grid::filled(Digits::EMPTY);
        if let Some(digits) = self.decided(candidates)
            && !matches!(self.demand, Demand::Amount(_))
        {
            let is_met = self.clues().any(|clue| clue.is_met_by(&digits));
            return (if is_met { *candidates } else { allowed }, 0);
        }
        let mut work = 0;
        for (total, largest) in self.readings(candidates) {
            work += self.cells.len() * total.amounts().count();
            if let Some(narrowed) = bounds::narrow(total, largest, self.cells, candidates) {
                self.cells.for_each(|cell| allowed[cell] |= narrowed[cell]);
            }
        }
        (allowed, work)
    }

    /// What its digits make by this operation, if only one total is still within bounds.
    pub fn known_total(&self, operation: Operation, candidates: &Grid<Digits>) -> Option<Amount> {
        if let Some(target) = self.decided(candidates).and_then(|digits| operation.apply(&digits)) {
            return Amount::of(Clue::new(target, operation));
        }
        let mut readings = self.readings(candidates);
        readings.retain(|&(total, largest)| {
            bounds::narrow(total, largest, self.cells, candidates).is_some()
        });
        match readings[..] {
            [(total, _)] if total.operation() == operation => Some(total),
            _ => None,
        }
    }

    fn decided(&self, candidates: &Grid<Digits>) -> Option<Vec<Digit>> {
        self.cells.map(|cell| candidates[cell].single()).collect()
    }

    fn readings(&self, candidates: &Grid<Digits>) -> Vec<Reading> {
        if let Demand::Amount(total) = self.demand {
            return vec![(total, Digit::MAX)];
        }
        let mut readings = Vec::new();
        let mut add = |clue: Option<Clue>, largest| {
            readings.extend(clue.and_then(Amount::of).map(|total| (total, largest)));
        };
        for clue in self.clues() {
            for &operation in clue.operation.readings(self.cells.len()) {
                let clue = Clue { operation, ..clue };
                if matches!(operation, Operation::Add | Operation::Multiply) {
                    add(Some(clue), Digit::MAX);
                } else {
                    let digits: Digits = self.cells.map(|cell| candidates[cell]).collect();
                    digits.for_each(|largest| add(clue.total_given_largest(largest), largest));
                }
            }
        }
        readings
    }
}
