//! Naked and hidden sets: two to four cells of a house and as many digits keep to each other.

use super::subsets::{Options, chosen, each_closed};
use crate::logic::Board;
use crate::logic::reason::Reason;
use crate::puzzle::{Cells, Digits, Grid, House};

const LARGEST: usize = 4;

pub fn find(board: &mut Board, found: &mut Vec<Reason>) {
    for house in board.rules.houses() {
        let open = board.rules.cells(house) & board.marks.open;
        let (mut digits_of, mut places_of) = (Options::default(), Options::default());
        for (place, cell) in open.enumerate() {
            digits_of[place] = board.marks.candidates[cell].bits();
            board.marks.candidates[cell].for_each(|digit| places_of[digit.index()] |= 1 << place);
        }
        each_closed(&digits_of, LARGEST, &mut |places, digits| {
            let (cells, digits) = (chosen(open, places).collect(), Digits::from_bits(digits));
            found.push(Reason::NakedSet { house, cells, digits });
        });
        each_closed(&places_of, LARGEST, &mut |digits, places| {
            let (cells, digits) = (chosen(open, places).collect(), Digits::from_bits(digits));
            found.push(Reason::HiddenSet { house, cells, digits });
        });
    }
}

/// If the cells can hold only these digits, the rest of the house cannot.
pub fn naked(board: &Board, house: House, cells: Cells, digits: Digits) -> Option<Grid<Digits>> {
    let is_closed = board.digits_in(cells).is_within(digits);
    is_closed.then(|| Grid::spread(digits, board.rules.cells(house) - cells))
}

/// If the digits have no other place in the house, the cells hold nothing else.
pub fn hidden(board: &Board, house: House, cells: Cells, digits: Digits) -> Option<Grid<Digits>> {
    let is_closed = !board.digits_in(board.rules.cells(house) - cells).intersects(digits);
    is_closed.then(|| Grid::spread(board.size.digits() - digits, cells))
}

#[cfg(test)]
mod tests {
    use super::find;
    use crate::logic::test_board::TestBoard;

    #[test]
    fn a_naked_pair_takes_its_digits_from_the_line() {
        assert_eq!(TestBoard::new(5).keep("12", "11 14").struck_by(find), "12:12 13:12 15:12");
    }

    #[test]
    fn no_cell_of_a_naked_triple_needs_all_three_digits() {
        let test_board = TestBoard::new(6).keep("12", "11").keep("23", "21").keep("13", "31");
        assert_eq!(test_board.struck_by(find), "41:123 51:123 61:123");
    }

    #[test]
    fn a_hidden_pair_clears_its_cells() {
        assert_eq!(TestBoard::new(5).keep("345", "12 13 15").struck_by(find), "11:345 14:345");
    }

    #[test]
    fn a_naked_quad_is_found() {
        let test_board = TestBoard::new(9).keep("1234", "11 12 13 14");
        assert_eq!(test_board.struck_by(find), "15:1234 16:1234 17:1234 18:1234 19:1234");
    }

    #[test]
    fn three_digits_in_two_cells_are_no_set() {
        assert_eq!(TestBoard::new(5).keep("12", "11").keep("123", "14").struck_by(find), "");
    }

    #[test]
    fn two_digits_with_three_places_are_no_set() {
        assert_eq!(TestBoard::new(6).keep("3456", "12 13 15").struck_by(find), "");
    }
}
