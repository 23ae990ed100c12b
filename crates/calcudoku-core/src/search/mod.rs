//! The exhaustive search: whether any puzzle has no solution, one or several.
//!
//! It shares no reasoning with the generator or the human techniques, so it can judge them.
//!
//! ```
//! use calcudoku_core::puzzle::{Clue, Draft, DraftCage, Operation, Size};
//! use calcudoku_core::search::{Budget, Verdict, solve};
//!
//! // Every 3×3 Latin square adds up to 18.
//! let clue = Some(Clue::new(18, Operation::Add));
//! let cages = vec![DraftCage { cells: Size::MIN.cells(), clue }];
//! let puzzle = Draft::new(Size::MIN, cages).finish().unwrap();
//! assert!(matches!(solve(&puzzle, Budget::DEFAULT), Verdict::Several(..)));
//! ```

mod amount;
mod balance;
mod bounds;
mod budget;
mod constraint;
mod diagnosis;
mod distinct_sum;
mod flaws;
mod houses;
mod implied;
mod inquiry;
mod mend;
mod mending;
mod narrowing;
mod position;
mod slips;
mod table;
mod tightening;
mod tree;
mod weighing;

pub use budget::Budget;
pub use diagnosis::{Diagnosis, diagnose};
pub use flaws::{clash, is_unfillable};
pub use mend::Mend;

use crate::puzzle::{Cells, Puzzle, Solution};
use constraint::Constraint;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This one, and provably no other.
    Unique(Solution),
    /// These two, and perhaps more.
    Several(Solution, Solution),
    /// Provably none.
    None,
    /// The budget ran out, which proves nothing.
    Undecided,
}

impl Verdict {
    /// The solutions that it holds: none, one or two.
    pub fn solutions(&self) -> impl Iterator<Item = &Solution> {
        let solutions = match self {
            Self::Unique(only) => [Some(only), None],
            Self::Several(first, second) => [Some(first), Some(second)],
            Self::None | Self::Undecided => [None, None],
        };
        solutions.into_iter().flatten()
    }

    /// The cells in which its two solutions differ, if it has two.
    pub fn differences(&self) -> Cells {
        let Self::Several(first, second) = self else { return Cells::EMPTY };
        first.size().cells().filter(|&cell| first[cell] != second[cell]).collect()
    }
}

/// Counts the puzzle's solutions, up to two. The same puzzle and budget give the same
/// verdict on every machine.
pub fn solve(puzzle: &Puzzle, mut budget: Budget) -> Verdict {
    solve_within(puzzle, &mut budget)
}

/// Does as [`solve`], and takes the steps that it used out of the budget.
pub fn solve_within(puzzle: &Puzzle, budget: &mut Budget) -> Verdict {
    tree::search(puzzle.rules(), &Constraint::all(puzzle.cages(), puzzle.givens()), budget)
}
