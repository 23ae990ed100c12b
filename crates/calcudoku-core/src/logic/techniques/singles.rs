//! A cell with one digit left takes it, and a digit with one place left in a line goes there.

use crate::logic::Board;
use crate::puzzle::{Digits, Line};

/// The digits with exactly one open place in the line.
#[inline]
pub fn hidden(board: &Board, line: Line) -> Digits {
    let (mut once, mut twice) = (Digits::EMPTY, Digits::EMPTY);
    for cell in line.cells(board.size) & board.marks.open {
        twice |= once & board.marks.candidates[cell];
        once |= board.marks.candidates[cell];
    }
    once - twice
}
