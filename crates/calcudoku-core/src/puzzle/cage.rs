use super::{
    Cell, Cells, Clue, Digit, Digits, Operation, Rules, Solution, combinations, distinct,
    list_fillings,
};

/// Edge-connected cells and their clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    cells: Cells,
    clue: Clue,
}

impl Cage {
    /// The cage on these cells, if they are one piece. One cell is always a given,
    /// whatever its sign, and several cells with no sign have a hidden operation.
    pub fn new(cells: Cells, clue: Clue) -> Option<Self> {
        let operation = match (cells.single(), clue.operation) {
            (Some(_), _) => Operation::Given,
            (None, Operation::Given) => Operation::Hidden,
            (None, operation) => operation,
        };
        cells.is_connected().then_some(Self { cells, clue: Clue { operation, ..clue } })
    }

    /// The caller vouches that the cells are one piece, and that the clue suits their number.
    pub(crate) const fn unchecked(cells: Cells, clue: Clue) -> Self {
        Self { cells, clue }
    }

    /// Its cells.
    #[inline]
    pub const fn cells(&self) -> Cells {
        self.cells
    }

    /// Its clue.
    #[inline]
    pub const fn clue(&self) -> Clue {
        self.clue
    }

    /// Its first cell in reading order, which shows the clue.
    #[inline]
    pub fn head(&self) -> Cell {
        self.cells.first().unwrap_or(Cell::FIRST)
    }

    /// Whether the square's digits meet its clue.
    pub fn is_met_in(&self, square: &Solution) -> bool {
        self.clue.is_met_by(&self.cells.map(|cell| square[cell]).collect::<Vec<_>>())
    }

    /// The sets of digits that can fill it from these candidates, in rising order.
    /// `None` if it is too large to list.
    pub fn combinations(
        &self,
        rules: Rules,
        candidates: impl Fn(Cell) -> Digits,
    ) -> Option<Vec<Vec<Digit>>> {
        if self.clue.operation.is_distinct() {
            let mut candidates: Vec<Digits> = self.cells.map(candidates).collect();
            let mut sets: Vec<Vec<Digit>> = Vec::new();
            for set in distinct::fit(self.clue.target, &mut candidates).map(Vec::from_iter) {
                sets.insert(sets.partition_point(|earlier| *earlier < set), set);
            }
            return Some(sets);
        }
        let mut fillings = Vec::new();
        list_fillings(rules, self.clue, self.cells, candidates, &mut fillings)
            .then(|| combinations(fillings.into_iter(), usize::MAX))
    }
}
