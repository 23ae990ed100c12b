//! Cages as the walls between cells, which is how the compact forms hold them.

use crate::puzzle::{Cell, Cells, Grid, Puzzle, Size};

/// Two neighbouring cells, in reading order.
pub(super) type Edge = (Cell, Cell);

/// The edges between left and right neighbours row by row, then those between upper
/// and lower neighbours column by column.
pub(super) fn inner_edges(size: Size) -> impl Iterator<Item = Edge> {
    size.lines().flat_map(move |line| line.cells(size).zip(line.cells(size).skip(1)))
}

/// Whether the edge lies inside a cage.
pub(super) fn is_open(puzzle: &Puzzle, (first, second): Edge) -> bool {
    puzzle.cage_cells(first).contains(second)
}

/// The cages that the open edges make, in the reading order of their first cells.
pub(super) fn enclose(size: Size, open: impl Iterator<Item = Edge>) -> Vec<Cells> {
    let mut cage_of = Grid::from_fn(Cells::only);
    for (first, second) in open {
        let joined = cage_of[first] | cage_of[second];
        joined.for_each(|cell| cage_of[cell] = joined);
    }
    let heads = size.cells().filter(|&cell| cage_of[cell].first() == Some(cell));
    heads.map(|head| cage_of[head]).collect()
}
