//! The dashed line inside each cage of a grid that has boxes. Lengths are hundredths of a cell.

use std::fmt::Write;

use calcudoku_core::puzzle::{Cell, Direction, Draft, DraftCage, Size};

const INSET: usize = 7;
/// The line leaves room for the clue: so much beside it, and so much for each of its figures.
const CLUE_MARGIN: usize = 15;
const FIGURE_WIDTH: usize = 18;
const CLUE_HEIGHT: usize = 40;

/// Every cage's outline as one path, with each straight run as one stroke so that its dashes are even.
pub fn outlines(draft: &Draft) -> String {
    let mut path = String::new();
    for cage in &draft.cages {
        for cell in cage.cells {
            Direction::ALL
                .into_iter()
                .for_each(|side| run(&mut path, draft.size(), cage, cell, side));
        }
    }
    path
}

/// Draws the run along this side of the cell, if one starts here. Runs go rightwards or down.
fn run(path: &mut String, size: Size, cage: &DraftCage, first: Cell, side: Direction) {
    use Direction::{Down, Left, Right, Up};
    let is_across = matches!(side, Up | Down);
    let (back, on) = if is_across { (Left, Right) } else { (Up, Down) };
    let beside = |cell: Cell, way| cell.step(way, size).filter(|&it| cage.cells.contains(it));
    let is_on_edge = |cell: &Cell| beside(*cell, side).is_none();
    if !is_on_edge(&first) || beside(first, back).is_some_and(|it| is_on_edge(&it)) {
        return;
    }
    let mut last = first;
    while let Some(next) = beside(last, on).filter(is_on_edge) {
        last = next;
    }
    let along = |cell: Cell| 100 * if is_across { cell.column() } else { cell.row() };
    let figures =
        cage.clue.filter(|_| cage.cells.first() == Some(first)).map(|it| it.to_string().len());
    // Where the cage goes on past the end of a run, the line turns an inner corner.
    let start = match (figures, side) {
        (Some(figures), Up) => along(first) + CLUE_MARGIN + FIGURE_WIDTH * figures.min(4),
        (Some(_), Left) => along(first) + CLUE_HEIGHT,
        _ if beside(first, back).is_some() => along(first) - INSET,
        _ => along(first) + INSET,
    };
    let end = along(last) + if beside(last, on).is_some() { 100 + INSET } else { 100 - INSET };
    let edge = 100 * if is_across { first.row() } else { first.column() };
    let level = edge + if matches!(side, Up | Left) { INSET } else { 100 - INSET };
    let (x, y, way) = if is_across { (start, level, 'H') } else { (level, start, 'V') };
    _ = write!(path, "M{x}e-2 {y}e-2{way}{end}e-2");
}
