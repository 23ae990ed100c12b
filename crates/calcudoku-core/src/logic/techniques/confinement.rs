//! A box against a line: a digit that one of them can hold only where they cross is in no other
//! cell of the other.

use crate::logic::Board;
use crate::logic::reason::Reason;
use crate::puzzle::{Axis, Cells, Digits, Grid, House, Size};

pub fn find(board: &mut Board, found: &mut Vec<Reason>) {
    let (rules, open) = (board.rules, board.marks.open);
    for own_box in rules.boxes() {
        for axis in Axis::BOTH {
            // What the box can hold in each line that crosses it.
            let mut parts = [Digits::EMPTY; Size::MAX.get()];
            let in_box = rules.cells(own_box) & open;
            in_box
                .for_each(|cell| parts[axis.through(cell).index()] |= board.marks.candidates[cell]);
            let (_, twice) =
                parts.iter().fold((Digits::EMPTY, Digits::EMPTY), |(once, twice), &part| {
                    (once | part, twice | (once & part))
                });
            for (line, shared) in axis.lines(board.size).zip(parts).filter(|(_, it)| !it.is_empty())
            {
                let (line, rest_of_line) =
                    (line.into(), board.digits_in((line.cells(board.size) & open) - in_box));
                if (shared - twice).intersects(rest_of_line) {
                    found.push(Reason::Confined { of: own_box, to: line });
                }
                if (shared - rest_of_line).intersects(twice) {
                    found.push(Reason::Confined { of: line, to: own_box });
                }
            }
        }
    }
}

/// The digits `of` one house that are confined `to` another leave the rest of that other.
pub fn rules_out(board: &Board, of: House, to: House) -> Grid<Digits> {
    let [of, to]: [Cells; 2] = [of, to].map(|house| board.rules.cells(house));
    Grid::spread(board.size.digits() - board.digits_in(of - to), to - of)
}

#[cfg(test)]
mod tests {
    use super::find;
    use crate::logic::test_board::TestBoard;

    #[test]
    fn a_digit_that_its_box_keeps_to_one_row_leaves_the_rest_of_the_row() {
        assert_eq!(TestBoard::boxed(6).keep("23456", "21 22 23").struck_by(find), "14:1 15:1 16:1");
    }

    #[test]
    fn a_digit_that_its_column_keeps_to_one_box_leaves_the_rest_of_the_box() {
        let struck = TestBoard::boxed(6).keep("23456", "31 41 51 61").struck_by(find);
        assert_eq!(struck, "12:1 13:1 22:1 23:1");
    }

    #[test]
    fn a_place_in_another_row_spoils_it() {
        assert_eq!(TestBoard::boxed(6).keep("23456", "21 22").struck_by(find), "");
    }
}
