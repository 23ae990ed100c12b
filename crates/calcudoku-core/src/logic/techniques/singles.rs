//! A cell with one digit left takes it, and a digit with one place left in a house goes there.

use crate::logic::Board;
use crate::puzzle::{Cell, Cells, Digit, Digits, Grid, House, Rules};

/// A digit that can be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Single {
    pub cell: Cell,
    pub digit: Digit,
    /// The house in which the digit has no other place. `None` if the cell has no other digit.
    pub house: Option<House>,
}

impl Single {
    /// The candidates that have to be gone for it to hold.
    pub fn rivals(self, rules: Rules) -> Grid<Digits> {
        let size = rules.size();
        match self.house {
            Some(house) => {
                Grid::spread(Digits::only(self.digit), rules.cells(house).without(self.cell))
            }
            None => Grid::spread(size.digits().without(self.digit), Cells::only(self.cell)),
        }
    }
}

/// Every single on the board.
pub fn find(board: &Board) -> Vec<Single> {
    let naked =
        |cell| Some(Single { cell, digit: board.marks.candidates[cell].single()?, house: None });
    let mut found: Vec<Single> = board.marks.open.filter_map(naked).collect();
    for house in board.rules.houses() {
        for digit in hidden(board, house).unwrap_or_default() {
            let cell = place_of(board, house, digit);
            found.extend(cell.map(|cell| Single { cell, digit, house: Some(house) }));
        }
    }
    found
}

/// The digits with exactly one open place in the house. `None` if a digit has no place at all.
#[inline]
pub fn hidden(board: &Board, house: House) -> Option<Digits> {
    let (mut once, mut twice) = (Digits::EMPTY, Digits::EMPTY);
    for &cell in board.rules.members(house) {
        twice |= once & board.marks.candidates[cell];
        once |= board.marks.candidates[cell];
    }
    let lacking = board.marks.lacking[house];
    lacking.is_within(once).then_some(lacking - twice)
}

/// The first cell of the house that may hold the digit.
#[inline]
pub fn place_of(board: &Board, house: House, digit: Digit) -> Option<Cell> {
    board.rules.cells_where(house, |cell| board.marks.candidates[cell].contains(digit)).first()
}

#[cfg(test)]
mod tests {
    use crate::logic::test_board::TestBoard;

    fn found(test_board: &TestBoard) -> Vec<String> {
        let singles = super::find(&test_board.board).into_iter();
        singles.map(|single| format!("{:?}={}", single.cell, single.digit)).collect()
    }

    #[test]
    fn a_cell_with_one_digit_takes_it() {
        assert_eq!(found(&TestBoard::new(4).keep("3", "22")), ["r2c2=3"]);
    }

    #[test]
    fn a_digit_with_one_place_goes_there() {
        assert_eq!(found(&TestBoard::new(4).keep("123", "11 12 14")), ["r1c3=4"]);
    }

    #[test]
    fn two_digits_or_two_places_decide_nothing() {
        assert_eq!(found(&TestBoard::new(4).keep("123", "11 12").keep("34", "33")), [""; 0]);
    }
}
