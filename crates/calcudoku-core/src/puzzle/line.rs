use super::{Cell, Cells, Size};

/// The way that a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// Across.
    Row,
    /// Down.
    Column,
}

impl Axis {
    /// Rows, then columns.
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];

    /// The other way.
    #[inline]
    pub const fn crossing(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }

    /// The line that runs this way through the cell.
    #[inline]
    pub const fn through(self, cell: Cell) -> Line {
        let index = match self {
            Self::Row => cell.row(),
            Self::Column => cell.column(),
        };
        Line { axis: self, index: index as u8 }
    }

    /// The grid's lines that run this way.
    pub fn lines(self, size: Size) -> impl Iterator<Item = Line> + Clone {
        (0..size.get() as u8).map(move |index| Line { axis: self, index })
    }
}

/// A row or a column, which holds each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    axis: Axis,
    index: u8,
}

impl Line {
    /// Whether it is a row or a column.
    #[inline]
    pub const fn axis(self) -> Axis {
        self.axis
    }

    /// Its place among the rows or among the columns, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// Its cells.
    #[inline]
    pub fn cells(self, size: Size) -> Cells {
        size.cells()
            & match self.axis {
                Axis::Row => Cells::row(self.index()),
                Axis::Column => Cells::column(self.index()),
            }
    }
}
