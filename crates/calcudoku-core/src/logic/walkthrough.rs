//! A whole puzzle, reasoned out from its givens.

use super::grade::Proof;
use super::{Board, Depth, Scene, Step, explain, plan};
use crate::puzzle::{Cells, Entry, Grid, Puzzle};

/// The steps that solve a puzzle, or that go as far as the techniques do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    /// The depth of reasoning that the puzzle needs. `None` if the steps do not finish it.
    pub grade: Option<Depth>,
    /// The steps, in order. A puzzle that contradicts itself has none.
    pub steps: Vec<Step>,
    /// If they do not finish it: the cells left, as the subject, with their candidates.
    pub stuck: Option<Scene>,
    opening: Grid<Entry>,
}

impl Walkthrough {
    /// The digits on the board after so many steps, which is also while the next is shown.
    pub fn board(&self, steps_taken: usize) -> Grid<Entry> {
        let mut board = self.opening;
        let placed = self.steps.iter().take(steps_taken).filter_map(|step| step.scene.placed);
        placed.for_each(|(cell, digit)| board[cell] = Entry::Digit(digit));
        board
    }
}

/// Solves the puzzle digit by digit, the easiest first, going no deeper than its grade.
pub fn walkthrough(puzzle: &Puzzle) -> Walkthrough {
    let proof = Proof::of(puzzle);
    let depth = proof.grade.unwrap_or(Depth::Grandmaster);
    let mut board = Board::new(puzzle);
    let (mut steps, opening) = (Vec::new(), puzzle.opening());
    while !proof.is_contradictory
        && let Some(route) = plan::next_digit(&mut board, depth, &proof.reasons)
    {
        steps.extend(explain::steps(&mut board, &route));
    }
    if board.solves(puzzle) {
        return Walkthrough { grade: Some(depth), steps, stuck: None, opening };
    }
    let subject = board.marks.open;
    if !proof.is_contradictory {
        board.reason(depth);
    }
    let candidates = board.marks.candidates.within(subject);
    let stuck = Scene { area: Cells::EMPTY, subject, candidates, ..Scene::default() };
    Walkthrough { grade: None, steps, stuck: Some(stuck), opening }
}
