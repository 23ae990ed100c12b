//! Why a puzzle has no solution or several, and what would leave it one.

use super::{Budget, Mend, Verdict, mending, solve, tightening};
use crate::puzzle::{Cage, Cells, Puzzle, Variant};

/// What stands between a puzzle and its having exactly one solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnosis {
    /// The cages that no digits can fill, even on an empty grid.
    pub unfillable: Vec<Cage>,
    /// Changes to one clue, wall or given that each give the puzzle a solution. Those that give it exactly
    /// one come first, then the likeliest slips.
    pub mends: Vec<Mend>,
    /// New clues that make it solvable if a hidden operation on three or more cells may also be
    /// `−` or `÷`: the signs that those cages then take. Empty if that reading does not help.
    pub wider_reading: Vec<Mend>,
    /// Another game under whose rules the same clues have exactly one solution.
    pub other_game: Option<Variant>,
    /// Whether the budget let it try everything, so that an empty list proves something.
    pub is_complete: bool,
}

impl Diagnosis {
    /// The most mends that a diagnosis lists.
    pub const MOST_MENDS: usize = 5;

    /// The cells that its likeliest finding blames.
    pub fn suspects(&self) -> Cells {
        match (&self.wider_reading[..], &self.unfillable[..]) {
            ([], []) => self.mends.iter().take(1).map(Mend::cells).collect(),
            ([], unfillable) => unfillable.iter().map(Cage::cells).collect(),
            (signs, _) => signs.iter().map(Mend::cells).collect(),
        }
    }
}

/// What would leave the puzzle exactly one solution, if there is anything to say after this verdict.
pub fn diagnose(puzzle: &Puzzle, verdict: &Verdict, budget: Budget) -> Option<Diagnosis> {
    let is_unique = |other: Puzzle| {
        matches!(solve(&other, Budget::of_steps(budget.steps() / 2)), Verdict::Unique(_))
    };
    let mut others = Variant::ALL.into_iter().filter(|&other| other != puzzle.rules().variant());
    // A Sudoku is a Killer with no cages, and says nothing new as one.
    let may_be_other = !matches!(verdict, Verdict::Unique(_)) && !puzzle.cages().is_empty();
    let other_game =
        others.find(|&it| may_be_other && puzzle.as_variant(it).is_some_and(is_unique));
    let found = match verdict {
        Verdict::None => mending::find_slip(puzzle, budget),
        Verdict::Several(..) => tightening::tighten(puzzle, verdict, budget),
        Verdict::Unique(_) | Verdict::Undecided => other_game.map(|_| Diagnosis::default())?,
    };
    Some(Diagnosis { other_game, ..found })
}
