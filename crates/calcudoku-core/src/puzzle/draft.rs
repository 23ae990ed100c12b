use super::{Cage, Cells, Clue, Puzzle, Size};

/// A puzzle as someone typed or drew it, which may be wrong in any way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The size of the grid.
    pub size: Size,
    /// The cages, in any order.
    pub cages: Vec<DraftCage>,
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
    /// These cells are in no cage.
    Uncovered { cells: Cells },
}

impl Draft {
    /// The puzzle, or else every fault, cage by cage. The list is never empty.
    pub fn finish(&self) -> Result<Puzzle, Vec<Fault>> {
        let mut faults = Vec::new();
        let mut cages = Vec::with_capacity(self.cages.len());
        let mut covered = Cells::EMPTY;
        for (place, cage) in self.cages.iter().enumerate() {
            match cage.check(place, self.size, covered) {
                Ok(cage) => cages.push(cage),
                Err(fault) => faults.push(fault),
            }
            covered |= cage.cells;
        }
        let uncovered = self.size.cells() - covered;
        if !uncovered.is_empty() {
            faults.push(Fault::Uncovered { cells: uncovered });
        }
        if faults.is_empty() { Ok(Puzzle::from_partition(self.size, cages)) } else { Err(faults) }
    }
}

impl DraftCage {
    fn check(&self, cage: usize, size: Size, covered: Cells) -> Result<Cage, Fault> {
        if self.cells.is_empty() {
            Err(Fault::Empty { cage })
        } else if !self.cells.is_within(size.cells()) {
            Err(Fault::Outside { cage, cells: self.cells - size.cells() })
        } else if self.cells.intersects(covered) {
            Err(Fault::Overlap { cage, cells: self.cells & covered })
        } else {
            let clue = self.clue.ok_or(Fault::NoClue { cage })?;
            Cage::new(self.cells, clue).ok_or(Fault::Disconnected { cage })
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
        Self { size: puzzle.size(), cages: puzzle.cages().iter().map(DraftCage::from).collect() }
    }
}
