use super::{Cage, Cell, Digit, Grid, Size, Solution};

/// A grid cut into cages, each cell in exactly one. It may have any number of solutions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    size: Size,
    cages: Vec<Cage>,
    cage_of: Grid<u8>,
}

impl Puzzle {
    /// The caller vouches that the cages cover each cell once.
    pub(crate) fn from_partition(size: Size, cages: Vec<Cage>) -> Self {
        debug_assert_eq!(cages.iter().map(|cage| cage.cells().len()).sum::<usize>(), size.area());
        let mut place_of_head = Grid::filled(u8::MAX);
        (0..).zip(&cages).for_each(|(place, cage)| place_of_head[cage.head()] = place);
        let in_reading_order =
            size.cells().filter_map(|cell| cages.get(usize::from(place_of_head[cell])));
        let cages: Vec<Cage> = in_reading_order.copied().collect();
        let mut cage_of = Grid::filled(0);
        for (place, cage) in (0..).zip(&cages) {
            cage.cells().for_each(|cell| cage_of[cell] = place);
        }
        Self { size, cages, cage_of }
    }

    /// The size of the grid.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The cages, in the reading order of their first cells.
    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The place in [`Self::cages`] of the cage that holds a cell of the grid.
    #[inline]
    pub fn cage_index(&self, cell: Cell) -> usize {
        self.cage_of[cell].into()
    }

    /// The cage that holds a cell of the grid.
    #[inline]
    pub fn cage_at(&self, cell: Cell) -> &Cage {
        &self.cages[self.cage_index(cell)]
    }

    /// Whether the square meets every clue.
    pub fn is_solved_by(&self, square: &Solution) -> bool {
        let meets = |cage: &Cage| {
            let digits: Vec<Digit> = cage.cells().map(|cell| square[cell]).collect();
            cage.clue().is_met_by(&digits)
        };
        square.size() == self.size && self.cages.iter().all(meets)
    }
}
