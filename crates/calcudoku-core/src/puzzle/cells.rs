use super::bit_set::bit_set;
use super::{Cell, Size};

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells(u128);

bit_set!(Cells of Cell);

const FIRST_ROW: u128 = (1 << Cell::STRIDE) - 1;
const EVERY_CELL: u128 = (1 << Size::MAX.area()) - 1;
const FIRST_COLUMN: u128 = EVERY_CELL / FIRST_ROW;
const LAST_COLUMN: u128 = FIRST_COLUMN << (Cell::STRIDE - 1);

impl Cells {
    #[inline]
    pub(super) const fn square(side: usize) -> Self {
        Self((FIRST_COLUMN * ((1 << side) - 1)) & ((1 << (side * Cell::STRIDE)) - 1))
    }

    #[inline]
    pub(super) const fn row(index: usize) -> Self {
        Self(FIRST_ROW << (index * Cell::STRIDE))
    }

    #[inline]
    pub(super) const fn column(index: usize) -> Self {
        Self(FIRST_COLUMN << index)
    }

    /// Those that pass a test, among cells in order whose indices lie within one word of the first.
    #[inline]
    pub(super) fn nearby(cells: &[Cell], mut test: impl FnMut(Cell) -> bool) -> Self {
        let first = cells.first().map_or(0, |cell| cell.index());
        let bit = |&cell: &Cell| u64::from(test(cell)) << (cell.index() - first);
        Self(u128::from(cells.iter().map(bit).sum::<u64>()) << first)
    }

    /// The chosen ones among cells whose indices start at `first` and lie `step` apart.
    #[inline]
    pub(super) fn spaced(
        first: usize,
        step: usize,
        chosen: impl DoubleEndedIterator<Item = bool>,
    ) -> Self {
        Self(chosen.rfold(0, |bits, is_chosen| bits << step | u128::from(is_chosen)) << first)
    }

    /// The cells outside the set that share an edge with it, on the largest grid.
    #[inline]
    pub const fn neighbours(self) -> Self {
        let beside = (self.0 & !LAST_COLUMN) << 1 | (self.0 & !FIRST_COLUMN) >> 1;
        let above_or_below = self.0 << Cell::STRIDE | self.0 >> Cell::STRIDE;
        Self((beside | above_or_below) & EVERY_CELL & !self.0)
    }

    /// The edge-connected parts of the set, in the order of their first cells.
    pub fn pieces(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let mut piece = Self::only(self.first()?);
            while piece.neighbours().intersects(self) {
                piece |= piece.neighbours() & self;
            }
            self -= piece;
            Some(piece)
        })
    }

    /// Whether the set is one edge-connected part.
    pub fn is_connected(self) -> bool {
        self.pieces().next() == Some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(places: &[(usize, usize)]) -> Cells {
        places.iter().map(|&(row, column)| Cell::new(row, column).unwrap()).collect()
    }

    #[test]
    fn the_end_of_a_row_does_not_touch_the_start_of_the_next() {
        assert!(!cells(&[(0, 8), (1, 0)]).is_connected());
        assert_eq!(cells(&[(8, 8)]).neighbours(), cells(&[(7, 8), (8, 7)]));
    }

    #[test]
    fn corners_do_not_connect() {
        let pieces: Vec<Cells> = cells(&[(0, 0), (0, 1), (1, 2)]).pieces().collect();
        assert_eq!(pieces, [cells(&[(0, 0), (0, 1)]), cells(&[(1, 2)])]);
    }

    #[test]
    fn a_grid_has_its_own_cells_in_reading_order() {
        for size in Size::all() {
            let side = size.get();
            let expected = (0..size.area()).map(|place| (place / side, place % side));
            assert!(size.cells().map(|cell| (cell.row(), cell.column())).eq(expected));
        }
    }
}
