//! A line's sum is odd or even. When only one cage could add either, it must add the right one.

use super::totals::{self, Measure};
use crate::logic::Board;
use crate::logic::reason::Reason;
use crate::puzzle::Houses;

pub fn find(board: &mut Board, found: &mut Vec<Reason>) {
    for line in board.size.lines() {
        totals::try_measure(board, Houses::only(line.into()), Measure::Parity, found);
    }
}

#[cfg(test)]
mod tests {
    use super::find;
    use crate::logic::test_board::TestBoard;

    #[test]
    fn the_last_cell_takes_the_parity_that_is_left() {
        // The row makes 15. A difference of 1 is an odd sum, and one of 2 an even sum.
        let test_board = TestBoard::new(5).cage("1−", "11 12").cage("2−", "13 14");
        assert_eq!(test_board.struck_by(find), "15:135");
    }

    #[test]
    fn a_second_cage_of_either_parity_says_nothing() {
        // 1+2 is odd and 2+4 is even.
        let test_board =
            TestBoard::new(5).cage("1−", "11 12").cage("2÷", "13 14").keep("124", "13 14");
        assert_eq!(test_board.struck_by(find), "");
    }
}
