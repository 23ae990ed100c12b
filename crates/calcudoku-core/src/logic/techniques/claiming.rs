//! A line that can hold a digit only inside one cage forces it on that cage.

use super::cage_fit;
use super::part::{Part, crossings};
use crate::logic::Board;
use crate::logic::reason::Reason;
use crate::puzzle::{Cells, Digits, Filling, Grid, Line};

pub fn find(board: &mut Board, found: &mut Vec<Reason>) {
    for (cage, line) in crossings(board) {
        if !forced(board, cage, line).is_empty()
            && cage_fit::narrows(board, cage, obeying(board, cage, line))
        {
            found.push(Reason::Claiming { cage, line });
        }
    }
}

pub fn rules_out(board: &Board, cage: Cells, line: Line) -> Grid<Digits> {
    cage_fit::unused(board, cage, obeying(board, cage, line))
}

/// The digits that the line lacks and can hold only in the cage.
pub fn forced(board: &Board, cage: Cells, line: Line) -> Digits {
    board.size.digits() - board.digits_in(line.cells(board.size) - (cage & board.marks.open))
}

/// The fillings that put those digits in the line.
pub fn obeying(board: &Board, cage: Cells, line: Line) -> impl Iterator<Item = Filling> {
    let (part, forced) = (Part::new(cage, line.cells(board.size)), forced(board, cage, line));
    board.fitting(cage).filter(move |&filling| forced.is_within(part.holds(filling)))
}

#[cfg(test)]
mod tests {
    use crate::logic::sketch::Sketch;

    #[test]
    fn the_cage_loses_the_fillings_without_the_digit() {
        let sketch = Sketch::new(4).cage("5+", "11 12").keep("123", "13 14");
        assert_eq!(sketch.struck_by(super::find), "11:23 12:23");
    }

    #[test]
    fn a_digit_with_a_place_outside_forces_nothing() {
        assert_eq!(Sketch::new(4).cage("5+", "11 12").keep("123", "13").struck_by(super::find), "");
    }
}
