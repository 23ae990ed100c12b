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
        self.line(index)
    }

    #[inline]
    pub(super) const fn line(self, index: usize) -> Line {
        Line { axis: self, index: index as u8 }
    }

    /// The grid's lines that run this way.
    pub fn lines(self, size: Size) -> impl Iterator<Item = Line> + Clone {
        (0..size.get() as u8).map(move |index| Line { axis: self, index })
    }
}

/// A row or a column.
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

    /// Those of its cells that pass a test, found with no branch on the results.
    #[inline]
    pub(crate) fn cells_where(self, size: Size, test: impl FnMut(Cell) -> bool) -> Cells {
        let (first, step) = match self.axis {
            Axis::Row => (self.index() * Cell::STRIDE, 1),
            Axis::Column => (self.index(), Cell::STRIDE),
        };
        let cells = (0..size.get()).map(|place| Cell::from_index(first + place * step));
        Cells::spaced(first, step, cells.map(test))
    }
}
