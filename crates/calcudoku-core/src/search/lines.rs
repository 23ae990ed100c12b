//! Narrows by the rule that a line holds each digit once.
//!
//! Lines are numbered, rows first. All are as long as the largest grid's, so that loops
//! over them unroll; the cells past the edge of a smaller grid have no candidates.

use super::position::{Conflict, Position, bits};
use crate::puzzle::{Cell, Cells, Digits, Size};

/// A bit for each line.
pub(super) type LineSet = u64;

const SIDE: usize = Size::MAX.get();
pub(super) const COUNT: usize = 2 * SIDE;

const CELLS: [[Cell; SIDE]; COUNT] = {
    let mut lines = [[Cell::FIRST; SIDE]; COUNT];
    let mut index = 0;
    while index < Size::MAX.area() {
        let cell = Cell::from_index(index);
        let [row, column] = crossing_at(cell);
        lines[row.0][row.1] = cell;
        lines[column.0][column.1] = cell;
        index += 1;
    }
    lines
};

/// The two lines through a cell, each with the cell's place along it.
#[inline]
pub(super) const fn crossing_at(cell: Cell) -> [(usize, usize); 2] {
    [(cell.row(), cell.column()), (SIDE + cell.column(), cell.row())]
}

#[inline]
pub(super) const fn through(cell: Cell) -> LineSet {
    let [row, column] = crossing_at(cell);
    1 << row.0 | 1 << column.0
}

impl Position {
    /// A decided cell's digit leaves the line, and a digit with one place left takes it.
    pub fn place_singles(&mut self, line: usize) -> Result<(), Conflict> {
        self.stale_lines &= !(1 << line);
        let [mut once, mut twice, mut decided, mut clashing] = [Digits::EMPTY; 4];
        for &cell in &CELLS[line] {
            let digits = self.candidates[cell];
            let single = if is_undecided(digits) { Digits::EMPTY } else { digits };
            twice |= once & digits;
            once |= digits;
            clashing |= decided & single;
            decided |= single;
        }
        let grid = self.size.cells();
        let conflict = || Conflict(CELLS[line].into_iter().collect::<Cells>() & grid);
        if once != self.size.digits() || !clashing.is_empty() {
            return Err(conflict());
        }
        let lone = once - twice - decided;
        let news = lone | (decided & twice);
        if news.is_empty() {
            return Ok(());
        }
        for place in
            bits(self.places(line, |digits| digits.intersects(news) & is_undecided(digits)))
        {
            let cell = CELLS[line][place];
            let kept = if self.candidates[cell].intersects(lone) { lone } else { once - decided };
            self.keep(cell, kept).map_err(|_| conflict())?;
        }
        Ok(())
    }

    /// Takes the digits from the line, but for the places that have a bit in `owners`.
    pub fn reserve(&mut self, line: usize, digits: Digits, owners: u64) -> Result<(), Conflict> {
        let mut others = bits(self.places(line, |held| held.intersects(digits)) & !owners);
        others.try_for_each(|place| self.keep(CELLS[line][place], self.size.digits() - digits))
    }

    /// A bit for each place in the line whose candidates pass the test.
    #[inline]
    fn places(&self, line: usize, test: impl Fn(Digits) -> bool) -> u64 {
        let bit = |(place, &cell)| u64::from(test(self.candidates[cell])) << place;
        CELLS[line].iter().enumerate().map(bit).sum()
    }
}

#[inline]
const fn is_undecided(digits: Digits) -> bool {
    digits.bits() & digits.bits().wrapping_sub(1) != 0
}
