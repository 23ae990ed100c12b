//! One try at a puzzle with cages: cut a square into cages, then recut it until it is as hard as ordered.

use super::cache::FillingCache;
use super::dice::Dice;
use super::layout::Layout;
use super::{Dealt, Order};
use crate::logic::Depth;
use crate::puzzle::{Operation, Solution};

/// Recuts to try for each cell of the grid, in each phase, before giving up on the square.
const RECUTS_PER_CELL: usize = 4;

/// A puzzle that keeps the order's promise, or `None` after a bounded amount of work.
pub(super) fn attempt(
    order: Order,
    solution: Solution,
    dice: &mut Dice,
    cache: &mut FillingCache,
) -> Option<Dealt> {
    let depth = order.recipe().depth;
    let mut layout = Layout::draw(order, solution, dice, cache)?;
    let needed = ease(&mut layout, depth)?;
    let needed = if is_seldom_hard(order) { harden(&mut layout, needed, depth)? } else { needed };
    is_as_ordered(&layout, needed, depth).then(|| layout.into_dealt())
}

/// Small grids, products and boxes give much away. Otherwise a new square is the quicker way to a
/// hard puzzle.
fn is_seldom_hard(order: Order) -> bool {
    order.size().get() <= 5
        || order.rules().box_shape().is_some()
        || order.operations().first() == Some(Operation::Multiply)
}

fn is_as_ordered(layout: &Layout, needed: Depth, depth: Depth) -> bool {
    needed == depth && layout.has_its_feature()
}

/// Recuts wherever reasoning sticks, until it finishes the puzzle from an empty grid. Returns
/// the depth that this needs.
///
/// After a recut it reasons on from where it stuck. That is quick, but proves nothing, since what
/// it knows may rest on cages that are gone. So it starts again each time that it gets through.
fn ease(layout: &mut Layout, depth: Depth) -> Option<Depth> {
    let mut recuts_left = RECUTS_PER_CELL * layout.board.size.area();
    loop {
        layout.restart();
        let needed = layout.board.reason(depth)?;
        if layout.board.open().is_empty() {
            return Some(needed);
        }
        while let Some(cell) = layout.dice.pick(layout.board.open()) {
            recuts_left = recuts_left.checked_sub(1)?;
            let (before, open) = (layout.board.checkpoint(), layout.board.open());
            let Some(replaced) = layout.recut(cell, true) else { continue };
            layout.board.settle()?;
            if layout.board.open() == open {
                layout.restore(replaced);
                layout.board.roll_back(&before);
            } else {
                // Looking for chains after every recut would cost more than the recuts it saves.
                layout.board.reason(depth.min(Depth::Master))?;
            }
        }
    }
}

/// Recuts at random until the puzzle needs the whole depth and shows its last operation. A recut
/// stays only if reasoning still finishes the puzzle from an empty grid, at no lesser depth.
fn harden(layout: &mut Layout, mut needed: Depth, depth: Depth) -> Option<Depth> {
    let mut recuts_left = RECUTS_PER_CELL * layout.board.size.area();
    while !is_as_ordered(layout, needed, depth) {
        recuts_left = recuts_left.checked_sub(1)?;
        let cell = layout.dice.pick(layout.board.size.cells())?;
        let Some(replaced) = layout.recut(cell, false) else { continue };
        layout.restart();
        let now_needed = layout.board.reason(depth)?;
        if layout.board.open().is_empty() && now_needed >= needed {
            needed = now_needed;
        } else {
            layout.restore(replaced);
        }
    }
    Some(needed)
}
