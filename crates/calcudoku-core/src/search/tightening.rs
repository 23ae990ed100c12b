//! The smallest change that leaves an ambiguous puzzle with one solution.

use super::inquiry::Inquiry;
use super::mend::clues_met;
use super::{Budget, Diagnosis, Mend, Verdict};
use crate::puzzle::{Cage, Cell, Cells, Clue, Operation, Puzzle, Solution};

/// A setter can do without this advice, so it never takes long.
const MOST_STEPS: Budget = Budget::of_steps(100_000_000);

/// For a verdict of [`Verdict::Several`], one change that keeps one of the two solutions and rules
/// out the other: a new clue, or else a given. It leaves no other solution, if any such change does.
pub fn tighten(puzzle: &Puzzle, verdict: &Verdict, budget: Budget) -> Diagnosis {
    let mut inquiry = Inquiry::new(puzzle, budget.min(MOST_STEPS));
    let mut changes = Vec::new();
    for solution in verdict.solutions() {
        for &cage in puzzle.cages() {
            let clues = clues_met(cage.cells(), inquiry.signs, solution).into_iter();
            changes.extend(clues.filter_map(|clue| Mend::new(&[cage], &[(cage.cells(), clue)])));
            let open = cage.cells() & verdict.differences();
            changes.extend(open.filter_map(|cell| giving(cage, cell, inquiry.signs, solution)));
        }
    }
    let is_met = |cage: &Cage, solution: &Solution| {
        cage.clue().is_met_by(&cage.cells().map(|cell| solution[cell]).collect::<Vec<_>>())
    };
    changes.retain(|mend| {
        verdict.solutions().any(|solution| !mend.new.iter().all(|cage| is_met(cage, solution)))
    });
    let (clues, givens): (Vec<_>, Vec<_>) = changes.into_iter().partition(|it| it.new.len() == 1);
    inquiry.keep_best(clues);
    if !inquiry.found.mends.iter().any(|mend| mend.is_unique) {
        inquiry.found.mends.clear();
        inquiry.keep_best(givens);
    }
    inquiry.found
}

/// Makes the cell a given. The rest of its cage keeps its sign if it can.
fn giving(cage: Cage, cell: Cell, signs: &[Operation], solution: &Solution) -> Option<Mend> {
    let rest = cage.cells() - Cells::only(cell);
    let clues = clues_met(rest, signs, solution).into_iter();
    let clue = clues.min_by_key(|clue| clue.operation != cage.clue().operation)?;
    let given = Clue::new(solution[cell].value(), Operation::Given);
    Mend::new(&[cage], &[(rest, clue), (Cells::only(cell), given)])
}
