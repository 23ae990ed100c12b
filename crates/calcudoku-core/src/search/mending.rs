//! Looks for the slip that left a puzzle with no solution.

use super::constraint::{Constraint, Demand};
use super::inquiry::Inquiry;
use super::mend::{across_wall, clues_met, parts_keeping_clue};
use super::{Budget, Diagnosis, Mend, Verdict, slips};
use crate::puzzle::{Cage, Cell, Cells, Clue, Digit, Operation, Puzzle};

/// Looks for the slip in a puzzle whose verdict was [`Verdict::None`].
pub(super) fn find_slip(puzzle: &Puzzle, budget: Budget) -> Diagnosis {
    let (mut inquiry, cages) = (Inquiry::new(puzzle, budget), puzzle.cages());
    let mut unfillable = cages.to_vec();
    unfillable.retain(|cage| inquiry.search(&[cage.into()]) == Verdict::None);
    let wider_reading = wider_reading(&mut inquiry);
    // Cages can be at fault only if the rest of the puzzle has a solution without them.
    let without = |inquiry: &mut Inquiry, suspects: &[Cage]| {
        let has_all = unfillable.iter().all(|cage| suspects.contains(cage));
        has_all
            .then(|| inquiry.search_with(&Mend::removing(suspects)))
            .filter(|it| *it != Verdict::None)
    };
    for &cage in cages {
        if let Some(unclued) = without(&mut inquiry, &[cage]) {
            try_clues(&mut inquiry, cage, &unclued);
            try_parting(&mut inquiry, cage);
        }
    }
    if unfillable.is_empty() {
        puzzle.givens().each().for_each(|(cell, digit)| try_given(&mut inquiry, cell, digit));
    }
    for (place, &one) in cages.iter().enumerate() {
        let touches = |other: &&Cage| !(one.cells().neighbours() & other.cells()).is_empty();
        for &other in cages[..place].iter().filter(touches) {
            if without(&mut inquiry, &[one, other]).is_some() {
                let ways = [(one, other), (other, one)];
                for change in ways.map(|(from, to)| across_wall(from, to, &inquiry.signs)).concat()
                {
                    inquiry.keep_best([change]);
                }
            }
        }
    }
    Diagnosis { unfillable, wider_reading, ..inquiry.found }
}

fn wider_reading(inquiry: &mut Inquiry) -> Vec<Mend> {
    let cages = inquiry.puzzle.cages();
    let is_wide =
        |cage: &&Cage| cage.clue().operation == Operation::Hidden && cage.cells().len() > 2;
    if !cages.iter().any(|cage| is_wide(&cage)) {
        return Vec::new();
    }
    let mut constraints = Constraint::all(cages, inquiry.puzzle.givens());
    for (constraint, cage) in constraints.iter_mut().zip(cages).filter(|(_, cage)| is_wide(cage)) {
        constraint.demand = Demand::AnyOperation(cage.clue().target);
    }
    let verdict = inquiry.search(&constraints);
    let Some(solution) = verdict.solutions().next() else { return Vec::new() };
    let signed = |&cage: &Cage| {
        let signs = [Operation::Hidden, Operation::Subtract, Operation::Divide];
        let mut clues = clues_met(cage.cells(), &signs, solution).into_iter();
        let clue =
            clues.find(|it| it.target == cage.clue().target).filter(|&it| it != cage.clue())?;
        let is_unique = matches!(verdict, Verdict::Unique(_));
        Some(Mend { is_unique, ..Mend::new(&[cage], &[(cage.cells(), clue)])? })
    };
    cages.iter().filter(is_wide).filter_map(signed).collect()
}

/// Tries each other sign, and keeps the best other target. A hidden sign stays hidden.
fn try_clues(inquiry: &mut Inquiry, cage: Cage, unclued: &Verdict) {
    let typed = cage.clue();
    let is_signed = Operation::ARITHMETIC.contains(&typed.operation);
    let signs: &[Operation] = if is_signed { &Operation::ARITHMETIC } else { &[typed.operation] };
    let mut clues: Vec<Clue> =
        unclued.solutions().flat_map(|it| clues_met(cage.cells(), signs, it)).collect();
    if matches!(unclued, Verdict::Several(..)) {
        // Two solutions are only a sample, so the likely slips are tried as well.
        clues.extend(slips::likely(typed));
    }
    let mut keep_best = |is_wanted: &dyn Fn(&&Clue) -> bool| {
        let wanted = clues.iter().filter(is_wanted);
        inquiry.keep_best(wanted.filter_map(|&clue| Mend::new(&[cage], &[(cage.cells(), clue)])))
    };
    let mut is_mended = keep_best(&|clue| clue.operation == typed.operation);
    for &operation in signs {
        is_mended |= keep_best(&|&&clue| clue == Clue { operation, ..typed });
    }
    // Changing both halves of a clue is a last resort.
    if !is_mended {
        keep_best(&|_| true);
    }
}

/// Tries the cage as two, of which one lost its wall and its clue.
fn try_parting(inquiry: &mut Inquiry, cage: Cage) {
    for kept in parts_keeping_clue(cage) {
        let (parted, signs) = (cage.cells() - kept.cells(), inquiry.signs.clone());
        let verdict = inquiry.search_with(&Mend { new: vec![kept], ..Mend::removing(&[cage]) });
        let clues = verdict.solutions().flat_map(|solution| clues_met(parted, &signs, solution));
        let kept = (kept.cells(), kept.clue());
        inquiry.keep_best(clues.filter_map(|clue| Mend::new(&[cage], &[kept, (parted, clue)])));
    }
}

/// Tries the given as another digit, in the cell beside it, and not there at all.
fn try_given(inquiry: &mut Inquiry, cell: Cell, digit: Digit) {
    let (size, without) = (inquiry.puzzle.size(), Mend::giving(&[(cell, None)]));
    if inquiry.search_with(&without) == Verdict::None {
        return;
    }
    let free = Cells::only(cell).neighbours() & (size.cells() - inquiry.puzzle.givens().cells());
    let moves = free.map(|beside| Mend::giving(&[(cell, None), (beside, Some(digit))]));
    for other in size.digits().without(digit) {
        inquiry.keep_best([Mend::giving(&[(cell, Some(other))])]);
    }
    inquiry.keep_best([without]);
    inquiry.keep_best(moves);
}
