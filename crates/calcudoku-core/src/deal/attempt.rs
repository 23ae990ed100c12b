//! One try at a puzzle: cut a square into cages, then recut it until it is as hard as ordered.

use super::dice::Dice;
use super::layout::Layout;
use super::library::Library;
use super::{Dealt, Order, Recipe};
use crate::logic::{Depth, Toil};
use crate::puzzle::Operation;

/// Recuts to try for each cell of the grid, in each phase, before giving up on the square.
const RECUTS_PER_CELL: usize = 4;

/// A puzzle that keeps the order's promise, or `None` after a bounded amount of work.
pub(super) fn attempt(order: Order, dice: &mut Dice, library: &mut Library) -> Option<Dealt> {
    let depth = Recipe::of(order.level()).depth;
    let mut layout = Layout::draw(order, dice, library)?;
    let toil = ease(&mut layout, depth)?;
    let toil = if is_seldom_hard(order) { harden(&mut layout, toil, depth)? } else { toil };
    is_as_ordered(&layout, toil, depth).then(|| layout.into_dealt())
}

/// Small grids, and products, give much away. Otherwise a new square is the quicker way to a
/// hard puzzle.
fn is_seldom_hard(order: Order) -> bool {
    order.size().get() <= 5 || order.operations().next() == Some(Operation::Multiply)
}

fn is_as_ordered(layout: &Layout, toil: Toil, depth: Depth) -> bool {
    toil.depth == depth && layout.has_its_feature()
}

/// Recuts wherever reasoning sticks, until it finishes the puzzle from an empty grid.
///
/// After a recut it reasons on from where it stuck. That is quick, but proves nothing, since what
/// it knows may rest on cages that are gone. So it starts again each time that it gets through.
fn ease(layout: &mut Layout, depth: Depth) -> Option<Toil> {
    let mut recuts_left = RECUTS_PER_CELL * layout.board.size.area();
    loop {
        layout.board.restart();
        let toil = layout.board.reason(depth)?;
        if layout.board.marks.open.is_empty() {
            return Some(toil);
        }
        while let Some(cell) = layout.dice.pick(layout.board.marks.open) {
            recuts_left = recuts_left.checked_sub(1)?;
            let marks = layout.board.marks;
            let Some(replaced) = layout.recut(cell, true) else { continue };
            layout.board.settle()?;
            if layout.board.marks.open == marks.open {
                layout.restore(replaced);
                layout.board.marks = marks;
            } else {
                layout.board.reason(depth)?;
            }
        }
    }
}

/// Recuts at random until the puzzle needs the whole depth and shows its last operation. A recut
/// stays only if reasoning still finishes the puzzle from an empty grid, with no less toil.
fn harden(layout: &mut Layout, mut toil: Toil, depth: Depth) -> Option<Toil> {
    let mut recuts_left = RECUTS_PER_CELL * layout.board.size.area();
    while !is_as_ordered(layout, toil, depth) {
        recuts_left = recuts_left.checked_sub(1)?;
        let cell = layout.dice.pick(layout.board.size.cells())?;
        let Some(replaced) = layout.recut(cell, false) else { continue };
        layout.board.restart();
        let new_toil = layout.board.reason(depth)?;
        if layout.board.marks.open.is_empty() && new_toil >= toil {
            toil = new_toil;
        } else {
            layout.restore(replaced);
        }
    }
    Some(toil)
}
