use std::fmt;

use super::{Axis, Line, Size};

/// A place in the grid. Cells sort in reading order, and mean the same at every size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// A way to step from a cell to its neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
}

impl Cell {
    /// The top left cell.
    pub const FIRST: Self = Self(0);
    /// The distance between the indices of two cells, one above the other.
    pub(crate) const STRIDE: usize = Size::MAX.get();

    /// The cell in this row and column, from 0, if the largest grid has one there.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < Self::STRIDE && column < Self::STRIDE {
            Some(Self::from_index(row * Self::STRIDE + column))
        } else {
            None
        }
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Size::MAX.area());
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / Self::STRIDE
    }

    /// The column, from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % Self::STRIDE
    }

    /// The cell's row and its column.
    #[inline]
    pub const fn lines(self) -> [Line; 2] {
        [Axis::Row.through(self), Axis::Column.through(self)]
    }

    /// Whether the two cells are in one row or one column.
    pub const fn shares_line_with(self, other: Self) -> bool {
        self.row() == other.row() || self.column() == other.column()
    }

    /// The next cell that way, unless the grid ends here.
    pub fn step(self, direction: Direction, size: Size) -> Option<Self> {
        let (row, column) = (self.row(), self.column());
        match direction {
            Direction::Up => size.cell(row.checked_sub(1)?, column),
            Direction::Right => size.cell(row, column + 1),
            Direction::Down => size.cell(row + 1, column),
            Direction::Left => size.cell(row, column.checked_sub(1)?),
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}
