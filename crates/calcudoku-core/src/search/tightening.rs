//! The smallest change that leaves an ambiguous puzzle with one solution.

use super::inquiry::Inquiry;
use super::mend::clues_met;
use super::{Budget, Diagnosis, Mend, Verdict};
use crate::puzzle::{Cage, Cell, Cells, Clue, Operation, Puzzle, Solution};

/// A setter can do without this advice, so it never takes long.
const MOST_STEPS: Budget = Budget::of_steps(100_000_000);

/// For a verdict of [`Verdict::Several`], one change that keeps one of the two solutions and constraints
/// out the other: a new clue, or else a given. It leaves no other solution, if any such change does.
pub(super) fn tighten(puzzle: &Puzzle, verdict: &Verdict, budget: Budget) -> Diagnosis {
    let mut inquiry = Inquiry::new(puzzle, budget.min(MOST_STEPS));
    let mut changes = Vec::new();
    for solution in verdict.solutions() {
        for &cage in puzzle.cages() {
            let clues = clues_met(cage.cells(), &inquiry.signs, solution).into_iter();
            changes.extend(clues.filter_map(|clue| Mend::new(&[cage], &[(cage.cells(), clue)])));
            let open = cage.cells() & verdict.differences();
            changes.extend(open.filter_map(|cell| parting(cage, cell, &inquiry.signs, solution)));
        }
    }
    changes.retain(|mend| {
        verdict.solutions().any(|solution| !mend.new.iter().all(|cage| cage.is_met_in(solution)))
    });
    let (clues, mut givens): (Vec<_>, Vec<_>) =
        changes.into_iter().partition(|it| it.new.len() == 1);
    for solution in verdict.solutions().filter(|_| !puzzle.rules().variant().cages_cover()) {
        givens.extend(
            verdict.differences().map(|cell| Mend::giving(&[(cell, Some(solution[cell]))])),
        );
    }
    inquiry.keep_best(clues);
    if !inquiry.found.mends.iter().any(|mend| mend.is_unique) {
        inquiry.found.mends.clear();
        inquiry.keep_best(givens);
    }
    // More work than the most that it takes would not be spent.
    Diagnosis { is_complete: inquiry.found.is_complete || budget >= MOST_STEPS, ..inquiry.found }
}

/// Makes the cell a cage by itself. The rest of its cage keeps its sign if it can.
fn parting(cage: Cage, cell: Cell, signs: &[Operation], solution: &Solution) -> Option<Mend> {
    let rest = cage.cells() - Cells::only(cell);
    let clues = clues_met(rest, signs, solution).into_iter();
    let clue = clues.min_by_key(|clue| clue.operation != cage.clue().operation)?;
    let given = Clue::new(solution[cell].value(), Operation::Given);
    Mend::new(&[cage], &[(rest, clue), (Cells::only(cell), given)])
}
