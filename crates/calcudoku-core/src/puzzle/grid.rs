use std::ops::{Index, IndexMut};

use super::{Cell, Size};

/// A value for each cell. It spans the largest grid, so every [`Cell`] indexes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T>([T; Size::MAX.area()]);

impl<T> Grid<T> {
    /// The grid with the same value in every cell.
    #[inline]
    pub const fn filled(value: T) -> Self
    where
        T: Copy,
    {
        Self([value; Size::MAX.area()])
    }

    /// The grid whose cells get their values from `value_of`.
    #[inline]
    pub fn from_fn(mut value_of: impl FnMut(Cell) -> T) -> Self {
        Self(std::array::from_fn(|index| value_of(Cell::from_index(index))))
    }
}

impl<T: Default> Default for Grid<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}
