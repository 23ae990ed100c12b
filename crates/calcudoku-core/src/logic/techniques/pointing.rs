//! A cage that must hold a digit in a line takes it from the rest of that line.

use super::part::{Part, crossings};
use crate::logic::Board;
use crate::logic::reason::Reason;
use crate::puzzle::{Cells, Digits, Grid, Line};

pub fn find(board: &mut Board, found: &mut Vec<Reason>) {
    for (cage, line) in crossings(board) {
        let elsewhere = board.digits_in((line.cells(board.size) - cage) & board.marks.open);
        if !held(board, cage, line, elsewhere).is_empty() {
            found.push(Reason::Pointing { cage, line });
        }
    }
}

pub fn rules_out(board: &Board, cage: Cells, line: Line) -> Grid<Digits> {
    Grid::spread(held(board, cage, line, board.size.digits()), line.cells(board.size) - cage)
}

/// Those of the digits that every filling of the cage puts in the line.
fn held(board: &Board, cage: Cells, line: Line, mut digits: Digits) -> Digits {
    let part = Part::new(cage, line.cells(board.size));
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
    use crate::logic::sketch::Sketch;

    #[test]
    fn a_digit_in_every_filling_leaves_the_rest_of_the_line() {
        // 1+2+5 or 1+3+4.
        assert_eq!(Sketch::new(5).cage("8+", "11 12 13").struck_by(super::find), "14:1 15:1");
    }

    #[test]
    fn a_digit_that_can_go_round_the_corner_stays() {
        assert_eq!(Sketch::new(5).cage("8+", "11 12 22").struck_by(super::find), "");
    }
}
