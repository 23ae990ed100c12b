//! Quick checks of a puzzle that is still being drawn.

use super::constraint::Constraint;
use super::{Budget, Verdict, tree};
use crate::puzzle::{Cage, Cells, Givens, Rules, list_fillings};

/// Whether a brief search proves that no digits can fill the cage, even on an empty grid.
pub fn is_unfillable(rules: Rules, cage: &Cage) -> bool {
    // An editor asks this of every cage at every key, and a short list is quicker than a search.
    if cage.cells().len() <= 3 {
        let mut fillings = Vec::new();
        list_fillings(rules, cage.clue(), cage.cells(), |_| rules.size().digits(), &mut fillings);
        return fillings.is_empty();
    }
    tree::search(rules, &[cage.into()], &mut Budget::of_steps(500_000)) == Verdict::None
}

/// The cells of some cages and givens that a brief search proves cannot all be met, none of which
/// could be left out. The cages need not cover the grid.
pub fn clash(rules: Rules, cages: &[Cage], givens: &Givens) -> Option<Cells> {
    let is_clash = |constraints: &[Constraint]| {
        tree::search(rules, constraints, &mut Budget::of_steps(300_000)) == Verdict::None
    };
    let all = Constraint::all(cages, givens);
    let mut blamed = is_clash(&all).then(|| all.clone())?;
    for constraint in &all {
        let others: Vec<Constraint> =
            blamed.iter().copied().filter(|it| it != constraint).collect();
        if is_clash(&others) {
            blamed = others;
        }
    }
    Some(blamed.iter().map(|constraint| constraint.cells).collect())
}
