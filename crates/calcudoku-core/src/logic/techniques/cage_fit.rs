//! A cell keeps only the digits that some whole filling of its cage still allows there.

use crate::logic::Board;
use crate::logic::reason::Reason;
use crate::puzzle::{Cell, Cells, Digits, Filling, Grid};

/// Fits the cell's cage. Returns its open cells that are down to one digit, or `None` if no
/// filling fits.
#[inline]
pub fn apply(board: &mut Board, cell: Cell) -> Option<Cells> {
    let cage = board.cage_at(cell).cells;
    if cage.intersects(board.loose) {
        let candidates = board.marks.candidates[cell];
        board.marks.changed -= cage;
        let decided = if candidates.single().is_some() { cage } else { Cells::EMPTY };
        return (!candidates.is_empty()).then_some(decided & board.marks.open);
    }
    let candidates = board.packed(cage);
    // No branch: whether a filling fits is too random to predict.
    let if_fitting = |&filling: &Filling| {
        std::hint::select_unpredictable(filling.fits(candidates), filling, Filling::default())
    };
    let allowed = union(board.fillings(cell).iter().map(if_fitting));
    board.marks.changed -= cage;
    if allowed == Filling::default() {
        return None;
    }
    let mut decided = Cells::EMPTY;
    for (place, cell) in cage.enumerate() {
        board.marks.candidates[cell] = allowed.at(place);
        if allowed.at(place).single().is_some() {
            decided = decided.with(cell);
        }
    }
    Some(decided & board.marks.open)
}

/// The cages that [`apply`] would narrow.
pub fn find(board: &Board, found: &mut Vec<Reason>) {
    super::large_cage::find(board, found);
    for cage in board.cages_in(board.marks.open - board.loose).map(|laid| laid.cells) {
        if narrows(board, cage, board.fitting(cage)) {
            found.push(Reason::CageFit { cage });
        }
    }
}

/// Whether some candidate of the cage is in none of these fillings.
pub fn narrows(board: &Board, cage: Cells, fillings: impl Iterator<Item = Filling>) -> bool {
    union(fillings) != board.packed(cage)
}

/// For each cell of the cage, the digits that none of these fillings puts there.
pub fn unused(board: &Board, cage: Cells, fillings: impl Iterator<Item = Filling>) -> Grid<Digits> {
    let (used, mut unused) = (union(fillings), Grid::NONE);
    for (place, cell) in cage.enumerate() {
        unused[cell] = board.size.digits() - used.at(place);
    }
    unused
}

fn union(fillings: impl Iterator<Item = Filling>) -> Filling {
    fillings.fold(Filling::default(), |union, filling| union | filling)
}

#[cfg(test)]
mod tests {
    use crate::logic::test_board::TestBoard;

    fn found(test_board: TestBoard) -> String {
        test_board.struck_by(|board, found| super::find(board, found))
    }

    #[test]
    fn a_cage_keeps_the_digits_of_its_fillings() {
        assert_eq!(found(TestBoard::new(4).cage("7+", "11 12")), "11:12 12:12");
    }

    #[test]
    fn a_digit_repeats_round_a_corner_and_not_in_a_line() {
        assert_eq!(found(TestBoard::new(4).cage("4+", "11 12 22")), "11:234 12:134 22:234");
        assert_eq!(found(TestBoard::new(4).cage("6+", "11 12 13")), "11:4 12:4 13:4");
    }

    #[test]
    fn a_hidden_operation_keeps_the_digits_of_every_reading() {
        assert_eq!(found(TestBoard::new(6).cage("6?", "11 12")), "");
    }
}
