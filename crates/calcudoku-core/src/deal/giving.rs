//! One try at a puzzle with no cages: give digits until it is solved, then take some back.

use super::dice::Dice;
use super::{Dealt, Order};
use crate::logic::{Board, Depth};
use crate::puzzle::{Cell, Cells, Givens, Puzzle, Size, Solution};

/// A puzzle that keeps the order's promise, or `None` if this square gave an easier one.
pub(super) fn attempt(order: Order, solution: Solution, dice: &mut Dice) -> Option<Dealt> {
    let (size, depth) = (order.size(), order.recipe().depth);
    let mut board = Board::blank(order.rules());
    board.lay_loose(size.cells());
    let give = |board: &mut Board, cells: Cells| {
        (cells & board.open()).for_each(|cell| board.place(cell, solution[cell]));
    };
    // A given only adds to what is known, so the reasoning never has to start again here.
    let (mut given, mut pairs, wanted) = (Cells::EMPTY, Vec::new(), order.recipe().givens(size));
    while !board.open().is_empty() || given.len() < wanted {
        let useful = if board.open().is_empty() { size.cells() - given } else { board.open() };
        let pair = with_opposite(dice.pick(useful)?, size);
        pairs.push((pair, board.checkpoint()));
        given |= pair;
        give(&mut board, pair);
        board.settle()?;
    }
    // Each pair is tried without, last first, from what the pairs before it had shown.
    let (mut needed, mut later) = (Depth::TwoSteps, Cells::EMPTY);
    for (pair, before) in pairs.iter().rev() {
        let is_spare = (given - *pair).len() >= wanted && {
            board.roll_back(before);
            give(&mut board, later);
            let used = board.reason(depth)?;
            board.open().is_empty().then(|| needed = used).is_some()
        };
        if is_spare { given -= *pair } else { later |= *pair }
    }
    let givens = Givens::from_fn(|cell| given.contains(cell).then(|| solution[cell]));
    let puzzle = Puzzle::unchecked(order.rules(), Vec::new(), givens);
    (needed == depth).then(|| Dealt { puzzle, solution, level: order.level() })
}

/// The cell, and the one that a half turn takes it to.
pub(super) fn with_opposite(cell: Cell, size: Size) -> Cells {
    let last = size.get() - 1;
    size.cell(last - cell.row(), last - cell.column()).into_iter().chain([cell]).collect()
}
