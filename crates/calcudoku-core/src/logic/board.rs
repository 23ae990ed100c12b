//! A puzzle in the middle of being solved.

use std::ops::Range;

use crate::puzzle::{
    Cage, Cell, Cells, Clue, Digit, Digits, Filling, Grid, Operation, PerLine, Puzzle, Size,
    list_fillings,
};

/// No person reasons from a longer list, and a hint would be slow to.
const MOST_FILLINGS: usize = 20_000;
/// A cage with more fillings than this is slow to fit, and seldom decides anything alone.
const FEW_FILLINGS: u16 = 24;

/// The cages, the ways to fill them, and what is known so far.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub size: Size,
    pub marks: Marks,
    /// The first cell of each cage, which stands for the cage.
    heads: Cells,
    /// The cells of the cages that have many fillings.
    pub(super) slow: Cells,
    head_of: Grid<Cell>,
    slots: Grid<Slot>,
    fillings: Vec<Filling>,
}

/// A cage, and where its fillings lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub cells: Cells,
    pub clue: Clue,
    start: usize,
    count: u16,
}

/// All that reasoning changes. Putting back an earlier copy takes the reasoning back, and spoils
/// every later copy, since the fillings that it counts may then move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Marks {
    pub candidates: Grid<Digits>,
    /// The cells whose digit has not been placed.
    pub open: Cells,
    /// The cells that have lost a candidate since their cage was last fitted.
    pub changed: Cells,
    /// The digits that each line has yet to place.
    pub lacking: PerLine<Digits>,
    /// For each cage, how many fillings at the back of its list are known not to fit.
    set_aside: Grid<u16>,
}

impl Marks {
    fn blank(size: Size) -> Self {
        Self {
            candidates: Grid::filled(size.digits()),
            open: size.cells(),
            changed: size.cells(),
            lacking: PerLine::filled(size.digits()),
            set_aside: Grid::filled(0),
        }
    }
}

impl Board {
    /// A grid with no cages yet.
    pub fn blank(size: Size) -> Self {
        let clue = Clue::new(0, Operation::Given);
        Self {
            size,
            marks: Marks::blank(size),
            heads: Cells::EMPTY,
            slow: Cells::EMPTY,
            head_of: Grid::filled(Cell::FIRST),
            slots: Grid::filled(Slot { cells: Cells::EMPTY, clue, start: 0, count: 0 }),
            fillings: Vec::with_capacity(size.area() * size.area()),
        }
    }

    /// The puzzle, with these candidates and no digit placed.
    pub fn new(puzzle: &Puzzle, candidates: &Grid<Digits>) -> Self {
        let (mut board, mut fillings) = (Self::blank(puzzle.size()), Vec::new());
        board.marks.candidates = *candidates;
        for cage in puzzle.cages() {
            fillings.clear();
            let is_listed =
                list_fillings(cage.clue(), cage.cells(), |cell| candidates[cell], &mut fillings);
            if is_listed && fillings.len() <= MOST_FILLINGS {
                board.lay(cage.cells(), cage.clue(), &fillings);
            } else {
                board.lay_loose(cage.cells());
            }
        }
        board
    }

    /// Makes each cell a cage that takes any digit, so that no technique needs to know of cages
    /// too large to list.
    pub fn lay_loose(&mut self, cells: Cells) {
        let any_digit: Vec<Filling> =
            self.size.digits().map(|digit| Filling::pack([Digits::only(digit)])).collect();
        for cell in cells {
            self.lay(Cells::only(cell), Clue::new(0, Operation::Hidden), &any_digit);
        }
    }

    /// Lays a cage over whatever was there. The caller covers the rest of any cage that it cuts.
    pub fn lay(&mut self, cells: Cells, clue: Clue, fillings: &[Filling]) {
        let (start, count) = (self.fillings.len(), fillings.len() as u16);
        self.fillings.extend_from_slice(fillings);
        self.put_back(Slot { cells, clue, start, count });
    }

    /// Lays again a cage that this board has held before.
    pub fn put_back(&mut self, slot: Slot) {
        let Some(head) = slot.cells.first() else { return };
        slot.cells.for_each(|cell| self.head_of[cell] = head);
        self.heads = (self.heads - slot.cells).with(head);
        self.slots[head] = slot;
        self.marks.set_aside[head] = 0;
        self.slow -= slot.cells;
        if slot.count > FEW_FILLINGS {
            self.slow |= slot.cells;
        }
        self.marks.changed |= slot.cells;
    }

    /// Forgets all reasoning.
    pub fn restart(&mut self) {
        self.marks = Marks::blank(self.size);
    }

    /// The cage that holds the cell.
    #[inline]
    pub fn slot(&self, cell: Cell) -> &Slot {
        &self.slots[self.head_of[cell]]
    }

    /// Every cage, in reading order.
    pub fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.heads.map(|head| &self.slots[head])
    }

    /// The cages that reach into these cells.
    pub fn slots_in(&self, mut cells: Cells) -> impl Iterator<Item = &Slot> {
        std::iter::from_fn(move || {
            let slot = self.slot(cells.first()?);
            cells -= slot.cells;
            Some(slot)
        })
    }

    /// The cages, as a puzzle holds them.
    pub fn cages(&self) -> Vec<Cage> {
        self.slots().filter_map(|slot| Cage::new(slot.cells, slot.clue)).collect()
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
        let Slot { start, count, .. } = self.slots[head];
        start..start + usize::from(count - self.marks.set_aside[head])
    }

    /// Moves the fillings that no longer fit to the back of their lists, where an earlier copy of
    /// the marks finds them again. That costs several readings, so the two steps do without it.
    pub fn shorten_lists(&mut self) {
        for head in self.heads {
            let (range, candidates) = (self.live_range(head), self.packed(self.slots[head].cells));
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

    /// Writes the digit in the cell and takes it from the cell's row and column.
    #[inline]
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        let Marks { candidates, open, changed, lacking, .. } = &mut self.marks;
        *open = open.without(cell);
        // Emptied for now, so that its own lines pass over it.
        if std::mem::take(&mut candidates[cell]) != Digits::only(digit) {
            *changed = changed.with(cell);
        }
        for line in cell.lines() {
            lacking[line] = lacking[line].without(digit);
            *changed |= line.cells_where(self.size, |peer| {
                let had = candidates[peer];
                candidates[peer] = had.without(digit);
                had.contains(digit)
            });
        }
        candidates[cell] = Digits::only(digit);
    }
}
