//! A puzzle in the middle of being solved.

use std::ops::Range;

use crate::puzzle::{
    Cage, Cell, Cells, Clue, Digit, Digits, Entry, Filling, Givens, Grid, House, Operation,
    PerHouse, Puzzle, Rules, Size, list_fillings,
};

/// No person reasons from a longer list, and a hint would be slow to.
const MOST_FILLINGS: usize = 20_000;
/// With more cells, a cage of different digits has 5,040 fillings or more for each combination.
const LARGEST_LISTED_DISTINCT: usize = 6;
/// A cage with more fillings than this is slow to fit, and seldom decides anything alone.
const FEW_FILLINGS: u16 = 24;

/// The cages, the ways to fill them, and what is known so far.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(super) rules: Rules,
    pub size: Size,
    pub(super) marks: Marks,
    /// The cells that are in no listed cage. Each stands as a cage that takes any digit.
    pub(super) loose: Cells,
    /// The cages of different digits that are too large to list. Their cells are loose.
    pub(super) large: Vec<Cage>,
    /// The first cell of each cage, which stands for the cage.
    heads: Cells,
    /// The cells of the cages that have many fillings.
    pub(super) slow: Cells,
    head_of: Grid<Cell>,
    laid: Grid<LaidCage>,
    fillings: Vec<Filling>,
}

/// A cage, and where its fillings lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LaidCage {
    pub cells: Cells,
    pub clue: Clue,
    start: usize,
    count: u16,
}

/// What was known at some point. Rolling back to it spoils every later checkpoint, since the
/// fillings that those count may then move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Checkpoint(pub(super) Marks);

/// All that reasoning changes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Marks {
    pub candidates: Grid<Digits>,
    /// The cells whose digit has not been placed.
    pub open: Cells,
    /// The cells that have lost a candidate since their cage was last fitted.
    pub changed: Cells,
    /// The digits that each house has yet to place.
    pub lacking: PerHouse<Digits>,
    /// For each cage, how many fillings at the back of its list are known not to fit.
    set_aside: Grid<u16>,
}

impl LaidCage {
    /// The cage, as a puzzle holds it.
    pub const fn cage(&self) -> Cage {
        Cage::unchecked(self.cells, self.clue)
    }
}

impl Marks {
    fn blank(size: Size) -> Self {
        Self {
            candidates: Grid::filled(size.digits()),
            open: size.cells(),
            changed: size.cells(),
            lacking: PerHouse::filled(size.digits()),
            set_aside: Grid::filled(0),
        }
    }
}

impl Board {
    /// A grid with no cages yet.
    pub fn blank(rules: Rules) -> Self {
        let (size, clue) = (rules.size(), Clue::new(0, Operation::Given));
        Self {
            rules,
            size,
            loose: Cells::EMPTY,
            large: Vec::new(),
            marks: Marks::blank(size),
            heads: Cells::EMPTY,
            slow: Cells::EMPTY,
            head_of: Grid::filled(Cell::FIRST),
            laid: Grid::filled(LaidCage { cells: Cells::EMPTY, clue, start: 0, count: 0 }),
            fillings: Vec::with_capacity(size.area() * size.area()),
        }
    }

    /// The puzzle, with its givens placed.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::knowing(puzzle, &Grid::default())
    }

    /// The same, with a player's digits placed and their notes as candidates.
    pub fn knowing(puzzle: &Puzzle, entries: &Grid<Entry>) -> Self {
        let mut board = Self::blank(puzzle.rules());
        for cell in puzzle.size().cells() {
            match puzzle.givens()[cell].map_or(entries[cell], Entry::Digit) {
                Entry::Digit(digit) => board.place(cell, digit),
                Entry::Notes(Digits::EMPTY) => {}
                Entry::Notes(notes) => board.marks.candidates[cell] &= notes,
            }
        }
        let (mut unlisted, mut fillings) = (puzzle.size().cells(), Vec::new());
        for cage in puzzle.cages() {
            let (cells, clue, candidates) = (cage.cells(), cage.clue(), &board.marks.candidates);
            fillings.clear();
            if clue.operation.is_distinct() && cells.len() > LARGEST_LISTED_DISTINCT {
                board.large.push(*cage);
            } else if list_fillings(board.rules, clue, cells, |it| candidates[it], &mut fillings)
                && fillings.len() <= MOST_FILLINGS
            {
                board.lay(cells, clue, &fillings);
                unlisted -= cells;
            }
        }
        board.lay_loose(unlisted);
        board
    }

    /// Makes each cell a cage that takes any digit, so that no technique needs to know of cells in
    /// no cage, or of cages too large to list.
    pub fn lay_loose(&mut self, cells: Cells) {
        let (start, count) = (self.fillings.len(), self.size.get() as u16);
        self.fillings.extend(self.size.digits().map(|digit| Filling::pack([Digits::only(digit)])));
        let clue = Clue::new(0, Operation::Hidden);
        cells.for_each(|it| self.put_back(LaidCage { cells: Cells::only(it), clue, start, count }));
        self.loose |= cells;
    }

    /// Lays a cage over whatever was there. The caller covers the rest of any cage that it cuts.
    pub fn lay(&mut self, cells: Cells, clue: Clue, fillings: &[Filling]) {
        let (start, count) = (self.fillings.len(), fillings.len() as u16);
        self.fillings.extend_from_slice(fillings);
        self.put_back(LaidCage { cells, clue, start, count });
    }

    /// Lays again a cage that this board has held before.
    pub fn put_back(&mut self, laid: LaidCage) {
        let Some(head) = laid.cells.first() else { return };
        laid.cells.for_each(|cell| self.head_of[cell] = head);
        self.heads = (self.heads - laid.cells).with(head);
        self.laid[head] = laid;
        self.marks.set_aside[head] = 0;
        self.slow -= laid.cells;
        self.loose -= laid.cells;
        if laid.count > FEW_FILLINGS {
            self.slow |= laid.cells;
        }
        self.marks.changed |= laid.cells;
    }

    /// Forgets all reasoning.
    pub fn restart(&mut self) {
        self.marks = Marks::blank(self.size);
    }

    /// What is known now.
    #[inline]
    pub const fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.marks)
    }

    /// Takes back all reasoning since the checkpoint.
    #[inline]
    pub const fn roll_back(&mut self, checkpoint: &Checkpoint) {
        self.marks = checkpoint.0;
    }

    /// The cells whose digit has not been placed.
    #[inline]
    pub const fn open(&self) -> Cells {
        self.marks.open
    }

    /// The cage that holds the cell.
    #[inline]
    pub fn cage_at(&self, cell: Cell) -> &LaidCage {
        &self.laid[self.head_of[cell]]
    }

    /// The cages that reach into these cells.
    pub fn cages_in(&self, mut cells: Cells) -> impl Iterator<Item = &LaidCage> {
        std::iter::from_fn(move || {
            let laid = self.cage_at(cells.first()?);
            cells -= laid.cells;
            Some(laid)
        })
    }

    /// The cages, as a puzzle holds them.
    pub fn cages(&self) -> Vec<Cage> {
        (self.heads - self.loose).map(|head| self.laid[head].cage()).collect()
    }

    /// The candidates of a cage's cells, in the form of a filling.
    #[inline]
    pub fn packed(&self, cage: Cells) -> Filling {
        Filling::pack(cage.map(|cell| self.marks.candidates[cell]))
    }

    /// The fillings of the cell's cage that have not been set aside. Not all of them need fit.
    #[inline]
    pub fn fillings(&self, cell: Cell) -> &[Filling] {
        &self.fillings[self.live_range(self.head_of[cell])]
    }

    #[inline]
    fn live_range(&self, head: Cell) -> Range<usize> {
        let LaidCage { start, count, .. } = self.laid[head];
        start..start + usize::from(count - self.marks.set_aside[head])
    }

    /// Moves the fillings that no longer fit to the back of their lists, where an earlier copy of
    /// the marks finds them again. That costs several readings, so the two steps do without it.
    pub fn shorten_lists(&mut self) {
        for head in self.heads - self.loose {
            let (range, candidates) = (self.live_range(head), self.packed(self.laid[head].cells));
            let (live, mut kept) = (&mut self.fillings[range], 0);
            for place in 0..live.len() {
                // No branch: whether a filling fits is too random to predict.
                let fits = live[place].fits(candidates);
                live.swap(place, kept);
                kept += usize::from(fits);
            }
            self.marks.set_aside[head] += (live.len() - kept) as u16;
        }
    }

    /// The fillings of a cage that fit its candidates.
    #[inline]
    pub fn fitting(&self, cage: Cells) -> impl Iterator<Item = Filling> + Clone {
        let (head, candidates) = (cage.first().unwrap_or(Cell::FIRST), self.packed(cage));
        self.fillings(head).iter().copied().filter(move |filling| filling.fits(candidates))
    }

    /// Every digit that one of the cells may hold.
    #[inline]
    pub fn digits_in(&self, cells: Cells) -> Digits {
        cells.map(|cell| self.marks.candidates[cell]).collect()
    }

    /// Those of the cells that may hold one of the digits.
    #[inline]
    pub fn places_of(&self, digits: Digits, cells: Cells) -> Cells {
        cells.filter(|&cell| self.marks.candidates[cell].intersects(digits)).collect()
    }

    /// Takes away the candidates.
    pub fn strike(&mut self, ruled_out: &Grid<Digits>) {
        self.marks.changed |= self.marks.candidates.and(ruled_out).marked();
        self.marks.candidates = self.marks.candidates.minus(ruled_out);
    }

    /// Places the givens.
    pub fn give(&mut self, givens: &Givens) {
        givens.each().for_each(|(cell, digit)| self.place(cell, digit));
    }

    /// Writes the digit in the cell and takes it from the rest of the cell's houses.
    #[inline]
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        let Marks { candidates, open, changed, lacking, .. } = &mut self.marks;
        *open = open.without(cell);
        // Emptied for now, so that its own houses pass over it.
        if std::mem::take(&mut candidates[cell]) != Digits::only(digit) {
            *changed = changed.with(cell);
        }
        let mut clear = |house: House| {
            lacking[house] = lacking[house].without(digit);
            *changed |= self.rules.cells_where(house, |peer| {
                let had = candidates[peer];
                candidates[peer] = had.without(digit);
                had.contains(digit)
            });
        };
        cell.lines().into_iter().for_each(|line| clear(line.into()));
        self.rules.box_of(cell).into_iter().for_each(clear);
        candidates[cell] = Digits::only(digit);
    }
}
