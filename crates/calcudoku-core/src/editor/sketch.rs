use crate::puzzle::{
    Cage, Cell, Cells, Clue, Draft, DraftCage, Givens, Operation, Puzzle, Rules, Size, Variant,
};

/// A puzzle being drawn. Its cages lie inside the grid, share no cell and are never empty,
/// but they may be in pieces or have half a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    rules: Rules,
    /// A game with no cages keeps them for the next that has some.
    pub(super) cages: Vec<SketchCage>,
    /// Those that the grid is too small for come back with a larger one.
    pub(super) givens: Givens,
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
    /// forgotten one never passes for a hidden operation, unless the game has only one.
    pub fn clue(&self, variant: Variant) -> Option<Clue> {
        let sign = match self.cells.len() {
            1 => Operation::Given,
            _ => variant.operations().single().or(self.sign)?,
        };
        Some(Clue::new(self.target?, sign))
    }
}

impl From<&Cage> for SketchCage {
    fn from(cage: &Cage) -> Self {
        let sign = match cage.clue().operation {
            Operation::Given => None,
            Operation::AddDistinct => Some(Operation::Add),
            sign => Some(sign),
        };
        Self { cells: cage.cells(), target: Some(cage.clue().target), sign }
    }
}

impl Sketch {
    /// A grid with no cages.
    pub fn blank(rules: impl Into<Rules>) -> Self {
        Self {
            rules: rules.into(),
            cages: Vec::new(),
            givens: Givens::BLANK,
            set_aside: Vec::new(),
        }
    }

    /// The game and its size.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The givens that the grid can hold.
    pub fn givens(&self) -> Givens {
        let size = self.size();
        let fits = |cell, digit| size.cells().contains(cell) && size.digits().contains(digit);
        Givens::from_fn(|cell| self.givens[cell].filter(|&digit| fits(cell, digit)))
    }

    /// Whether it is a puzzle with a cage on every cell, so that nothing is left to draw.
    pub fn is_drawn(&self) -> bool {
        self.uncaged().is_empty() && self.rules.variant().has_cages() && self.puzzle().is_some()
    }

    /// Whether it shows no cage and no given.
    pub fn is_blank(&self) -> bool {
        self.cages().is_empty() && self.givens() == Givens::BLANK
    }

    /// The size of the grid.
    pub const fn size(&self) -> Size {
        self.rules.size()
    }

    /// The cages, in the reading order of their first cells.
    pub fn cages(&self) -> &[SketchCage] {
        if self.rules.variant().has_cages() { &self.cages } else { &[] }
    }

    /// The cage that holds the cell.
    pub fn cage_at(&self, cell: Cell) -> Option<&SketchCage> {
        self.cages().iter().find(|cage| cage.cells.contains(cell))
    }

    /// The cells that a cage has yet to be drawn on.
    pub fn free_cells(&self) -> Cells {
        if self.rules.variant().has_cages() { self.uncaged() } else { Cells::EMPTY }
    }

    fn uncaged(&self) -> Cells {
        self.size().cells() - self.cages.iter().map(|cage| cage.cells).collect()
    }

    /// The cells of each cage that lacks a whole clue.
    pub(super) fn unclued(&self) -> impl Iterator<Item = Cells> {
        self.cages()
            .iter()
            .filter(|cage| cage.clue(self.rules.variant()).is_none())
            .map(|cage| cage.cells)
    }

    /// The cages as a board draws them: a target shows before it has its sign.
    pub fn draft(&self) -> Draft {
        let drawn = |cage: &SketchCage| DraftCage {
            cells: cage.cells,
            clue: cage
                .clue(self.rules.variant())
                .or(cage.target.map(|target| Clue::new(target, Operation::Given))),
        };
        Draft {
            rules: self.rules,
            cages: self.cages().iter().map(drawn).collect(),
            givens: self.givens(),
        }
    }

    /// The puzzle, once each cage is in one piece with a whole clue, and no cell lacks one that
    /// the game requires.
    pub fn puzzle(&self) -> Option<Puzzle> {
        (self.unclued().next().is_none() && !self.is_blank()).then(|| self.draft().finish().ok())?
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
        cage.cells &= self.size().cells();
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
    pub(super) fn change_rules(&mut self, variant: Variant, size: Size) {
        // Cages that needed no sign were sums.
        if self.rules.variant().operations().single().is_some() {
            self.cages.iter_mut().for_each(|cage| cage.sign = cage.sign.or(Some(Operation::Add)));
        }
        self.rules = Rules::at_least(variant, size);
        let size = self.size();
        let fits = |cage: &SketchCage| (cage.cells - size.cells()).is_empty();
        let (returning, mut waiting): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.set_aside).into_iter().partition(fits);
        for cut in self.cages.extract_if(.., |cage| !fits(cage)) {
            waiting.retain(|older| (older.cells & cut.cells).is_empty());
            waiting.push(cut);
        }
        self.set_aside = waiting;
        for cage in returning {
            if (cage.cells - self.uncaged()).is_empty() {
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
        let mut sketch = Self { givens: *puzzle.givens(), ..Self::blank(puzzle.rules()) };
        puzzle.cages().iter().for_each(|cage| sketch.add(cage.into()));
        sketch
    }
}
