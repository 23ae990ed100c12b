//! Telling a wrong digit from a right one.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::puzzle::{Cage, Cell, Cells, Digit, House, Solution};

/// What digits are checked against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Checking {
    /// The solution. A puzzle that is not proved unique falls back on the rules.
    #[default]
    Solution,
    /// The rules: repeats in a house or a cage of different digits, and full cages that miss their target.
    Rules,
    /// Nothing.
    Off,
}

/// A rule that a digit breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Conflict {
    /// The house holds the digit more than once.
    Repeat { house: House, digit: Digit },
    /// A cage of different digits holds the digit more than once.
    RepeatInCage { digit: Digit },
    /// The cage is full, and these digits do not meet its clue.
    Cage { cage: Cage, digits: Vec<Digit> },
}

impl Game {
    /// Notes that the board is on show under this checking. Returns whether that is news.
    pub fn show_checked(&mut self, checking: Checking) -> bool {
        let is_checked =
            checking != Checking::Off && !self.is_over() && self.board != self.puzzle.opening();
        is_checked && !std::mem::replace(&mut self.record.was_checked, true)
    }

    /// The cells that are marked wrong.
    pub fn wrong_cells(&self, checking: Checking) -> Cells {
        self.filled().filter(|&cell| self.is_wrong(cell, checking)).collect()
    }

    /// Whether the cell is marked wrong.
    pub fn is_wrong(&self, cell: Cell, checking: Checking) -> bool {
        match (checking, &self.solution) {
            _ if self.puzzle.givens()[cell].is_some() => false,
            (Checking::Off, _) => false,
            (Checking::Solution, Some(solution)) => {
                self.board[cell].digit().is_some_and(|digit| digit != solution[cell])
            }
            _ => self.conflict(cell).is_some(),
        }
    }

    /// The rule that a cell which is marked wrong breaks, if it breaks one yet.
    pub fn explain_wrong(&self, cell: Cell, checking: Checking) -> Option<Conflict> {
        self.is_wrong(cell, checking).then(|| self.conflict(cell))?
    }

    fn conflict(&self, cell: Cell) -> Option<Conflict> {
        let digit = self.board[cell].digit()?;
        let repeats_in =
            |cells: Cells| cells.without(cell).any(|it| self.board[it] == self.board[cell]);
        let rules = self.puzzle.rules();
        if let Some(house) = rules.houses_of(cell).find(|&house| repeats_in(rules.cells(house))) {
            return Some(Conflict::Repeat { house, digit });
        }
        let cage = *self.puzzle.cage_at(cell)?;
        if cage.clue().operation.is_distinct() && repeats_in(cage.cells()) {
            return Some(Conflict::RepeatInCage { digit });
        }
        let digits: Vec<Digit> =
            cage.cells().map(|cell| self.board[cell].digit()).collect::<Option<_>>()?;
        (!cage.clue().is_met_by(&digits)).then_some(Conflict::Cage { cage, digits })
    }

    /// How many of each digit are still to be placed, smallest digit first. A digit counts as
    /// placed unless it is marked wrong, so the numbers give away nothing that the board hides.
    pub fn digits_left(&self, checking: Checking) -> Vec<usize> {
        let placed = self.filled() - self.wrong_cells(checking);
        let count =
            |digit: Digit| placed.filter(|&cell| self.board[cell].digit() == Some(digit)).count();
        self.size().digits().map(|digit| self.size().get().saturating_sub(count(digit))).collect()
    }

    /// Whether the grid is full and keeps every rule. The stored solution has no say.
    pub(super) fn is_complete(&self) -> bool {
        let square = Solution::new(self.size(), |cell| self.board[cell].digit());
        square.is_some_and(|square| self.puzzle.is_solved_by(&square))
    }
}
