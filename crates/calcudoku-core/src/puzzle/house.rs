use std::ops::{Index, IndexMut};

use super::bit_set::bit_set;
use super::{Axis, Line, Size};

const SIDE: usize = Size::MAX.get();

/// A row, a column or a box, which holds each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum House {
    /// A row or a column.
    Line(Line),
    /// The box at this place in reading order, from 0.
    Box(u8),
}

/// A set of houses, which iterates over rows, then columns, then boxes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Houses(u64);

bit_set!(Houses of House);

impl House {
    /// How many the largest grid has.
    pub(crate) const COUNT: usize = 3 * SIDE;

    /// The way that it runs, unless it is a box.
    #[inline]
    pub const fn axis(self) -> Option<Axis> {
        match self {
            Self::Line(line) => Some(line.axis()),
            Self::Box(_) => None,
        }
    }

    /// Its place among the houses of its kind, from 0.
    #[inline]
    pub const fn place(self) -> usize {
        match self {
            Self::Line(line) => line.index(),
            Self::Box(place) => place as usize,
        }
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Line(line) => line.axis() as usize * SIDE + line.index(),
            Self::Box(place) => 2 * SIDE + place as usize,
        }
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        match index / SIDE {
            0 => Self::Line(Axis::Row.line(index)),
            1 => Self::Line(Axis::Column.line(index - SIDE)),
            _ => Self::Box((index - 2 * SIDE) as u8),
        }
    }
}

impl Houses {
    /// One bit a house, at its index.
    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }
}

impl From<Line> for House {
    #[inline]
    fn from(line: Line) -> Self {
        Self::Line(line)
    }
}

/// A value for each house of the largest grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PerHouse<T>([T; House::COUNT]);

impl<T: Copy> PerHouse<T> {
    #[inline]
    pub const fn filled(value: T) -> Self {
        Self([value; House::COUNT])
    }
}

impl<T> Index<House> for PerHouse<T> {
    type Output = T;

    #[inline]
    fn index(&self, house: House) -> &T {
        &self.0[house.index()]
    }
}

impl<T> IndexMut<House> for PerHouse<T> {
    #[inline]
    fn index_mut(&mut self, house: House) -> &mut T {
        &mut self.0[house.index()]
    }
}
