//! Cage fit and singles, run until nothing changes.

use super::Board;
use super::techniques::{cage_fit, singles};

impl Board {
    /// Runs the two steps to their end. `None` if the puzzle contradicts itself.
    pub fn settle(&mut self) -> Option<()> {
        loop {
            while let Some(cell) = self.marks.changed.first() {
                for cell in cage_fit::apply(self, cell)? {
                    self.place(cell, self.marks.candidates[cell].first()?);
                }
            }
            if self.marks.open.is_empty() {
                return Some(());
            }
            for line in self.size.lines() {
                for digit in singles::hidden(self, line) {
                    let mut open = line.cells(self.size) & self.marks.open;
                    let cell = open.find(|&cell| self.marks.candidates[cell].contains(digit))?;
                    self.place(cell, digit);
                }
            }
            if self.marks.changed.is_empty() {
                return Some(());
            }
        }
    }
}
