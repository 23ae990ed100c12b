use super::{Game, Settings};
use crate::puzzle::{Cell, Digit, Digits};

impl Game {
    /// The sets of digits that the cell's cage can hold, given its shape and the digits placed.
    /// `None` if it has no cage, or the cage is too large to list.
    pub fn combinations(&self, cell: Cell, settings: &Settings) -> Option<Vec<Vec<Digit>>> {
        self.puzzle.cage_at(cell)?.combinations(self.rules(), |cell| {
            match self.board[cell].digit() {
                Some(digit) if !self.is_wrong(cell, settings.checking) => Digits::only(digit),
                _ => self.open_digits(cell, settings),
            }
        })
    }
}
