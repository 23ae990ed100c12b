//! Solving with the easiest technique that helps, to learn how deep a puzzle goes.

use super::reason::Reason;
use super::techniques::ladder;
use super::{Board, Depth};
use crate::puzzle::{Puzzle, Solution};

/// The least depth of reasoning that finishes the puzzle, which then has exactly one solution.
/// `None` if it is beyond every technique, as it is with several solutions or none.
pub fn grade(puzzle: &Puzzle) -> Option<Depth> {
    Proof::of(puzzle).grade
}

/// How far reasoning gets from an empty grid.
pub(super) struct Proof {
    pub grade: Option<Depth>,
    pub is_contradictory: bool,
    /// Everything that it took beyond the two steps.
    pub reasons: Vec<Reason>,
}

impl Proof {
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut board = Board::new(puzzle);
        let mut reasons = Vec::new();
        let depth = board.climb(Depth::Grandmaster, &mut reasons);
        let grade = depth.filter(|_| board.solves(puzzle));
        Self { grade, is_contradictory: depth.is_none(), reasons }
    }
}

impl Board {
    /// Reasons as far as this depth allows, and returns the depth that it used.
    /// `None` if the puzzle contradicts itself.
    pub fn reason(&mut self, limit: Depth) -> Option<Depth> {
        self.climb(limit, &mut Vec::new())
    }

    fn climb(&mut self, limit: Depth, reasons: &mut Vec<Reason>) -> Option<Depth> {
        let mut needed = Depth::TwoSteps;
        loop {
            self.settle()?;
            if self.marks.open.is_empty() || limit == Depth::TwoSteps {
                return Some(needed);
            }
            self.shorten_lists();
            let known = reasons.len();
            let helpful = ladder(self.rules).iter().take_while(|(depth, _)| *depth <= limit).find(
                |(_, find)| {
                    find(self, reasons);
                    reasons.len() > known
                },
            );
            let Some((depth, _)) = helpful else { return Some(needed) };
            needed = needed.max(*depth);
            for reason in &reasons[known..] {
                let ruled_out = reason.rules_out(self);
                self.strike(&ruled_out);
            }
        }
    }

    /// Whether every digit is placed and meets its clue, those of unlisted cages too.
    pub(super) fn solves(&self, puzzle: &Puzzle) -> bool {
        let square = Solution::new(self.size, |cell| self.marks.candidates[cell].single());
        self.marks.open.is_empty() && square.is_some_and(|square| puzzle.is_solved_by(&square))
    }
}
