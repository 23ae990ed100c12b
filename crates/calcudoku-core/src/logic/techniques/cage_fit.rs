//! A cell keeps only the digits that some whole filling of its cage still allows there.

use crate::logic::Board;
use crate::puzzle::{Cell, Cells, Filling};

/// Fits the cell's cage. Returns its open cells that are down to one digit, or `None` if no
/// filling fits.
#[inline]
pub fn apply(board: &mut Board, cell: Cell) -> Option<Cells> {
    let cage = board.slot(cell).cells;
    board.marks.changed -= cage;
    let allowed = board.sift(cell, board.packed(cage));
    if allowed == Filling::default() {
        return None;
    }
    let mut decided = Cells::EMPTY;
    for (place, cell) in cage.enumerate() {
        board.marks.candidates[cell] = allowed.at(place);
        if allowed.at(place).single().is_some() {
            decided = decided.with(cell);
        }
    }
    Some(decided & board.marks.open)
}
