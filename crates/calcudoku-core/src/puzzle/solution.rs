use std::ops::Index;

use super::{Axis, Cell, Digit, Grid, House, PerHouse, Size};

/// A Latin square: every line holds each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    size: Size,
    digits: Grid<Digit>,
}

impl Solution {
    /// The square with these digits, if every cell has one and no line repeats any.
    pub fn new(size: Size, mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Option<Self> {
        let mut digits = Grid::filled(Digit::ONE);
        let mut missing = PerHouse::filled(size.digits());
        for cell in size.cells() {
            let digit = digit_at(cell)?;
            for line in cell.lines().map(House::Line) {
                missing[line] =
                    missing[line].contains(digit).then(|| missing[line].without(digit))?;
            }
            digits[cell] = digit;
        }
        Some(Self { size, digits })
    }

    /// The size of the grid.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The digits, row by row.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Digit>> {
        Axis::Row.lines(self.size).map(|row| row.cells(self.size).map(|cell| self[cell]))
    }
}

impl Index<Cell> for Solution {
    type Output = Digit;

    #[inline]
    fn index(&self, cell: Cell) -> &Digit {
        &self.digits[cell]
    }
}
