//! Tries changes to a puzzle within one budget, and keeps the best.

use super::constraint::Constraint;
use super::{Budget, Diagnosis, Mend, Verdict, tree};
use crate::puzzle::{Cage, Operation, Puzzle};

/// One hard search takes no more than this part of the budget from all the others.
const SHARES: u64 = 32;

/// Where several signs would do, setters favour them in this order.
const SIGNS: [Operation; 4] =
    [Operation::Divide, Operation::Subtract, Operation::Add, Operation::Multiply];

pub(super) struct Inquiry<'a> {
    pub puzzle: &'a Puzzle,
    /// The signs that a new clue may have: in a puzzle that shows none, it shows none either.
    pub signs: Vec<Operation>,
    pub found: Diagnosis,
    budget: Budget,
    share: Budget,
}

impl<'a> Inquiry<'a> {
    pub fn new(puzzle: &'a Puzzle, budget: Budget) -> Self {
        let is_signed = |cage: &Cage| Operation::ARITHMETIC.contains(&cage.clue().operation);
        let signs = match puzzle.cages().iter().any(is_signed) {
            true => SIGNS.to_vec(),
            false => puzzle.rules().variant().operations().highest().into_iter().collect(),
        };
        Self {
            puzzle,
            signs,
            found: Diagnosis { is_complete: true, ..Diagnosis::default() },
            budget,
            share: Budget::of_steps(budget.steps() / SHARES),
        }
    }

    pub fn search(&mut self, constraints: &[Constraint]) -> Verdict {
        let allowed = self.share.min(self.budget);
        let mut left = allowed;
        let verdict = tree::search(self.puzzle.rules(), constraints, &mut left);
        self.budget.spend(allowed.steps() - left.steps());
        self.found.is_complete &= verdict != Verdict::Undecided;
        verdict
    }

    /// The verdict on the puzzle with this change.
    pub fn search_with(&mut self, mend: &Mend) -> Verdict {
        let kept = self.puzzle.cages().iter().filter(|cage| !mend.old.contains(cage));
        let mut givens = *self.puzzle.givens();
        mend.givens.iter().for_each(|&(cell, digit)| givens[cell] = digit);
        self.search(&Constraint::all(mend.new.iter().chain(kept), &givens))
    }

    /// Lists the best of these changes that gives the puzzle a solution, and says if one does.
    pub fn keep_best(&mut self, changes: impl IntoIterator<Item = Mend>) -> bool {
        let signs = self.signs.clone();
        let (mut best, rank) = (None, |mend: &Mend| mend.rank(&signs));
        for mut mend in changes {
            if best.as_ref().is_some_and(|best| rank(best) <= rank(&mend)) {
                continue;
            }
            mend.is_unique = match self.search_with(&mend) {
                Verdict::Unique(_) => true,
                Verdict::Several(..) => false,
                Verdict::None | Verdict::Undecided => continue,
            };
            best = best.into_iter().chain([mend]).min_by_key(rank);
        }
        let (Some(best), mends) = (best, &mut self.found.mends) else { return false };
        mends.insert(mends.partition_point(|other| rank(other) <= rank(&best)), best);
        mends.truncate(Diagnosis::MOST_MENDS);
        true
    }
}
