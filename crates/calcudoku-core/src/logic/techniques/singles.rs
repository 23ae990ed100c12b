//! A cell with one digit left takes it, and a digit with one place left in a line goes there.

use crate::logic::Board;
use crate::puzzle::{Cell, Cells, Digit, Digits, Grid, Line, Size};

/// A digit that can be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Single {
    pub cell: Cell,
    pub digit: Digit,
    /// The line in which the digit has no other place. `None` if the cell has no other digit.
    pub line: Option<Line>,
}

impl Single {
    /// The candidates that have to be gone for it to hold.
    pub fn rivals(self, size: Size) -> Grid<Digits> {
        match self.line {
            Some(line) => {
                Grid::spread(Digits::only(self.digit), line.cells(size).without(self.cell))
            }
            None => Grid::spread(size.digits().without(self.digit), Cells::only(self.cell)),
        }
    }
}

/// Every single on the board.
pub fn find(board: &Board) -> Vec<Single> {
    let naked =
        |cell| Some(Single { cell, digit: board.marks.candidates[cell].single()?, line: None });
    let mut found: Vec<Single> = board.marks.open.filter_map(naked).collect();
    for line in board.size.lines() {
        for digit in hidden(board, line).unwrap_or_default() {
            let cell = place_of(board, line, digit);
            found.extend(cell.map(|cell| Single { cell, digit, line: Some(line) }));
        }
    }
    found
}

/// The digits with exactly one open place in the line. `None` if a digit has no place at all.
#[inline]
pub fn hidden(board: &Board, line: Line) -> Option<Digits> {
    let (mut once, mut twice) = (Digits::EMPTY, Digits::EMPTY);
    for cell in line.walk(board.size) {
        twice |= once & board.marks.candidates[cell];
        once |= board.marks.candidates[cell];
    }
    let lacking = board.marks.lacking[line];
    lacking.is_within(once).then_some(lacking - twice)
}

/// The first cell of the line that may hold the digit.
#[inline]
pub fn place_of(board: &Board, line: Line, digit: Digit) -> Option<Cell> {
    line.cells_where(board.size, |cell| board.marks.candidates[cell].contains(digit)).first()
}

#[cfg(test)]
mod tests {
    use crate::logic::sketch::Sketch;

    fn found(sketch: &Sketch) -> Vec<String> {
        let singles = super::find(&sketch.board).into_iter();
        singles.map(|single| format!("{:?}={}", single.cell, single.digit)).collect()
    }

    #[test]
    fn a_cell_with_one_digit_takes_it() {
        assert_eq!(found(&Sketch::new(4).keep("3", "22")), ["r2c2=3"]);
    }

    #[test]
    fn a_digit_with_one_place_goes_there() {
        assert_eq!(found(&Sketch::new(4).keep("123", "11 12 14")), ["r1c3=4"]);
    }

    #[test]
    fn two_digits_or_two_places_decide_nothing() {
        assert_eq!(found(&Sketch::new(4).keep("123", "11 12").keep("34", "33")), [""; 0]);
    }
}
