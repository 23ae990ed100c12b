//! Cage fit, for a cage of different digits that has too many fillings to list.

use crate::logic::Board;
use crate::logic::reason::Reason;
use crate::puzzle::{Cage, Digits, Grid, distinct};

/// Fits every such cage. `None` if one cannot be filled.
#[inline]
pub fn apply(board: &mut Board) -> Option<()> {
    for place in 0..board.large.len() {
        let cage = board.large[place];
        board.strike(&rules_out(board, cage));
        (!board.marks.candidates[cage.head()].is_empty()).then_some(())?;
    }
    Some(())
}

/// The cages that [`apply`] would narrow.
pub fn find(board: &Board, found: &mut Vec<Reason>) {
    let narrows =
        |&&cage: &&Cage| rules_out(board, cage).and(&board.marks.candidates) != Grid::NONE;
    found.extend(board.large.iter().filter(narrows).map(|&cage| Reason::LargeCage { cage }));
}

pub fn rules_out(board: &Board, cage: Cage) -> Grid<Digits> {
    let mut fitted: Vec<Digits> = cage.cells().map(|cell| board.marks.candidates[cell]).collect();
    _ = distinct::fit(cage.clue().target, &mut fitted);
    let mut unused = Grid::NONE;
    cage.cells().zip(fitted).for_each(|(cell, kept)| unused[cell] = board.size.digits() - kept);
    unused
}
