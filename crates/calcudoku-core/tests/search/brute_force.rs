//! The reference: it tries every digit in every cell, and checks each cage once it is full. It
//! states each game's rules by itself.

use calcudoku_core::puzzle::{Cell, Cells, Digit, Grid, Puzzle, Variant};

/// The number of solutions, counted up to two.
pub fn count(puzzle: &Puzzle) -> usize {
    let (given, caged): (Cells, Cells) =
        (puzzle.givens().cells(), puzzle.cages().iter().map(|it| it.cells()).collect());
    let by_cage = puzzle.cages().iter().flat_map(|cage| cage.cells() - given);
    let cells: Vec<Cell> =
        given.chain(by_cage).chain(puzzle.size().cells() - caged - given).collect();
    let rivals = Grid::from_fn(|one| {
        puzzle.size().cells().filter(|&other| must_differ(puzzle, one, other)).collect()
    });
    count_from(puzzle, &rivals, &cells, &mut Grid::filled(None))
}

fn must_differ(puzzle: &Puzzle, one: Cell, other: Cell) -> bool {
    let (high, wide) = if puzzle.size().get() == 9 { (3, 3) } else { (2, puzzle.size().get() / 2) };
    let in_line = one.row() == other.row() || one.column() == other.column();
    let in_box =
        one.row() / high == other.row() / high && one.column() / wide == other.column() / wide;
    match puzzle.rules().variant() {
        Variant::Calcudoku => in_line,
        Variant::Killer => in_line || in_box || puzzle.cage_cells(one).contains(other),
        Variant::Sudoku => in_line || in_box,
    }
}

fn count_from(
    puzzle: &Puzzle,
    rivals: &Grid<Cells>,
    cells: &[Cell],
    grid: &mut Grid<Option<Digit>>,
) -> usize {
    let [cell, later @ ..] = cells else { return 1 };
    let mut count = 0;
    for digit in puzzle.size().digits() {
        let is_not_given = puzzle.givens()[*cell].is_some_and(|given| given != digit);
        if count >= 2
            || is_not_given
            || rivals[*cell].into_iter().any(|rival| grid[rival] == Some(digit))
        {
            continue;
        }
        grid[*cell] = Some(digit);
        let holds = puzzle.cage_at(*cell).is_none_or(|cage| {
            let digits: Option<Vec<Digit>> = cage.cells().map(|cell| grid[cell]).collect();
            digits.is_none_or(|digits| cage.clue().is_met_by(&digits))
        });
        if holds {
            count += count_from(puzzle, rivals, later, grid);
        }
        grid[*cell] = None;
    }
    count.min(2)
}
