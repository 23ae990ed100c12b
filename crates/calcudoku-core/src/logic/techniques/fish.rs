//! X-wing and swordfish: if two or three lines can hold a digit only where they cross as many
//! others, those others hold it nowhere else.

use super::subsets::{Options, chosen, each_closed};
use crate::logic::Board;
use crate::logic::reason::Reason;
use crate::puzzle::{Axis, Cells, Digit, Digits, Grid};

const LARGEST: usize = 3;

pub fn find(board: &mut Board, found: &mut Vec<Reason>) {
    let size = board.size;
    let cells_of =
        |axis: Axis, lines| chosen(axis.lines(size), lines).map(|line| line.cells(size)).collect();
    for digit in size.digits() {
        let places = board.places_of(Digits::only(digit), board.marks.open);
        for axis in Axis::BOTH {
            let mut crossings = Options::default();
            for cell in places {
                crossings[axis.through(cell).index()] |= 1 << axis.crossing().through(cell).index();
            }
            each_closed(&crossings, LARGEST, &mut |base, cover| {
                let (base, cover) = (cells_of(axis, base), cells_of(axis.crossing(), cover));
                found.push(Reason::Fish { digit, axis, base, cover });
            });
        }
    }
}

pub fn rules_out(board: &Board, digit: Digit, base: Cells, cover: Cells) -> Option<Grid<Digits>> {
    let is_closed = !board.digits_in(base - cover).contains(digit);
    is_closed.then(|| Grid::spread(Digits::only(digit), cover - base))
}

#[cfg(test)]
mod tests {
    use super::find;
    use crate::logic::test_board::TestBoard;

    #[test]
    fn an_x_wing_clears_its_columns() {
        let test_board = TestBoard::new(4).keep("234", "12 14 32 34");
        assert_eq!(test_board.struck_by(find), "21:1 23:1 41:1 43:1");
    }

    #[test]
    fn a_swordfish_needs_only_two_places_a_row() {
        let test_board = TestBoard::new(6).keep("23456", "13 14 15 16 21 24 25 26 32 34 35 36");
        assert_eq!(test_board.struck_by(find), "41:1 42:1 43:1 51:1 52:1 53:1 61:1 62:1 63:1");
    }

    #[test]
    fn a_third_place_spoils_an_x_wing() {
        assert_eq!(TestBoard::new(4).keep("234", "12 14 32").struck_by(find), "");
    }
}
