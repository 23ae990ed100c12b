use crate::puzzle::{Cage, Cell, Cells, Clue, Draft, DraftCage, Operation, Puzzle, Size};

/// A puzzle being drawn. Its cages lie inside the grid, share no cell and are never empty,
/// but they may be in pieces or have half a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    size: Size,
    cages: Vec<SketchCage>,
    /// Cages from a larger size, which come back with it. They too share no cell.
    pub(super) set_aside: Vec<SketchCage>,
}

/// A cage, and as much of its clue as has been typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SketchCage {
    /// Its cells.
    pub cells: Cells,
    /// The number to make.
    pub target: Option<u64>,
    /// How to make it. It is kept, but does not count, while the cage has one cell.
    pub sign: Option<Operation>,
}

impl SketchCage {
    /// The clue, once it is whole. Several cells need a sign, if only `?`, so that a
    /// forgotten one never passes for a hidden operation.
    pub fn clue(&self) -> Option<Clue> {
        let sign = if self.cells.len() == 1 { Operation::Given } else { self.sign? };
        Some(Clue::new(self.target?, sign))
    }
}

impl From<&Cage> for SketchCage {
    fn from(cage: &Cage) -> Self {
        let sign = Some(cage.clue().operation).filter(|&sign| sign != Operation::Given);
        Self { cells: cage.cells(), target: Some(cage.clue().target), sign }
    }
}

impl Sketch {
    /// A grid with no cages.
    pub const fn blank(size: Size) -> Self {
        Self { size, cages: Vec::new(), set_aside: Vec::new() }
    }

    /// The size of the grid.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The cages, in the reading order of their first cells.
    pub fn cages(&self) -> &[SketchCage] {
        &self.cages
    }

    /// The cage that holds the cell.
    pub fn cage_at(&self, cell: Cell) -> Option<&SketchCage> {
        self.cages.iter().find(|cage| cage.cells.contains(cell))
    }

    /// The cells in no cage.
    pub fn free_cells(&self) -> Cells {
        self.size.cells() - self.cages.iter().map(|cage| cage.cells).collect()
    }

    /// The cells of each cage that lacks a whole clue.
    pub(super) fn unclued(&self) -> impl Iterator<Item = Cells> {
        self.cages.iter().filter(|cage| cage.clue().is_none()).map(|cage| cage.cells)
    }

    /// The cages as a board draws them: a target shows before it has its sign.
    pub fn draft(&self) -> Draft {
        let drawn = |cage: &SketchCage| DraftCage {
            cells: cage.cells,
            clue: cage.clue().or(cage.target.map(|target| Clue::new(target, Operation::Given))),
        };
        Draft { size: self.size, cages: self.cages.iter().map(drawn).collect() }
    }

    /// The puzzle, once every cell is in a cage of one piece with a whole clue.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.unclued().next().is_none().then(|| self.draft().finish().ok())?
    }

    /// Changes the cell's cage, which is a new one if it had none. The cage then takes its
    /// cells from any others.
    pub(super) fn change(&mut self, cell: Cell, change: impl FnOnce(&mut SketchCage)) {
        let new = SketchCage { cells: Cells::only(cell), ..SketchCage::default() };
        let place = self.cages.iter().position(|cage| cage.cells.contains(cell));
        let mut cage = place.map_or(new, |place| self.cages.remove(place));
        change(&mut cage);
        self.add(cage);
    }

    /// Adds the part of the cage that is inside the grid, taking its cells from any others.
    pub(super) fn add(&mut self, mut cage: SketchCage) {
        cage.cells &= self.size.cells();
        self.free(cage.cells);
        // Reading order makes equal drawings equal, however they were drawn.
        let place = self.cages.partition_point(|other| other.cells.first() < cage.cells.first());
        if !cage.cells.is_empty() {
            self.cages.insert(place, cage);
        }
    }

    /// Takes the cells out of their cages.
    pub(super) fn free(&mut self, cells: Cells) {
        self.cages.iter_mut().for_each(|cage| cage.cells -= cells);
        self.cages.retain(|cage| !cage.cells.is_empty());
        self.cages.sort_unstable_by_key(|cage| cage.cells.first());
    }

    /// A cage that is cut would no longer meet its clue, so it is set aside whole. One that fits
    /// again comes back, unless another has been drawn on its cells.
    pub(super) fn resize(&mut self, size: Size) {
        self.size = size;
        let fits = |cage: &SketchCage| (cage.cells - size.cells()).is_empty();
        let (returning, mut waiting): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.set_aside).into_iter().partition(fits);
        for cut in self.cages.extract_if(.., |cage| !fits(cage)) {
            waiting.retain(|older| (older.cells & cut.cells).is_empty());
            waiting.push(cut);
        }
        self.set_aside = waiting;
        for cage in returning {
            if (cage.cells - self.free_cells()).is_empty() {
                self.add(cage);
            }
        }
    }

    /// The cells in no cage, and the first cell of each cage that lacks a whole clue.
    pub(super) fn unfinished(&self) -> Cells {
        self.free_cells() | self.unclued().filter_map(Cells::first).collect::<Cells>()
    }
}

impl From<&Puzzle> for Sketch {
    fn from(puzzle: &Puzzle) -> Self {
        let mut sketch = Self::blank(puzzle.size());
        puzzle.cages().iter().for_each(|cage| sketch.add(cage.into()));
        sketch
    }
}
