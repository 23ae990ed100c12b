//! A cage that must hold a digit in a house takes it from the rest of that house.

use super::part::{Part, crossings};
use crate::logic::Board;
use crate::logic::reason::Reason;
use crate::puzzle::{Cells, Digits, Grid, House};

pub fn find(board: &mut Board, found: &mut Vec<Reason>) {
    for (cage, house) in crossings(board) {
        let elsewhere = board.digits_in((board.rules.cells(house) - cage) & board.marks.open);
        if !held(board, cage, house, elsewhere).is_empty() {
            found.push(Reason::Pointing { cage, house });
        }
    }
}

pub fn rules_out(board: &Board, cage: Cells, house: House) -> Grid<Digits> {
    Grid::spread(held(board, cage, house, board.size.digits()), board.rules.cells(house) - cage)
}

/// Those of the digits that every filling of the cage puts in the house.
fn held(board: &Board, cage: Cells, house: House, mut digits: Digits) -> Digits {
    let part = Part::new(cage, board.rules.cells(house));
    for filling in board.fitting(cage) {
        digits &= part.holds(filling);
        if digits.is_empty() {
            break;
        }
    }
    digits
}

#[cfg(test)]
mod tests {
    use crate::logic::test_board::TestBoard;

    #[test]
    fn a_digit_in_every_filling_leaves_the_rest_of_the_line() {
        // 1+2+5 or 1+3+4.
        assert_eq!(TestBoard::new(5).cage("8+", "11 12 13").struck_by(super::find), "14:1 15:1");
    }

    #[test]
    fn a_digit_that_can_go_round_the_corner_stays() {
        assert_eq!(TestBoard::new(5).cage("8+", "11 12 22").struck_by(super::find), "");
    }
}
