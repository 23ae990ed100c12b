//! A square and its cages, which can be recut.

use super::cut::Cutter;
use super::dice::Dice;
use super::library::Library;
use super::{Dealt, Order, Recipe, latin};
use crate::logic::{Board, Slot};
use crate::puzzle::{Cell, Cells, Operation, Puzzle, Solution};

/// A puzzle within its order's limits on cages, which may have other solutions too.
pub(super) struct Layout<'a> {
    pub board: Board,
    pub dice: &'a mut Dice,
    library: &'a mut Library,
    order: Order,
    cutter: Cutter,
    solution: Solution,
    counted: Counted,
    /// Room for the cages of one cut.
    pieces: Vec<Cells>,
}

/// The cells that the order's limits count.
#[derive(Clone, Copy, Default)]
struct Counted {
    givens: Cells,
    /// Those in cages of the order's last operation, shown or hidden.
    featured: Cells,
}

/// What a recut replaced.
pub(super) struct Replaced {
    cages: Vec<Slot>,
    counted: Counted,
}

impl<'a> Layout<'a> {
    /// A new square, cut at random. `None` if the cut has too many one-cell cages.
    pub fn draw(order: Order, dice: &'a mut Dice, library: &'a mut Library) -> Option<Self> {
        let size = order.size();
        let mut layout = Self {
            board: Board::blank(size),
            solution: latin::draw(size, dice)?,
            dice,
            library,
            order,
            cutter: Cutter::new(order),
            counted: Counted::default(),
            pieces: Vec::with_capacity(size.area()),
        };
        layout.cut(size.cells(), Cells::EMPTY)?;
        Some(layout)
    }

    /// Recuts the cell's cage with one or two beside it. If `may_give`, the cell may become a
    /// cage by itself. `None`, with nothing changed, if that makes too many one-cell cages.
    pub fn recut(&mut self, cell: Cell, may_give: bool) -> Option<Replaced> {
        let mut region = self.board.slot(cell).cells;
        for _ in 0..1 + usize::from(self.dice.one_in(2)) {
            let around = region.neighbours() & self.board.size.cells();
            // Reasoning so far rests on the finished cages, so they are spared if they can be.
            let open = around & self.board.marks.open;
            if let Some(beside) = self.dice.pick(if open.is_empty() { around } else { open }) {
                region |= self.board.slot(beside).cells;
            }
        }
        let cages = self.board.slots_in(region).copied().collect();
        let replaced = Replaced { cages, counted: self.counted };
        let gives =
            may_give && self.counted.givens.len() < self.most_givens() && self.dice.one_in(2);
        self.cut(region, if gives { Cells::only(cell) } else { Cells::EMPTY })?;
        Some(replaced)
    }

    /// Takes back the last recut.
    pub fn restore(&mut self, replaced: Replaced) {
        replaced.cages.into_iter().for_each(|slot| self.board.put_back(slot));
        self.counted = replaced.counted;
    }

    /// Whether the order's last operation appears.
    pub fn has_its_feature(&self) -> bool {
        !self.counted.featured.is_empty()
    }

    pub fn into_dealt(self) -> Dealt {
        let puzzle = Puzzle::from_partition(self.board.size, self.board.cages());
        Dealt { puzzle, solution: self.solution, level: self.order.level() }
    }

    fn most_givens(&self) -> usize {
        Recipe::of(self.order.level()).most_givens(self.board.size)
    }

    fn cut(&mut self, region: Cells, given: Cells) -> Option<()> {
        self.pieces.clear();
        self.pieces.extend(given.map(Cells::only));
        self.cutter.cut(region - given, self.dice, &mut self.pieces);
        let new_givens: Cells = self.pieces.iter().filter_map(|cage| cage.single()).collect();
        let givens = (self.counted.givens - region) | new_givens;
        if givens.len() > self.most_givens() {
            return None;
        }
        self.counted = Counted { givens, featured: self.counted.featured - region };
        let feature = self.order.operations().last();
        for &cage in &self.pieces {
            let mut clue = self.cutter.clue(cage, &self.solution, self.dice);
            if Some(clue.operation) == feature {
                self.counted.featured |= cage;
            }
            if self.order.hides_operations() && clue.operation != Operation::Given {
                clue.operation = Operation::Hidden;
            }
            self.board.lay(cage, clue, self.library.fillings(self.board.size, cage, clue));
        }
        Some(())
    }
}
