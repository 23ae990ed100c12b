//! A grid of digit sets, taken as one set of candidates.

use crate::puzzle::{Cells, Digits, Grid, Size};

impl Grid<Digits> {
    pub(super) const NONE: Self = Self::filled(Digits::EMPTY);

    /// The digits in each of the cells.
    pub(super) fn spread(digits: Digits, cells: Cells) -> Self {
        let mut grid = Self::NONE;
        cells.for_each(|cell| grid[cell] = digits);
        grid
    }

    pub(super) fn and(&self, other: &Self) -> Self {
        Self::from_fn(|cell| self[cell] & other[cell])
    }

    pub(super) fn or(&self, other: &Self) -> Self {
        Self::from_fn(|cell| self[cell] | other[cell])
    }

    pub(super) fn minus(&self, other: &Self) -> Self {
        Self::from_fn(|cell| self[cell] - other[cell])
    }

    /// The candidates of these cells alone.
    pub(super) fn within(&self, cells: Cells) -> Self {
        self.and(&Self::spread(Size::MAX.digits(), cells))
    }

    /// The cells that have any.
    pub fn marked(&self) -> Cells {
        Size::MAX.cells().filter(|&cell| !self[cell].is_empty()).collect()
    }

    /// The digits that are anywhere.
    pub(super) fn digits(&self) -> Digits {
        Size::MAX.cells().map(|cell| self[cell]).collect()
    }
}
