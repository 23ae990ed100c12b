use std::fmt;

use super::{Axis, Cell, Cells, Digits, Line};

/// The number of cells along one side of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The smallest grid: 3×3.
    pub const MIN: Self = Self(3);
    /// The largest grid: 9×9.
    pub const MAX: Self = Self(9);

    /// The size with this side, if it lies within the limits.
    pub const fn new(side: usize) -> Option<Self> {
        if side >= Self::MIN.get() && side <= Self::MAX.get() {
            Some(Self(side as u8))
        } else {
            None
        }
    }

    /// The size with this side, or else the limit nearest to it.
    pub const fn clamped(side: usize) -> Self {
        match Self::new(side) {
            Some(size) => size,
            None if side < Self::MIN.get() => Self::MIN,
            None => Self::MAX,
        }
    }

    /// Every size, smallest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// The side, in cells.
    #[inline]
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The number of cells in the grid.
    #[inline]
    pub const fn area(self) -> usize {
        self.get() * self.get()
    }

    /// The digits that each house holds once.
    #[inline]
    pub const fn digits(self) -> Digits {
        Digits::from_bits((1 << self.0) - 1)
    }

    /// Every cell of the grid.
    #[inline]
    pub const fn cells(self) -> Cells {
        Cells::square(self.get())
    }

    /// The cell at this place, if the grid has one there.
    #[inline]
    pub const fn cell(self, row: usize, column: usize) -> Option<Cell> {
        if row < self.get() && column < self.get() { Cell::new(row, column) } else { None }
    }

    /// The rows, then the columns.
    pub fn lines(self) -> impl Iterator<Item = Line> + Clone {
        Axis::BOTH.into_iter().flat_map(move |axis| axis.lines(self))
    }

    /// What the digits of one house add up to.
    pub const fn house_sum(self) -> u64 {
        (self.get() * (self.get() + 1) / 2) as u64
    }

    /// What the digits of one house multiply to.
    pub fn house_product(self) -> u64 {
        (1..=u64::from(self.0)).product()
    }
}

/// Written as `6×6`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}
