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
//! let puzzle = Draft { size: Size::MIN, cages }.finish().unwrap();
//! assert!(matches!(solve(&puzzle, Budget::DEFAULT), Verdict::Several(..)));
//! ```

mod bounds;
mod budget;
mod diagnosis;
mod implied;
mod inquiry;
mod lines;
mod measure;
mod mend;
mod narrowing;
mod position;
mod rule;
mod slips;
mod table;
mod tightening;
mod total;
mod tree;

pub use budget::Budget;
pub use diagnosis::{Diagnosis, clash, diagnose, is_unfillable};
pub use mend::Mend;
pub use tightening::tighten;

use crate::puzzle::{Cells, Puzzle, Solution};
use rule::Rule;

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
    let rules: Vec<Rule> = puzzle.cages().iter().map(Rule::from).collect();
    tree::search(puzzle.size(), &rules, budget)
}
