//! Checking a dealt puzzle against its order, from the puzzle alone.

use super::{Dealt, Order, Recipe};
use crate::logic::grade;
use crate::puzzle::{Cage, Digit, Operation, Solution};

/// A way in which a puzzle is not what was ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// Its size or its level is another.
    Mislabelled,
    /// Its solution does not meet its clues.
    WrongSolution,
    /// A cage is larger than the level allows.
    CageTooLarge,
    /// It has more one-cell cages than the level allows.
    TooManyGivens,
    /// A cage has an operation that was not ordered, or `−` or `÷` on more than two cells, or
    /// a sign that should be hidden.
    StrayOperation,
    /// The last operation is in no cage.
    LastOperationMissing,
    /// The level's reasoning does not finish it.
    TooHard,
    /// Shallower reasoning finishes it.
    TooEasy,
}

impl Order {
    /// Every way in which the puzzle breaks this order's promise.
    pub fn breaches(self, dealt: &Dealt) -> Vec<Breach> {
        let Dealt { puzzle, solution, level } = dealt;
        let (recipe, cages) = (Recipe::of(self.level()), puzzle.cages());
        let (givens, larger): (Vec<&Cage>, Vec<&Cage>) =
            cages.iter().partition(|cage| cage.cells().len() == 1);
        let uses = |cage: &Cage, operation| self.uses(cage, operation, solution);
        let is_stray = |cage: &&Cage| !self.operations().any(|operation| uses(cage, operation));
        let shows = |operation| larger.iter().any(|cage| uses(cage, operation));
        let grade = grade(puzzle);
        let checks = [
            (Breach::Mislabelled, (puzzle.size(), *level) != (self.size(), self.level())),
            (Breach::WrongSolution, !puzzle.is_solved_by(solution)),
            (
                Breach::CageTooLarge,
                larger.iter().any(|cage| cage.cells().len() > recipe.largest_cage()),
            ),
            (Breach::TooManyGivens, givens.len() > recipe.most_givens(self.size())),
            (Breach::StrayOperation, larger.iter().any(is_stray)),
            (Breach::LastOperationMissing, !self.operations().last().is_some_and(shows)),
            (Breach::TooHard, grade.is_none_or(|depth| depth > recipe.depth)),
            (Breach::TooEasy, grade.is_some_and(|depth| depth < recipe.depth)),
        ];
        checks.into_iter().filter_map(|(breach, is_broken)| is_broken.then_some(breach)).collect()
    }

    /// Whether the cage makes its target by the operation, shown or hidden as ordered.
    fn uses(self, cage: &Cage, operation: Operation, solution: &Solution) -> bool {
        let digits: Vec<Digit> = cage.cells().map(|cell| solution[cell]).collect();
        let sign = if self.hides_operations() { Operation::Hidden } else { operation };
        cage.clue().operation == sign
            && Operation::Hidden.readings(digits.len()).contains(&operation)
            && operation.apply(&digits) == Some(cage.clue().target)
    }
}
