//! Small boards for the techniques' tests. A cell is written as its row and column: `23`.

use super::Board;
use super::techniques::Find;
use crate::puzzle::{
    Cell, Cells, Clue, Digit, Digits, Grid, Operation, Rules, Size, Variant, list_fillings,
};

pub struct TestBoard {
    pub board: Board,
}

impl TestBoard {
    /// A grid in which every cell can hold anything.
    pub fn new(side: usize) -> Self {
        Self::under(Size::clamped(side).into())
    }

    /// The same, with boxes.
    pub fn boxed(side: usize) -> Self {
        Self::under(Rules::new(Variant::Killer, Size::clamped(side)).unwrap())
    }

    fn under(rules: Rules) -> Self {
        let mut board = Board::blank(rules);
        board.lay_loose(board.size.cells());
        Self { board }
    }

    pub fn cage(mut self, clue: &str, places: &str) -> Self {
        let sign = clue.chars().last().unwrap();
        let target = clue.trim_end_matches(sign).parse().unwrap();
        let (clue, mut fillings) = (Clue::new(target, Operation::from_sign(sign).unwrap()), vec![]);
        list_fillings(
            self.board.rules,
            clue,
            cells(places),
            |_| self.board.size.digits(),
            &mut fillings,
        );
        self.board.lay(cells(places), clue, &fillings);
        self
    }

    /// Leaves the cells only these digits.
    pub fn keep(mut self, digits: &str, places: &str) -> Self {
        let digits: Digits =
            digits.bytes().filter_map(|byte| Digit::new((byte - b'0').into())).collect();
        cells(places).for_each(|cell| self.board.marks.candidates[cell] = digits);
        self
    }

    /// What the technique rules out, as `cell:digits`.
    pub fn struck_by(mut self, find: Find) -> String {
        let (mut found, mut struck) = (Vec::new(), Grid::NONE);
        find(&mut self.board, &mut found);
        for reason in found {
            assert!(reason.is_news(&mut self.board), "{reason:?} rules out nothing");
            struck = struck.or(&reason.rules_out(&mut self.board));
        }
        let struck = struck.and(&self.board.marks.candidates);
        let write =
            |cell: Cell| format!("{}{}:{}", cell.row() + 1, cell.column() + 1, struck[cell]);
        struck.marked().map(write).collect::<Vec<_>>().join(" ")
    }
}

fn cells(places: &str) -> Cells {
    let cell = |place: usize| Cell::new(place / 10 - 1, place % 10 - 1).unwrap();
    places.split(' ').map(|place| cell(place.parse().unwrap())).collect()
}
