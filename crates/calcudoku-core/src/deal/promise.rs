//! Checking a dealt puzzle against its order, from the puzzle alone.

use super::giving::with_opposite;
use super::{Dealt, Order};
use crate::logic::grade;
use crate::puzzle::{Cage, Cells, Digit, Operation, Solution};

/// A way in which a puzzle is not what was ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// Its game, its size or its level is another.
    Mislabelled,
    /// Its solution does not meet its clues.
    WrongSolution,
    /// A cage is larger than the level allows.
    CageTooLarge,
    /// It has more one-cell cages than the level allows.
    TooManyLoneCells,
    /// A cage has an operation that was not ordered, or `−` or `÷` on more than two cells, or
    /// a sign that should be hidden.
    StrayOperation,
    /// The last operation is in no cage.
    LastOperationMissing,
    /// It has cages and more givens than the level allows, or no cages and givens that a half turn
    /// would change.
    StrayGivens,
    /// The level's reasoning does not finish it.
    TooHard,
    /// Shallower reasoning finishes it.
    TooEasy,
}

impl Order {
    /// Every way in which the puzzle breaks this order's promise.
    pub fn breaches(self, dealt: &Dealt) -> Vec<Breach> {
        let Dealt { puzzle, solution, level } = dealt;
        let (recipe, cages) = (self.recipe(), puzzle.cages());
        let (lone, larger): (Vec<&Cage>, Vec<&Cage>) =
            cages.iter().partition(|cage| cage.cells().len() == 1);
        let uses = |cage: &Cage, operation| self.uses(cage, operation, solution);
        let is_stray = |cage: &&Cage| !self.operations().any(|operation| uses(cage, operation));
        let shows = |operation| larger.iter().any(|cage| uses(cage, operation));
        let grade = grade(puzzle);
        let checks = [
            (Breach::Mislabelled, (puzzle.rules(), *level) != (self.rules(), self.level())),
            (Breach::WrongSolution, !puzzle.is_solved_by(solution)),
            (
                Breach::CageTooLarge,
                larger.iter().any(|cage| cage.cells().len() > recipe.largest_cage()),
            ),
            (Breach::TooManyLoneCells, lone.len() > recipe.most_lone_cells(self.size())),
            (Breach::StrayOperation, larger.iter().any(is_stray)),
            (Breach::LastOperationMissing, !self.operations().highest().is_none_or(shows)),
            (Breach::StrayGivens, !self.allows_givens(puzzle.givens().cells())),
            (Breach::TooHard, grade.is_none_or(|depth| depth > recipe.depth)),
            (Breach::TooEasy, grade.is_some_and(|depth| depth < recipe.depth)),
        ];
        checks.into_iter().filter_map(|(breach, is_broken)| is_broken.then_some(breach)).collect()
    }

    fn allows_givens(self, given: Cells) -> bool {
        match self.rules().variant().has_cages() {
            true => given.len() <= self.recipe().givens(self.size()),
            false => given.map(|cell| with_opposite(cell, self.size())).collect::<Cells>() == given,
        }
    }

    /// Whether the cage makes its target by the operation, shown or hidden as ordered.
    fn uses(self, cage: &Cage, operation: Operation, solution: &Solution) -> bool {
        let digits: Vec<Digit> = cage.cells().map(|cell| solution[cell]).collect();
        let sign = if self.hides_operations() { Operation::Hidden } else { operation };
        cage.clue().operation == sign
            && (digits.len() == 2 || !matches!(operation, Operation::Subtract | Operation::Divide))
            && operation.apply(&digits) == Some(cage.clue().target)
    }
}
