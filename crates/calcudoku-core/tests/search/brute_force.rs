//! The reference: it tries every digit in every cell, and checks each cage once it is full.

use calcudoku_core::puzzle::{Cell, Digit, Grid, Puzzle};

/// The number of solutions, counted up to two.
pub fn count(puzzle: &Puzzle) -> usize {
    let cells: Vec<Cell> = puzzle.cages().iter().flat_map(|cage| cage.cells()).collect();
    count_from(puzzle, &cells, &mut Grid::filled(None))
}

fn count_from(puzzle: &Puzzle, cells: &[Cell], grid: &mut Grid<Option<Digit>>) -> usize {
    let [cell, later @ ..] = cells else { return 1 };
    let cage = puzzle.cage_at(*cell);
    let mut count = 0;
    for digit in puzzle.size().digits() {
        if count >= 2 || cell.peers(puzzle.size()).any(|peer| grid[peer] == Some(digit)) {
            continue;
        }
        grid[*cell] = Some(digit);
        let digits: Option<Vec<Digit>> = cage.cells().map(|cell| grid[cell]).collect();
        if digits.is_none_or(|digits| cage.clue().is_met_by(&digits)) {
            count += count_from(puzzle, later, grid);
        }
        grid[*cell] = None;
    }
    count.min(2)
}
