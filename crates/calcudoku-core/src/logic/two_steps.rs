//! Cage fit and singles, run until nothing changes.

use super::Board;
use super::techniques::{cage_fit, large_cage, singles};
use crate::puzzle::{Cells, Puzzle};

impl Board {
    /// Runs the two steps to their end. `None` if the puzzle contradicts itself.
    pub fn settle(&mut self) -> Option<()> {
        // The cells that may have lost a candidate since their houses were last searched.
        let mut unsearched = Cells::EMPTY;
        while !self.marks.changed.is_empty() {
            // Slow cages wait, so that one fit takes in all that the others have found.
            let quick = self.marks.changed - self.slow;
            let mut due = if quick.is_empty() { self.marks.changed } else { quick };
            while let Some(cell) = due.first() {
                due -= self.cage_at(cell).cells;
                unsearched |= self.cage_at(cell).cells;
                let decided = cage_fit::apply(self, cell)?;
                self.place_decided(decided)?;
            }
            if self.marks.changed.is_empty() {
                self.place_hidden(std::mem::take(&mut unsearched))?;
                large_cage::apply(self)?;
            }
        }
        Some(())
    }

    #[inline]
    fn place_decided(&mut self, cells: Cells) -> Option<()> {
        for cell in cells {
            self.place(cell, self.marks.candidates[cell].first()?);
        }
        Some(())
    }

    /// Places the hidden singles of the houses that have one of these cells.
    fn place_hidden(&mut self, cells: Cells) -> Option<()> {
        let rules = self.rules;
        rules.houses().filter(|&house| rules.cells(house).intersects(cells)).try_for_each(|house| {
            for digit in singles::hidden(self, house)? {
                self.place(singles::place_of(self, house, digit)?, digit);
            }
            Some(())
        })
    }
}

/// How many passes the two steps take to finish the puzzle, if they do. A pass fits every cage,
/// then places the singles.
pub fn passes(puzzle: &Puzzle) -> Option<usize> {
    let mut board = Board::new(puzzle);
    let mut passes = 0;
    while !board.marks.changed.is_empty() && !board.marks.open.is_empty() {
        let mut decided = Cells::EMPTY;
        while let Some(cell) = board.marks.changed.first() {
            decided |= cage_fit::apply(&mut board, cell)?;
        }
        board.place_decided(decided)?;
        board.place_hidden(puzzle.size().cells())?;
        large_cage::apply(&mut board)?;
        passes += 1;
    }
    board.solves(puzzle).then_some(passes)
}
