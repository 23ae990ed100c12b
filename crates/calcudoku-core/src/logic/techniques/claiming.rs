//! A house that can hold a digit only inside one cage forces it on that cage.

use super::cage_fit;
use super::part::{Part, crossings};
use crate::logic::Board;
use crate::logic::reason::Reason;
use crate::puzzle::{Cells, Digits, Filling, Grid, House};

pub fn find(board: &mut Board, found: &mut Vec<Reason>) {
    for (cage, house) in crossings(board) {
        if !forced(board, cage, house).is_empty()
            && cage_fit::narrows(board, cage, obeying(board, cage, house))
        {
            found.push(Reason::Claiming { cage, house });
        }
    }
}

pub fn rules_out(board: &Board, cage: Cells, house: House) -> Grid<Digits> {
    cage_fit::unused(board, cage, obeying(board, cage, house))
}

/// The digits that the house lacks and can hold only in the cage.
pub fn forced(board: &Board, cage: Cells, house: House) -> Digits {
    board.size.digits() - board.digits_in(board.rules.cells(house) - (cage & board.marks.open))
}

/// The fillings that put those digits in the house.
pub fn obeying(board: &Board, cage: Cells, house: House) -> impl Iterator<Item = Filling> {
    let (part, forced) = (Part::new(cage, board.rules.cells(house)), forced(board, cage, house));
    board.fitting(cage).filter(move |&filling| forced.is_within(part.holds(filling)))
}

#[cfg(test)]
mod tests {
    use crate::logic::test_board::TestBoard;

    #[test]
    fn the_cage_loses_the_fillings_without_the_digit() {
        let test_board = TestBoard::new(4).cage("5+", "11 12").keep("123", "13 14");
        assert_eq!(test_board.struck_by(super::find), "11:23 12:23");
    }

    #[test]
    fn a_digit_with_a_place_outside_forces_nothing() {
        assert_eq!(
            TestBoard::new(4).cage("5+", "11 12").keep("123", "13").struck_by(super::find),
            ""
        );
    }
}
