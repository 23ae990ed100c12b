use super::{
    Cage, Cell, Cells, Digit, Digits, Draft, Entry, Grid, Operation, Rules, Size, Solution, Variant,
};

/// The digits that are printed in a puzzle, and cannot be changed.
pub type Givens = Grid<Option<Digit>>;

/// Rules, cages that share no cell, and givens. It may have any number of solutions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    cages: Vec<Cage>,
    /// A place in `cages`, or one past its end.
    cage_of: Grid<u8>,
    givens: Givens,
}

impl Puzzle {
    /// The caller vouches that the cages and givens suit the rules.
    pub(crate) fn unchecked(rules: Rules, cages: Vec<Cage>, givens: Givens) -> Self {
        let mut place_of_head = Grid::filled(u8::MAX);
        (0..).zip(&cages).for_each(|(place, cage)| place_of_head[cage.head()] = place);
        let in_reading_order =
            rules.size().cells().filter_map(|cell| cages.get(usize::from(place_of_head[cell])));
        let cages: Vec<Cage> = in_reading_order.copied().collect();
        let mut cage_of = Grid::filled(u8::MAX);
        for (place, cage) in (0..).zip(&cages) {
            cage.cells().for_each(|cell| cage_of[cell] = place);
        }
        Self { rules, cages, cage_of, givens }
    }

    /// The game and its size.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The size of the grid.
    #[inline]
    pub const fn size(&self) -> Size {
        self.rules.size()
    }

    /// The cages, in the reading order of their first cells.
    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The cage that holds the cell, if one does.
    #[inline]
    pub fn cage_at(&self, cell: Cell) -> Option<&Cage> {
        self.cages.get(usize::from(self.cage_of[cell]))
    }

    /// The cells of the cell's cage, or the cell alone if it has none.
    pub fn cage_cells(&self, cell: Cell) -> Cells {
        self.cage_at(cell).map_or(Cells::only(cell), Cage::cells)
    }

    /// The printed digits.
    #[inline]
    pub const fn givens(&self) -> &Givens {
        &self.givens
    }

    /// The board before the first move: the givens alone.
    pub fn opening(&self) -> Grid<Entry> {
        Grid::from_fn(|cell| self.givens[cell].map_or(Entry::EMPTY, Entry::Digit))
    }

    /// The other cells that cannot share the cell's digit: those of its houses, and of a cage
    /// that allows no repeat.
    pub fn peers(&self, cell: Cell) -> Cells {
        let distinct = self.cage_at(cell).filter(|cage| cage.clue().operation.is_distinct());
        (self.rules.peers(cell) | distinct.map_or(Cells::EMPTY, Cage::cells)).without(cell)
    }

    /// Whether the square keeps every rule, clue and given.
    pub fn is_solved_by(&self, square: &Solution) -> bool {
        let digits_in =
            |house| self.rules.cells(house).map(|cell| square[cell]).collect::<Digits>();
        square.size() == self.size()
            && self.rules.boxes().all(|house| digits_in(house) == self.size().digits())
            && self.givens.each().all(|(cell, digit)| square[cell] == digit)
            && self.cages.iter().all(|cage| cage.is_met_in(square))
    }

    /// The same cages and givens as another game, if that game can have them. Sums keep adding.
    pub fn as_variant(&self, variant: Variant) -> Option<Self> {
        let mut draft = Draft { rules: Rules::new(variant, self.size())?, ..self.into() };
        for clue in draft.cages.iter_mut().filter_map(|cage| cage.clue.as_mut()) {
            if clue.operation.is_distinct() {
                clue.operation = Operation::Add;
            }
        }
        draft.finish().ok()
    }
}

impl Givens {
    /// No digit is printed.
    pub const BLANK: Self = Self::filled(None);

    /// Each given, in reading order.
    pub fn each(&self) -> impl Iterator<Item = (Cell, Digit)> {
        (0..Size::MAX.area()).map(Cell::from_index).filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// The cells that have one.
    pub fn cells(&self) -> Cells {
        self.each().map(|(cell, _)| cell).collect()
    }
}
