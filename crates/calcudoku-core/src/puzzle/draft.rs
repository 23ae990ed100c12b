use super::{Cage, Cell, Cells, Clue, Digit, Givens, Operation, Puzzle, Rules, Size};

/// A puzzle as someone typed or drew it, which may be wrong in any way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The game and its size.
    pub rules: Rules,
    /// The cages, in any order.
    pub cages: Vec<DraftCage>,
    /// The printed digits.
    pub givens: Givens,
}

/// A cage that has not been checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftCage {
    /// Its cells.
    pub cells: Cells,
    /// Its clue, once it has one.
    pub clue: Option<Clue>,
}

/// Why a draft is no puzzle. `cage` is a place in [`Draft::cages`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Fault {
    /// The cage has no cells.
    Empty { cage: usize },
    /// These cells of the cage lie outside the grid.
    Outside { cage: usize, cells: Cells },
    /// These cells of the cage are in an earlier cage too.
    Overlap { cage: usize, cells: Cells },
    /// The cage is in pieces.
    Disconnected { cage: usize },
    /// The cage has no clue.
    NoClue { cage: usize },
    /// The game has no cage with this one's operation.
    ForeignOperation { cage: usize },
    /// These cells are in no cage, in a game whose cages cover the grid.
    Uncovered { cells: Cells },
    /// The given lies outside the grid, or is not one of its digits.
    StrayGiven { cell: Cell, digit: Digit },
}

impl Draft {
    /// A draft with no givens.
    pub fn new(rules: impl Into<Rules>, cages: Vec<DraftCage>) -> Self {
        Self { rules: rules.into(), cages, givens: Givens::BLANK }
    }

    /// The size of the grid.
    pub const fn size(&self) -> Size {
        self.rules.size()
    }

    /// The puzzle, or else every fault, cage by cage. The list is never empty.
    pub fn finish(&self) -> Result<Puzzle, Vec<Fault>> {
        let mut faults = Vec::new();
        let mut cages = Vec::with_capacity(self.cages.len());
        let mut covered = Cells::EMPTY;
        for (place, cage) in self.cages.iter().enumerate() {
            match cage.check(place, self.rules, covered) {
                Ok(cage) => cages.push(cage),
                Err(fault) => faults.push(fault),
            }
            covered |= cage.cells;
        }
        let uncovered = self.size().cells() - covered;
        if !uncovered.is_empty() && self.rules.variant().cages_cover() {
            faults.push(Fault::Uncovered { cells: uncovered });
        }
        for (cell, digit) in self.givens.each() {
            if !self.size().cells().contains(cell) || !self.size().digits().contains(digit) {
                faults.push(Fault::StrayGiven { cell, digit });
            }
        }
        if faults.is_empty() {
            Ok(Puzzle::unchecked(self.rules, cages, self.givens))
        } else {
            Err(faults)
        }
    }
}

impl DraftCage {
    fn check(&self, cage: usize, rules: Rules, covered: Cells) -> Result<Cage, Fault> {
        let size = rules.size();
        if self.cells.is_empty() {
            Err(Fault::Empty { cage })
        } else if !self.cells.is_within(size.cells()) {
            Err(Fault::Outside { cage, cells: self.cells - size.cells() })
        } else if self.cells.intersects(covered) {
            Err(Fault::Overlap { cage, cells: self.cells & covered })
        } else {
            let clue = self.clue.ok_or(Fault::NoClue { cage })?;
            let operation = self.operation(clue, rules).ok_or(Fault::ForeignOperation { cage })?;
            Cage::new(self.cells, Clue { operation, ..clue }).ok_or(Fault::Disconnected { cage })
        }
    }

    /// What the clue's sign means in the game. Where all cages add, a plus may be left out.
    fn operation(&self, clue: Clue, rules: Rules) -> Option<Operation> {
        use Operation::{Add, Given, Hidden};
        let allowed = rules.variant().operations();
        match clue.operation {
            _ if self.cells.single().is_some() => allowed.first(),
            own if allowed.contains(own) => Some(own),
            Given | Add | Hidden => allowed.highest(),
            _ => None,
        }
    }
}

impl From<&Cage> for DraftCage {
    fn from(cage: &Cage) -> Self {
        Self { cells: cage.cells(), clue: Some(cage.clue()) }
    }
}

impl From<&Puzzle> for Draft {
    fn from(puzzle: &Puzzle) -> Self {
        let cages = puzzle.cages().iter().map(DraftCage::from).collect();
        Self { rules: puzzle.rules(), cages, givens: *puzzle.givens() }
    }
}
