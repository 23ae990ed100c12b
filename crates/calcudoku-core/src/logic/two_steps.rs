//! Cage fit and singles, run until nothing changes.

use super::Board;
use super::techniques::{cage_fit, singles};
use crate::puzzle::{Cells, Grid, Puzzle};

impl Board {
    /// Runs the two steps to their end. `None` if the puzzle contradicts itself.
    pub fn settle(&mut self) -> Option<()> {
        loop {
            while let Some(cell) = self.marks.changed.first() {
                let decided = cage_fit::apply(self, cell)?;
                self.place_decided(decided)?;
            }
            if !self.marks.open.is_empty() {
                self.place_hidden()?;
            }
            if self.marks.changed.is_empty() {
                return Some(());
            }
        }
    }

    #[inline]
    fn place_decided(&mut self, cells: Cells) -> Option<()> {
        for cell in cells {
            self.place(cell, self.marks.candidates[cell].first()?);
        }
        Some(())
    }

    fn place_hidden(&mut self) -> Option<()> {
        for line in self.size.lines() {
            for digit in singles::hidden(self, line)? {
                self.place(singles::place_of(self, line, digit)?, digit);
            }
        }
        Some(())
    }
}

/// How many passes the two steps take to finish the puzzle, if they do. A pass fits every cage,
/// then places the singles.
pub fn passes(puzzle: &Puzzle) -> Option<usize> {
    let mut board = Board::new(puzzle, &Grid::filled(puzzle.size().digits()));
    let mut passes = 0;
    while !board.marks.changed.is_empty() && !board.marks.open.is_empty() {
        let mut decided = Cells::EMPTY;
        while let Some(cell) = board.marks.changed.first() {
            decided |= cage_fit::apply(&mut board, cell)?;
        }
        board.place_decided(decided)?;
        board.place_hidden()?;
        passes += 1;
    }
    board.solves(puzzle).then_some(passes)
}
