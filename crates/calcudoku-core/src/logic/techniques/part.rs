//! The part of a cage that lies in some houses.

use crate::logic::Board;
use crate::puzzle::{Cells, Digit, Digits, Filling, House};

/// Some cells of a cage, by their places in its fillings.
#[derive(Clone, Copy)]
pub struct Part(u8);

impl Part {
    #[inline]
    pub fn new(cage: Cells, region: Cells) -> Self {
        let bits = cage.enumerate().map(|(place, cell)| u8::from(region.contains(cell)) << place);
        Self(bits.sum())
    }

    /// The digits that a filling puts in the part, cell by cell.
    #[inline]
    pub fn digits(self, filling: Filling) -> impl Iterator<Item = Digit> {
        self.places().filter_map(move |place| filling.at(place).first())
    }

    /// The set of them.
    #[inline]
    pub fn holds(self, filling: Filling) -> Digits {
        self.places().map(|place| filling.at(place)).collect()
    }

    #[inline]
    fn places(self) -> impl Iterator<Item = usize> {
        Digits::from_bits(self.0.into()).map(Digit::index)
    }
}

/// Each cage with each house in which it has two open cells or more.
pub fn crossings(board: &Board) -> impl Iterator<Item = (Cells, House)> {
    board.rules.houses().flat_map(move |house| {
        let open = board.rules.cells(house) & board.marks.open;
        let cages = board.cages_in(open).map(|laid| laid.cells);
        cages.filter(move |&cage| (cage & open).single().is_none()).map(move |cage| (cage, house))
    })
}
